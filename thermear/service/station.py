"""A gate with its camera: decides on passages, except while an operator is using the camera."""

import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from typing import NamedTuple

from acquire.pipeline.checkpoint import passages
from acquire.pipeline.finder import EarFinder
from drivers.camera import CameraError, Frame, FrameStatus
from recognize.decision.passages import Passage
from recognize.decision.verdict import Enrollee
from recognize.detection.view import View
from thermear.service.chore import Chore
from thermear.service.gate import Gate
from thermear.service.hub import CameraHub, Tap
from thermear.site.store.events import Event

CLAIM_S = 10.0
"""How long a claim waits for someone to show an ear."""
_GAP_S = 0.5
"""With no frame for this long, whoever was in view is decided on."""
_RECOVERED_S = 5.0
"""Of running, after which an earlier failure no longer counts as a fault."""

Listener = Callable[[Event, Passage], None]


class Busy(RuntimeError):
    pass


class Sight(NamedTuple):
    """What recognition saw in its latest frame."""

    frame: Frame
    views: Sequence[View]


class Station:
    def __init__(self, gate: Gate, hub: CameraHub) -> None:
        self.gate, self.hub = gate, hub
        self.listeners: set[Listener] = set()
        """Told of each logged passage, on the recognition thread. They must not wait."""
        self.activity: str | None = None
        self.sight: Sight | None = None
        self.frames_skipped = 0
        self.setups = 0
        """Rises whenever the detector or the calibration may have changed."""
        self._claims: list[tuple[Enrollee, float]] = []
        self._occupying = threading.Lock()
        self._chore = Chore("Recognition", self._watch, 0.05)
        self._chore.start()

    @property
    def fault(self) -> str | None:
        """Why nobody can be identified now, whatever the operator is doing."""
        roster = self.gate.roster
        unreachable = roster.fault or "The database does not answer."
        stale = f"{unreachable} Nobody is named until it is back." if roster.expired else None
        return self.hub.fault or self._chore.fault or stale

    def claim(self, person: Enrollee) -> None:
        """The next passage is checked against this person alone. A later claim replaces it."""
        self._claims = [(person, time.monotonic() + CLAIM_S)]

    def finder(self, tap: Tap) -> EarFinder:
        return EarFinder.for_camera(self.gate.policy.home, self.gate.policy.band, tap.info)

    @contextmanager
    def occupied(self, activity: str) -> Iterator[None]:
        """Pause the checkpoint. It resumes with the detector and calibration then in use."""
        if not self._occupying.acquire(blocking=False):
            raise Busy(f"The camera is busy with {self.activity}. Wait for that to end.")
        self.activity = activity
        try:
            yield
        finally:
            self.reload()
            self.activity = None
            self._occupying.release()

    def reload(self) -> None:
        """Take up the detector and calibration that are now in use."""
        self.setups += 1

    def sighted(self, frames: Iterable[Frame], finder: EarFinder) -> Iterator[Frame]:
        """Pass the frames on, and keep as the `sight` what the finder then saw in each."""
        for frame in frames:
            yield frame
            time_s = finder.time_s(frame)
            self.sight = Sight(frame, [t.view for t in finder.tracks if t.seen_s == time_s])
        self.sight = None

    @property
    def closing(self) -> bool:
        return self._chore.closing

    def stop(self) -> None:
        """Ask all that uses the station to end."""
        self._chore.closing = True

    def close(self) -> None:
        self._chore.close()

    def _watch(self) -> None:
        if self.activity or self.hub.fault or self.hub.camera is None:
            return
        with closing(self.hub.tap(depth=1)) as tap:
            setups, finder = self.setups, self.finder(tap)
            frames = self.sighted(self._frames(tap, setups), finder)
            for _, passage in passages(frames, finder, self.gate.roster.gallery, self._take_claim):
                event = self.gate.log(passage)
                for listener in self.listeners.copy():
                    listener(event, passage)

    def _frames(self, tap: Tap, setups: int) -> Iterator[Frame]:
        skipped_before, started_s = self.frames_skipped, time.monotonic()
        with suppress(CameraError):  # the hub reports it
            while not (self.activity or self.closing) and (frame := tap.read(_GAP_S)):
                if self.setups != setups:
                    return
                self.frames_skipped = skipped_before + tap.overruns
                if frame.status is FrameStatus.OK:
                    yield frame
                if time.monotonic() - started_s > _RECOVERED_S:
                    self._chore.fault = None

    def _take_claim(self) -> Enrollee | None:
        if not self._claims:
            return None
        person, deadline_s = self._claims.pop()
        return person if time.monotonic() < deadline_s else None
