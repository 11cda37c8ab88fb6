import datetime
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from acquire.rig.check import check_dataset
from acquire.rig.dataset import RigDataset, Supersede
from acquire.rig.subjects import clean_subject
from calibration.band import Band
from tests.peers.chair import finding, keep
from tests.peers.crashes import require_whole


def kinds(dataset):
    return sorted(problem.kind for problem in check_dataset(dataset.folder).problems)


@pytest.mark.parametrize(
    "subject",
    [
        "",
        " ",
        "..",
        "../x",
        "a/b",
        "a\\b",
        "/a",
        "C:a",
        "=1+1",
        "+1",
        "-1",
        "@a",
        "a\n=b",
        "a\0",
        "nul",
        "COM1.x",
        "a.",
        ".a",
        "a*",
        "x" * 61,
        "𠀀" * 70,
        "a\u202e",
    ],
)
def test_unsafe_ids_are_refused(subject):
    with pytest.raises(ValueError, match="subject id"):
        clean_subject(subject)


@pytest.mark.parametrize("subject", ["007", "Şule Ö", "किरण", "王伟", "p-1.b_2"])
def test_ids_in_any_script_stay_as_they_are(subject):
    assert clean_subject(subject) == subject


@given(st.text("a1./\\=-: \t", max_size=5) | st.text(max_size=8))
def test_any_accepted_id_is_one_plain_folder_name(text):
    try:
        subject = clean_subject(text)
    except ValueError:
        return
    assert Path("d", subject).resolve().parent == Path("d").resolve()
    assert subject[0].isalnum()


def test_ids_that_a_spreadsheet_would_merge_are_refused(dataset):
    with pytest.raises(ValueError, match="too like '007'"):
        dataset.admit("7")


def test_another_kind_of_dataset_is_left_alone(tmp_path, dataset):
    (tmp_path / "manifest.csv").write_text("file,subject\n")
    with pytest.raises(ValueError, match="another kind"):
        RigDataset.open_or_create(tmp_path, Band.THERMAL)
    with pytest.raises(ValueError, match="holds thermal images"):
        RigDataset.open_or_create(dataset.folder, Band.VISIBLE)


def test_a_retake_replaces_a_faulty_take_but_never_a_fuller_one(dataset, twin):
    crops = dataset.take("007").crops
    short = keep(dataset, twin("008", crops=crops[:5], findings=[finding("gap")]))
    keep(dataset, twin("008", crops=crops[5:20]))
    keep(dataset, twin("008", crops=crops[20:]), Supersede.NO_FULLER)
    assert [take.state for take in dataset.takes("008")] == ["set aside", "kept", "kept"]
    assert all((dataset.path(short) / crop.file).exists() for crop in short.crops)


def test_a_new_day_is_a_new_session(dataset, twin):
    tomorrow = dataset.take("007").date + datetime.timedelta(1)
    assert [twin().session, twin(date=tomorrow).session, twin(date=tomorrow).session] == [1, 2, 2]


def test_two_rigs_can_share_a_dataset(dataset, twin, rows):
    def work(number):
        keep(RigDataset(dataset.folder), twin(f"s{number}"))

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(work, range(4)))
    assert len(rows()) == 150


