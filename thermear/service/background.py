"""Runs jobs on threads of their own, for operators who follow them over HTTP."""

import logging
import secrets
import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, ExitStack
from enum import StrEnum
from typing import Any, Self

from acquire.operator import Operator, Stopped
from drivers.camera import CameraError, Frame
from recognize.detection.view import View

ANSWER_PATIENCE_S = 1800.0
"""Long enough for a blackbody to settle. Then the operator is taken to have left."""
_REMEMBERED = 20

log = logging.getLogger(__name__)
Facts = Mapping[str, Any]


class JobState(StrEnum):
    RUNNING = "running"
    DONE = "done"
    STOPPED = "stopped"
    FAILED = "failed"


class JobKind(StrEnum):
    ENROLMENT = "enrolment"
    CAPTURE = "capture"
    CALIBRATION = "calibration"
    RECORDING = "recording"
    ADAPTATION = "adaptation"
    EXPORT = "export"
    EVALUATION = "evaluation"
    TRAINING = "training"

    @property
    def uses_camera(self) -> bool:
        return self in (JobKind.ENROLMENT, JobKind.CAPTURE, JobKind.CALIBRATION, JobKind.RECORDING)


class Busy(RuntimeError):
    pass


class RemoteOperator(Operator):
    """Someone at the other end of a connection, who cannot be asked."""

    def __init__(
        self,
        name: str,
        draw: Callable[[Frame, Sequence[View]], None],
        interrupted: Callable[[], bool],
    ) -> None:
        super().__init__(name)
        self._draw, self._interrupted = draw, interrupted

    def sees(self, frame: Frame, views: Sequence[View]) -> None:
        self._draw(frame, views)

    def stopped(self) -> bool:
        return self._interrupted()


class Job(RemoteOperator):
    """The state of one running job, which clients follow and steer."""

    def __init__(
        self, kind: JobKind, name: str, draw: Callable[[Frame, Sequence[View]], None]
    ) -> None:
        super().__init__(name, draw, lambda: self.stopping)
        self.id, self.kind, self.state = secrets.token_hex(8), kind, JobState.RUNNING
        self.about: Facts = {}
        """What it works on, such as the dataset."""
        self.latest_progress: Facts = {}
        self.notes: list[str] = []
        self.prompt: str | None = None
        """What the operator must do or decide before it goes on."""
        self.result: Facts | None = None
        self.error: str | None = None
        self.stopping = False
        self._answered = threading.Event()

    def concerning(self, **about: Any) -> Self:
        self.about = about
        return self

    def proceed(self, prompt: str | None = None) -> None:
        """An answer to another `prompt` than the present one has come too late, and is ignored."""
        if self.prompt and prompt in (None, self.prompt):
            self.prompt = None
            self._answered.set()

    def stop(self) -> None:
        self.stopping = True
        self._answered.set()

    def ask(self, question: str, default: bool) -> bool:
        """Proceeding is yes. To say no, or nothing for long, is to stop the job."""
        self._answered.clear()
        self.prompt = question
        if self.stopping or not self._answered.wait(ANSWER_PATIENCE_S):
            self.stop()
        self.raise_if_stopped()
        return True

    def report(self, message: str = "", **progress: Any) -> None:
        self.notes += [message] * bool(message)
        self.latest_progress = progress or self.latest_progress

    def record(self) -> dict[str, Any]:
        fields = ("id", "kind", "about", "state", "stopping", "prompt", "notes", "result", "error")
        return {name: getattr(self, name) for name in fields} | {"progress": self.latest_progress}


class Jobs:
    """One job at a time uses the camera, and one works on datasets."""

    def __init__(self) -> None:
        self._threads: dict[Job, threading.Thread] = {}
        self._starting = threading.Lock()

    def recent(self) -> list[Job]:
        """The newest first."""
        return [*self._threads][::-1]

    def require_free(self, camera: bool) -> None:
        for job in self.recent():
            if job.state is JobState.RUNNING and job.kind.uses_camera == camera:
                raise Busy(f"The {job.kind} is still running. Stop it, or wait for it to end.")

    def start(
        self, job: Job, work: Callable[[Job], Facts], holding: AbstractContextManager[None]
    ) -> None:
        """`holding` is entered now, so that its refusal reaches the caller, and left at the end."""
        with self._starting, ExitStack() as held:
            self.require_free(job.kind.uses_camera)
            held.enter_context(holding)
            thread = threading.Thread(
                None, _run, job.kind, (job, work, held.pop_all()), daemon=True
            )
            over = [old for old in self.recent()[_REMEMBERED:] if old.state != JobState.RUNNING]
            self._threads = {j: t for j, t in self._threads.items() if j not in over}
            self._threads |= {job: thread}
            thread.start()

    def close(self) -> None:
        """What is being filmed is stored first."""
        for job in self.recent():
            job.stop()
        for job, thread in self._threads.items():
            thread.join(30 if job.kind.uses_camera else 1)


def _run(job: Job, work: Callable[[Job], Facts], held: ExitStack) -> None:
    try:
        with held:
            job.result, state = work(job), JobState.DONE
    except Stopped:
        state = JobState.STOPPED
    except Exception as error:
        job.error, state = str(error) or repr(error), JobState.FAILED
        if not isinstance(error, ValueError | OSError | CameraError):
            log.exception("The %s failed.", job.kind)
    job.prompt, job.state = None, state
