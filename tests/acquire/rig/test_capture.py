import io
import threading
from dataclasses import replace
from itertools import chain, islice
from types import SimpleNamespace

import cv2
import numpy as np
import pytest

from acquire.operator import Operator, Stopped
from acquire.rig.check import check_dataset
from calibration.speckle import despeckle
from drivers.camera import CameraError
from drivers.files.images import read_image
from drivers.files.recording import Recording
from drivers.locator import open_camera
from drivers.simulator.people.ears import Ears
from drivers.simulator.scenes.moving import Sweep
from drivers.simulator.scenes.still import Room
from recognize.ears import Side, cut_crop
from tests.peers.chair import Turn, keep, set_aside
from thermear.jobs.cameras import NamedCamera
from thermear.jobs.capture import capture


class Watching(Operator):
    """Hears the sweep's progress, and may stop the job at a stage."""

    def __init__(self, stop_at=None):
        super().__init__()
        self.heard, self._stop_at, self._stopped = [], stop_at, False

    def report(self, message="", **progress):
        is_filming = progress.get("stage") == "filming"
        self.heard += [SimpleNamespace(**progress)] * (is_filming and "left" in progress)
        self._stopped |= progress.get("stage", "") == self._stop_at and bool(
            self.heard or not is_filming
        )

    def stopped(self):
        return self._stopped


def test_a_take_is_fifteen_crops_an_ear_cut_from_its_recording(dataset, film, turn):
    take = dataset.take("007")
    assert take.good
    assert [take.crop_counts()[side] for side in Side] == [15, 15]
    assert take.frames == len(film.frames)
    for crop in take.crops:
        frame = film.frames[crop.frame - 1]
        saved = read_image(dataset.path(take) / crop.file)
        again = cut_crop(despeckle(frame.counts), crop.box, crop.tilt_deg)
        assert saved.shape == (80, 60)
        assert np.abs(saved - again.astype(float)).mean() < 0.005 * np.ptp(saved)
        assert crop.angle_deg == pytest.approx(turn.angle_deg(frame.camera_time_s), abs=8)
        assert crop.angle_source == "estimated"


def test_a_backward_sweep_outlasts_a_pause_and_ends_at_rest(dataset, sit):
    turn, operator = Turn.of(11, [(180, 0.1), (40, 1.8), (0, 30)], speed=1.6), Watching()
    take = sit(dataset, "Şule", turn.camera(), operator=operator)
    heard = operator.heard
    assert (take.good, take.messages("doubts")) == (True, [])
    assert 1 < take.frames / 25 - (turn.duration_s - 30) < 2.2
    errors = [crop.angle_deg - turn.angle_deg((crop.frame - 1) / 25) for crop in take.crops]
    assert np.median(np.abs(errors)) < 5
    assert heard[0].angle_deg > 150 > 20 > heard[-1].angle_deg
    assert heard[0].left == 0
    assert heard[-1].right == 15


def test_a_take_waits_for_its_decision(dataset, twin, rows):
    take = twin("008")
    assert len(rows()) == 30
    assert "undecided" in [problem.kind for problem in check_dataset(dataset.folder).problems]
    keep(dataset, take)
    assert len(rows()) == 60
    set_aside(dataset, take)
    assert len(rows()) == 30


def test_blur_and_an_early_end_are_named_and_a_known_person_is_noticed(dataset, sit, film, turn):
    def blurred(frame):
        return replace(frame, counts=cv2.GaussianBlur(despeckle(frame.counts), (0, 0), 8))

    angles = [turn.angle_deg(frame.camera_time_s) for frame in film.frames]
    frames = [
        blurred(frame) if 20 < angle < 45 else frame
        for frame, angle in zip(film.frames, angles, strict=True)
        if angle < 140
    ]
    take = sit(dataset, "008", film, frames)
    left, right = take.messages("faults")
    assert "left ear" in left
    assert "focus" in left
    assert "not to have reached there" in right
    assert not [crop for crop in take.crops if 21 < angles[crop.frame - 1] < 44]
    assert take.messages("doubts") == [
        "This looks like 007, who is recorded already. Check the id."
    ]


def test_a_stranger_under_a_known_id_is_doubted_and_not_enrolled(dataset, sit, thermear):
    take = sit(dataset, "007", Turn.of(12, [(0, 0.1), (180, 0.1)], speed=2).camera())
    assert "does not look like the 007" in take.messages("doubts")[0]
    keep(dataset, take)
    result = thermear("dataset", "enroll", dataset.folder, "--json")
    assert result.records == [{"name": "007", "left": 15, "right": 15}]
    assert "take-02" in result.err
    assert thermear("dataset", "note", dataset.folder, "007", "--sure").exit_code == 0
    assert not dataset.take("007").doubted


def test_an_artificial_ear_is_doubted_and_not_enrolled(dataset, sit, thermear):
    sweep = Sweep(9, 0, Room(0), ears=Ears.WARMED_SILICONE)
    take = keep(dataset, sit(dataset, "009", Turn(sweep, [(0, 0.3), (25, 0)]).camera()))
    assert "living ear's warmth" in take.messages("doubts")[0]
    result = thermear("dataset", "enroll", dataset.folder, "--json")
    assert [each["name"] for each in result.records] == ["007"]


