from contextlib import closing
from dataclasses import replace

import pytest

import acquire
import drivers
from acquire.recorder import Recorder
from acquire.rig.takes import RECORDING_FILE, Corrections, DrawnBox
from acquire.service.jobs import datasets, enrolment, job
from calibration import Band
from recognize import DEFAULT_FPIR, Box, Side
from tests.ears import MATCHER, views
from tests.waiting import eventually

CAMERA = "sim://?scene=empty&live=0"


@pytest.fixture
def desk(home, tmp_path):
    with (
        acquire.open_database(home) as engine,
        acquire.open_gate(acquire.Policy(home, Band.THERMAL, DEFAULT_FPIR, 300, 1), engine) as gate,
        closing(acquire.CameraHub(lambda: drivers.open_camera(CAMERA))) as hub,
        closing(acquire.Station(gate, hub)) as station,
        acquire.open_desk(station, acquire.Workspace(tmp_path / "work", home), CAMERA, None) as it,
    ):
        yield it


def test_a_doubted_ear_is_enrolled_only_if_the_operator_proceeds(desk, monkeypatch):
    monkeypatch.setattr(enrolment, "views_at_gate", lambda *_: views(1))
    people = acquire.People(desk.station.gate.engine)
    people.enrol("one", views(1), MATCHER)
    for answer, state, enrolled in (("stop", "stopped", 1), ("proceed", "done", 2)):
        sitting = acquire.start_enrolment(desk, people, "two", None, 20)
        assert "already enrolled as one" in eventually(lambda it=sitting: it.prompt, 90)
        getattr(sitting, answer)()
        eventually(lambda it=sitting: it.state != "running")
        assert (sitting.state, people.count()) == (state, enrolled)


def test_the_checkpoint_resumes_when_nobody_answers(desk, monkeypatch):
    monkeypatch.setattr(job, "ANSWER_PATIENCE_S", 0)
    left = acquire.start_capture(desk, "ears", "007", None, acquire.Consent(), acquire.Notes())
    eventually(lambda: left.state != "running", 90)
    assert (left.state, desk.station.activity) == ("stopped", None)
    assert desk.workspace.dataset("ears").takes() == []


def test_the_simulator_stages_a_calibration_whatever_scene_it_shows(desk):
    flat = acquire.start_calibration(desk, lambda it: it.flat_field(1).summary(), 1, False)
    eventually(lambda: flat.prompt)
    flat.proceed()
    eventually(lambda: flat.state != "running", 90)
    assert (flat.error, flat.result["flat_field_points"]) == (None, 1)


def test_a_mark_counts_pages_where_a_take_has_lost_frames(tmp_path):
    dataset = acquire.RigDataset.open_or_create(tmp_path / "ears", Band.THERMAL)
    drawn = DrawnBox(side=Side.LEFT, box=Box(1, 2, 30, 40))
    take = acquire.Take.model_construct(
        subject="007", number=1, corrections=Corrections(boxes={5: drawn})
    )
    with (
        closing(drivers.open_camera(CAMERA)) as camera,
        Recorder(dataset.path(take) / RECORDING_FILE, camera.info) as recorder,
    ):
        for number in (1, 2, 5, 6):
            recorder.put(replace(camera.read(), id=number))
    [mark] = datasets.marks_of(dataset, [take])
    assert (mark["frame"], mark["side"], mark["width"]) == (3, "left", 30)
