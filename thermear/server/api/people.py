"""Enrolling people, and everything after."""

import io
import shutil
import tempfile
from datetime import date, datetime
from pathlib import Path
from typing import Annotated, Any

from fastapi import APIRouter, Depends, File, Form, HTTPException, Query, Response, UploadFile
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from acquire.operator import Operator
from acquire.pipeline.picture import crop_png
from recognize.ears import Side
from thermear.jobs.enrolment import enrol
from thermear.jobs.people_import import ImportPlan, import_people
from thermear.server.context import (
    ID_PATTERN,
    AdminOperator,
    AnyOperator,
    Id,
    TheHome,
    TheService,
)
from thermear.server.uploads import DECODERS, MAX_FILES, as_still
from thermear.service.background import Facts, JobKind
from thermear.site.erasure import Erasure, erase
from thermear.site.exports import export_person
from thermear.site.staff_list import DateOrder
from thermear.site.store.ears import Source
from thermear.site.store.people import People, Person

router = APIRouter(prefix="/people", tags=["people"])


async def _people(home: TheHome, operator: AnyOperator) -> People:
    return home.people(operator)


async def _people_for_admin(home: TheHome, admin: AdminOperator) -> People:
    return home.people(admin)


AnyPeople = Annotated[People, Depends(_people)]
AdminPeople = Annotated[People, Depends(_people_for_admin)]


class Enrolled(BaseModel):
    person: Person
    left: int
    right: int
    """The views of each ear that this enrolment brought."""
    skipped: list[str]
    """Why, for each image that could not be used."""
    warning: str | None


class Newcomer(BaseModel, extra="forbid"):
    name: str | None = None
    person_id: str | None = Field(None, pattern=ID_PATTERN)
    badge: str | None = None
    consent: str | None = None
    seconds: float = Field(20, gt=0, le=120)


class Change(BaseModel, extra="forbid"):
    name: str | None = None
    badge: str | None = None
    suspended: bool | None = None
    consent: str | None = None
    first_day: date | None = None
    last_day: date | None = None


class CropSummary(BaseModel):
    id: str
    side: Side
    quality: float
    source: Source
    added_at: datetime | None


def _who(people: People, name: str | None, person_id: str | None) -> str | Person:
    if (name is None) == (person_id is None):
        raise ValueError("Give either a name or a person_id.")
    return people.get(person_id) if person_id else name or ""


@router.get("")
def list_people(
    people: AnyPeople,
    response: Response,
    search: str = "",
    offset: Annotated[int, Query(ge=0, le=10**9)] = 0,
    limit: Annotated[int | None, Query(ge=1, le=10**9)] = None,
    past_last_day: bool = False,
) -> list[Person]:
    """By name. `search` is part of a name, or a badge. `X-Total-Count` counts all who match."""
    response.headers["X-Total-Count"] = str(people.count(search, past_last_day))
    return [*people.list(search, offset, limit, past_last_day)]


@router.post("", status_code=201)
def enrol_person(
    service: TheService,
    admin: AdminOperator,
    name: Annotated[str | None, Form()] = None,
    person_id: Annotated[str | None, Form(pattern=ID_PATTERN)] = None,
    files: Annotated[list[UploadFile] | None, File(max_length=MAX_FILES)] = None,
    badge: Annotated[str | None, Form()] = None,
    consent: Annotated[str | None, Form()] = None,
    seconds: Annotated[float, Form(gt=0, le=120)] = 20,
    force: Annotated[bool, Form()] = False,
) -> Enrolled:
    """From `files`, or else from the camera for at most `seconds`.

    An enrolled `name` gains views if the ears prove it, and a `person_id` also gains its other ear.
    A fake ear, someone else's, or those of two people are refused with 409, unless `force`.
    """
    home = service.home
    who = _who(home.people(admin), name, person_id)
    if files:
        with DECODERS:
            done = enrol(home, who, [*map(as_still, files)], admin, badge, force, consent=consent)
    else:
        with service.paused("an enrolment"), service.camera.tap() as tap:
            done = enrol(home, who, tap, admin, badge, force, seconds, consent)
    service.checkpoint.gallery.refresh()
    return Enrolled(
        person=done.person,
        left=done.left,
        right=done.right,
        skipped=[*done.skipped.values()],
        warning=done.warning,
    )


