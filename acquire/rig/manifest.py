"""A rig's manifest.csv: made from the kept takes, with any columns that its user has added."""

from collections.abc import Container, Iterable, Iterator
from pathlib import Path

from acquire.rig.subjects import as_spreadsheets_see
from acquire.rig.takes import RECORDING_FILE, Take
from storage.tables import Row, read_table, table_chunks, write_table

# Not x, y, width and height, which would mean a box within the crop's own file.
_BOX_COLUMNS = ["box_x", "box_y", "box_width", "box_height"]
NOTE_COLUMNS = ["room_celsius", "hair", "earrings", "spectacles"]
COLUMNS = [
    *["file", "subject", "side", "session", "date", "angle", "angle_source", "quality", "take"],
    *["recording", "frame", *_BOX_COLUMNS, "box_tilt", "box_source", "camera", "calibration"],
    *["source", *NOTE_COLUMNS, "publish", "sha256"],
]
_SPELT_BY_SPREADSHEETS = {"file", "date", "calibration", "sha256"}
"""Their cells come back in too many forms to tell an edit from a respelling."""
_YES_OR_NO, _GRANT = {True: "yes", False: "no", None: None}, ("publish", "yes")

ManifestRows = dict[str, dict[str, object]]
"""By the crop's file."""


def manifest_rows(takes: Iterable[Take], publishable: Container[str]) -> ManifestRows:
    rows = {}
    for take in takes:
        place, notes, camera = str(take.place), take.notes, " ".join(take.camera.split())
        source = "simulated" if camera.startswith("Simulated") else "real"
        publish = take.subject in publishable and not take.doubted
        answers = [_YES_OR_NO[each] for each in (notes.earrings, notes.spectacles, publish)]
        for crop in take.crops:
            file, drawn = f"{place}/{crop.file}", crop.frame in take.corrections.boxes
            values = [
                *[file, take.subject, crop.side, take.session, take.date, crop.angle_deg],
                *[crop.angle_source, crop.quality, take.number, f"{place}/{RECORDING_FILE}"],
                *[crop.frame, *crop.box, crop.tilt_deg, "drawn" if drawn else "found", camera],
                *[take.calibration, source, notes.room_celsius, notes.hair, *answers, crop.sha256],
            ]
            rows[file] = dict(zip(COLUMNS, values, strict=True))
    return rows


def write_manifest(path: Path, rows: ManifestRows) -> None:
    """Added cells stay with their ear and frame, also when its box is corrected."""
    header, columns, earlier = b"".join(table_chunks(COLUMNS, [])), COLUMNS, {}
    if path.exists() and not path.read_bytes().startswith(header):
        table = read_table(path, ["file"])
        columns = COLUMNS + [column for column in table.columns if column not in COLUMNS]
        earlier = {_file(row).rpartition("-")[0]: row.cells for row in table}
    merged = ({**earlier.get(file.rpartition("-")[0], {}), **own} for file, own in rows.items())
    try:
        write_table(path, columns, merged)
    except PermissionError as error:
        raise PermissionError(
            f"Cannot replace {path}. If a spreadsheet has it open, close it. No take is lost."
        ) from error


def manifest_edits(path: Path, rows: ManifestRows, ignored: tuple[str, ...]) -> Iterator[str]:
    """What writing the manifest again would undo. A spreadsheet's respellings are no edits."""
    for row in read_table(path, ["file"]):
        if _file(row).startswith(ignored):
            continue
        if (cells := rows.pop(_file(row), None)) is None:
            yield f"{row.place}: {row['file']!r} is listed twice, or is no kept take's crop."
            continue
        for column in row.cells.keys() & cells.keys() - _SPELT_BY_SPREADSHEETS:
            # No cell grants publication. One that says yes may be from before a refusal.
            if not _agrees(row, column, cells[column]) and (column, row[column]) != _GRANT:
                yield f"{row.place}: {column} was changed from {cells[column]} to {row[column]!r}."
    yield from (f"{path} has lost the row of {file}." for file in rows)


def _file(row: Row) -> str:
    return row["file"].replace("\\", "/")


def _agrees(row: Row, column: str, value: object) -> bool:
    if row[column] == str(value):
        return True
    if isinstance(value, int | float):
        return bool(row[column]) and abs(row.number(column) - value) < 1e-3
    return as_spreadsheets_see(row[column]) == as_spreadsheets_see(str(value or ""))
