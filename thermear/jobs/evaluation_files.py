"""Writes an evaluation out: the report, figures and tables for a paper, and a record of the run."""

import hashlib
import json
import platform
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, version
from itertools import chain
from pathlib import Path
from typing import Any

from acquire.datasets.manifest import MANIFEST_NAME
from acquire.operator import Operator
from recognize.evaluation.report import render_report
from recognize.evaluation.results import Results
from recognize.samples import Record
from storage.atomic import replacing
from storage.tables import table_chunks
from thermear.site.home import Home

FORMAT_VERSION = 1
RUN_FILE = "run.json"
_LIBRARIES = (
    "thermear",
    "numpy",
    "scipy",
    "numba",
    "scikit-learn",
    "opencv-contrib-python-headless",
)


def write_results(
    folder: Path,
    results: Results[Any],
    records: Sequence[Record],
    inputs: Sequence[Path],
    options: Mapping[str, object],
    home: Home,
    operator: Operator,
) -> None:
    """`inputs` are the dataset and whatever else was named. The same run gives the same bytes."""
    images = [*dict.fromkeys(record.file for record in records if record.file.is_file())]
    hashes = {file: _sha256(file) for file in operator.progress(images, "Hashing images")}
    inputs = [path / MANIFEST_NAME if path.is_dir() else path for path in inputs]
    detector = home.models().detector().files()
    run = {
        "version": FORMAT_VERSION,
        "versions": {"python": platform.python_version(), **_versions()},
        "platform": f"{platform.system()} {platform.machine()}",
        "seed": results[0].conditions.seed,
        "options": options,
        "detector_sha256": hashlib.sha256(b"".join(detector.values())).hexdigest(),
        "inputs_sha256": {str(path): _sha256(path) for path in inputs if path.is_file()},
        "data_sha256": hashlib.sha256("".join(sorted(hashes.values())).encode()).hexdigest(),
        "results": results.records(),
    }
    files = dict(_files(results))
    if hashes:
        files["data.csv"] = _csv({"file": file, "sha256": own} for file, own in hashes.items())
    operator.raise_if_stopped()

    earlier, written = _written_earlier(folder), {}
    for name, chunks in files.items():
        with replacing(folder / name) as file:
            file.writelines(chunks)
        written[name] = _sha256(folder / name)
    with replacing(folder / RUN_FILE) as file:
        file.write(json.dumps(run | {"files_sha256": written}, indent=1, default=str).encode())
    # A table left from an earlier run would be taken for this one's.
    for name in earlier - written.keys():
        (folder / name).unlink()


def _written_earlier(folder: Path) -> set[str]:
    """The last run's figures and tables, other than those that have been edited since."""
    with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
        listed = json.loads((folder / RUN_FILE).read_bytes())["files_sha256"]
        files = chain.from_iterable(map(folder.glob, ["figures/*", "tables/*"]))
        names = (file.relative_to(folder).as_posix() for file in files)
        return {name for name in names if name in listed and listed[name] == _sha256(folder / name)}
    return set()


def _files(results: Results[Any]) -> Iterator[tuple[str, Iterable[bytes]]]:
    name, rows = results.details()
    yield f"{name}.csv", _csv(rows)
    drawings = {}
    for plot in results.plots():
        drawn = plot.draw()
        drawings[plot.title] = drawn["svg"]
        yield from ((f"figures/{plot.name}.{suffix}", [own]) for suffix, own in drawn.items())
        yield f"figures/{plot.name}.csv", _csv(plot.points())
    for table in results.tables():
        yield f"tables/{table.name}.csv", _csv(table.data)
        yield f"tables/{table.name}.tex", [table.latex().encode(errors="replace")]
    yield "report.html", [render_report(results, drawings).encode(errors="replace")]


def _csv(rows: Iterable[Mapping[str, object]]) -> Iterator[bytes]:
    first = next(rows := iter(rows))
    return table_chunks([*first], chain([first], rows))


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _versions() -> dict[str, str]:
    found = {}
    for library in _LIBRARIES:
        with suppress(PackageNotFoundError):
            found[library] = version(library)
    return found
