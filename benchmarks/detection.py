"""The detectors' accuracy and speed, on people whom they were not trained on.

    python -m benchmarks.detection patras|real|london|simulated|boxes|quality|speed [--home DIR]

--home names a home whose own detectors are measured in place of the shipped ones.
"""

import argparse
import time
from collections import defaultdict
from pathlib import Path

import cv2
import numpy as np
import tifffile

from acquire.datasets.manifest import read_dataset
from acquire.pipeline.stages import Pipeline
from benchmarks.people import DATA, london_test_records
from benchmarks.plain import PlainDetector
from calibration.band import Band
from calibration.speckle import despeckle
from drivers.files.images import list_images, read_image
from drivers.simulator.people.head import generate_head
from drivers.simulator.people.mesh_model import load_mesh_model
from drivers.simulator.people.population import Population
from drivers.simulator.scenes.moving import Sweep
from drivers.simulator.scenes.still import Room
from drivers.simulator.sensor import CameraModel, Sensor
from recognize.detection.checker import Ear
from recognize.detection.view import View
from recognize.ears import Box, Side, prepare_crop
from recognize.training.detector.frames import LabelledFrame, score_detector
from storage.tables import read_table
from thermear.site.models import Models


def patras(home):
    """The stills as they are and through a soft lens, and the boxes' steadiness in the bursts."""
    pipeline = Pipeline(Models(home, Band.THERMAL).detector())
    records = read_dataset(DATA / "patras/manifest.csv")
    for blur_px in (0, 1.5):
        found = usable = false_boxes = 0
        for record in records:
            counts = pipeline.correct(read_image(record.file))
            views = pipeline.views(cv2.GaussianBlur(counts, (0, 0), blur_px) if blur_px else counts)
            hits = [view for view in views if _is_hit(view.ear, record)]
            found, usable = found + len(hits), usable + sum(view.quality.usable for view in hits)
            false_boxes += len(views) - len(hits)
        print(
            f"real, Patras, blurred by {blur_px} px: found {found} of {len(records)} ears, "
            f"{usable} usable, {false_boxes} false boxes"
        )
    spreads = []
    for burst in sorted((DATA / "patras/bursts").iterdir()):
        views = [pipeline.views(page.astype(np.uint16)) for page in tifffile.imread(burst)]
        if heights := [seen[0].ear.box.height for seen in views if seen]:
            spreads.append(np.std(np.log(heights)))
    print(f"real, Patras bursts: a box's height varies by {np.median(spreads):.1%} (median SD)")


def london(home):
    frames = [
        LabelledFrame(read_image(record.file), [Ear(record.side, record.box)])
        for record in london_test_records()
    ]
    _report("real, London", Models(home, Band.VISIBLE).detector(), frames)


def simulated(home):
    detector = Models(home, Band.THERMAL).detector()
    scanned = load_mesh_model(DATA / "heads/ict_heads.npz")
    for name, heads in (("generated", generate_head), ("ICT", scanned)):
        _report(f"simulated, {name} heads", detector, _sweep_frames(heads, people=100))


def real(home):
    """Each frame as it is and mirrored, at three scales."""
    detector = Models(home, Band.THERMAL).detector()
    folder = DATA / "thermal/people"
    boxes = {row["file"]: row for row in read_table(folder / "ears.csv", ["file"])}
    for file in list_images(folder):
        row, counts, frames = boxes.get(file.name), read_image(file), []
        for scale in (0.7, 1, 1.5):
            scaled = cv2.resize(counts, None, fx=scale, fy=scale, interpolation=cv2.INTER_CUBIC)
            ears, mirrored = [], []
            if row:
                box, side = (
                    Box(*(scale * row.number(key) for key in Box._fields)),
                    Side(row["side"]),
                )
                flipped = box._replace(x=scaled.shape[1] - box.x - box.width)
                ears, mirrored = [Ear(side, box)], [Ear(*set(Side) - {side}, flipped)]
            frames += [
                LabelledFrame(despeckle(scaled), ears),
                LabelledFrame(despeckle(cv2.flip(scaled, 1)), mirrored),
            ]
        _report(f"real, {file.name}", detector, frames)


def boxes(home):
    """London's protocol: a neutral profile enrols each ear, and three-quarter views probe."""
    detector = Models(home, Band.VISIBLE).detector()
    given, detected = [], []
    for record in london_test_records():
        enrols = record.other["view"] == "profile"
        if not enrols or record.other["expression"] == "neutral":
            counts = read_image(record.file)
            given.append((record.subject, enrols, View.of(counts, Ear(record.side, record.box))))
            detected.append((record.subject, enrols, View.of(counts, detector.find(counts)[0])))
    for name, labelled in (("given", given), ("detected", detected)):
        right = _rank_one(Models(home, Band.VISIBLE).matcher(), labelled)
        print(f"real, {name} boxes: rank 1 for {right.sum()} of {len(right)} ({right.mean():.1%})")


