"""Keeps calls that cannot be interrupted off the main thread, so that Ctrl-C acts at once."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from threading import Thread
from typing import TypeVar

Result = TypeVar("Result")


def in_background(work: Callable[[], Result]) -> Future[Result]:
    """Run on a daemon thread. An executor's thread would hold up the process's exit."""
    outcome: Future[Result] = Future()
    Thread(target=fulfil, args=(outcome, work), name=work.__name__, daemon=True).start()
    return outcome


def awaited(outcome: Future[Result]) -> Result:
    """Windows cannot interrupt an endless wait."""
    while not wait([outcome], 0.2).done:
        pass
    return outcome.result()


def fulfil(outcome: Future[Result], work: Callable[[], Result]) -> None:
    if outcome.set_running_or_notify_cancel():
        try:
            outcome.set_result(work())
        except Exception as error:  # noqa: BLE001 - whoever waits for the outcome gets it
            outcome.set_exception(error)
