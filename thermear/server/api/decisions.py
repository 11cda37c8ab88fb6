"""Asking for a decision: on an uploaded image, or on the next person at the gate."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Form, HTTPException, Request, UploadFile
from pydantic import BaseModel, Field

from recognize.decision.claims import CLAIM_S
from thermear.jobs.identification import identify
from thermear.server.context import AnyOperator, TheService
from thermear.server.guard import Caller, Claimant
from thermear.server.uploads import DECODERS, as_still
from thermear.site.store.events import Event, Kind
from thermear.verdicts import verdict_record

router = APIRouter(tags=["decisions"])


class Claim(BaseModel, extra="forbid"):
    person: str = Field(max_length=1000, coerce_numbers_to_str=True)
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

    It is logged as an upload, with no decision. It is no passage, so no output hears of it.
    """
    home, checkpoint = service.home, service.checkpoint
    if checkpoint.gallery.expired:
        raise HTTPException(503, service.fault)
    claimed = home.people(operator).find(claim).enrollee if claim else None
    with DECODERS:
        verdict = identify(home, checkpoint.gallery.now(), as_still(file), claimed)
    whose = claimed or verdict.named
    facts = {"person_id": whose.id if whose else None, "score": verdict.score}
    detail = "the image matched" if verdict.named else "the image did not match"
    checkpoint.journal.write(Event.new(Kind.UPLOAD, operator.name, detail=detail, **facts))
    return verdict_record(verdict)


@router.post("/claims", status_code=202)
async def claim(
    request: Request, service: TheService, caller: Claimant, claim: Claim
) -> dict[str, float]:
    """Check the next ear at the gate against one person. The answer is an event of kind `claim`.

    An unknown name or badge gets 404, and leaves an event too.
    """
    request.app.state.claims.spend(caller.name)
    service.checkpoint.claim(claim.person)
    return {"expires_in_s": CLAIM_S}
