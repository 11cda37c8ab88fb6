"""`thermear temperature`."""

from pathlib import Path
from typing import Annotated

import typer

from thermear.cli.calibrate.inputs import (
    BoxOption,
    EmissivityOption,
    ReflectedOption,
    opened,
    region_of,
)
from thermear.cli.options import CameraOption, CtiOption
from thermear.cli.session import Session


def temperature(
    context: typer.Context,
    camera: CameraOption = None,
    box: BoxOption = None,
    emissivity: EmissivityOption = 1.0,
    reflected: ReflectedOption = 22.0,
    frames: Annotated[int, typer.Option(min=1, help="Frames to average.")] = 10,
    out: Annotated[Path | None, typer.Option(help="Save a float TIFF of the frame in °C.")] = None,
    name: Annotated[
        str | None,
        typer.Option("--calibration", help="An id or file.", show_default="the one in use"),
    ] = None,
    cti: CtiOption = None,
) -> None:
    """Read °C from a calibrated camera or recording."""
    from calibration.planck import Surface
    from calibration.thermometry import measure_celsius, summarise_celsius
    from drivers.files.images import write_image

    session = Session.of(context)
    surface, region = Surface(emissivity, reflected), region_of(box)
    if out and out.exists():
        raise FileExistsError(f"{out} exists already. Name a new file.")
    with opened(session, camera, cti) as (home, source):
        library, info = home.calibrations, source.info
        used = library.open(name, info) if name else library.find(info)
        celsius = measure_celsius(source, used, surface, frames)
    assert used is not None
    found = summarise_celsius(region.of(celsius) if region else celsius)
    if used.tracker and not used.tracker.sees_patch:
        session.note("The reference patch is hidden or has moved, so drift may go uncorrected.")
    if out:
        write_image(out, celsius)
    off_scale = found["pixels_off_scale"]
    session.emit(
        {"calibration": used.id, **found, "emissivity": emissivity},
        "Mean {mean_celsius:.2f} °C, from {min_celsius:.2f} to {max_celsius:.2f} °C".format(**found)
        + (f", without {off_scale} pixels beyond the scale" if off_scale else ""),
    )
