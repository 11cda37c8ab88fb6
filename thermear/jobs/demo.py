"""The main job on simulated people: enrol some, then meet them and strangers on a later day.

The simulator's truth only marks the answers. The pipeline gets frames and nothing else.
"""

import random
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from acquire.operator import Operator
from acquire.pipeline.checkpoint import passages
from acquire.pipeline.finder import EarFinder
from acquire.pipeline.presence import collect_views
from drivers.camera import Frame
from drivers.simulator.camera import SimulatedCamera
from drivers.simulator.people.population import Population
from drivers.simulator.scenes.moving import GateWalk, Sweep
from drivers.simulator.scenes.still import Room
from drivers.stream import FrameStream
from recognize.decision.passages import Passage
from recognize.detection.view import View
from thermear.jobs.enrolment import enrol
from thermear.settings import Settings
from thermear.site.home import Home

ENROLLED, STRANGERS = 10, 10
_ENROLMENT_DAYS = 2
"""As a site should do it: a second sitting averages out one day's hair."""
_ENROLMENT_RATE_HZ, _GATE_RATE_HZ = 8.0, 25.0
"""Drawing a frame costs more than recognising it, so fewer are drawn than a Gobi gives."""


class DemoSettings(Settings):
    temporary = True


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


def run_demo(home: Home, seed: int) -> Iterator[Enrolled | Walk]:
    cast = _cast(seed)
    names = {person: f"Person {n:02d}" for n, person in enumerate(sorted(cast)[:ENROLLED], 1)}

    def film(
        scene: type[Sweep | GateWalk], person: int, visit: int, rate_hz: float
    ) -> tuple[Iterator[Frame], EarFinder]:
        seed = 3 * person + visit
        camera = SimulatedCamera(
            [scene(person, visit, Room(seed))], seed=seed, live=False, rate_hz=rate_hz
        )
        return FrameStream(camera).good(), EarFinder(home.pipeline(), camera.info)

    def sit(person: int) -> list[View]:
        sittings = (film(Sweep, person, day, _ENROLMENT_RATE_HZ) for day in range(_ENROLMENT_DAYS))
        return [view for sitting in sittings for view in collect_views(*sitting)]

    def walk(person: int) -> Walk:
        decided = passages(*film(GateWalk, person, _ENROLMENT_DAYS, _GATE_RATE_HZ), lambda: gallery)
        return Walk(names.get(person), [passage for _, passage in decided])

    cores = ThreadPoolExecutor(2)
    try:
        for name, views in zip(names.values(), cores.map(sit, names), strict=True):
            enrol(home, name, views, Operator("demo"), force=True)
            yield Enrolled(name, len(views))
        gallery = home.gallery()
        yield from cores.map(walk, cast)
    finally:
        cores.shutdown(cancel_futures=True)


def demo_camera(seed: int) -> str:
    """The same people, walking past on day after day."""
    return f"sim://?seed={_ENROLMENT_DAYS + 1}&person={','.join(map(str, _cast(seed)))}"


def _cast(seed: int) -> list[int]:
    """In the order in which they walk."""
    everyone = [*Population.DEMO.people(seed, ENROLLED + STRANGERS)]
    return random.Random(seed).sample(everyone, len(everyone))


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
