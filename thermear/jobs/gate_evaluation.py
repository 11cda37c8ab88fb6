"""Takes whole frames and films through the checkpoint's own code, with galleries held in memory."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from acquire.datasets.sources import is_film, views_in_film
from acquire.operator import Operator
from acquire.pipeline.finder import EarFinder
from acquire.pipeline.stages import Crowded, subject_view
from drivers.camera import Camera
from drivers.files.images import read_image
from drivers.locator import open_camera
from drivers.stream import FrameStream
from recognize.decision.enrolment import check_enrolment, without_strays
from recognize.decision.gallery import Gallery
from recognize.decision.passages import Passage, Passages
from recognize.decision.verdict import Enrollee, Verdict
from recognize.detection.view import View
from recognize.ears import prepare_crop
from recognize.evaluation.gate import GateResult, GateResults, try_gate
from recognize.evaluation.leakage import near_copies, people_known_to
from recognize.evaluation.protocols import Protocol
from recognize.evaluation.results import Conditions
from recognize.evaluation.splits import Design, Round, Split, refuse_shared_images
from recognize.fingerprints import image_digest
from recognize.matching.matcher import Matcher
from recognize.samples import Record, Samples
from thermear.jobs.identification import judge_still
from thermear.site.home import Home

Source = Path | Callable[[], Camera]
"""A still, a film, or what opens a camera that ends."""

GALLERY_SIZES = (3, 1)


@dataclass
class GateRun:
    """Enrols as `enroll` does, and decides as `identify` does on stills and `watch` on films."""

    home: Home
    operator: Operator = field(default_factory=Operator)
    seen: dict[Source, tuple[View, int]] = field(default_factory=dict)
    """For the search for leaks: a view from each source, and a digest of its image."""
    _stills: dict[Path, list[View] | None] = field(default_factory=dict)

    def result(
        self,
        matcher: Matcher,
        enrolments: Mapping[str, Sequence[Source]],
        probes: Sequence[tuple[str, Source]],
        conditions: Conditions,
        sizes: Sequence[int] = GALLERY_SIZES,
        fpir: float | None = None,
    ) -> GateResult:
        """A probe whose subject has no enrolment is a stranger."""
        gallery = Gallery(matcher, fpir=self.home.settings.fpir if fpir is None else fpir)
        gallery, refused = self._enrol(gallery, enrolments)
        subjects, sources = zip(*probes, strict=True)
        attempts = try_gate(
            gallery,
            [*enrolments],
            subjects,
            lambda probe, galleries: self._decide(sources[probe], galleries),
            sizes,
            conditions.repeats,
            conditions.seed,
            self.operator.progress,
        )
        return GateResult.gathered(
            attempts,
            method=matcher.method,
            model_id=matcher.id,
            conditions=conditions,
            fpir=gallery.fpir,
            not_enrolled=refused,
            probe_names=[*map(str, sources)],
        )

    def still_views(self, source: Source) -> list[View] | None:
        """Every ear in a still, and None for a film."""
        if not isinstance(source, Path):
            return None
        if source not in self._stills and is_film(source):
            self._stills[source] = None
        elif source not in self._stills:
            image = read_image(source, self.home.band == "thermal")
            self._stills[source] = views = self.home.pipeline().views(image)
            if views:
                self.seen[source] = views[0], image_digest(image)
        return self._stills[source]

    def _enrol(
        self, gallery: Gallery, enrolments: Mapping[str, Sequence[Source]]
    ) -> tuple[Gallery, dict[str, str]]:
        refused = {}
        for name in self.operator.progress([*enrolments], "Enrolling"):
            views = [
                view
                for source in enrolments[name]
                for view in self._views_to_enrol(gallery, source)
            ]
            findings = check_enrolment(gallery, views) if views else []
            if views and not findings:
                gallery = gallery.with_person(Enrollee(name, name), views)
            else:
                refused[name] = str(findings[0].problem) if findings else "no usable ear"
                self.operator.report(f"Not enrolled: {name} ({refused[name]}).")
        if not gallery:
            raise ValueError(
                "Nobody could be enrolled. The gate takes whole frames or films, not crops of "
                f"ears. Are these {self.home.band} ones (--band)?"
            )
        return gallery, refused

    def _views_to_enrol(self, gallery: Gallery, source: Source) -> list[View]:
        if (views := self.still_views(source)) is not None:
            with suppress(Crowded):
                return [view] if (view := subject_view(views)) and view.quality.usable else []
            return []
        with self._open(source) as camera:
            views = views_in_film(camera, self.home.pipeline, self.operator.stopped)
        self._saw(source, views)
        return without_strays(gallery, views)

    def _decide(self, source: Source, galleries: Sequence[Gallery]) -> list[list[Verdict]]:
        if (views := self.still_views(source)) is not None:
            return [[judge_still(gallery, views)] for gallery in galleries]
        # The film is tracked once, and decided at a gate for each gallery.
        with self._open(source) as camera:
            finder = EarFinder(self.home.pipeline(camera.info), camera.info)
            live = camera.info.shows_the_present
            gates = [Passages(lambda own=gallery: own, live=live) for gallery in galleries]  # type: ignore[misc]
            passed: list[list[Passage]] = [[] for _ in gates]
            for frame in FrameStream(camera, stopped=self.operator.stopped).good():
                counts, tracks = finder.look(frame)
                for gate, own in zip(gates, passed, strict=True):
                    own += gate.step(
                        counts, finder.time_s(frame), tracks, finder.tracks, frame.counts
                    )
        for gate, own in zip(gates, passed, strict=True):
            own += gate.close()
        self._saw(source, [passage.view for passage in passed[0] if passage.view])
        return [[passage.verdict for passage in own] for own in passed]

    def _open(self, source: Source) -> Camera:
        if isinstance(source, Path):
            return open_camera(str(source), thermal=self.home.band == "thermal")
        return source()

    def _saw(self, film: Source, views: Sequence[View]) -> None:
        if views and isinstance(film, Path):
            best = max(views, key=lambda view: view.quality)
            self.seen[film] = best, image_digest(best.crop)


def evaluate_gate(
    home: Home,
    records: Sequence[Record],
    matchers: Mapping[str, Matcher],
    design: Design,
    sizes: Sequence[int],
    fpir: float | None,
    conditions: Conditions,
    operator: Operator,
) -> GateResults:
    """Boxes and sides are not used, since the gate is not told them."""
    if fpir is not None and not 1e-6 <= fpir <= 0.1:
        raise ValueError(f"A gate's --fpir lies between 0.000001 and 0.1, not {fpir}.")
    run, readable = GateRun(home, operator), {}
    for record in operator.progress(records, "Finding ears"):
        try:
            run.still_views(record.file)
        except (OSError, ValueError) as error:
            operator.report(f"Left out: {error}")
            conditions = replace(conditions, images_left_out=conditions.images_left_out + 1)
        else:
            readable[record.file, record.subject, record.role] = replace(record, side=None)
    if len(readable) <= len(records) / 2 and conditions.images_left_out >= len(records) / 2:
        raise ValueError("Most of the dataset's images cannot be used.")
    samples = Samples.without_crops([*readable.values()])
    split = _cast(samples, design)
    enrolling, probing = ([samples.records[row] for row in rows] for rows in split.rounds[0])
    enrolments = defaultdict(list)
    for record in enrolling:
        enrolments[record.subject].append(record.file)
    probes = [(record.subject, record.file) for record in probing]
    unused = len(samples) - len(split.tested)
    conditions = replace(conditions, protocol=split.protocol, images_unused=unused)
    results = [
        run.result(matcher, enrolments, probes, conditions, sizes or GALLERY_SIZES, fpir)
        for matcher in matchers.values()
    ]

    seen, split = _as_seen(run, samples, split)
    refuse_shared_images(seen, split.train, split.rounds)
    conditions = replace(conditions, near_copies=near_copies(seen, [split]))
    return GateResults(
        [
            replace(
                result,
                method=Path(name).stem,
                conditions=conditions,
                tested_people_in_training=len(people_known_to(matcher, seen, split.tested)),
            )
            for result, (name, matcher) in zip(results, matchers.items(), strict=True)
        ]
    )


def _cast(samples: Samples, design: Design) -> Split:
    """With no roles, each person enrols from their first visit, if they made several."""
    protocol = design.protocol_for(samples)
    if protocol in (Protocol.PAPER, Protocol.TIME):
        raise ValueError(f"--gate has no {protocol} protocol. Try cross-session.")
    revisited = samples.visits.max() > samples.people.max()
    if protocol is Protocol.SUBJECT_DISJOINT and revisited and not design.protocol:
        protocol = Protocol.CROSS_SESSION
    rng = np.random.default_rng(design.seed)
    train, rounds = design.divide(samples, protocol, rng.permutation(samples.people.max() + 1), rng)
    gallery, probes = rounds[0]
    if not np.isin(samples.people[probes], samples.people[gallery]).any():
        raise ValueError("Nobody has one image to enrol with and another to probe with.")
    refuse_shared_images(samples, train[:0], rounds)
    return Split(protocol, train[:0], rounds)


def _as_seen(run: GateRun, samples: Samples, split: Split) -> tuple[Samples, Split]:
    """The tested rows in which an ear was found, with their crops."""
    rows = np.array([row for row in split.tested if samples.records[row].file in run.seen])
    records = [samples.records[row] for row in rows]
    views, digests = zip(*(run.seen[record.file] for record in records), strict=True)
    crops = np.array([prepare_crop(view.crop, view.ear.side, run.home.band) for view in views])
    places = Round(*(np.flatnonzero(np.isin(rows, own)) for own in split.rounds[0]))
    return Samples(records, crops, np.array(digests, np.uint64)), replace(split, rounds=[places])
