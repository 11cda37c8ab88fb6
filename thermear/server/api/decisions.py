"""Asking for a decision: on an uploaded image, or on the next person at the gate."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Form, HTTPException, Request, UploadFile
from pydantic import BaseModel

from acquire.stills import subject_in
from thermear.server.context import AdminPeople, People, Station
from thermear.server.guard import Caller
from thermear.server.uploads import MAX_PIXELS, as_file
from thermear.service.station import CLAIM_S
from thermear.site.models import active_detector
from thermear.site.store.events import Event, Kind
from thermear.verdicts import verdict_record

router = APIRouter(tags=["decisions"])


class Claim(BaseModel, extra="forbid"):
    person: str
    """A name or a badge."""


async def _paced(request: Request, caller: Caller) -> None:
    request.app.state.uploads.spend(caller.name)


@router.post("/identify", dependencies=[Depends(_paced)])
def identify(
    station: Station, people: People, file: UploadFile, claim: Annotated[str | None, Form()] = None
) -> dict[str, Any]:
    """Name the person in an image or, with a name or badge as the `claim`, verify them.

    It is logged as an upload. It is no passage, so no webhook hears of it.
    """
    gate = station.gate
    if gate.roster.expired:
        raise HTTPException(503, station.fault)
    claimed = people.find(claim).enrollee if claim else None
    with as_file(file) as path:
        detector = active_detector(gate.policy.home, gate.policy.band)
        views = subject_in(path, detector, MAX_PIXELS)
    verdict = gate.roster.gallery().identify(views, claim=claimed)
    gate.journal.write(Event.of(verdict, Kind.UPLOAD, people.operator, claimed))
    return verdict_record(verdict)


@router.post("/claims", status_code=202)
def claim(station: Station, people: AdminPeople, claim: Claim) -> dict[str, float]:
    """Check the next ear at the gate against one person. The answer is an event of kind `claim`."""
    station.claim(people.find(claim.person).enrollee)
    return {"expires_in_s": CLAIM_S}