def quality(home):
    """Misses among pairs of one ear from different sessions, as the worst pairs are dropped."""
    models = Models(home, Band.THERMAL)
    pipeline = Pipeline(models.detector())
    real = [
        (record.subject, record.session, view)
        for record in read_dataset(DATA / "patras/manifest.csv")
        for view in pipeline.views(read_image(record.file))[:1]
    ]
    _errors_against_rejection("real, Patras", models.matcher(), real)
    simulated = []
    for person in Population.BENCHMARK.people(6, 100):
        rng = np.random.default_rng(person)
        for day in range(4):
            model = CameraModel(int(rng.choice([160, 320, 640])), 0.7 + rng.exponential(0.6))
            sweep = Sweep(person, day, Room(person + day))
            scene = sweep.radiance(sweep.time_at(rng.exponential(20) % 70))
            views = pipeline.views(Sensor(6, day, model).expose(scene))
            simulated += [(person, day, view) for view in views[:1]]
    _errors_against_rejection("simulated", models.matcher(), simulated)


def speed(home):
    """Our whole search, checker included, against OpenCV's usual call with the same cascade."""
    detector = Models(home, Band.THERMAL).detector()
    searches = {
        "ours": lambda counts: [ear.box for ear in detector.find(counts)],
        "plain, on the frame stretched to 8 bits": PlainDetector(detector).find,
        "plain, with local contrast raised": PlainDetector(detector, equalise=True).find,
    }
    spent_s, found = np.zeros((2, len(searches)))
    frames = list(_sweep_frames(generate_head, people=10))
    for frame in frames:
        for index, search in enumerate(searches.values()):
            start_s = time.process_time()
            boxes = search(frame.counts)
            spent_s[index] += time.process_time() - start_s
            found[index] += any(Box(*box[:4]).overlap(frame.ears[0].box) >= 0.5 for box in boxes)
    for name, seconds, hits in zip(searches, spent_s, found, strict=True):
        print(
            f"simulated, {name}: {1000 * seconds / len(frames):.1f} ms, "
            f"{seconds / spent_s[0]:.1f} times ours, finds {hits / len(frames):.0%}"
        )


def _is_hit(ear, record):
    return ear.side is record.side and ear.box.overlap(record.box) >= 0.5


def _errors_against_rejection(name, matcher, labelled):
    """From (person, session, view), at the score that 0.1% of strangers' pairs pass."""
    people, sessions, views = map(np.array, zip(*labelled, strict=True))
    crops = [prepare_crop(view.crop, view.ear.side, matcher.band) for view in views]
    vectors = matcher.describe(np.array(crops))
    scores = matcher.compare(vectors, vectors)
    same = people[:, None] == people
    genuine = same & (sessions[:, None] < sessions)
    missed = scores[genuine] <= np.quantile(scores[~same], 0.999)
    qualities = np.array([view.quality.score for view in views])
    worse = np.minimum.outer(qualities, qualities)[genuine]
    for dropped in (0, 0.1, 0.25, 0.5):
        kept = missed[worse >= np.quantile(worse, dropped)]
        print(f"{name}, worst {dropped:.0%} dropped: {kept.sum()} of {len(kept)} pairs missed")


def _rank_one(matcher, labelled):
    """From (person, enrols, view): whether each probe's own ear comes first."""
    crops = [prepare_crop(view.crop, view.ear.side, matcher.band) for *_, view in labelled]
    enrolled, probes = defaultdict(list), []
    for (person, enrols, view), vector in zip(
        labelled, matcher.describe(np.array(crops)), strict=True
    ):
        if enrols:
            enrolled[person, view.ear.side].append(vector)
        else:
            probes.append((person, view, vector))
    templates = np.array([matcher.pool(np.array(own)) for own in enrolled.values()])
    people, sides = map(np.array, zip(*enrolled, strict=True))
    right = []
    for person, view, vector in probes:
        same = sides == view.ear.side
        right.append(
            people[same][matcher.compare(vector[None], templates[same]).argmax()] == person
        )
    return np.array(right)


def _sweep_frames(heads, people):
    """Six frames a person, at random angles up to 60° from either profile."""
    sensor = Sensor(serial=5)
    for person in Population.BENCHMARK.people(5, people):
        rng = np.random.default_rng(person)
        sweep = Sweep(person, 0, Room(person), heads)
        for angle_deg in (rng.uniform(0, 60, (3, 2)) + np.array([0, 120])).ravel():
            time_s = sweep.time_at(angle_deg)
            ear = sweep.true_ears(time_s)[int(angle_deg > 90)]
            counts = despeckle(sensor.expose(sweep.radiance(time_s)))
            yield LabelledFrame(counts, [Ear(Side(ear.side), Box(*ear.box))])


def _report(name, detector, frames):
    score = score_detector(detector, frames)
    print(
        f"{name}: found {score.found} of {score.ears} ears ({score.found_share:.1%}), "
        f"{score.false_boxes} false boxes in {score.frames} frames"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    measures = {
        measure.__name__: measure
        for measure in (patras, real, london, simulated, boxes, quality, speed)
    }
    parser.add_argument("measures", nargs="+", choices=measures)
    parser.add_argument("--home", type=Path, default=Path("no such home"))
    arguments = parser.parse_args()
    cv2.setNumThreads(1)
    for name in arguments.measures:
        measures[name](arguments.home)