@router.post("/import")
def import_list(
    service: TheService,
    admin: AdminOperator,
    file: UploadFile,
    apply: Annotated[bool, Form()] = False,
    date_order: Annotated[DateOrder | None, Form()] = None,
    digest: Annotated[str | None, Form()] = None,
) -> ImportPlan:
    """What a CSV list of staff would change. To change it, add `apply` and the `digest`."""
    with tempfile.TemporaryDirectory() as folder:
        with (path := Path(folder, "upload")).open("wb") as saved:
            shutil.copyfileobj(file.file, saved)
        try:
            done = import_people(service.home, path, admin, apply, date_order, digest)
        except ValueError as error:
            raise ValueError(str(error).replace(str(path), file.filename or "the list")) from error
    service.checkpoint.gallery.refresh()
    return done


@router.post("/sittings", status_code=202)
def start_enrolment(
    service: TheService, admin: AdminOperator, newcomer: Newcomer
) -> dict[str, Any]:
    """Enrol from the camera, as a job that can be stopped. It prompts if it doubts the ear."""
    home, people = service.home, service.home.people(admin)
    who = _who(people, newcomer.name, newcomer.person_id)
    people.require_enrollable(who, newcomer.badge)
    how = newcomer.model_dump(include={"badge", "consent", "seconds"})

    def work(operator: Operator) -> Facts:
        with service.camera.tap() as tap:
            done = enrol(home, who, tap, operator, **how)
        service.checkpoint.gallery.refresh()
        counts = {"left": done.left, "right": done.right, "warning": done.warning}
        return {"person_id": done.person.id, "missing_ears": done.person.missing_ears} | counts

    return service.start(JobKind.ENROLMENT, admin.name, work).record()


@router.get("/{person_id}")
def get_person(people: AnyPeople, person_id: Id) -> Person:
    return people.get(person_id)


@router.patch("/{person_id}")
def change_person(
    service: TheService, people: AdminPeople, person_id: Id, change: Change
) -> Person:
    """What is left out stays. An empty badge or consent, or a null day, takes it away."""
    days = change.model_dump(include={"first_day", "last_day"}, exclude_unset=True)
    person = people.change(person_id, **change.model_dump(exclude_none=True) | days)
    service.checkpoint.gallery.refresh()
    return person


@router.post("/{person_id}/erasure")
def erase_person(service: TheService, admin: AdminOperator, person_id: Id) -> Erasure:
    """Their name, views, templates and event pictures, for good. Says what it did not reach."""
    done = erase(service.home, person_id, admin)
    service.checkpoint.gallery.refresh()
    return done


@router.delete("/{person_id}", status_code=204, responses={202: {"model": Erasure}})
def delete_person(service: TheService, admin: AdminOperator, person_id: Id) -> Response:
    """The same erasure, answered with no body unless it is pending."""
    done = erase_person(service, admin, person_id)
    return JSONResponse(vars(done), 202) if done.pending else Response(status_code=204)


@router.get("/{person_id}/crops")
def list_crops(service: TheService, people: AnyPeople, person_id: Id) -> list[CropSummary]:
    """The best first."""
    crops = people.crops(people.get(person_id).id, band=service.home.band)
    return [CropSummary(**vars(crop)) for crop in crops]


@router.delete("/{person_id}/crops")
def remove_crops(service: TheService, people: AdminPeople, person_id: Id, source: Source) -> Person:
    """All of their views from that source."""
    chosen = [crop.id for crop in people.crops(person_id, source=source)]
    person = people.remove_views(person_id, chosen)
    service.checkpoint.gallery.refresh()
    return person


@router.delete("/{person_id}/crops/{crop_id}")
def remove_crop(service: TheService, people: AdminPeople, person_id: Id, crop_id: Id) -> Person:
    """An enrolled view takes with it all that passages added to its ear."""
    person = people.remove_views(person_id, [crop_id])
    service.checkpoint.gallery.refresh()
    return person


@router.get("/{person_id}/crops/{crop_id}", response_class=Response)
def get_crop(people: AnyPeople, person_id: Id, crop_id: Id) -> Response:
    """An 8-bit PNG."""
    if not (crops := people.crops(person_id, id=crop_id)):
        raise HTTPException(404, "There is no such crop.")
    return Response(crop_png(crops[0].counts, crops[0].band), media_type="image/png")


@router.get("/{person_id}/export", response_class=Response)
def download_person(people: AdminPeople, person_id: Id) -> Response:
    """All that is held about them, as a ZIP."""
    export_person(people, person_id, archive := io.BytesIO())
    download = {"Content-Disposition": f'attachment; filename="person-{person_id}.zip"'}
    return Response(archive.getvalue(), headers=download, media_type="application/zip")
