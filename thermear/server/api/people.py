"""Enrolling people, and everything after."""

import io
from typing import Annotated, Any

from fastapi import APIRouter, Depends, File, Form, HTTPException, Query, Response, UploadFile
from pydantic import BaseModel, Field

from acquire.operator import Operator
from acquire.pipeline.picture import crop_png
from recognize.ears import Side
from thermear.jobs.enrolment import enrol
from thermear.server.context import (
    AdminOperator,
    AnyOperator,
    Id,
    TheHome,
    TheService,
)
from thermear.server.uploads import DECODERS, MAX_FILES, as_still
from thermear.service.background import Facts, JobKind
from thermear.site.exports import export_person
from thermear.site.store.names import clean_name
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
    skipped: list[str]
    """Why, for each image that could not be used."""


class Newcomer(BaseModel, extra="forbid"):
    name: str
    badge: str | None = None
    seconds: float = Field(20, gt=0, le=120)


class Change(BaseModel, extra="forbid"):
    name: str | None = None
    badge: str | None = None
    suspended: bool | None = None


class CropSummary(BaseModel):
    id: str
    side: Side
    quality: float


@router.get("")
def list_people(
    people: AnyPeople,
    response: Response,
    search: str = "",
    offset: Annotated[int, Query(ge=0, le=10**9)] = 0,
    limit: Annotated[int | None, Query(ge=1, le=10**9)] = None,
) -> list[Person]:
    """By name. `search` is part of a name, or a badge. `X-Total-Count` counts all who match."""
    response.headers["X-Total-Count"] = str(people.count(search))
    return [*people.list(search, offset, limit)]


@router.post("", status_code=201)
def enrol_person(
    service: TheService,
    admin: AdminOperator,
    name: Annotated[str, Form()],
    files: Annotated[list[UploadFile] | None, File(max_length=MAX_FILES)] = None,
    badge: Annotated[str | None, Form()] = None,
    seconds: Annotated[float, Form(gt=0, le=120)] = 20,
    force: Annotated[bool, Form()] = False,
) -> Enrolled:
    """From `files`, or else from the camera for at most `seconds`. An enrolled name gains views.

    A fake ear, someone else's, or one unlike the name's own is refused with 409, unless `force`.
    """
    if files:
        with DECODERS:
            done = enrol(service.home, name, [*map(as_still, files)], admin, badge, force)
    else:
        with service.paused("an enrolment"), service.camera.tap() as tap:
            done = enrol(service.home, name, tap, admin, badge, force, seconds)
    service.checkpoint.gallery.refresh()
    return Enrolled(person=done.person, skipped=[*done.skipped.values()])


@router.post("/sittings", status_code=202)
def start_enrolment(
    service: TheService, admin: AdminOperator, newcomer: Newcomer
) -> dict[str, Any]:
    """Enrol from the camera, as a job that can be stopped. It prompts if it doubts the ear."""
    name, badge = clean_name(newcomer.name), newcomer.badge

    def work(operator: Operator) -> Facts:
        with service.camera.tap() as tap:
            done = enrol(service.home, name, tap, operator, badge, seconds=newcomer.seconds)
        service.checkpoint.gallery.refresh()
        return {"person_id": done.person.id}

    return service.start(JobKind.ENROLMENT, admin.name, work).record()


@router.get("/{person_id}")
def get_person(people: AnyPeople, person_id: Id) -> Person:
    return people.get(person_id)


@router.patch("/{person_id}")
def change_person(
    service: TheService, people: AdminPeople, person_id: Id, change: Change
) -> Person:
    """Rename, suspend or resume, or set the badge. An empty badge removes it."""
    person = people.change(person_id, **change.model_dump(exclude_none=True))
    service.checkpoint.gallery.refresh()
    return person


@router.delete("/{person_id}", status_code=204)
def erase_person(service: TheService, people: AdminPeople, person_id: Id) -> None:
    """Their name, crops, templates and event pictures, for good."""
    people.erase(person_id)
    service.checkpoint.gallery.refresh()


@router.get("/{person_id}/crops")
def list_crops(service: TheService, people: AnyPeople, person_id: Id) -> list[CropSummary]:
    """The best first."""
    crops = people.crops(people.get(person_id).id, band=service.home.band)
    return [CropSummary(id=crop.id, side=crop.side, quality=crop.quality) for crop in crops]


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
