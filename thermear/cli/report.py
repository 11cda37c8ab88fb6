"""`thermear report`."""

from collections.abc import Mapping
from dataclasses import asdict
from datetime import datetime
from typing import TYPE_CHECKING, Annotated

import typer

from thermear.cli.session import Session

if TYPE_CHECKING:
    from thermear.jobs.report import Tally

_PEOPLE_SHOWN = 20


def report(
    context: typer.Context,
    since: Annotated[
        datetime | None, typer.Option(help="In local time.", show_default="30 days ago")
    ] = None,
    until: Annotated[datetime | None, typer.Option(help="Not included.")] = None,
    gate: Annotated[str | None, typer.Option(help="Only this gate's passages.")] = None,
    everyone: Annotated[bool, typer.Option("--all", help="Show every person's row.")] = False,
) -> None:
    """Passages and refusals by gate and person, whom to enrol again, and what to change."""
    import thermear.jobs.report

    session = Session.of(context)
    with session.home() as home:
        found = thermear.jobs.report.report(home, since, until, gate)
    if session.as_json:
        period = {"since": found.since.isoformat(), "until": found.until.isoformat()}
        session.emit(asdict(found) | period, "")
        return
    start, end = (f"{time.astimezone():%Y-%m-%d %H:%M}" for time in (found.since, found.until))
    print(f"Passages from {start} to {end}: {found.total.passages}")
    shown = found.people if everyone else found.people[:_PEOPLE_SHOWN]
    for rows in (
        [{"Gate": one.gate} | _cells(one) for one in found.gates],
        [{"Person": one.person} | _cells(one) for one in shown],
    ):
        if rows:
            print()
            session.table([], rows)
    if hidden := len(found.people) - len(shown):
        print(f"And {hidden} more, refused no more often. Pass --all to see them.")
    for title, lines in {
        "Cameras": [f"{one.gate}, {advice}" for one in found.gates for advice in one.advice],
        "To enrol": [f"{task.person}: {task.reason}" for task in found.to_enrol],
        "To erase": [f"{task.person}: {task.reason}" for task in found.to_erase],
    }.items():
        if lines:
            print(f"\n{title}", *lines, sep="\n  ")


def _cells(tally: "Tally") -> dict[str, str]:
    counts = ("passages", "identified", "refused", "granted", "denied")
    return {name.title(): str(getattr(tally, name)) for name in counts} | {
        "Refused for": _by_frequency(tally.causes),
        "Denied for": _by_frequency(tally.denials),
    }


def _by_frequency(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{why} {counts[why]}" for why in sorted(counts, key=lambda why: -counts[why]))
