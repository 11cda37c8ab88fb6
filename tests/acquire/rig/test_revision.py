from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from acquire.rig.check import check_dataset
from acquire.rig.dataset import RigDataset
from recognize.detection.detector import Detector
from recognize.ears import Box, Side
from thermear.jobs.takes import draw_box, extract_again, reject_frames, undo_corrections


def test_corrections_outlive_a_new_extraction(dataset, thermear, rows):
    before = dataset.take("007")
    moved, refused = before.crops[3], before.crops[20]
    box = Box(round(moved.box.x) + 6, round(moved.box.y), 80, 130)
    where = (dataset.folder, "007", "--frame")
    assert thermear("dataset", "correct", *where, moved.frame, "--box", *box).exit_code == 0
    assert thermear("dataset", "reject", *where, refused.frame).exit_code == 0
    assert (
        len({crop.frame for crop in dataset.take("007").crops} - {c.frame for c in before.crops})
        <= 2
    )
    assert thermear("dataset", "extract", dataset.folder).exit_code == 0

    by_frame = {int(row["frame"]): row for row in rows()}
    assert refused.frame not in by_frame
    drawn = by_frame[moved.frame]
    assert (float(drawn["box_x"]), drawn["box_source"]) == (box.x, "drawn")
    assert drawn["sha256"] != moved.sha256
    assert len([*dataset.folder.rglob("crops/*")]) == len(by_frame)
    assert not check_dataset(dataset.folder).damaged

    thermear("dataset", "undo", *where, moved.frame, "--frame", refused.frame)
    assert {row["box_source"] for row in rows()} == {"found"}


def test_undoing_a_rejection_brings_the_crop_back(dataset, site):
    before = dataset.take("007")
    for crop in before.crops[::10]:
        rejected = reject_frames(site, dataset, before, [crop.frame])
        assert crop.frame not in [each.frame for each in rejected.crops]
        assert undo_corrections(site, dataset, rejected, [crop.frame]) == before


def test_corrections_that_arrive_together_are_all_saved(dataset, site):
    take = dataset.take("007")
    frames = {crop.frame for crop in take.crops[::10]}
    with ThreadPoolExecutor(3) as pool:
        [*pool.map(lambda at: reject_frames(site, RigDataset(dataset.folder), take, [at]), frames)]
    assert dataset.take("007").corrections.rejected == frames


def test_two_drawn_boxes_stand_in_for_a_blind_detector(dataset, site, monkeypatch, turn):
    found = dataset.take("007")
    monkeypatch.setattr(Detector, "find", lambda *_: [])
    take = extract_again(site, dataset, found)
    assert take.crops == []
    for side in Side:
        mark = [crop for crop in found.crops if crop.side is side][5]
        take = draw_box(site, dataset, take, mark.frame, mark.box, side)
    assert min(take.crop_counts()[side] for side in Side) >= 10
    errors = [crop.angle_deg - turn.angle_deg((crop.frame - 1) / 25) for crop in take.crops]
    assert np.median(np.abs(errors)) < 5


def test_a_log_replaces_the_estimate_where_it_has_readings(dataset, site, turn, tmp_path):
    times_s = np.arange(-0.1, turn.duration_s / 2, 0.02)
    lines = [f"{time_s:.2f},{turn.angle_deg(time_s):.2f}" for time_s in times_s]
    (log := tmp_path / "döner.csv").write_text("\n".join(["time,angle", *lines]))
    take = extract_again(site, dataset, dataset.take("007"), log)
    assert {crop.angle_source for crop in take.crops} == {"measured", "estimated"}
    for crop in take.crops:
        time_s = (crop.frame - 1) / 25
        assert (crop.angle_source == "measured") == (time_s <= times_s[-1])
        if crop.angle_source == "measured":
            assert crop.angle_deg == pytest.approx(turn.angle_deg(time_s), abs=0.1)
    assert (dataset.path(take) / take.encoder).read_bytes() == log.read_bytes()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (("--frame", 9999, "--box", 1, 1, 80, 120, "--side", "left"), "no frame 9999"),
        (("--frame", 9999, "--box", 1, 1, 80, 120), "which side"),
        (("--frame", 1, "--box", 900, 1, 80, 120, "--side", "left"), "does not fit"),
        (("--frame", 1, "--box", "nan", 1, 80, 120, "--side", "left"), "does not fit"),
    ],
)
def test_a_bad_correction_changes_nothing(dataset, thermear, options, cause):
    before = dataset.take("007")
    result = thermear("dataset", "correct", dataset.folder, "007", *options)
    assert (result.exit_code, dataset.take("007")) == (2, before)
    assert cause in result.err


def test_crops_outlive_their_recording(dataset, thermear, rows):
    before = rows()
    (dataset.path(dataset.take("007")) / "recording.tif").unlink()
    result = thermear("dataset", "extract", dataset.folder)
    assert (result.exit_code, rows()) == (2, before)
    assert "recording.tif is missing" in result.err
