"""`thermear temperature`."""

from pathlib import Path
from typing import Annotated

import typer

from thermear.cli.calibrate.inputs import BoxOption, opened, region_of
from thermear.cli.options import CameraOption, CtiOption
from thermear.cli.session import Session


def temperature(
    context: typer.Context,
    camera: CameraOption = None,
    box: BoxOption = None,
    emissivity: Annotated[
        float | None, typer.Option(help="Skin has 0.98.", show_default="a FLIR file's own, or 1")
    ] = None,
    reflected: Annotated[
        float | None,
        typer.Option(help="The °C of the room that it reflects.", show_default="the file's, or 22"),
    ] = None,
    frames: Annotated[int, typer.Option(min=1, help="Frames to average.")] = 10,
    out: Annotated[Path | None, typer.Option(help="Save a float TIFF of the frame in °C.")] = None,
    name: Annotated[
        str | None,
        typer.Option("--calibration", help="An id or file.", show_default="the one in use"),
    ] = None,
    cti: CtiOption = None,
) -> None:
    """Read °C from a calibrated camera, a recording or a radiometric file."""
    from calibration.thermometry import Scale, measure_celsius, require_scale, summarise_celsius
    from drivers.files.images import write_image

    session = Session.of(context)
    region = region_of(box)
    if out and out.exists():
        raise FileExistsError(f"{out} exists already. Name a new file.")
    with opened(session, camera, cti) as (home, source):
        library, info = home.calibrations, source.info
        calibration = library.open(name, info) if name else library.find(info)
        scale = require_scale(Scale.of(info, calibration, emissivity, reflected), info)
        celsius = measure_celsius(source, scale, frames)
    found, used = summarise_celsius(region.of(celsius) if region else celsius), scale.calibration
    if used and used.tracker and not used.tracker.sees_patch:
        session.note("The reference patch is hidden or has moved, so drift may go uncorrected.")
    if out:
        write_image(out, celsius)
    off_scale = found["pixels_off_scale"]
    session.emit(
        {
            "calibration": used and used.id,
            "scale": scale.origin,
            **found,
            "emissivity": scale.emissivity,
        },
        "Mean {mean_celsius:.2f} °C, from {min_celsius:.2f} to {max_celsius:.2f} °C".format(**found)
        + (f", without {off_scale} pixels beyond the scale" if off_scale else "")
        + ("" if used else f", by {scale.origin} at emissivity {scale.emissivity:g}"),
    )
