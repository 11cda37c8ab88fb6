"""Asking for a decision: on an uploaded image, or on the next person at the gate."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Form, HTTPException, Request, UploadFile
from pydantic import BaseModel

from thermear.jobs.identification import identify
from thermear.server.context import (
    AdminOperator,
    AnyOperator,
    TheService,
)
from thermear.server.guard import Caller
from thermear.server.uploads import DECODERS, as_still
from thermear.service.checkpoint import CLAIM_S
from thermear.site.store.events import Event, Kind
from thermear.verdicts import verdict_record

router = APIRouter(tags=["decisions"])


class Claim(BaseModel, extra="forbid"):
    person: str
    """A name or a badge."""


async def _paced(request: Request, caller: Caller) -> None:
    request.app.state.uploads.spend(caller.name)


@router.post("/identify", dependencies=[Depends(_paced)])
def identify_upload(
    service: TheService,
    operator: AnyOperator,
    file: UploadFile,
    claim: Annotated[str | None, Form()] = None,
) -> dict[str, Any]:
    """Name the person in an image or, with a name or badge as the `claim`, verify them.

    It is logged as an upload. It is no passage, so no webhook hears of it.
    """
    home, checkpoint = service.home, service.checkpoint
    if checkpoint.gallery.expired:
        raise HTTPException(503, service.fault)
    claimed = home.people(operator).find(claim).enrollee if claim else None
    with DECODERS:
        verdict = identify(home, checkpoint.gallery.now(), as_still(file), claimed)
    checkpoint.journal.write(Event.of(verdict, Kind.UPLOAD, operator.name, claimed))
    return verdict_record(verdict)


@router.post("/claims", status_code=202)
def claim(service: TheService, admin: AdminOperator, claim: Claim) -> dict[str, float]:
    """Check the next ear at the gate against one person. The answer is an event of kind `claim`."""
    service.checkpoint.claim(service.home.people(admin).find(claim.person).enrollee)
    return {"expires_in_s": CLAIM_S}
