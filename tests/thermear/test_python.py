import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import thermear as api
from tests.ears import frame, image

PAGE = Path(__file__).parents[2] / "docs" / "python.md"


def test_the_examples_of_its_page_run(thermear, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = PAGE.read_text("utf-8")
    [simulate] = re.findall(r"`thermear (dataset simulate .*?)`", page)
    assert thermear(*simulate.split()).exit_code == 0
    examples, names = re.findall(r"```python\n(.*?)```", page, re.DOTALL), {}
    for example in examples:
        exec(example, names)
    assert {"passage", "verdict", "erasure", "results"} <= names.keys()


def test_every_public_name_exists_and_none_is_imported_unasked():
    assert all(getattr(api, name) for name in api.__all__)
    code = "import sys, thermear; print(sorted({'numpy', 'thermear.api'} & {*sys.modules}))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


def test_a_file_an_array_and_a_folder_are_alike(home, tmp_path):
    file = image(tmp_path, 1)
    with api.Site(home) as site:
        assert site.enroll("one", tmp_path).left == 1
        scores = [site.identify(each).score for each in (file, str(file), frame(1, 10))]
        assert len(set(scores)) == 1
        assert site.verify("one", frame(1).astype(np.float32)).person == "one"
        assert site.verify("one", frame(2)).decision is api.Decision.UNKNOWN


def test_two_people_in_one_image_are_nobody(home):
    both = np.hstack([frame(1)[:, 160:480], frame(2)[:, 160:480]])
    with api.Site(home) as site:
        site.enroll("one", frame(1))
        assert (site.identify(both).decision, site.identify(both).person) == ("retry", None)
        with pytest.raises(ValueError, match="2 ears are in view"):
            site.enroll("two", both)


@pytest.mark.parametrize(
    ("array", "cause"),
    [
        (np.zeros(9), "its shape is"),
        (np.zeros((5, 40, 40)), "its shape is"),
        (np.zeros((0, 4)), "pixels"),
        (np.array([["a"]]), "not numbers"),
        (np.full((9, 9), np.nan), "number"),
    ],
)
def test_an_array_that_is_no_image_is_refused_by_its_cause(home, array, cause):
    with api.Site(home) as site, pytest.raises(ValueError, match=cause):
        site.identify(array)


def test_a_misspelt_setting_is_named(home):
    with pytest.raises(ValueError, match="'fpri'"):
        api.Site(home, fpri=0.01)
