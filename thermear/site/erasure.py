"""Erases a person, now or as soon as the database allows.

A request is first an empty file in the home, named by the person's id, which needs neither room on
the disk nor the database. It moves to another folder when the person's rows are gone, and stays
there, so that even a restore over a lost database leaves them out.
"""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import sqlalchemy as sa

from acquire.operator import Operator
from calibration.band import Band
from storage.atomic import rename
from thermear.site.store.database import DatabaseFailure, explain, impatient
from thermear.site.store.people import People
from thermear.site.store.schema import UNENCRYPTED
from thermear.site.store.scrubbing import ScrubPostponed, pending_ids, scrub

if TYPE_CHECKING:
    from thermear.site.home import Home

_REQUESTED, _ERASED = "erasing", "erased"


@dataclass(frozen=True)
class Erasure:
    pending: str | None
    """Why it is not finished, if it is not. It then finishes by itself."""
    not_reached: list[str]
    """Where else the person may be."""


def erase(home: "Home", person_id: str, operator: Operator) -> Erasure:
    """Their name, badge, views, templates and pictures. Their events stay, as nobody's."""
    request = home.folder / _REQUESTED / home.people(operator).get(person_id).id
    request.parent.mkdir(exist_ok=True)
    request.touch()
    return Erasure(finish_erasures(home.engine, home.folder, operator.name), _not_reached(home))


def finish_erasures(engine: sa.Engine, home: Path, operator: str = "upkeep") -> str | None:
    """Gives the reason why one is still pending, if one is."""
    try:
        for person_id in requested_erasures(home):
            People(impatient(engine), operator).erase(person_id)
            _forget_in_models(home, person_id)
            (home / _ERASED).mkdir(exist_ok=True)
            with suppress(FileNotFoundError):  # another program finished it too
                rename(home / _REQUESTED / person_id, home / _ERASED / person_id)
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


def _forget_in_models(home: Path, person_id: str) -> None:
    if any(home.glob("models/**/*.npz")):
        from thermear.site.models import Models  # it is slow to import

        for band in Band:
            Models(home, band).forget_people([person_id])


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
