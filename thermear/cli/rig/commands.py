"""Adds the rig's commands to `thermear dataset`."""

import typer

from thermear.cli.rig import capture, publish, revise


def add_rig_commands(dataset: typer.Typer) -> None:
    dataset.command("import")(capture.import_sweeps)
    for command in (
        *(publish.check, publish.export, publish.enroll, publish.consent, publish.withdraw),
        *(revise.takes, revise.keep, revise.set_aside, revise.discard, revise.note),
        *(revise.correct, revise.reject, revise.undo, revise.extract),
    ):
        dataset.command()(command)
