"""The Python API. Each method hands its arguments to the job that the command of that name runs."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, Unpack

import numpy as np

from acquire.operator import Operator
from acquire.pipeline.stills import ImageLike, as_still, as_stills
from acquire.recorder import Recorded
from calibration.band import Band
from calibration.procedures import Outcome, Procedure
from drivers.camera import Camera
from recognize.decision.verdict import Verdict
from recognize.detection.checker import Ear
from thermear.jobs import backup, calibration, enrolment, identification, recording, report
from thermear.jobs.cameras import NamedCamera
from thermear.jobs.models import use_model
from thermear.service.checkpoint import Checkpoint, PassageResult
from thermear.settings import load_settings
from thermear.site import erasure
from thermear.site.home import Home
from thermear.site.models import Model
from thermear.site.store.events import Event, EventFilter
from thermear.site.store.people import Details, Person

if TYPE_CHECKING:  # their jobs are slow to import, so that waits until they are run
    from datetime import datetime

    from acquire.rig.takes import Consent, Notes, Take
    from thermear.jobs.detector_training import TrainedDetector
    from thermear.jobs.export import Exported
    from thermear.jobs.training import TrainedMatcher

PathOrText = str | PathLike[str]


def open_camera(
    camera: PathOrText = "gige://", *, cti: PathOrText | None = None, band: str = "thermal"
) -> Camera:
    """`sim://`, `gige://`, `gentl://` or a file, as `--camera` takes them. Use it in a `with`."""
    return NamedCamera(str(camera), Path(cti) if cti else None, Band(band)).open()


class Site:
    """One home folder, with its people, log, calibrations and models. Use it in a `with`.

    `settings` outrank the `THERMEAR_*` variables and the home's `thermear.toml`. The `operator` is
    asked and told what a person at a terminal would be, and can stop a job.
    """

    def __init__(
        self, home: PathOrText | None = None, *, operator: Operator | None = None, **settings: Any
    ) -> None:
        self._home = Home(load_settings(home, **settings))
        self._operator = operator or Operator()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *failure: Any) -> None:
        self._home.__exit__(*failure)

    def close(self) -> None:
        self._home.close()

    @property
    def home(self) -> Path:
        return self._home.folder

    def enroll(
        self,
        name: str | Person,
        source: Camera | ImageLike | Iterable[ImageLike],
        *,
        badge: str | None = None,
        consent: str | None = None,
        force: bool = False,
        seconds: float = enrolment.LONGEST_S,
    ) -> enrolment.Enrolment:
        """Add a person, or more views of one, from a camera, files, folders or arrays.

        Raises `EnrolmentRefused` for a fake ear, someone else's, or two people's, unless `force`.
        """
        images: Any = [source] if isinstance(source, str | PathLike | np.ndarray) else source
        seen = source if isinstance(source, Camera) else as_stills(images)
        return enrolment.enrol(
            self._home, name, seen, self._operator, badge, force, seconds, consent
        )

    def detect(self, image: ImageLike) -> list[Ear]:
        """Every ear in an image, best first."""
        counts = as_still(image).read(self._home.band)
        return [view.ear for view in self._home.pipeline().views(counts)]

    def identify(self, image: ImageLike) -> Verdict:
        """Name the person in an image. It is no passage, and opens no door."""
        return identification.identify(self._home, self._home.gallery(), as_still(image))

    def verify(self, name_or_badge: str, image: ImageLike) -> Verdict:
        """Check whether an image shows this person."""
        claim = self.person(name_or_badge).enrollee
        return identification.identify(self._home, self._home.gallery(), as_still(image), claim)

    def watch(self, camera: Camera, seconds: float = math.inf) -> Iterator[PassageResult]:
        """Each passage as it is decided. A live camera's are logged, and reach the outputs."""
        self._checkpoint.gallery.refresh()
        yield from self._checkpoint.watch(camera, self._operator, seconds)

    def claim(self, name_or_badge: str) -> None:
        """Check the coming passage against this person alone. Any thread may call it."""
        self._checkpoint.claim(name_or_badge)

    def people(self, search: str = "") -> Sequence[Person]:
        """By name. `search` is part of a name, or a badge."""
        return self._home.people(self._operator).list(search)

    def person(self, name_or_badge: str) -> Person:
        """Raises `NotEnrolled` if there is none."""
        return self._home.people(self._operator).find(name_or_badge)

    def change(self, name_or_badge: str, /, **details: Unpack[Details]) -> Person:
        """Set any of `name`, `badge`, `suspended`, `consent`, `first_day` and `last_day`."""
        return self._home.people(self._operator).change(self.person(name_or_badge).id, **details)

    def erase(self, name_or_badge: str) -> erasure.Erasure:
        """Remove a person's name, views, templates and pictures for good."""
        return erasure.erase(self._home, self.person(name_or_badge).id, self._operator)

    def events(self, limit: int = 100, **wanted: Any) -> list[Event]:
        """Newest first, by `kind`, `decision`, `access`, `gate`, `person_id`, `since`, `until`."""
        return self._home.events.page(EventFilter(**wanted), limit)

    def report(
        self, since: datetime | None = None, until: datetime | None = None, gate: str | None = None
    ) -> report.Report:
        """Passages and refusals by gate and person, of the last 30 days unless told otherwise."""
        return report.report(self._home, since, until, gate)

    def back_up(self, path: PathOrText, passphrase: str | None = None) -> int:
        """Gives the number of people in the backup."""
        return backup.back_up(self._home, Path(path), self._operator, passphrase)

    def record(
        self, camera: Camera, seconds: float = math.inf, out: PathOrText | None = None
    ) -> Recorded:
        """Save raw frames in a new `.tif` file or a folder, by default the workspace's."""
        return recording.record(self._home, camera, self._operator, seconds, _path(out))

    def calibrate(
        self, procedure: Procedure[Outcome], *cameras: PathOrText, trust_source: bool = False
    ) -> Outcome:
        """Run one of `thermear.procedures` on a camera, or on a recording for each of its takes.

        The cameras are named as for `open_camera`, since the job opens them itself.
        """
        sources = [self._named(camera) for camera in cameras or [None]]
        return calibration.calibrate(self._home, procedure, sources, self._operator, trust_source)

    def capture(
        self,
        dataset: PathOrText,
        subject: str,
        camera: PathOrText | None = None,
        *,
        consent: Consent | None = None,
        notes: Notes | None = None,
        session: int | None = None,
        encoder: PathOrText | None = None,
    ) -> Take:
        """Record and keep one sweep. Calling it states that the subject consents to that."""
        from thermear.jobs.capture import capture

        where = self._home, self._named(camera), Path(dataset)
        return capture(*where, subject, self._operator, consent, notes, session, _path(encoder))

    def record_consent(self, dataset: PathOrText, subject: str, consent: Consent) -> None:
        """A subject's latest answer binds all of their takes. What is left out stays as it was."""
        from acquire.rig.dataset import RigDataset

        RigDataset(Path(dataset)).record_consent([subject], consent)

    def export_dataset(self, dataset: PathOrText, out: PathOrText, seed: int = 0) -> Exported:
        """Write the subjects who consent to publication, under pseudonyms, to a new folder."""
        from thermear.jobs.export import export_dataset

        return export_dataset(self._home, Path(dataset), Path(out), self._operator, seed)

    def train_matcher(
        self,
        *datasets: PathOrText,
        method: str = "default",
        out: PathOrText | None = None,
        seed: int = 0,
    ) -> TrainedMatcher:
        """The home keeps it, and uses it only if it does better on people held out."""
        from thermear.jobs.training import train_matcher

        paths = [*map(Path, datasets)]
        return train_matcher(self._home, paths, method, self._operator, _path(out), seed)

    def adapt_matcher(self, *datasets: PathOrText, seed: int = 0) -> TrainedMatcher:
        """The shipped matcher, to these datasets or else to the enrolled. It is used if better."""
        from thermear.jobs.training import adapt_matcher

        return adapt_matcher(self._home, [*map(Path, datasets)], self._operator, seed=seed)

    def adapt_detector(self, marks: PathOrText, seed: int = 0) -> TrainedDetector:
        """From a CSV of marks or a rig's drawn boxes. It is used only if it does better."""
        from thermear.jobs.detector_training import adapt

        return adapt(self._home, Path(marks), self._operator, seed=seed)

    def models(self) -> list[Model]:
        """The shipped matcher and detector, and every one that was trained in this home."""
        return self._home.models().all()

    def use_model(self, name: str) -> list[Model]:
        """By its `id`. `shipped` goes back to both shipped models."""
        return use_model(self._home, name, self._operator)

    @cached_property
    def _checkpoint(self) -> Checkpoint:
        return self._home.enter_context(Checkpoint(self._home))

    def _named(self, camera: PathOrText | None) -> NamedCamera:
        return NamedCamera.of(self._home.settings, None if camera is None else str(camera))


def _path(path: PathOrText | None) -> Path | None:
    return None if path is None else Path(path)
