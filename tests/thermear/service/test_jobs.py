from dataclasses import replace
from functools import partial

import pytest

from acquire.operator import Operator
from acquire.recorder import Recorder
from acquire.rig.dataset import RigDataset
from acquire.rig.takes import RECORDING_FILE, Corrections, DrawnBox, Take
from calibration.band import Band
from calibration.procedures import flat_field
from drivers.locator import open_camera
from recognize.ears import Box, Side
from tests.ears import views
from tests.waiting import eventually
from thermear.jobs.calibration import calibrate
from thermear.jobs.detector_training import marks_of
from thermear.jobs.enrolment import enrol
from thermear.service.background import JobKind
from thermear.service.service import Service
from thermear.settings import load_settings
from thermear.site.home import Home

CAMERA = "sim://?scene=empty&live=0"


@pytest.fixture
def service(home):
    with Home(load_settings(home, camera=CAMERA)) as opened, Service(opened) as running:
        yield running


def test_a_doubted_ear_is_enrolled_only_if_the_operator_proceeds(service):
    home = service.home
    enrol(home, "one", views(1), Operator())
    for answer, state, enrolled in (("stop", "stopped", 1), ("proceed", "done", 2)):
        job = service.start(JobKind.ENROLMENT, "admin", partial(enrol, home, "two", views(1)))
        assert "already enrolled as one" in eventually(lambda it=job: it.prompt, 90)
        getattr(job, answer)()
        eventually(lambda it=job: it.state != "running")
        assert (job.state, home.people(job).count()) == (state, enrolled)


def test_the_checkpoint_resumes_when_nobody_answers(service, monkeypatch):
    monkeypatch.setattr("thermear.service.background.ANSWER_PATIENCE_S", 0)
    job = service.start(JobKind.CAPTURE, "admin", lambda operator: operator.instruct("Sit down."))
    eventually(lambda: job.state != "running")
    assert (job.state, service.activity) == ("stopped", None)


def test_the_simulator_stages_a_calibration_whatever_scene_it_shows(service):
    work = partial(calibrate, service.home, flat_field(), [service.camera], frames=16)
    job = service.start(JobKind.CALIBRATION, "admin", work)
    eventually(lambda: job.prompt)
    job.proceed()
    eventually(lambda: job.state != "running", 90)
    assert (job.error, job.result.flat_field.points) == (None, 1)


def test_a_running_gate_takes_up_another_programs_calibration(service, thermear, tmp_path):
    assert eventually(service.video.still).calibration is None
    (table := tmp_path / "scale.csv").write_text("counts,celsius\n0,-20\n65535,120\n")
    with service.video.watching(lambda: None):
        thermear("calibrate", "table", table, "--camera", CAMERA)
        eventually(lambda: (picture := service.video.picture) and picture.calibration)


def test_a_mark_counts_pages_where_a_take_has_lost_frames(tmp_path):
    dataset = RigDataset.open_or_create(tmp_path / "ears", Band.THERMAL)
    drawn = DrawnBox(side=Side.LEFT, box=Box(1, 2, 30, 40))
    take = Take.model_construct(subject="007", number=1, corrections=Corrections(boxes={5: drawn}))
    with (
        open_camera(CAMERA) as camera,
        Recorder(dataset.path(take) / RECORDING_FILE, camera.info) as recorder,
    ):
        for number in (1, 2, 5, 6):
            recorder.put(replace(camera.read(), id=number))
    [mark] = marks_of(dataset, [take])
    assert (mark["frame"], mark["side"], mark["width"]) == (3, "left", 30)
