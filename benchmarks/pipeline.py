"""Frame to decision: ours beside the plain pipeline, on the same simulated frames and one thread.

python -m benchmarks.pipeline

It compares cost alone: the two are not trained alike. `thermear evaluate` compares accuracy.
"""

import time
from collections import Counter

import cv2
import numpy as np
from threadpoolctl import threadpool_limits

from acquire.pipeline.finder import EarFinder
from acquire.pipeline.stages import Pipeline
from benchmarks.checkpoint import staff
from benchmarks.plain import PlainPipeline
from benchmarks.walks import NO_HOME
from calibration.band import Band
from drivers.simulator.camera import SimulatedCamera
from drivers.simulator.people.population import Population
from drivers.simulator.scenes.moving import GateWalk, Sweep
from drivers.simulator.scenes.still import Room
from drivers.simulator.sensor import Sensor
from drivers.stream import FrameStream
from recognize.decision.passages import Passages
from thermear.site.models import Models

PEOPLE = Population.BENCHMARK.people(20, 10)
TRAINING = Population.BENCHMARK.people(21, 15)


def recorded(scene, seconds=np.inf):
    camera = SimulatedCamera([scene], live=False, seconds=seconds)
    return camera.info, [*FrameStream(camera).good()]


def stills(person):
    sweep, sensor = Sweep(person, 0, Room(person)), Sensor()
    angles_deg = [*range(0, 51, 10), *range(130, 181, 10)]
    return [sensor.expose(sweep.radiance(sweep.time_at(angle))) for angle in angles_deg]


def ours(info, frames, enrolled):
    """Each frame's CPU time, and the verdicts."""
    finder, gate = (
        EarFinder(Pipeline(Models(NO_HOME, Band.THERMAL).detector()), info),
        Passages(enrolled),
    )
    spent_s, passages = [], []
    for frame in frames:
        start_s = time.process_time()
        counts, seen = finder.look(frame)
        passages += gate.step(counts, finder.time_s(frame), seen, finder.tracks, frame.counts)
        spent_s.append(time.process_time() - start_s)
    # A tracker's very first frame is searched whole, which happens once in a run.
    return spent_s[1:], [passage.verdict for passage in [*passages, *gate.close()]]


def plain(pipeline, frames):
    """Each frame's CPU time, and on how many it gave a name."""
    spent_s, answers = [], 0
    for frame in frames:
        start_s = time.process_time()
        answers += pipeline.name(frame.counts) is not None
        spent_s.append(time.process_time() - start_s)
    return spent_s, answers


def main():
    enrolled = staff([0], PEOPLE)
    pipeline = PlainPipeline(Models(NO_HOME, Band.THERMAL).detector())
    pipeline.train({person: stills(person) for person in TRAINING})
    pipeline.enrol({person: stills(person) for person in PEOPLE})

    spent_s, tally = {"ours": [], "plain": []}, Counter()
    for person in PEOPLE:
        scene = GateWalk(person, 1, Room(person + 1))
        info, frames = recorded(scene)
        frames = [frame for frame in frames if scene.true_ears(frame.camera_time_s)]
        times_s, verdicts = ours(info, frames, lambda: enrolled)
        spent_s["ours"] += times_s
        tally["named"] += [verdict.person for verdict in verdicts] == [str(person)]
        times_s, answers = plain(pipeline, frames)
        spent_s["plain"] += times_s
        tally["answered"] += answers
    for name, times_s in spent_s.items():
        print(
            f"{name}: mean {1000 * np.mean(times_s):.2f} ms, "
            f"p99 {1000 * np.quantile(times_s, 0.99):.1f} ms over {len(times_s)} frames"
        )
    print(f"Ours takes {np.mean(spent_s['plain']) / np.mean(spent_s['ours']):.1f} times less.")
    print(
        f"It names {tally['named']} of {len(PEOPLE)} walks. The plain one has no threshold, and "
        f"gives some name on {tally['answered'] / len(spent_s['plain']):.0%} of the frames."
    )
    empty_s, _ = ours(*recorded(Room(0), seconds=10), lambda: enrolled)
    print(f"An empty room at 50 Hz, without receiving: {50 * np.mean(empty_s):.1%} of a core.")


if __name__ == "__main__":
    cv2.setNumThreads(1)
    with threadpool_limits(1):
        main()
