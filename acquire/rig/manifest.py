"""A rig's manifest.csv: made from the kept takes, with any columns that its user has added."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from acquire.rig.subjects import as_spreadsheets_see
from acquire.rig.takes import RECORDING_FILE, State, Take
from storage.atomic import replacing
from storage.tables import Row, read_table, table_chunks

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

Cells = dict[str, object]


def write_manifest(path: Path, takes: Iterable[Take]) -> None:
    table = read_table(path, ["file"]) if path.exists() else None
    added = [column for column in table.columns if column not in COLUMNS] if table else []
    earlier = {_ear_in_frame(_file(row)): row.cells for row in table or ()}
    rows = [{**earlier.get(_ear_in_frame(file), {}), **cells} for file, cells in _rows(takes)]
    _replace(path, table_chunks(COLUMNS + added, rows))


def replace_subject(path: Path, subject: str, takes: Iterable[Take]) -> bool:
    """Write one subject's rows into a manifest as `write_manifest` left it, parsing no others.

    Does nothing, and says so, if it has added columns, whose cells may hold line breaks.
    """
    header, *lines = path.read_bytes().splitlines(keepends=True)
    own = b"".join(table_chunks(COLUMNS, (cells for _, cells in _rows(takes))))
    if not own.startswith(header):
        return False

    def whose(line: bytes) -> bytes:
        return line.split(b"/", 2)[1]

    lines = [line for line in lines if whose(line) != subject.encode()]
    _replace(path, [header, *sorted(lines + own.splitlines(keepends=True)[1:], key=whose)])
    return True


def _replace(path: Path, chunks: Iterable[bytes]) -> None:
    try:
        with replacing(path) as file:
            file.writelines(chunks)
    except PermissionError as error:
        raise PermissionError(
            f"Cannot replace {path}. If a spreadsheet has it open, close it. No take is lost."
        ) from error


def manifest_edits(path: Path, takes: Iterable[Take], ignoring: tuple[str, ...]) -> Iterator[str]:
    """What writing the manifest again would undo. A spreadsheet's respellings are no edits."""
    unseen = dict(_rows(takes))
    for row in read_table(path, ["file"]):
        if _file(row).startswith(ignoring):
            continue
        if (cells := unseen.pop(_file(row), None)) is None:
            yield f"{row.place}: {row['file']!r} is listed twice, or is no kept take's crop."
            continue
        for column in row.cells.keys() & cells.keys() - _SPELT_BY_SPREADSHEETS:
            if not _agrees(row, column, cells[column]):
                yield f"{row.place}: {column} was changed from {cells[column]} to {row[column]!r}."
    yield from (f"{path} has lost the row of {file}." for file in unseen)


def _rows(takes: Iterable[Take]) -> Iterator[tuple[str, Cells]]:
    for take in takes:
        place, notes, camera = take.place, take.notes, " ".join(take.camera.split())
        source = "simulated" if camera.startswith("Simulated") else "real"
        for crop in take.crops if take.state is State.KEPT else ():
            file = f"{place}/{crop.file}"
            drawn = crop.frame in take.corrections.boxes
            values = [
                *[file, take.subject, crop.side, take.session, take.date, crop.angle_deg],
                *[crop.angle_source, crop.quality, take.number, f"{place}/{RECORDING_FILE}"],
                *[crop.frame, *crop.box, crop.tilt_deg, "drawn" if drawn else "found"],
                *[camera, take.calibration, source, notes.room_celsius, notes.hair],
                *map(_yes_or_no, (notes.earrings, notes.spectacles, take.consent.publish)),
                crop.sha256,
            ]
            yield file, dict(zip(COLUMNS, values, strict=True))


def _yes_or_no(answer: bool | None) -> str | None:
    return None if answer is None else "yes" if answer else "no"


def _file(row: Row) -> str:
    return row["file"].replace("\\", "/")


def _ear_in_frame(file: str) -> str:
    """A crop's name less its content's part, which a corrected box changes."""
    return file.rpartition("-")[0]


def _agrees(row: Row, column: str, value: object) -> bool:
    if row[column] == str(value):
        return True
    if isinstance(value, int | float):
        return bool(row[column]) and abs(row.number(column) - value) < 1e-3
    return as_spreadsheets_see(row[column]) == as_spreadsheets_see(str(value or ""))
