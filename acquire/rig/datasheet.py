"""An export's datasheet: what the data shows of itself, and headings for what it cannot."""

from collections import Counter
from collections.abc import Mapping, Sequence
from importlib.metadata import version

from calibration.band import Band
from recognize.samples import Record, Role

EXPORT_VERSION = 1

_TEXT = """\
# Datasheet

Ear images in the {band} band, exported by Thermear {thermear} in export format {format}.

## Composition

| | |
|---|---|
| Subjects | {subjects} |
| Crops | {crops}, each 80 rows by 60 columns |
{facts}
## Files

| File | Holds |
|---|---|
| `16-bit/` | The crops in the camera's counts, as seen. Counts are not temperatures. |
| `8-bit/` | The same crops, each stretched by the skin at its centre. |
| `manifest.csv`, `manifest-8-bit.csv` | A row a crop. Paths are relative to this folder. |
{splits}| `SHA256SUMS` | Checksums. Verify them with `sha256sum -c SHA256SUMS`. |

`side` is the subject's own. `angle` is the chair's, in degrees: 0 shows the left profile, 90 the
face and 180 the right profile. `angle_source` says whether an encoder measured it or it was
estimated from the images. `quality` runs from 0 to 1, and is a program's judgement.

`paper.csv` follows Kacar and Kirci's LWIR MIDAS protocol, in which people who train are also
tested, on other crops of the same sitting. In `subject-disjoint.csv` nobody does both. Crops of one
sitting are alike, so a result within a sitting overstates recognition on another day.

## Privacy

Subjects have random pseudonyms. Names, consent records, remarks and whole frames are not included.
Each subject's dates are moved so that the first is 2000-01-01, which keeps the intervals. An ear is
itself a biometric identifier, so this data is pseudonymous and not anonymous.

## For the authors to complete

- Purpose, authors and funding:
- How subjects were recruited, and their ages and sexes:
- Ethical approval, and the uses that subjects consented to:
- Lens, distance and room:
- Licence and citation:
- Whom to contact, and how users will hear of a withdrawal:
"""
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
    return _TEXT.format(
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
    counts = Counter(_plain(value or "not noted") for value in values)
    return "; ".join(f"{value}: {count} crops" for value, count in sorted(counts.items()))


def _plain(text: str) -> str:
    """Nothing in it acts as Markdown or HTML."""
    return "".join(each if each.isalnum() or each in ".,+-/" else " " for each in text)
