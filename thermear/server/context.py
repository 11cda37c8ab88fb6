"""What routes are given."""

from typing import Annotated

from fastapi import Depends, Path, Request

import thermear.service.desk
import thermear.service.station
import thermear.site.store.events
import thermear.site.store.people
from thermear.server.guard import Admin, Caller

ID_PATTERN = "^[0-9a-f]{1,32}$"
Id = Annotated[str, Path(pattern=ID_PATTERN)]


async def _desk(request: Request) -> thermear.service.desk.Desk:
    desk: thermear.service.desk.Desk = request.app.state.desk
    return desk


Desk = Annotated[thermear.service.desk.Desk, Depends(_desk)]


async def _desk_for_admin(desk: Desk, _: Admin) -> thermear.service.desk.Desk:
    return desk


AdminDesk = Annotated[thermear.service.desk.Desk, Depends(_desk_for_admin)]


async def _station(desk: Desk) -> thermear.service.station.Station:
    return desk.station


Station = Annotated[thermear.service.station.Station, Depends(_station)]


async def _people(station: Station, caller: Caller) -> thermear.site.store.people.People:
    return thermear.site.store.people.People(station.gate.engine, caller.name)


async def _people_for_admin(station: Station, caller: Admin) -> thermear.site.store.people.People:
    return await _people(station, caller)


async def _events(station: Station) -> thermear.site.store.events.Events:
    return thermear.site.store.events.Events(station.gate.engine)


People = Annotated[thermear.site.store.people.People, Depends(_people)]
AdminPeople = Annotated[thermear.site.store.people.People, Depends(_people_for_admin)]
Events = Annotated[thermear.site.store.events.Events, Depends(_events)]
