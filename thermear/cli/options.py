"""Options that several commands share. None leaves the choice to the settings."""

from pathlib import Path
from typing import Annotated

import typer

from calibration.band import Band

BandOption = Annotated[
    Band | None, typer.Option(help="What the images show.", show_default="thermal")
]
CameraOption = Annotated[
    str | None,
    typer.Option(help="sim://, gige://[ADDRESS], gentl://[SERIAL], or a recording or folder."),
]
CtiOption = Annotated[Path | None, typer.Option(help="The GenTL producer for gentl://.")]
FpirOption = Annotated[
    float | None,
    typer.Option(help="The share of strangers that may be given a name.", show_default="0.001"),
]
SeedOption = Annotated[int, typer.Option(min=0, help="The same seed gives the same result.")]