def test_a_manifest_from_excel_reads_as_before_and_keeps_its_added_column(dataset, twin, rows):
    before = rows()
    header, *lines = dataset.manifest.read_text("utf-8-sig").replace(",", ";").splitlines()
    lines = [re.sub(r"(?<=\d)\.(?=\d)", ",", line).replace(";007;", ";7;") for line in lines]
    lines = [re.sub(r";(\d{4})-(\d\d)-(\d\d);", r";\3.\2.\1;", line) + ";süß" for line in lines]
    dataset.manifest.write_text("\r\n".join([header + ";Urteil", *lines[::-1], ";;;"]), "utf-8-sig")
    assert kinds(dataset) == []
    keep(dataset, twin("008"))
    keep(dataset, dataset.take("007"))
    assert rows()[:30] == [row | {"urteil": "süß"} for row in before]


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda lines: lines[:-1], "lost the row"),
        (lambda lines: [*lines, lines[-1]], "listed twice"),
        (lambda lines: [*lines[:-1], lines[-1].replace(",yes,", ",no,")], "publish was changed"),
    ],
)
def test_edits_to_the_manifest_are_never_undone_silently(dataset, thermear, tmp_path, edit, cause):
    whole = dataset.manifest.read_bytes()
    dataset.manifest.write_text("\n".join(edit(whole.decode().splitlines())), "utf-8")
    result = thermear("dataset", "export", dataset.folder, tmp_path / "out")
    assert result.exit_code == 2
    assert cause in result.err
    assert thermear("dataset", "check", dataset.folder).exit_code == 1
    assert thermear("dataset", "check", dataset.manifest, "--repair").exit_code == 0
    assert dataset.manifest.read_bytes() == whole


def test_check_finds_each_kind_of_problem(dataset, twin):
    assert kinds(dataset) == []
    take = dataset.take("007")
    keep(dataset, twin("008", crops=take.crops[:1], findings=[finding("gap"), finding("unlike")]))
    (dataset.path(take) / take.crops[1].file).unlink()
    (dataset.path(take) / take.crops[2].file).write_bytes(b"changed")
    (dataset.path(take) / "recording.tif").unlink()
    (dataset.path(take) / "recording.tif").write_bytes(b"changed")
    assert kinds(dataset) == ["altered"] * 2 + ["duplicate", "identity", "incomplete", "missing"]


def test_a_damaged_take_is_named_and_its_subject_can_still_withdraw(dataset, twin, thermear, rows):
    (dataset.path(keep(dataset, twin("008"))) / "take.json").write_text("{")
    result = thermear("dataset", "check", dataset.folder)
    assert result.exit_code == 1
    assert "take.json is damaged" in result.out
    assert thermear("dataset", "withdraw", dataset.folder, "008", "--yes").exit_code == 0
    assert len(rows()) == 30


WORK = """
import os, shutil, sys
from pathlib import Path
from acquire.rig.dataset import RigDataset
from acquire.rig.takes import TakeState
from tests.peers.crashes import die_at_step

for line in sys.stdin:
    if os.fork():
        print(os.wait()[1], flush=True)
        continue
    dataset = RigDataset(Path(sys.argv[1]))
    take = dataset.take("007")
    with dataset.draft() as draft:
        shutil.copytree(dataset.path(take) / "crops", draft / "crops")
        for crop in take.crops[1:]:
            (draft / crop.file).unlink()
        die_at_step(int(line))
        new = take.changed(subject="008", state=TakeState.UNDECIDED, crops=take.crops[:1], files={})
        dataset.update(take.changed(crops=take.crops[1:] or take.crops))
        dataset.decide(dataset.store(draft, new), TakeState.KEPT)
    dataset.delete("008")
    os._exit(0)
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_kill_at_any_step_leaves_a_whole_dataset(dataset):
    take = dataset.take("007").changed(files={})
    dataset.update(take)
    crops = {crop.file: (dataset.path(take) / crop.file).read_bytes() for crop in take.crops[:2]}
    command, root = [sys.executable, "-c", WORK, dataset.folder], Path(__file__).parents[3]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=root, **pipes) as worker:
        for step in count(1):
            for name, png in crops.items():
                (dataset.path(take) / name).write_bytes(png)
            dataset.update(take.changed(crops=take.crops[:2]))
            print(step, file=worker.stdin, flush=True)
            status = int(worker.stdout.readline())
            require_whole(dataset.folder)
            assert dataset.take("007").crops[-1] == take.crops[1]
            if "008" in dataset.subjects():
                dataset.delete("008")
            if status != 9:
                break
    assert (status, step > 15) == (0, True)
    assert [*dataset.folder.glob(".drafts/*"), *dataset.folder.glob("subjects/008")] == []
