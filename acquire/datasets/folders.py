"""Reads who is shown from the names of folders and files, as the table that a manifest would be."""

import os
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from drivers.files.images import list_images
from drivers.files.opening import VIDEO_SUFFIXES
from drivers.files.recording import PART_NAME, is_recording
from storage.tables import Row, Table

_FIELDS = {
    "side": "left|right|l|r",
    "n": r"\d[^/]*?",
    "angle": r"-?\d+(?:\.\d+)?",
    "date": r"\d{4}[-_.]?\d\d[-_.]?\d\d",
}
_NOBODY = re.compile(
    r"(train(ing)?|test(ing)?|val(id|idation)?|gallery|probes?|left|right|images?|"
    r"(subset|set|fold|split|part|session|day)[-_ ]?\d+)",
    re.IGNORECASE,
)
_PATTERN_HELP = (
    'Say how the names are made, as in --pattern "{subject}_{n}" or "{session}/{subject}/*", or '
    '"{subject}/*" if the folders are people. `thermear detect FOLDER --pattern ... --manifest '
    "FILE` saves the result for other commands."
)


def read_folders(root: Path, pattern: str | None, leave_out: Callable[[str], None]) -> Table:
    """With no pattern: subject/image, with any folders between them naming a side or a session."""
    names = [file.relative_to(root) for file in _images_under(root)]
    if not pattern and any(root.glob("*.csv")) and len({name.parts[:-1][:1] for name in names}) < 3:
        names = []  # the images of a manifest with another name
    read = _reader(pattern) if pattern else _by_folders
    found = {name: cells for name in names if (cells := read(name))}
    if names and not found:
        problem = f"fits {pattern!r}" if pattern else "is in a subject's folder"
        raise ValueError(f"No image in {root}, such as {names[0]}, {problem}. {_PATTERN_HELP}")
    if not pattern:
        _refuse_folders_of_many(root, [*found])
    for name in names:
        if name not in found:
            leave_out(f"{root / name} does not fit {pattern or 'subject/image'}.")
    table = Table(root, ",", ["file", *{name: 0 for own in found.values() for name in own}])
    for line, (name, cells) in enumerate(
        sorted(found.items(), key=lambda own: own[1]["subject"]), 1
    ):
        table.rows.append(Row(line, cells | {"file": name.as_posix()}, table))
    return table


def _images_under(root: Path) -> Iterator[Path]:
    visited = set()
    for place, inner, files in os.walk(root, followlinks=True):
        folder = Path(place)
        inner[:] = sorted(name for name in inner if not name.startswith((".", "__")))
        if folder.resolve() in visited:  # a link back up
            inner.clear()
            continue
        visited.add(folder.resolve())
        for file in list_images(folder):
            if not (PART_NAME.search(file.stem) and is_recording(file)):
                yield file
        films = (name for name in files if name.lower().endswith((".xvi", *VIDEO_SUFFIXES)))
        yield from (folder / name for name in sorted(films) if not name.startswith("."))


def _by_folders(name: Path) -> dict[str, str] | None:
    if len(name.parts) == 1:
        return None
    subject, *between = name.parts[:-1]
    sides = [part for part in between if part.lower() in ("left", "right")]
    session = "/".join(part for part in between if part not in sides)
    return {"subject": subject, "side": "".join(sides[:1]), "session": session}


def _reader(pattern: str) -> Callable[[Path], dict[str, str] | None]:
    """A pattern fits the end of a path, with or without its suffix."""
    pieces = re.split(r"\{([a-z_]+)\}", pattern.replace("\\", "/"))
    fields = pieces[1::2]
    if "subject" not in fields or "file" in fields or len(set(fields)) < len(fields):
        raise ValueError(f"A pattern names {{subject}}, and each field once. {_PATTERN_HELP}")
    pieces[::2] = [re.escape(text).replace(r"\*", "[^/]*") for text in pieces[::2]]
    pieces[1::2] = [f"(?P<{name}>{_FIELDS.get(name, '[^/]+?')})" for name in fields]
    expression = re.compile(f"(?:.*/)?{''.join(pieces)}", re.IGNORECASE)

    def read(name: Path) -> dict[str, str] | None:
        matches = (expression.fullmatch(own.as_posix()) for own in (name.with_suffix(""), name))
        return next((match.groupdict() for match in matches if match), None)

    return read


def _refuse_folders_of_many(root: Path, names: Sequence[Path]) -> None:
    """By the folders' names, or by files whose names begin with ids that no two folders share."""
    starts = Counter((name.parts[0], re.split("[_ -]", name.stem)[0]) for name in names)
    folders = Counter(folder for folder, _ in starts)
    ids = Counter(start for _, start in starts if len(start) < 8)
    holds_ids = len(ids) == len(starts) >= 2 * len(folders) and min(starts.values(), default=0) > 1
    named = [folder for folder in folders if _NOBODY.fullmatch(folder)]
    if named or holds_ids:
        raise ValueError(
            f"The folders in {root}, such as {(named or [*folders])[0]}, do not seem to be one "
            f"person each. {_PATTERN_HELP}"
        )
