"""Arguments and options that the rig's commands share."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from acquire.rig.hair import HairNote

if TYPE_CHECKING:
    from acquire.rig.takes import Notes

DatasetArgument = Annotated[Path, typer.Argument(help="The dataset's folder.")]
SubjectArgument = Annotated[str, typer.Argument(help="The subject's id.")]
TakeOption = Annotated[
    int | None, typer.Option("--take", min=1, help="The take's number.", show_default="the latest")
]
SessionOption = Annotated[
    int | None,
    typer.Option("--session", min=1, help="The session's number.", show_default="one a day"),
]
EncoderOption = Annotated[
    Path | None, typer.Option(help="The chair encoder's log: a CSV of time and angle.")
]
YesOption = Annotated[bool, typer.Option("--yes", help="Ask nothing, and take the answer as yes.")]
ConsentOption = Annotated[str, typer.Option(help="Where the signed consent form is. Kept private.")]
PublishOption = Annotated[
    bool | None,
    typer.Option(
        "--publish/--no-publish",
        help="Whether the consent covers publication.",
        show_default="the subject's last answer, else no",
    ),
]
RoomOption = Annotated[float | None, typer.Option(min=-40, max=60, help="The room's temperature.")]
HairOption = Annotated[HairNote | None, typer.Option(case_sensitive=False)]
EarringsOption = Annotated[bool | None, typer.Option("--earrings/--no-earrings")]
SpectaclesOption = Annotated[bool | None, typer.Option("--spectacles/--no-spectacles")]
RemarksOption = Annotated[str, typer.Option(help="Anything else. Kept private.")]


def confirm(question: str, yes: bool) -> None:
    if not yes:
        if not sys.stdin.isatty():
            raise ValueError(f"{question} There is no terminal to ask in. Pass --yes to confirm.")
        typer.confirm(question, abort=True, err=True)


def notes(*flags: float | HairNote | bool | str | None) -> "Notes":
    """From the flags that were given, in the order of the notes' fields."""
    from acquire.rig.takes import Notes

    values = zip(Notes.model_fields, flags, strict=True)
    return Notes.model_validate({name: flag for name, flag in values if flag not in (None, "")})
