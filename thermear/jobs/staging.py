"""Gets each step of a calibration in front of a camera: by hand, simulated or recorded."""

import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager
from functools import cache
from pathlib import Path
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode, urlsplit

from drivers.camera import Camera
from drivers.locator import open_camera


class Step(NamedTuple):
    """What must be in front of the camera for one take."""

    instruction: str
    celsius: float | None
    """The blackbody's temperature, or a fitting one if any will do. None for the usual scene."""


Stage = Callable[[Step], Camera]
"""Gets the step set up, by a person or otherwise, and lends the camera that sees it."""


class Cue(NamedTuple):
    """Announces a take."""

    number: int
    locator: str
    instruction: str | None
    """What a person must do before the take may begin. None if nobody is needed."""


@contextmanager
def staged(
    locators: Sequence[str], cti: Path | None, takes: int, announce: Callable[[Cue], None]
) -> Iterator[Stage]:
    """From one camera for all takes, or one for each. A take begins when `announce` returns."""
    if len(locators) not in (1, takes):
        raise ValueError(f"Give one --camera, or one for each take: {takes}, not {len(locators)}.")
    shared = len(locators) < takes
    numbered = enumerate([*locators] * takes if shared else locators, 1)
    with ExitStack() as opened:

        @cache  # A real camera stays open, and so keeps its gain, from take to take.
        def camera_at(locator: str) -> Camera:
            return opened.enter_context(closing(open_camera(locator, cti)))

        def stage(step: Step) -> Camera:
            number, locator = next(numbered)
            simulated = locator.lower().startswith("sim://")
            if simulated and (shared or "celsius=" not in locator):
                locator = simulate_step(locator, step)
            camera = camera_at(locator)
            by_hand = camera.info.live and not simulated
            if shared and not (by_hand or simulated):
                raise ValueError(f"A file shows one take. Give --camera {takes} times, in order.")
            announce(Cue(number, locator, step.instruction if by_hand else None))
            return camera

        yield stage


def simulate_step(locator: str, step: Step) -> str:
    """The `sim://` locator in which the step's blackbody stands before the same sensor."""
    options = {"live": "0"} | simulator_options(locator)
    if step.celsius is None or options.setdefault("scene", "blackbody") != "blackbody":
        return locator
    options.pop("patch", None)  # the blackbody hides it
    # Each take has noise of its own, as it would on a real sensor.
    seed = zlib.crc32(f"{options.get('seed')} {step}".encode())
    return simulator_locator(options | {"celsius": step.celsius, "seed": seed})


def simulator_options(locator: str) -> dict[str, str]:
    return dict(parse_qsl(urlsplit(locator).query))


def simulator_locator(options: Mapping[str, object]) -> str:
    return f"sim://?{urlencode(options)}"
