"""Enrolling people, and everything after."""

import io
from typing import Annotated, Any

from fastapi import APIRouter, File, Form, HTTPException, Query, Response, UploadFile
from pydantic import BaseModel, Field

import thermear.jobs.enrolment
import thermear.service.jobs.enrolment
import thermear.site.exports
from acquire.pipeline.picture import crop_png
from acquire.stills import view_to_enrol
from recognize.detection.view import View
from recognize.ears import Side
from thermear.server.api.jobs import job_record
from thermear.server.context import AdminPeople, Desk, Id, People, Station
from thermear.server.uploads import MAX_FILES, MAX_PIXELS, as_file
from thermear.service.jobs.enrolment import views_at_gate
from thermear.site.models import active_detector
from thermear.site.store.names import clean_name
from thermear.site.store.people import Person

router = APIRouter(prefix="/people", tags=["people"])


class Enrolment(BaseModel):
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
    people: People,
    response: Response,
    search: str = "",
    offset: Annotated[int, Query(ge=0, le=10**9)] = 0,
    limit: Annotated[int | None, Query(ge=1, le=10**9)] = None,
) -> list[Person]:
    """By name. `search` is part of a name, or a badge. `X-Total-Count` counts all who match."""
    response.headers["X-Total-Count"] = str(people.count(search))
    return [*people.list(search, offset, limit)]


@router.post("", status_code=201)
def enrol(
    station: Station,
    people: AdminPeople,
    name: Annotated[str, Form()],
    files: Annotated[list[UploadFile] | None, File(max_length=MAX_FILES)] = None,
    badge: Annotated[str | None, Form()] = None,
    seconds: Annotated[float, Form(gt=0, le=120)] = 20,
    force: Annotated[bool, Form()] = False,
) -> Enrolment:
    """From `files`, or else from the camera for at most `seconds`. An enrolled name gains views.

    A fake ear, someone else's, or one unlike the name's own is refused with 409, unless `force`.
    """
    name, roster, policy = clean_name(name), station.gate.roster, station.gate.policy
    views: list[View] = []
    skipped = []
    if files:
        detector = active_detector(policy.home, policy.band)
        for upload in files:
            try:
                with as_file(upload) as file:
                    views.append(view_to_enrol(file, detector, MAX_PIXELS))
            except ValueError as error:
                skipped.append(str(error))
        if not views:
            raise ValueError(f"No image could be used. {skipped[0]}")
    else:
        with station.occupied("an enrolment"):
            views = views_at_gate(station, seconds)
    roster.refresh()
    person = thermear.jobs.enrolment.enrol(people, roster.gallery(), name, views, badge, force)
    roster.refresh()
    return Enrolment(person=person, skipped=skipped)


@router.post("/sittings", status_code=202)
def start_enrolment(desk: Desk, people: AdminPeople, newcomer: Newcomer) -> dict[str, Any]:
    """Enrol from the camera, as a job that can be stopped. It prompts if it doubts the ear."""
    name, badge = newcomer.name, newcomer.badge
    return job_record(
        thermear.service.jobs.enrolment.start_enrolment(desk, people, name, badge, newcomer.seconds)
    )


@router.get("/{person_id}")
def get_person(people: People, person_id: Id) -> Person:
    return people.get(person_id)


@router.patch("/{person_id}")
def change_person(station: Station, people: AdminPeople, person_id: Id, change: Change) -> Person:
    """Rename, suspend or resume, or set the badge. An empty badge removes it."""
    person = people.change(person_id, change.name, change.badge, change.suspended)
    station.gate.roster.refresh()
    return person


@router.delete("/{person_id}", status_code=204)
def erase_person(station: Station, people: AdminPeople, person_id: Id) -> None:
    """Their name, crops, templates and event pictures, for good."""
    people.erase(person_id)
    station.gate.roster.refresh()


@router.get("/{person_id}/crops")
def list_crops(station: Station, people: People, person_id: Id) -> list[CropSummary]:
    """The best first."""
    crops = people.crops(people.get(person_id).id, band=station.gate.policy.band)
    return [CropSummary(id=crop.id, side=crop.side, quality=crop.quality) for crop in crops]


@router.get("/{person_id}/crops/{crop_id}", response_class=Response)
def get_crop(people: People, person_id: Id, crop_id: Id) -> Response:
    """An 8-bit PNG."""
    if not (crops := people.crops(person_id, id=crop_id)):
        raise HTTPException(404, "There is no such crop.")
    return Response(crop_png(crops[0].counts, crops[0].band), media_type="image/png")


@router.get("/{person_id}/export", response_class=Response)
def export_person(people: AdminPeople, person_id: Id) -> Response:
    """All that is held about them, as a ZIP."""
    thermear.site.exports.export_person(people, person_id, archive := io.BytesIO())
    download = {"Content-Disposition": f'attachment; filename="person-{person_id}.zip"'}
    return Response(archive.getvalue(), headers=download, media_type="application/zip")
