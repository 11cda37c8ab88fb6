"""`thermear calibrate threshold`."""

import typer

import acquire
import recognize
from thermear.cli.options import BandOption, FpirOption
from thermear.cli.session import Session
from thermear.verdicts import nobody_enrolled

_RATES = (1e-1, 1e-2, 1e-3, 1e-4, 1e-5)
_RECENT_PASSAGES = 1000


def threshold(context: typer.Context, fpir: FpirOption = None, band: BandOption = None) -> None:
    """Show the score that each rate of named strangers asks for here. It changes nothing."""
    session = Session.of(context)
    settings = session.settings(fpir=fpir, band=band)
    matcher = acquire.active_matcher(settings.home, settings.band)
    with session.people() as people:
        gallery = people.gallery(matcher, settings.fpir)
        named = acquire.EventFilter(acquire.Kind.PASSAGE, recognize.Decision.IDENTIFIED)
        events = acquire.Events(people.engine).page(named, _RECENT_PASSAGES)
    if not gallery:
        raise ValueError(nobody_enrolled(settings.band))
    table = recognize.trade_off(
        gallery,
        sorted({*_RATES, settings.fpir}, reverse=True),
        [(event.side, event.score) for event in events if event.side and event.score],
    )
    session.table(
        [row._asdict() | {"in_use": row.fpir == settings.fpir} for row in table],
        [
            {
                "Ear": f"{row.side} ({row.people})",
                "FPIR": f"{100 * row.fpir:g}%" + " (in use)" * (row.fpir == settings.fpir),
                "Score": f"{row.threshold:.2f}",
                "Pairs above": f"{row.pairs_above} of {row.pairs} ({row.pairs_expected:.2g} due)",
                "Evidence": "measured" if row.measured else "extrapolated",
                "Still named": f"{row.passages_kept} of {row.passages}",
            }
            for row in table
        ],
    )
    session.note(
        "Pairs are of enrolled people, who are strangers to one another. Still named counts "
        "recent identified passages. To change the rate, set fpir in thermear.toml."
    )
