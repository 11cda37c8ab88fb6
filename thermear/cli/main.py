"""Assembles the commands, and turns every failure into one message and an exit code."""

import atexit
import gc
import io
import os
import signal
import sys
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from thermear.cli.calibrate.steps import calibrate
from thermear.cli.calibrate.temperature import temperature
from thermear.cli.cameras import cameras, doctor, features
from thermear.cli.demo import demo
from thermear.cli.enroll import enroll
from thermear.cli.evaluate import evaluate
from thermear.cli.images import detect, identify, verify
from thermear.cli.models import models
from thermear.cli.people import people
from thermear.cli.record import record
from thermear.cli.records import backup, events, restore
from thermear.cli.report import report
from thermear.cli.rig.capture import capture
from thermear.cli.rig.commands import add_rig_commands
from thermear.cli.serve import serve, tokens
from thermear.cli.session import Session
from thermear.cli.simulate import simulate
from thermear.cli.train_detector import train_detector
from thermear.cli.train_matcher import train_matcher
from thermear.cli.train_network import train_network
from thermear.cli.watch import watch

BAD_INPUT = (ValueError, FileNotFoundError, FileExistsError, IsADirectoryError, NotADirectoryError)

app = typer.Typer(
    help="Live thermal ear recognition. The options below may stand anywhere on the line.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
train = typer.Typer(help="Train a detector, a matcher or its network.", no_args_is_help=True)
dataset = typer.Typer(help="Make, check, correct and export datasets.", no_args_is_help=True)

app.command()(demo)
app.command()(detect)
app.command()(enroll)
app.command()(identify)
app.command()(verify)
app.command()(watch)
app.command()(serve)
app.add_typer(people, name="people")
app.add_typer(tokens, name="tokens")
app.command()(events)
app.command()(report)
app.command()(backup)
app.command()(restore)
app.command()(record)
app.command()(capture)
app.command()(temperature)
app.add_typer(calibrate, name="calibrate")
app.command()(cameras)
app.command()(features)
app.command()(doctor)
app.command()(evaluate)
app.add_typer(train, name="train")
app.add_typer(models, name="models")
train.command("matcher")(train_matcher)
train.command("network")(train_network)
app.add_typer(dataset, name="dataset")
train.command("detector")(train_detector)
dataset.command()(simulate)
add_rig_commands(dataset)


def show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"thermear {version('thermear')}")
        raise typer.Exit


@app.callback()
def start(
    context: typer.Context,
    _: Annotated[
        bool,
        typer.Option("--version", callback=show_version, is_eager=True, help="Show the version."),
    ] = False,
    home: Annotated[Path | None, typer.Option(help="The folder that holds all state.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON object a line.")] = False,
    database: Annotated[
        str | None, typer.Option(help="A postgresql:// URL, shared by several gates.")
    ] = None,
) -> None:
    context.obj = Session(home, as_json, database)
    if context.invoked_subcommand not in ("train", "evaluate"):
        # On one frame's work, these libraries' threads spend longer waiting than computing.
        for variable in ("OPENBLAS_NUM_THREADS", "OPENCV_FOR_THREADS_NUM"):
            os.environ.setdefault(variable, "1")
    if context.invoked_subcommand in ("detect", "identify", "verify", "people", "events"):
        gc.set_threshold(100_000)  # these are mostly imports, which leave no garbage to look for


def hoist_global_options(arguments: list[str]) -> list[str]:
    """Move the global options in front of the command, where the parser expects them."""
    front: list[str] = []
    rest: list[str] = []
    remaining = iter(arguments)
    for argument in remaining:
        if argument == "--":
            rest += [argument, *remaining]
        elif argument in ("--home", "--database"):
            front += [argument, next(remaining, None) or fail(f"{argument} needs a value.", 2)]
        elif argument == "--json" or argument.startswith(("--home=", "--database=")):
            front.append(argument)
        else:
            rest.append(argument)
    return front + rest


def fail(message: str, exit_code: int) -> NoReturn:
    print(f"Error: {message}", file=sys.stderr)
    raise SystemExit(exit_code)


def main(arguments: list[str] | None = None) -> None:
    # A service manager's stop then does what Ctrl-C does: files are closed, the camera released.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A name that the output's encoding lacks, as in a pipe on Windows, must not stop a gate.
        sys.stdout.reconfigure(errors="backslashreplace")
    atexit.register(gc.freeze)  # searching the libraries for garbage on the way out takes 0.4 s
    try:
        app(hoist_global_options(sys.argv[1:] if arguments is None else arguments), "thermear")
    except Exception as error:
        if os.environ.get("THERMEAR_TRACEBACK"):
            raise
        fail(str(error) or repr(error), 2 if isinstance(error, BAD_INPUT) else 1)
