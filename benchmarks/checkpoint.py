"""The checkpoint's errors with default settings, on people whom no model was trained on.

    python -m benchmarks.checkpoint simulated|london|spoofs

`simulated` films 4,000 walks and sweeps, which takes about 50 minutes of one core.
"""

import argparse
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np
from scipy.stats import binomtest

from acquire.pipeline.finder import EarFinder
from acquire.pipeline.presence import collect_views
from acquire.pipeline.stages import Pipeline
from benchmarks.people import london_test_records
from calibration.band import Band
from drivers.files.images import read_image
from drivers.simulator.camera import SimulatedCamera
from drivers.simulator.people.ears import Ears
from drivers.simulator.people.population import Population
from drivers.simulator.scenes.moving import GateWalk, Sweep
from drivers.simulator.scenes.spoofs import Spoof
from drivers.simulator.scenes.still import Room
from drivers.stream import FrameStream
from recognize.decision.enrolled import EnrolledEars
from recognize.decision.gallery import Gallery
from recognize.decision.passages import Passages
from recognize.decision.verdict import Decision, Enrollee
from recognize.detection.quality import weight
from recognize.ears import Side, prepare_crop
from thermear.site.models import Models

NO_HOME = Path("no such home")
ENROLLED, STRANGERS, SPOOFS = 200, 3000, 100


def simulated():
    matcher = Models(NO_HOME, Band.THERMAL).matcher()
    enrolled = Population.BENCHMARK.people(10, ENROLLED)
    days = {person: [sitting(person, day) for day in (0, 1)] for person in enrolled}
    once = {person: first for person, (first, _) in days.items()}
    twice = {person: first + second for person, (first, second) in days.items()}
    galleries = {
        "200 enrolled on one day": gallery(matcher, once),
        "200 enrolled on two days": gallery(matcher, twice),
        "10 enrolled on two days": gallery(matcher, dict([*twice.items()][:10])),
        "1 enrolled on two days": gallery(matcher, dict([*twice.items()][:1])),
    }
    large = dict([*galleries.items()][:2])

    outcomes, waits_s = defaultdict(Counter), defaultdict(list)
    for person, visit in ((person, visit) for person in enrolled for visit in (2, 3)):
        for name, found in walk(GateWalk(person, visit, Room(person + visit)), large).items():
            names = {passage.verdict.person for passage in found} - {None}
            outcomes[name].update(missed=names != {str(person)}, wrong=bool(names - {str(person)}))
            outcomes[name].update(repeated=len(found) > 1, spoof=_refused(found))
            waits_s[name] += [passage.waited_s for passage in found if passage.verdict.named]
    for name, counts in outcomes.items():
        print(f"simulated, {name}: median wait {1000 * np.median(waits_s[name]):.0f} ms")
        for outcome, count in counts.items():
            print(f"  {outcome}: {_share(count, 2 * ENROLLED)}", flush=True)

    named = Counter()
    for done, person in enumerate(Population.BENCHMARK.people(11, STRANGERS), 1):
        for name, found in walk(GateWalk(person, 0, Room(person)), galleries).items():
            named[name] += any(passage.verdict.named for passage in found)
        if done % 500 == 0:
            for name, count in named.items():
                print(f"simulated, {name}: strangers named {_share(count, done)}", flush=True)


def london():
    """Each half of the people is enrolled in turn from neutral frames. Smiling frames probe."""
    matcher = Models(NO_HOME, Band.VISIBLE).matcher()
    detector = Models(NO_HOME, Band.VISIBLE).detector()
    neutral, smiling = defaultdict(list), []
    for record in london_test_records():
        views = Pipeline(detector).views(read_image(record.file))[:1]
        if record.other["expression"] == "neutral":
            neutral[record.subject] += views
        else:
            smiling.append((record.subject, views))
    people = sorted(neutral)
    for title, galleries in (("half", (people[::2], people[1::2])), ("all", [people])):
        right, wrong, own, tried = 0, 0, 0, 0
        for chosen in galleries:
            enrolled = gallery(matcher, {person: neutral[person] for person in chosen})
            for subject, views in smiling:
                name = enrolled.identify(views).person
                right, wrong = right + (name == subject), wrong + (name not in (None, subject))
                own, tried = own + (subject in chosen), tried + 1
        print(f"real, {title} enrolled: named {_share(right, own)}, wrong {_share(wrong, tried)}")


def spoofs():
    """Each is a perfect likeness of the one enrolled person, from the day of their enrolment."""
    matcher = Models(NO_HOME, Band.THERMAL).matcher()
    outcomes = defaultdict(Counter)
    for person in Population.BENCHMARK.people(12, SPOOFS):
        room, victim = Room(person), {"": gallery(matcher, {person: sitting(person, 0)})}
        scenes = {spoof: spoof.of(person, 0, room) for spoof in Spoof}
        for name, scene in (scenes | {"cold": GateWalk(person, 1, room, ears=Ears.COLD)}).items():
            found = walk(scene, victim)[""]
            named = any(passage.verdict.named for passage in found)
            outcomes[name].update(named=named, spoof=_refused(found), undetected=not found)
    for name, counts in outcomes.items():
        print(f"simulated, {name}:", *(f"{key} {_share(n, SPOOFS)};" for key, n in counts.items()))


def sitting(person, day):
    try:
        return collect_views(*_film(Sweep(person, day, Room(person + day)), rate_hz=8))
    except ValueError as refusal:
        print(f"A sitting failed: {refusal}", flush=True)
        return []


def gallery(matcher, views_by_person):
    ears = {}
    for side in Side:
        people, templates = [], []
        for person, views in views_by_person.items():
            if own := [view for view in views if view.ear.side is side]:
                crops = np.array([prepare_crop(view.crop, side, matcher.band) for view in own])
                templates.append(matcher.enrol(crops, [weight(view.quality.score) for view in own]))
                people.append(Enrollee(str(person), str(person)))
        if people:
            ears[side] = EnrolledEars(people, np.array(templates))
    return Gallery(matcher, ears)


def walk(scene, galleries):
    """Filmed and tracked once, and decided at a gate for each gallery."""
    feed, finder = _film(scene, rate_hz=25)
    gates = {name: Passages(lambda own=own: own) for name, own in galleries.items()}
    found = {name: [] for name in gates}
    for frame in feed:
        counts, seen = finder.look(frame)
        for name, gate in gates.items():
            found[name] += gate.step(
                counts, finder.time_s(frame), seen, finder.tracks, frame.counts
            )
    return {name: [*found[name], *gate.close()] for name, gate in gates.items()}


def _film(scene, rate_hz):
    seed = int(1e6 * scene.duration_s)
    camera = SimulatedCamera([scene], seed=seed, live=False, rate_hz=rate_hz)
    return FrameStream(camera).good(), EarFinder(
        Pipeline(Models(NO_HOME, Band.THERMAL).detector()), camera.info
    )


def _refused(passages):
    return any(passage.verdict.decision is Decision.SPOOF for passage in passages)


def _share(count, total):
    low, high = binomtest(int(count), total).proportion_ci()
    return f"{count} of {total} ({count / total:.2%}, 95%: {low:.2%} to {high:.2%})"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    measures = {measure.__name__: measure for measure in (simulated, london, spoofs)}
    parser.add_argument("measures", nargs="+", choices=measures)
    for name in parser.parse_args().measures:
        measures[name]()
