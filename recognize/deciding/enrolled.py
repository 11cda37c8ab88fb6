"""One side's enrolled ears, held so that a change to a few copies none of the rest."""

from collections.abc import Container, Sequence
from itertools import compress

import numpy as np

from recognize.arrays import Vectors
from recognize.deciding.verdict import Enrollee


class EnrolledEars:
    """A row a person, through all the blocks of templates.

    No block is ever written to, so a gallery in use can share them with its successor.
    """

    BLOCK_ROWS = 2048
    """Few enough to copy in a moment."""

    def __init__(self, people: Sequence[Enrollee], *blocks: Vectors) -> None:
        self.people, self.blocks = people, blocks

    def only(self, ids: Container[str]) -> "EnrolledEars":
        stays = [person.id in ids for person in self.people]
        blocks, end = [], 0
        for block in self.blocks:
            kept = stays[end : (end := end + len(block))]
            if any(kept):
                blocks.append(block if all(kept) else block[kept])
        return EnrolledEars(list(compress(self.people, stays)), *blocks)

    def __add__(self, later: "EnrolledEars") -> "EnrolledEars":
        blocks: list[Vectors] = []
        for block in (*self.blocks, *later.blocks):
            if blocks and len(blocks[-1]) + len(block) <= self.BLOCK_ROWS:
                blocks[-1] = np.vstack([blocks[-1], block])
            else:
                blocks.append(block)
        return EnrolledEars([*self.people, *later.people], *blocks)
