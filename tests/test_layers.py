"""The import contracts must fail when they are broken, or they guard nothing."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PACKAGES = ["storage", "drivers", "calibration", "recognize", "acquire", "thermear"]
LINT = "from importlinter.cli import lint_imports_command as lint; lint()"


@pytest.mark.parametrize(
    ("module", "imported"),
    [
        ("acquire/pipeline/stages.py", "drivers.simulator.sensor"),
        ("calibration/correction.py", "drivers.simulator.sensor"),
        ("recognize/ears.py", "drivers.simulator.sensor"),
        ("acquire/pipeline/stages.py", "acquire.datasets.simulate"),
    ],
)
def test_the_simulator_cannot_be_imported_by_what_judges_its_frames(tmp_path, module, imported):
    unneeded = shutil.ignore_patterns("__pycache__", "*.npz", "*.onnx", "*.xml", "console")
    for package in PACKAGES:
        shutil.copytree(ROOT / package, tmp_path / package, ignore=unneeded)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    with (tmp_path / module).open("a", encoding="utf-8") as source:
        source.write(f"import {imported}\n")
    linted = subprocess.run([sys.executable, "-c", LINT], cwd=tmp_path, capture_output=True)
    assert linted.returncode == 1
    assert f"-> {imported}".encode() in b" ".join(linted.stdout.split())
