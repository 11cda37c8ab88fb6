"""Erases a person, now or as soon as the database allows.

A request is first an empty file in the home, named by the person's id, which needs neither room on
the disk nor the database. It moves to another folder when the person's rows are gone, and stays
there, so that even a restore over a lost database leaves them out.
"""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import sqlalchemy as sa

from acquire.operator import Operator
from calibration.band import Band
from thermear.site.store.database import DatabaseFailure, explain, impatient
from thermear.site.store.events import Events, Kind
from thermear.site.store.people import People
from thermear.site.store.schema import UNENCRYPTED
from thermear.site.store.scrubbing import ScrubPostponed, erased_ids, pending_ids, scrub

if TYPE_CHECKING:
    from thermear.site.home import Home

_REQUESTED, _ERASED = "erasing", "erased"


@dataclass(frozen=True)
class Erasure:
    pending: str | None
    """Why it is not finished, if it is not. It then finishes by itself."""
    not_reached: list[str]
    """Where else the person may be."""
    deleted_matchers: list[str]
    """The ids of those that were adapted to the person. The shipped one serves in their place."""


def erase(home: "Home", person_id: str, operator: Operator) -> Erasure:
    """Their name, badge, views, templates and pictures. Their events stay, as nobody's."""
    request = home.folder / _REQUESTED / home.people(operator).get(person_id).id
    request.parent.mkdir(exist_ok=True)
    request.touch()
    matchers = _kept_matchers(home.folder)
    pending = finish_erasures(home.engine, home.folder, operator.name)
    return Erasure(pending, _not_reached(home), sorted(matchers - _kept_matchers(home.folder)))


def finish_erasures(engine: sa.Engine, home: Path, operator: str = "upkeep") -> str | None:
    """Gives the reason why one is still pending, if one is."""
    try:
        for person_id in (unfinished := requested_erasures(home)):
            People(impatient(engine), operator).erase(person_id)
        if _kept_matchers(home):  # another gate on the database may have erased someone
            unfinished |= erased_ids(engine) - _names_in(home / _ERASED)
        forget_in_models(impatient(engine), home, unfinished, operator)
        for person_id in unfinished:
            (home / _ERASED).mkdir(exist_ok=True)
            (home / _ERASED / person_id).touch()
            (home / _REQUESTED / person_id).unlink(missing_ok=True)
        scrub(engine)
    except DatabaseFailure as error:
        return explain(engine, error)
    except (ScrubPostponed, OSError) as error:
        return str(error)
    return None


def pending_erasures(home: "Home") -> int:
    return len(requested_erasures(home.folder).union(pending_ids(home.engine)) - {UNENCRYPTED})


def requested_erasures(home: Path) -> set[str]:
    """The ids of people whom the database may still hold, and whom no gate here may name."""
    return _names_in(home / _REQUESTED)


def erased_here(home: Path) -> set[str]:
    return requested_erasures(home) | _names_in(home / _ERASED)


def forget_in_models(engine: sa.Engine, home: Path, ids: Collection[str], operator: str) -> None:
    """Delete the matchers that were adapted to any of these people."""
    if ids and _kept_matchers(home):
        from thermear.site.models import Models  # slow to import

        for matcher_id in [id for band in Band for id in Models(home, band).forget_people(ids)]:
            detail = f"matcher {matcher_id} deleted: it was adapted to someone erased"
            Events(engine).log(Kind.MODEL, operator, detail=detail)


def _kept_matchers(home: Path) -> set[str]:
    return {kept.name.partition("-")[2] for kept in home.glob("models/*/kept/matcher-*")}


def _names_in(folder: Path) -> set[str]:
    return {file.name for file in folder.glob("*") if file.name.isalnum()}


def _not_reached(home: "Home") -> list[str]:
    places = [
        "backups and exports that were saved earlier",
        "recordings and datasets",
        "what the outputs have sent",
    ]
    if any(home.folder.glob("models/**/*.npz")):
        places.append("models that were trained here from datasets")
    if any(home.folder.rglob("*.tif")):
        places.append(f"the recordings inside {home.folder}")
    if home.engine.name == "postgresql":
        places.append("PostgreSQL's write-ahead log, replicas and backups")
    return places
