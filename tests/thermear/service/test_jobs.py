from contextlib import closing
from dataclasses import replace

import pytest

from acquire.recorder import Recorder
from acquire.rig.dataset import RigDataset
from acquire.rig.takes import RECORDING_FILE, Consent, Corrections, DrawnBox, Notes, Take
from calibration.band import Band
from drivers.locator import open_camera
from recognize.decision.verdict import DEFAULT_FPIR
from recognize.ears import Box, Side
from tests.ears import MATCHER, views
from tests.waiting import eventually
from thermear.service.desk import open_desk
from thermear.service.gate import Policy, open_gate
from thermear.service.hub import CameraHub
from thermear.service.jobs import datasets, enrolment, job
from thermear.service.jobs.calibration import start_calibration
from thermear.service.jobs.capture import start_capture
from thermear.service.jobs.enrolment import start_enrolment
from thermear.service.station import Station
from thermear.service.workspace import Workspace
from thermear.site.store.database import open_database
from thermear.site.store.people import People

CAMERA = "sim://?scene=empty&live=0"


@pytest.fixture
def desk(home, tmp_path):
    with (
        open_database(home) as engine,
        open_gate(Policy(home, Band.THERMAL, DEFAULT_FPIR, 300, 1), engine) as gate,
        closing(CameraHub(lambda: open_camera(CAMERA))) as hub,
        closing(Station(gate, hub)) as station,
        open_desk(station, Workspace(tmp_path / "work", home), CAMERA, None) as it,
    ):
        yield it


def test_a_doubted_ear_is_enrolled_only_if_the_operator_proceeds(desk, monkeypatch):
    monkeypatch.setattr(enrolment, "views_at_gate", lambda *_: views(1))
    people = People(desk.station.gate.engine)
    people.enrol("one", views(1), MATCHER)
    for answer, state, enrolled in (("stop", "stopped", 1), ("proceed", "done", 2)):
        sitting = start_enrolment(desk, people, "two", None, 20)
        assert "already enrolled as one" in eventually(lambda it=sitting: it.prompt, 90)
        getattr(sitting, answer)()
        eventually(lambda it=sitting: it.state != "running")
        assert (sitting.state, people.count()) == (state, enrolled)


def test_the_checkpoint_resumes_when_nobody_answers(desk, monkeypatch):
    monkeypatch.setattr(job, "ANSWER_PATIENCE_S", 0)
    left = start_capture(desk, "ears", "007", None, Consent(), Notes())
    eventually(lambda: left.state != "running", 90)
    assert (left.state, desk.station.activity) == ("stopped", None)
    assert desk.workspace.dataset("ears").takes() == []


def test_the_simulator_stages_a_calibration_whatever_scene_it_shows(desk):
    flat = start_calibration(desk, lambda it: it.flat_field(1).summary(), 1, False)
    eventually(lambda: flat.prompt)
    flat.proceed()
    eventually(lambda: flat.state != "running", 90)
    assert (flat.error, flat.result["flat_field_points"]) == (None, 1)


def test_a_mark_counts_pages_where_a_take_has_lost_frames(tmp_path):
    dataset = RigDataset.open_or_create(tmp_path / "ears", Band.THERMAL)
    drawn = DrawnBox(side=Side.LEFT, box=Box(1, 2, 30, 40))
    take = Take.model_construct(subject="007", number=1, corrections=Corrections(boxes={5: drawn}))
    with (
        closing(open_camera(CAMERA)) as camera,
        Recorder(dataset.path(take) / RECORDING_FILE, camera.info) as recorder,
    ):
        for number in (1, 2, 5, 6):
            recorder.put(replace(camera.read(), id=number))
    [mark] = datasets.marks_of(dataset, [take])
    assert (mark["frame"], mark["side"], mark["width"]) == (3, "left", 30)
