"""A checkpoint on a shared camera. It watches, except while an operator's job needs the camera."""

import math
import threading
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, closing, contextmanager, nullcontext, suppress
from dataclasses import asdict
from enum import StrEnum
from typing import Any

from acquire.operator import Operator
from acquire.recorder import Recorded, Recorder
from acquire.recording import new_recording_path
from drivers.camera import CameraError, Origin
from drivers.genicam.camera import GenICamCamera
from drivers.genicam.device import Feature
from drivers.genicam.features import write_features
from thermear.jobs.cameras import NamedCamera
from thermear.service.background import Busy, Facts, Job, JobKind, Jobs, RemoteOperator
from thermear.service.checkpoint import Checkpoint, PassageResult
from thermear.service.shared_camera import SharedCamera
from thermear.service.video import Video
from thermear.service.worker import Worker
from thermear.site.damaged import damaged_files
from thermear.site.folders import modified
from thermear.site.home import Home
from thermear.site.store.events import Kind

_ACTIVITIES = {
    JobKind.ENROLMENT: "an enrolment",
    JobKind.CAPTURE: "a take on the rig",
    JobKind.CALIBRATION: "a calibration",
}
"""The jobs that pause the checkpoint."""
_SETUP_S = 0.5
_STUCK_S = 5.0
_FAILURE_SHOWN_S = 30.0
"""Recognition starts again at once, but what failed it may come with the next person."""


class State(StrEnum):
    WATCHING = "watching"
    PAUSED = "paused"
    ENDED = "ended"
    """A file has played to its end."""
    FAULT = "fault"


