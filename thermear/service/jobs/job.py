"""A piece of work on a thread of its own, and the list of those that are running."""

import logging
import secrets
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, ExitStack, nullcontext
from enum import StrEnum
from typing import Any, TypeVar

from drivers.camera import CameraError
from thermear.service.station import Busy

ANSWER_PATIENCE_S = 1800.0
"""Long enough for a blackbody to settle. Then the operator is taken to have left."""
_REMEMBERED = 20

log = logging.getLogger(__name__)
Item = TypeVar("Item")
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

    @property
    def uses_camera(self) -> bool:
        return self not in (JobKind.ADAPTATION, JobKind.EXPORT)


class Stopped(Exception):
    """Ends a job that has nothing to show for itself yet."""


class Job:
    def __init__(self, kind: JobKind) -> None:
        self.id, self.kind, self.state = secrets.token_hex(8), kind, JobState.RUNNING
        self.progress: Facts = {}
        self.prompt: str | None = None
        """What the operator must do or decide before it goes on."""
        self.result: Facts | None = None
        self.error: str | None = None
        self.stopping = False
        self._asked_s = 0.0

    def proceed(self) -> None:
        self.prompt = None

    def stop(self) -> None:
        self.stopping = True

    def ask(self, prompt: str) -> None:
        self._asked_s, self.prompt = time.monotonic(), prompt

    def is_answered(self) -> bool:
        if self.prompt and time.monotonic() - self._asked_s > ANSWER_PATIENCE_S:
            self.stop()
        return self.stopping or self.prompt is None

    def await_answer(self) -> None:
        while not self.is_answered():
            time.sleep(0.05)
        self.end_if_stopping()

    def end_if_stopping(self) -> None:
        if self.stopping:
            raise Stopped

    def counting(self, items: Sequence[Item], label: str) -> Iterator[Item]:
        """A `recognize.Progress`, at which the job can also be stopped."""
        for done, item in enumerate(items):
            self.end_if_stopping()
            self.progress = {"label": label, "done": done, "total": len(items)}
            yield item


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
        self,
        kind: JobKind,
        work: Callable[[Job], Facts],
        holding: AbstractContextManager[None] | None = None,
    ) -> Job:
        """`holding` is entered now, so that its refusal reaches the caller, and left at the end."""
        with self._starting, ExitStack() as held:
            self.require_free(kind.uses_camera)
            held.enter_context(holding or nullcontext())
            job = Job(kind)
            thread = threading.Thread(None, _run, kind, (job, work, held.pop_all()), daemon=True)
            over = [old for old in self.recent()[_REMEMBERED:] if old.state != JobState.RUNNING]
            self._threads = {j: t for j, t in self._threads.items() if j not in over}
            self._threads |= {job: thread}
            thread.start()
        return job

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
