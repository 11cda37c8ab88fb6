"""`thermear calibrate threshold`."""

import typer

from thermear.cli.options import BandOption, FpirOption
from thermear.cli.session import Session
from thermear.verdicts import nobody_enrolled

_RATES = (1e-1, 1e-2, 1e-3, 1e-4, 1e-5)
_RECENT_PASSAGES = 1000


def threshold(context: typer.Context, fpir: FpirOption = None, band: BandOption = None) -> None:
    """Show the score that each rate of named strangers asks for here. It changes nothing."""
    from recognize.decision.rates import trade_off
    from recognize.decision.verdict import Decision
    from thermear.site.store.events import EventFilter, Kind

    session = Session.of(context)
    with session.home(fpir=fpir, band=band) as home:
        settings, gallery = home.settings, home.gallery()
        named = EventFilter(Kind.PASSAGE, Decision.IDENTIFIED)
        events = home.events.page(named, _RECENT_PASSAGES)
    if not gallery:
        raise ValueError(nobody_enrolled(settings.band))
    table = trade_off(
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