class Service(ExitStack):
    """A context manager, which ends its jobs and releases the camera."""

    def __init__(self, home: Home) -> None:
        super().__init__()
        self.home, self.workspace = home, home.workspace
        self._source = NamedCamera.of(home.settings)
        self.listeners: set[Callable[[PassageResult], None]] = set()
        """Told of each passage, on the recognition thread. They must not wait."""
        self.activity: str | None = None
        """What the checkpoint is paused for."""
        self._occupying = threading.Lock()
        self._restart = threading.Event()
        self._skipped_before = 0
        self._failure, self._failed_s = "", -math.inf
        self.setup = self._read_setup()
        """Changes with the calibrations and the models, whichever program changes them."""
        with ExitStack() as opened:
            self.checkpoint = opened.enter_context(Checkpoint(home))
            if self._source.origin is not Origin.FILE:
                self.checkpoint.open_outputs()
            self.camera = opened.enter_context(closing(SharedCamera(self._source)))
            self.video = opened.enter_context(closing(Video(home, self.camera)))
            self._worker = opened.enter_context(closing(Worker("Recognition", self._watch, 0.05)))
            self._worker.start()
            setups = opened.enter_context(closing(Worker("Setup", self._follow_setup, _SETUP_S)))
            setups.start()
            self.jobs = opened.enter_context(closing(Jobs()))
            self.push(opened.pop_all())

    @property
    def fault(self) -> str | None:
        """Why nobody can be identified now, whatever the operator is doing."""
        gallery = self.checkpoint.gallery
        expired = gallery.fault if gallery.expired else None
        return self._camera_fault or self._recognition_fault or expired

    @property
    def state(self) -> State:
        if self.fault:
            return State.FAULT
        if self.activity:
            return State.PAUSED
        return State.ENDED if self.camera.ended else State.WATCHING

    def health(self) -> dict[str, str | None]:
        """Each part that decides, logs or delivers, with its fault if it has one."""
        checkpoint = self.checkpoint
        return {
            "camera": self._camera_fault,
            "recognition": self._recognition_fault,
            "database": checkpoint.gallery.fault,
            "log": checkpoint.journal.fault,
        } | {delivery.name: delivery.fault for delivery in checkpoint.deliveries}

    def status(self) -> dict[str, Any]:
        """As /api/status gives it. It waits for nothing."""
        checkpoint, camera, health = self.checkpoint, self.camera.camera, self.health()
        outputs = {
            delivery.name: {
                "fault": health[delivery.name],
                "grants_sent": delivery.grants_sent,
                "grants_missed": delivery.grants_missed,
            }
            for delivery in checkpoint.deliveries
        }
        return {
            "gate": checkpoint.name,
            "band": self.home.band,
            "require_badge": self.home.settings.require_badge,
            "state": self.state,
            "fault": self.fault,
            "faults": {part: fault for part, fault in health.items() if fault},
            "activity": self.activity,
            "camera": asdict(camera.info) if camera else None,
            "simulated": self.camera.origin is Origin.SIMULATOR,
            "camera_fault": health["camera"],
            "database_fault": health["database"],
            "webhook_fault": health.get("webhook"),
            "outputs": outputs,
            "frames": self.camera.frames,
            "frames_skipped": self.frames_skipped,
            "frames_lost": self.camera.losses,
            "events_waiting": checkpoint.journal.waiting,
            "damaged_files": damaged_files(self.home.folder),
        }

    def in_view(self) -> frozenset[str]:
        """The ids of the events whose person is still in view."""
        return frozenset(result.event.id for result in self.checkpoint.in_view())

    @property
    def frames_skipped(self) -> int:
        stream = self.checkpoint.stream
        return self._skipped_before + (stream.skipped if stream else 0)

    @property
    def closing(self) -> bool:
        return self._worker.closing

    def stop(self) -> None:
        """Ask all that uses the service to end."""
        self._worker.closing = True

    def reload(self) -> None:
        """Take up the detector and the calibration that are now in use."""
        self._restart.set()
        self.video.reload()

    def start(self, kind: JobKind, name: str, work: Callable[[Job], Facts]) -> Job:
        """Run a job in the background, for the operator of that name."""
        activity = _ACTIVITIES.get(kind)
        job = Job(kind, name, self.video.mark)
        self.jobs.start(job, work, self.paused(activity) if activity else nullcontext())
        return job

    @contextmanager
    def paused(self, activity: str) -> Iterator[None]:
        if not self._occupying.acquire(blocking=False):
            raise Busy(f"The camera is busy with {self.activity}. Wait for that to end.")
        self.activity = activity
        try:
            yield
        finally:
            self.reload()
            self.activity = None
            self._occupying.release()

    def features(self) -> list[Feature]:
        """None, unless it is a GenICam camera."""
        camera = self.camera.camera
        return camera.features() if isinstance(camera, GenICamCamera) else []

    def set_feature(self, name: str, value: str | None, operator: Operator) -> None:
        """With no value, runs a command. The camera is reopened, as its frames may change."""
        if self.camera.origin is not Origin.DEVICE:
            raise ValueError("Only a GenICam camera has features.")
        self.jobs.require_free(camera=True)
        if isinstance(camera := self.camera.camera, GenICamCamera):
            camera.require_settable(name, value)
        values, commands = ({}, [name]) if value is None else ({name: value}, [])
        with self.paused("a change of settings"), self.camera.released():
            write_features(self._source.locator, self._source.cti, values, commands, [])
        detail = name if value is None else f"{name}={value}"
        self.home.events.log(Kind.CAMERA, operator.name, detail=detail)

    def save_snapshot(self, operator: Operator) -> Recorded:
        """A recording of one frame. The shutter is left alone."""
        if (picture := self.video.still()) is None:
            raise CameraError(self.video.fault or "The camera is sending no frames.")
        path = new_recording_path(self.workspace.shelf("recordings"), "-snapshot")
        with Recorder(path, picture.info, picture.calibration) as recorder:
            recorder.put(picture.frame)
        self.home.events.log(Kind.CAMERA, operator.name, detail="snapshot")
        return recorder.recorded()

    @property
    def _camera_fault(self) -> str | None:
        is_watched = not (self.activity or self.camera.ended)
        return self.camera.fault or (self.checkpoint.freshness.fault if is_watched else None)

    @property
    def _recognition_fault(self) -> str | None:
        if time.monotonic() - self._failed_s < _FAILURE_SHOWN_S:
            return self._failure
        is_blind = min(self.checkpoint.blind_s, self._worker.busy_s) > _STUCK_S
        is_stuck = is_blind and not self._camera_fault
        return "Recognition is not looking at the camera's frames." if is_stuck else None

    def _read_setup(self) -> object:
        return modified([self.home.calibrations.folder, self.home.models().folder])

    def _follow_setup(self) -> None:
        if (setup := self._read_setup()) != self.setup:
            self.setup = setup
            self.reload()

    def _watch(self) -> None:
        try:
            with closing(self._results()) as results:
                for result in results:
                    for listener in self.listeners.copy():
                        listener(result)
        except Exception as error:
            self._failure = f"Recognition failed: {str(error) or repr(error)}"
            self._failed_s = time.monotonic()
            raise

    def _results(self) -> Generator[PassageResult, None, None]:
        yield from self.checkpoint.refuse_claims()
        if self.activity or self.camera.camera is None:
            return
        self._restart.clear()
        self._skipped_before, self.checkpoint.stream = self.frames_skipped, None

        def interrupted() -> bool:
            return bool(self.activity or self.closing or self._restart.is_set())

        gate = RemoteOperator(self.checkpoint.name, self.video.mark, interrupted)
        with suppress(CameraError), self.camera.tap() as tap:  # the camera reports its own fault
            yield from self.checkpoint.watch(tap, gate)
