"""How long work reports its advance without knowing who watches."""

from collections.abc import Iterable, Sequence
from typing import Protocol, TypeVar

Item = TypeVar("Item")


class Progress(Protocol):
    def __call__(self, items: Sequence[Item], label: str) -> Iterable[Item]: ...


def unwatched(items: Sequence[Item], label: str) -> Iterable[Item]:
    return items
