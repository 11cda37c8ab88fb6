"""Living ears pass, however warm, and likenesses do not."""

import csv

import pytest

from acquire.pipeline.stages import correct
from calibration.band import Band
from drivers.files.images import read_image
from drivers.simulator.people.ears import Ears
from drivers.simulator.scenes.moving import GateWalk
from drivers.simulator.scenes.spoofs import Spoof
from drivers.simulator.scenes.still import Room
from recognize.decision.enrolment import Problem, check_enrolment
from recognize.decision.liveness import judge_liveness
from recognize.decision.verdict import Decision, Liveness
from recognize.detection.checker import Ear
from recognize.detection.quality import Advice, Quality
from recognize.detection.surround import Surround
from recognize.detection.view import View
from recognize.ears import Box, Side, cut_crop
from tests.ears import SENSOR
from tests.prerequisites import shared_data
from tests.recognize.decision.gates import Gate, film, gallery


def boxed(raw_counts, side, box):
    """As a detector that found everything would give it."""
    counts, good = correct(raw_counts, Band.THERMAL), Quality(1, Advice.SHOW_EAR)
    return View(Ear(Side(side), box), cut_crop(counts, box), good, Surround.of(counts, box))


def midway(scene):
    true = scene.true_ears(0.9)[scene.pose(0.9).angle_deg > 90]
    return boxed(SENSOR.expose(scene.radiance(0.9)), true.side, Box(*true.box))


@pytest.mark.parametrize("ears", [ears for ears in Ears if "SILICONE" not in ears.name])
def test_simulated_living_ears_are_live(ears):
    for person in range(1, 5):
        assert judge_liveness([midway(GateWalk(person, 1, Room(person), ears=ears))]) == "live"


def test_real_ears_are_live_cold_or_flushed():
    folder = shared_data("patras")
    with (folder / "manifest.csv").open(newline="") as file:
        for row in csv.DictReader(file):
            box = Box(*(float(row[name]) for name in Box._fields))
            view = boxed(read_image(folder / row["file"]), row["side"], box)
            assert judge_liveness([view]) is Liveness.LIVE, row["file"]


@pytest.mark.parametrize("spoof", Spoof)
def test_a_perfect_likeness_is_neither_named_nor_enrolled(spoof):
    for person in range(1, 4):
        view = midway(spoof.of(person, 0, Room(0)))
        assert gallery().identify([view]).decision is Decision.SPOOF
        assert [found.problem for found in check_enrolment(gallery(), [view])] == [Problem.SPOOF]


@pytest.mark.parametrize("spoof", Spoof)
def test_its_walk_leaves_a_passage_whether_or_not_an_ear_is_found(spoof):
    assert Gate().play(film(spoof.of(1, 0, Room(0)), 0.1), 0.1).answers() in (["spoof"], ["retry"])
