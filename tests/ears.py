"""Simulated people, filmed once for all the tests that need an ear."""

from functools import cache
from pathlib import Path

from calibration.band import Band
from calibration.speckle import despeckle
from drivers.files.images import write_image
from drivers.simulator.scenes.moving import Sweep
from drivers.simulator.scenes.still import Room
from drivers.simulator.sensor import Sensor
from recognize.detection.view import View
from thermear.site.models import Models

NO_HOME = Path("no such home")
DETECTOR = Models(NO_HOME, Band.THERMAL).detector()
MATCHER = Models(NO_HOME, Band.THERMAL).matcher()
SENSOR = Sensor()


@cache
def _sweep(person, visit):
    return Sweep(person, visit, Room(visit))


@cache
def frame(person, angle_deg=10, visit=0):
    sweep = _sweep(person, visit)
    return despeckle(SENSOR.expose(sweep.radiance(sweep.time_at(angle_deg))))


@cache
def view(person, angle_deg=10, visit=0):
    counts = frame(person, angle_deg, visit)
    return View.of(counts, DETECTOR.find(counts)[0])


def views(person, angles_deg=(5, 25, 155, 175)):
    return [view(person, angle_deg) for angle_deg in angles_deg]


def image(folder, person, angle_deg=10):
    path = folder / f"{person}_{angle_deg}.png"
    write_image(path, frame(person, angle_deg))
    return path