@pytest.mark.parametrize(("camera", "stage"), [("sim://", "framing"), ("sim://?live=0", "filming")])
def test_a_stopped_capture_stores_nothing(site, tmp_path, camera, stage):
    with pytest.raises(Stopped):
        capture(site, NamedCamera(camera), tmp_path / "new", "1", Watching(stage))
    assert not [*tmp_path.glob("new/subjects/*"), *tmp_path.glob("new/.drafts/*")]
    assert (tmp_path / "new").exists() == (stage == "filming")


def test_a_stopped_live_sweep_stays_undecided_with_every_frame_recorded(dataset, site):
    take = capture(site, NamedCamera("sim://?person=7"), dataset.folder, "007", Watching("filming"))
    assert take.state == "undecided"
    assert not take.good
    assert not [thread for thread in threading.enumerate() if thread.name == "frames"]
    recording = Recording(dataset.path(take) / "recording.tif")
    assert len(recording) == take.frames
    recording.close()


def test_a_false_start_is_left_out_of_the_recording(dataset, sit, film):
    empty = open_camera("sim://?scene=empty&live=0").read()
    shown = [*film.frames[:4], empty, *film.frames[:20]]
    frames = [replace(each, id=at, camera_time_s=at / 25) for at, each in enumerate(shown)]
    assert sit(dataset, "007", film, frames).frames == 20


def test_a_failing_camera_leaves_nothing_behind(dataset, sit, film):
    def failing():
        raise CameraError("Unplugged.")
        yield

    with pytest.raises(CameraError, match="Unplugged"):
        sit(dataset, "008", film, chain(islice(film.frames, 5), failing()))
    assert [*dataset.folder.glob(".drafts/*"), *dataset.folder.glob("subjects/008")] == []


def test_a_log_that_does_not_fit_does_not_cost_a_take(dataset, sit, film, tmp_path):
    (log := tmp_path / "log.csv").write_text("time,angle\n1500000000,0\n1500000001,9\n")
    take = sit(dataset, "007", film, film.frames[:15], encoder=log)
    assert take.crops
    assert "no reading from the time" in take.messages("warnings")[0]
    assert not [*dataset.path(take).glob("encoder*")]


def test_the_command_asks_for_consent_before_anything_is_made(thermear, tmp_path):
    result = thermear(
        "capture", "--camera", "sim://", "--dataset", tmp_path / "d", "--subject", "1"
    )
    assert (result.exit_code, (tmp_path / "d").exists()) == (2, False)
    assert "consented" in result.err


def test_the_command_ends_with_the_simulators_first_sweep(thermear, dataset, rows):
    before = rows()
    camera = "sim://?person=7&seed=1&live=false"
    options = ("--dataset", dataset.folder, "--subject", "007", "--session", 2, "--earrings")
    [take] = thermear("capture", "--camera", camera, *options, "--yes", "--json").records
    assert (take["left"], take["right"], take["frames_lost"], take["warnings"]) == (15, 15, 0, [])
    assert take["frames"] < 8 * 50
    assert rows()[:30] == before
    assert {(row["session"], row["earrings"]) for row in rows()[30:]} == {("2", "yes")}


def test_the_command_asks_and_takes_again_until_a_take_is_kept(
    thermear, dataset, rows, monkeypatch
):
    answers = io.StringIO("y\nn\nwarm\n21,5\nLong\n\ny\n" + "n\ny\n" + "y\n")
    answers.isatty, shown = lambda: True, []
    monkeypatch.setattr("sys.stdin", answers)
    monkeypatch.setattr("typer.launch", shown.append)
    film = dataset.path(dataset.take("007")) / "recording.tif"
    thermear(
        "capture", "--camera", film, "--dataset", dataset.folder, "--subject", "8", "--seconds", 1
    )
    takes = dataset.takes("8")
    assert [take.state for take in takes] == ["set aside", "kept"]
    assert shown == [str(dataset.path(take) / "sheet.png") for take in takes]
    noted = [
        rows()[-1][key] for key in ("room_celsius", "hair", "earrings", "spectacles", "publish")
    ]
    assert noted == ["21.5", "long", "", "yes", "no"]


def test_a_video_imports_past_a_broken_one(thermear, dataset, film, tmp_path):
    video = cv2.VideoWriter(
        str(tmp_path / "v.avi"), cv2.VideoWriter.fourcc(*"FFV1"), 25, (640, 480), 0
    )
    low, high = np.quantile(film.frames[0].counts, (0.01, 0.99))
    for frame in film.frames:
        video.write(((frame.counts - low) / (high - low) * 240).clip(0, 255).astype(np.uint8))
    video.release()
    good, broken = (tmp_path / "v.avi").rename(tmp_path / "Çağla.avi"), tmp_path / "b.avi"
    broken.write_bytes(b"no video")
    result = thermear("dataset", "import", dataset.folder, broken, good, "--yes", "--json")
    assert [(each["subject"], each["verdict"]) for each in result.records] == [("Çağla", "good")]
    assert dataset.take("Çağla").date is None
    assert result.exit_code == 2
    assert "b.avi" in result.err
