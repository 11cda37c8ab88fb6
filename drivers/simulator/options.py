"""Opens the simulator from the query of a `sim://` locator."""

import itertools
import math
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Literal
from urllib.parse import parse_qsl, urlsplit

from pydantic import BaseModel, BeforeValidator, Field, NonNegativeInt, ValidationError

from drivers.simulator.camera import SimulatedCamera
from drivers.simulator.people.ears import Ears
from drivers.simulator.people.head import generate_head
from drivers.simulator.people.mesh_model import load_mesh_model
from drivers.simulator.scenes.moving import GateWalk, Sweep
from drivers.simulator.scenes.scene import Scene
from drivers.simulator.scenes.spoofs import Spoof
from drivers.simulator.scenes.still import Blackbody, Room
from drivers.simulator.sensor import GOBI, CameraModel

Celsius = Annotated[float, Field(ge=-40, le=200)]
People = Annotated[tuple[NonNegativeInt, ...], BeforeValidator(lambda text: text.split(","))]


class Options(BaseModel, extra="forbid"):
    scene: Literal["sweep", "gate", "blackbody", "empty"] | None = None
    person: People = ()
    seed: NonNegativeInt = 0
    celsius: Celsius | None = None
    patch: Celsius | None = None
    serial: NonNegativeInt = 1
    width: Annotated[int, Field(ge=160, le=640, multiple_of=4)] = GOBI.width
    blur: Annotated[float, Field(gt=0, le=10)] = GOBI.blur_px
    bits: Annotated[Literal[8, 16], BeforeValidator(int)] = GOBI.bits
    heads: Path | None = None
    live: bool = True
    seconds: Annotated[float, Field(gt=0)] = math.inf
    repeat: bool = True
    cold: bool = False
    flushed: bool = False
    spoof: Spoof | None = None
    dropout: Annotated[float, Field(gt=0)] = math.inf


def open_simulator(locator: str) -> SimulatedCamera:
    parts = urlsplit(locator)
    if parts.netloc or parts.path.strip("/"):
        raise ValueError("The simulator's options follow a question mark, as in sim://?person=7.")
    try:
        options = Options.model_validate(dict(parse_qsl(parts.query, keep_blank_values=True)))
    except ValidationError as error:
        problem = error.errors()[0]
        raise ValueError(
            f"Simulator option {problem['loc'][0]!r}: {problem['msg']}. "
            f"The options are {', '.join(Options.model_fields)}."
        ) from error
    return SimulatedCamera(
        _scenes(options),
        model=CameraModel(options.width, options.blur, options.bits),
        serial=options.serial,
        seed=options.seed,
        live=options.live,
        seconds=options.seconds,
        patch_celsius=options.patch,
        dropout_s=options.dropout,
    )


def _scenes(options: Options) -> Iterable[Scene]:
    scene = options.scene or ("sweep" if len(options.person) == 1 else "gate")
    if scene == "blackbody":
        return [Blackbody(35 if options.celsius is None else options.celsius)]
    room = Room(options.seed, options.celsius)
    if scene == "empty":
        return [room]
    heads = load_mesh_model(options.heads) if options.heads else generate_head
    appearance = Sweep if scene == "sweep" else GateWalk
    ears = Ears.COLD if options.cold else Ears.FLUSHED if options.flushed else Ears.USUAL
    visits = itertools.count(options.seed) if options.repeat else [options.seed]
    return (
        options.spoof.of(person, visit, room, heads)
        if options.spoof
        else appearance(person, visit, room, heads, ears)
        for visit in visits
        for person in options.person or range(1, 11)
    )
