"""Events as CSV, and all that is held about one person as an archive."""

import json
import zipfile
from collections.abc import Iterator
from typing import BinaryIO

from recognize.decision.verdict import Decision, Reason
from storage.tables import table_chunks
from thermear.site.store.events import EventFilter, Events, Kind
from thermear.site.store.people import People

FORMAT_VERSION = 1
_EVENT_COLUMNS = (
    "time kind source decision person claimed score side liveness detail id "
    "candidate threshold quality cause access access_reason"
)


def events_csv(events: Events, wanted: EventFilter) -> Iterator[bytes]:
    return table_chunks(_EVENT_COLUMNS.split(), (event.record() for event in events.all(wanted)))


def export_person(people: People, person_id: str, file: BinaryIO) -> None:
    """A ZIP. Unpacked, it is also a dataset of one subject."""
    import cv2  # slow to import, and events need none of it

    person, events, theirs = (
        people.get(person_id),
        Events(people.engine),
        EventFilter(person_id=person_id),
    )
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        about = {"version": FORMAT_VERSION} | person.record()
        archive.writestr(
            "person.json", json.dumps(about, default=str, ensure_ascii=False, indent=2)
        )
        rows = []
        for crop in people.crops(person_id):
            name = f"crops/{crop.band}_{crop.side}_{crop.id}.png"
            archive.writestr(name, cv2.imencode(".png", crop.counts)[1].tobytes())
            rows.append({"file": name, "subject": person.name} | crop.record())
        manifest = table_chunks(["file", "subject", "side", "band", "source", "added_at"], rows)
        archive.writestr("manifest.csv", b"".join(manifest))
        archive.writestr("events.csv", b"".join(events_csv(events, theirs)))
        for event in events.all(theirs):
            # A near miss or a refused claim may show somebody else's ear.
            is_theirs = event.decision == Decision.IDENTIFIED or event.cause == Reason.SUSPENDED
            if is_theirs and event.has_picture and (png := events.picture(event.id)):
                archive.writestr(f"events/{event.id}.png", png)
    events.log(Kind.EXPORT, people.operator, person_id)
