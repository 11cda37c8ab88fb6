"""The main job on simulated people: enrol some, then meet them and strangers on a later day.

The simulator's truth only marks the answers. The pipeline gets frames and nothing else.
"""

from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from acquire.live.checkpoint import Passage, passages
from acquire.live.feed import Feed
from acquire.live.finder import EarFinder
from acquire.live.sitting import collect_views
from acquire.models import active_matcher
from acquire.store.database import open_database
from acquire.store.people import People
from calibration import Band
from drivers import GateWalk, Population, Room, SimulatedCamera, Sweep
from recognize import DEFAULT_FPIR

ENROLLED, STRANGERS = 12, 10
_ENROLMENT_RATE_HZ = 12.5


@dataclass(frozen=True)
class Enrolled:
    name: str
    views: int


@dataclass(frozen=True)
class Walk:
    name: str | None
    """Who it truly was, or None for a stranger."""
    passages: Sequence[Passage]

    @property
    def names_given(self) -> set[str]:
        return {passage.verdict.person for passage in self.passages if passage.verdict.person}


def run_demo(home: Path, seed: int) -> Iterator[Enrolled | Walk]:
    rng = np.random.default_rng(seed)
    everyone = Population.DEMO.people(seed, ENROLLED + STRANGERS)
    names = {person: f"Person {n:02d}" for n, person in enumerate(everyone[:ENROLLED], 1)}
    matcher = active_matcher(home, Band.THERMAL)

    def room() -> Room:
        return Room(int(rng.integers(2**32)))

    with open_database(home) as engine:
        people = People(engine)
        for person, name in names.items():
            sweep = [Sweep(person, 0, room())]
            camera = SimulatedCamera(sweep, seed=person, live=False, rate_hz=_ENROLMENT_RATE_HZ)
            with closing(camera):
                finder = EarFinder.for_camera(home, Band.THERMAL, camera.info)
                views = collect_views(Feed(camera), finder)
            people.enrol(name, views, matcher)
            yield Enrolled(name, len(views))
        gallery = people.gallery(matcher, DEFAULT_FPIR)

    for person in rng.permutation(everyone).tolist():
        walk = [GateWalk(person, 1, room())]
        with closing(SimulatedCamera(walk, seed=person + 1, live=False)) as camera:
            finder = EarFinder.for_camera(home, Band.THERMAL, camera.info)
            yield Walk(names.get(person), [*passages(Feed(camera), finder, lambda: gallery)])


def tally(walks: Sequence[Walk]) -> dict[str, int]:
    enrolled = [walk for walk in walks if walk.name]
    strangers = [walk for walk in walks if not walk.name]
    return {
        "enrolled_passages": len(enrolled),
        "identified": sum(walk.names_given == {walk.name} for walk in enrolled),
        "misidentified": sum(bool(walk.names_given - {walk.name}) for walk in enrolled),
        "stranger_passages": len(strangers),
        "strangers_named": sum(bool(walk.names_given) for walk in strangers),
    }
