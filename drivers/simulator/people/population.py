"""Keeps simulated people apart, so that nobody whom a model trained on ever tests it."""

from enum import IntEnum


class Population(IntEnum):
    """The numbers that users type, as in `sim://?person=7`, fall in none of these."""

    DATASET = 1
    DETECTOR = 2
    DEMO = 3
    BENCHMARK = 4
    NETWORK = 5
    MATCHER = 6

    def people(self, seed: int, count: int) -> range:
        """Person numbers that no other population or seed shares."""
        first = (seed * 16 + self) << 32
        return range(first, first + count)
