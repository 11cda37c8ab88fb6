"""Makes a subject's takes, from a camera or from a file."""

import datetime
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from acquire.pipeline.finder import EarFinder
from acquire.pipeline.stages import Pipeline
from acquire.rig.dataset import RigDataset, write_files
from acquire.rig.encoder import EncoderLog, open_log
from acquire.rig.extraction import Extraction, extract
from acquire.rig.filming import Filming, Report, SweepStatus, preview
from acquire.rig.follower import Follower, Moment
from acquire.rig.identity import Acquaintance, lifeless
from acquire.rig.takes import RECORDING_FILE, Consent, Notes, Take, digest
from drivers.camera import CameraInfo, Frame
from recognize.matching.matcher import Matcher

LONGEST_TAKE_S = 60.0


class Sitting:
    """One subject before one camera. Making it does all that is slow or may be refused.

    With no `session`, a take joins that day's or begins the next. `encoder` is the chair's log.
    """

    def __init__(
        self,
        dataset: RigDataset,
        pipeline: Pipeline,
        matcher: Matcher,
        info: CameraInfo,
        subject: str,
        session: int | None = None,
        encoder: Path | None = None,
    ) -> None:
        self.subject = dataset.admit(subject)
        if encoder and info.live:
            open_log(encoder)  # its readings are yet to be written
        elif encoder:
            EncoderLog.read(encoder)
        self._dataset, self._info, self._session, self._encoder = dataset, info, session, encoder
        self._pipeline, self._matcher = pipeline, matcher
        self._known = Acquaintance(dataset, self._matcher)
        self._known.refresh()
        # The first use of each loads its compiled code.
        pipeline.views(np.zeros((info.height, info.width), np.uint16))
        self._matcher.warm_up()

    def preview(self, frames: Iterable[Frame]) -> Iterator[SweepStatus]:
        """Framing and focus for each frame. Nothing is recorded."""
        return preview(frames, EarFinder(self._pipeline))

    def capture(
        self,
        frames: Iterable[Frame],
        consent: Consent,
        notes: Notes,
        report: Report = lambda _: None,
        stopped: Callable[[], bool] = lambda: False,
        seconds: float = LONGEST_TAKE_S,
    ) -> Take:
        """One sweep, stored but undecided: pass it to the dataset's `keep` or `set_aside`.

        `frames` is every frame from the shutter's calibration on, as `acquire.take` gives them. A
        live source's are drawn on another thread, which also asks `stopped`. The take ends when the
        chair rests after its turn, the person leaves, the frames end, `seconds` pass, on Ctrl-C or
        once `stopped()`. `report` hears five times a second, on the caller's thread.
        """
        filming = Filming(
            self._info, self._pipeline.calibration, self._follower, report, stopped, seconds
        )
        with self._dataset.draft() as draft:
            recorded, follower = filming.film(iter(frames), draft / RECORDING_FILE)
            take = Take(
                subject=self.subject,
                session=self._session or 0,
                date=datetime.date.fromtimestamp(follower.moments[0].host_time_s),
                consent=consent,
                notes=notes,
                camera=self._info.model,
                calibration=recorded.calibration,
                frames=recorded.frames,
                frames_lost=recorded.frames_lost,
                files={path.name: digest(path) for path in sorted(draft.iterdir())},
            )
            cut = self._extract(take, follower.moments, draft)
            doubts = self._known.doubts(self.subject, cut.pixels)
            doubts += lifeless(cut.views, self._matcher)
            cut = replace(cut, take=cut.take.changed(doubts=doubts))
            write_files(draft, cut.files(self._dataset.band))
            return self._dataset.store(draft, cut.take)

    def _follower(self) -> Follower:
        return Follower(self._pipeline)

    def _extract(self, take: Take, moments: list[Moment], draft: Path) -> Extraction:
        """A bad log must not cost a sweep that has been made."""
        if self._encoder is None:
            return extract(take, moments, None)
        try:
            log = EncoderLog.read(self._encoder)
            logged, copy = log.attach(take)
            cut = extract(logged, moments, log)
        except (ValueError, OSError) as error:
            cut = extract(take, moments, None)
            warning = f"The angles are estimated. {error}"
            return replace(cut, take=cut.take.changed(warnings=[*cut.take.warnings, warning]))
        write_files(draft, copy)
        return cut
