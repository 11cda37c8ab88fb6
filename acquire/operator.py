"""How a job talks to whoever started it: at a terminal, over HTTP or from Python."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from drivers.camera import Frame
    from recognize.detection.view import View

Item = TypeVar("Item")


class Stopped(Exception):
    """The operator stopped a job, and it changed nothing."""

    def __str__(self) -> str:
        return "The job was stopped, and changed nothing."


class Operator:
    """This one is absent: it takes every default and never stops. Subclass it to take part."""

    def __init__(self, name: str = "python") -> None:
        self.name = name
        """The source of their events in the audit log."""

    def ask(self, question: str, default: bool) -> bool:
        """Wait for yes or no. An instruction defaults to yes, and a doubt to overrule to no."""
        return default

    def report(self, message: str = "", **progress: Any) -> None:
        """A message is to be kept. Progress replaces the progress before it."""

    def sees(self, frame: "Frame", views: "Sequence[View]") -> None:
        """The ears found in a frame, to draw on a live picture."""

    def stopped(self) -> bool:
        """Called often, and from any thread."""
        return False

    def raise_if_stopped(self) -> None:
        if self.stopped():
            raise Stopped

    def instruct(self, instruction: str) -> None:
        """Wait until they have done it."""
        if not self.ask(instruction, default=True):
            raise Stopped

    def progress(self, items: Sequence[Item], label: str) -> Iterator[Item]:
        """The items, with a report and a chance to stop before each, and after the last."""
        for done, item in enumerate(items):
            self.raise_if_stopped()
            self.report(label=label, done=done, total=len(items))
            yield item
        self.raise_if_stopped()
