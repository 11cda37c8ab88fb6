"""Lists files by a pattern, and sorts them by the numbers in their names."""

import re
from collections.abc import Iterable, Iterator
from decimal import Decimal
from pathlib import Path

_WHOLE = re.compile(r"([0-9]+)")
_DECIMAL = re.compile(r"([0-9]+(?:\.[0-9]+)?)")
_AFTER_A_POINT = re.compile(r"(?<=[0-9]\.)[0-9]+")


def expand_wildcards(paths: Iterable[Path]) -> Iterator[Path]:
    """Windows's shells leave `*` and `?` to the program. A pattern with no match is kept."""
    for path in paths:
        matches = []
        if {"*", "?"} & set(str(path)) and not path.exists():
            pattern = str(path.relative_to(path.anchor)).replace("[", "[[]")
            matches = [each for each in Path(path.anchor).glob(pattern) if each.name[0] != "."]
        yield from sorted(in_natural_order(matches), key=lambda each: each.parent) or [path]


def in_natural_order(paths: Iterable[Path]) -> list[Path]:
    """`2` comes before `10`, and the time `7.04` before `7.1`, but `take1.9` before `take1.10`.

    No program that shortens a decimal leaves a zero at its end, so a `.10` among shorter ones
    shows that the points only separate counters. Where all are equally long, both readings agree.
    """
    paths = list(paths)
    tails = {tail for path in paths for tail in _AFTER_A_POINT.findall(path.stem)}
    are_counters = any(tail.endswith("0") and not tail.startswith("0") for tail in tails)
    are_padded = any(tail.startswith("0") and len(tail) > 1 for tail in tails)
    number = _WHOLE if are_counters and not are_padded else _DECIMAL

    def key(path: Path) -> tuple[list[str | Decimal], str]:
        parts = number.split(path.stem.casefold())
        return [Decimal(part) if index % 2 else part for index, part in enumerate(parts)], path.name

    return sorted(paths, key=key)
