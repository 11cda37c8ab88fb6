"""An export's datasheet: what the data shows of itself, and headings for what it cannot."""

from collections import Counter
from collections.abc import Mapping, Sequence
from importlib.metadata import version
from pathlib import Path

from calibration.band import Band
from recognize.samples import Record, Role

EXPORT_VERSION = 1

_TEMPLATE = Path(__file__).with_name("datasheet.template.md")
_COUNTED = {
    "Camera": "camera",
    "Source": "source",
    "Angles": "angle_source",
    "Hair": "hair",
    "Earrings": "earrings",
    "Spectacles": "spectacles",
    "Room, °C": "room_celsius",
}


def datasheet(
    records: Sequence[Record], band: Band, splits: Mapping[str, Sequence[Record]], seed: int
) -> str:
    values: dict[str, list[str | None]] = {
        "Side": [record.side for record in records],
        "Session": [record.session for record in records],
    }
    values |= {title: [r.other.get(key) for r in records] for title, key in _COUNTED.items()}
    facts = "".join(f"| {title} | {_tally(own)} |\n" for title, own in values.items() if any(own))
    roles = {name: Counter(record.role for record in cast) for name, cast in splits.items()}
    return _TEMPLATE.read_text("utf-8").format(
        band=band,
        thermear=version("thermear"),
        format=EXPORT_VERSION,
        subjects=len({record.subject for record in records}),
        crops=len(records),
        facts=facts,
        splits="".join(
            f"| `{name}` | A split with seed {seed}: "
            f"{', '.join(f'{count[role]} {role}' for role in Role)} crops. |\n"
            for name, count in roles.items()
        ),
    )


def _tally(values: Sequence[str | None]) -> str:
    counts = Counter(value or "not noted" for value in values)
    return "; ".join(f"{_plain(value)}: {count} crops" for value, count in sorted(counts.items()))


def _plain(text: str) -> str:
    """Nothing in it acts as Markdown or HTML."""
    return "".join(each if each.isalnum() or each in ".,+-/" else " " for each in text)
