"""Notices a new id on a known person, a known id on another person, and a lifeless ear."""

import hashlib
import zipfile
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from statistics import fmean

import numpy as np

from acquire.rig.dataset import RigDataset
from acquire.rig.takes import Crop, State, Take
from drivers.camera import Counts
from drivers.files.images import read_image
from recognize.arrays import Crops, Vectors
from recognize.decision.gallery import Gallery
from recognize.decision.impostors import ImpostorModel
from recognize.decision.verdict import Liveness
from recognize.detection.view import View
from recognize.ears import Side, prepare_crop
from recognize.matching.matcher import Matcher
from storage.atomic import replacing

_TEMPLATES_FILE = "templates.npz"
_FALSE_ALARMS = 0.01
"""The share of new people who may be said to look like someone, however many are recorded."""
_STRANGERS_PASSED = 0.02


def resemblance(subject: str) -> str:
    return f"This looks like {subject}, who is recorded already. Check the id."


def lifeless(views: Sequence[View], matcher: Matcher) -> list[str]:
    """Judged as the take is made, because enrolment from its crops no longer can."""
    return [
        f"The {side} ear lacks a living ear's warmth. Check that it is real, and not chilled."
        for side in Side
        if Gallery(matcher).liveness([v for v in views if v.ear.side is side]) is Liveness.SPOOF
    ]


class Acquaintance:
    """Everyone in a dataset's kept takes, as a matcher knows them."""

    def __init__(self, dataset: RigDataset, matcher: Matcher) -> None:
        self._dataset, self._matcher = dataset, matcher
        self._templates: dict[str, dict[str, Vectors]] = {}

    def refresh(self) -> list[tuple[Take, dict[str, Vectors]]]:
        """Each kept take's templates by side. Slow only for takes new to this matcher."""
        kept = [take for take in self._dataset.takes() if take.state is State.KEPT]
        stamps = [self._stamp(take) for take in kept]
        self._templates = {
            stamp: self._templates.get(stamp) or self._load(take, stamp)
            for take, stamp in zip(kept, stamps, strict=True)
        }
        return [(take, self._templates[stamp]) for take, stamp in zip(kept, stamps, strict=True)]

    def doubts(self, subject: str, pixels: Mapping[Crop, Counts]) -> list[str]:
        """A score is the mean of both ears', among this dataset's own people as at a gate."""
        known = self.refresh()
        scores, sites = defaultdict(list), []
        for side, crops in self._by_side(pixels).items():
            ears = defaultdict(list)
            for take, templates in known:
                if side in templates:
                    ears[take.subject].append(templates[side])
            if ears:
                pooled = np.array([self._matcher.pool(np.array(each)) for each in ears.values()])
                sites.append(site := ImpostorModel(self._matcher, pooled))
                row = [*ears].index(subject) if subject in ears else None
                found = site.search(self._matcher.enrol(crops)[None], row)
                for other, score in zip(ears, found.tolist(), strict=True):
                    scores[other].append(score)

        def threshold(rate: float) -> float:
            return fmean(site.threshold(rate) for site in sites)

        means = {other: fmean(both) for other, both in scores.items()}
        doubts, own = [], means.pop(subject, None)
        if own is not None and own < threshold(_STRANGERS_PASSED):
            doubts.append(f"This does not look like the {subject} recorded before. Check the id.")
        if means:
            likest = max(means, key=means.__getitem__)
            least = threshold(_FALSE_ALARMS / len(means))
            if means[likest] > max(least, -np.inf if own is None else own):
                doubts.append(resemblance(likest))
        return doubts

    def _stamp(self, take: Take) -> str:
        content = [self._matcher.id, *(crop.sha256 for crop in take.crops)]
        return hashlib.sha256("".join(content).encode()).hexdigest()

    def _load(self, take: Take, stamp: str) -> dict[str, Vectors]:
        folder = self._dataset.path(take)
        with (
            suppress(OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile),
            (folder / _TEMPLATES_FILE).open("rb") as file,
            np.load(file) as saved,
        ):
            if saved["stamp"] == stamp:
                return {side: saved[side] for side in Side if side in saved}
        pixels = {}
        for crop in take.crops:
            with suppress(OSError, ValueError):  # `dataset check` tells of a damaged crop
                pixels[crop] = read_image(folder / crop.file)
        templates = {str(s): self._matcher.enrol(c) for s, c in self._by_side(pixels).items()}
        if pixels and len(pixels) == len(take.crops):
            with replacing(folder / _TEMPLATES_FILE) as cache:
                np.savez(cache, allow_pickle=False, stamp=stamp, **templates)
        return templates

    def _by_side(self, pixels: Mapping[Crop, Counts]) -> dict[Side, Crops]:
        prepared: dict[Side, list[Crops]] = {}
        for crop, counts in pixels.items():
            ready = prepare_crop(counts, crop.side, self._matcher.band)
            prepared.setdefault(crop.side, []).append(ready)
        return {side: np.array(crops) for side, crops in prepared.items()}
