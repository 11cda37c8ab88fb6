"""One side's enrolled ears, held so that a change to a few copies none of the rest."""

from bisect import bisect
from collections.abc import Container, Iterable, Sequence
from functools import cached_property
from itertools import accumulate, compress
from typing import Any

import numpy as np
from numpy.typing import NDArray

from recognize.arrays import Vectors
from recognize.decision.verdict import Enrollee
from recognize.matching.halves import Halves, halve, whole

_EXACT_ROWS = 8192


class EnrolledEars:
    """A row a person, through all the blocks of templates.

    No block is ever written to, so a gallery in use can share them with its successor.
    """

    BLOCK_ROWS = 2048
    """Few enough to copy in a moment."""

    def __init__(self, people: Sequence[Enrollee], *blocks: Vectors | Halves) -> None:
        self.people, self.blocks = people, blocks

    @classmethod
    def gathered(cls, batches: Iterable[tuple[Iterable[Enrollee], Vectors]]) -> "EnrolledEars":
        """Beyond the first thousands, templates are halved as they come."""
        people: list[Enrollee] = []
        blocks: list[Vectors | Halves] = []
        for enrollees, templates in batches:
            blocks.append(templates if len(people) < _EXACT_ROWS else halve(templates))
            people += enrollees
        return cls(people, *blocks)

    def templates(self, rows: Iterable[int]) -> list[Vectors]:
        starts = [0, *accumulate(map(len, self.blocks))]
        places = ((bisect(starts, row) - 1, row) for row in rows)
        return [whole(self.blocks[block][row - starts[block]]) for block, row in places]

    def row_of(self, person_id: str | None) -> int | None:
        return None if person_id is None else self._rows.get(person_id)

    @cached_property
    def _rows(self) -> dict[str, int]:
        return {person.id: row for row, person in enumerate(self.people)}

    def only(self, ids: Container[str]) -> "EnrolledEars":
        stays = [person.id in ids for person in self.people]
        blocks, end = [], 0
        for block in self.blocks:
            kept = stays[end : (end := end + len(block))]
            if any(kept):
                blocks.append(block if all(kept) else block[kept])
        return EnrolledEars(list(compress(self.people, stays)), *blocks)

    def __add__(self, later: "EnrolledEars") -> "EnrolledEars":
        blocks: list[NDArray[Any]] = []
        for block in (*self.blocks, *later.blocks):
            fits = blocks and len(blocks[-1]) + len(block) <= self.BLOCK_ROWS
            if fits and blocks[-1].dtype == block.dtype:
                blocks[-1] = np.vstack([blocks[-1], block])
            else:
                blocks.append(block)
        return EnrolledEars([*self.people, *later.people], *blocks)
