"""What routes are given."""

from typing import Annotated

from fastapi import Depends, Path, Request

import acquire
from thermear.server.guard import Admin, Caller

ID_PATTERN = "^[0-9a-f]{1,32}$"
Id = Annotated[str, Path(pattern=ID_PATTERN)]


async def _desk(request: Request) -> acquire.Desk:
    desk: acquire.Desk = request.app.state.desk
    return desk


Desk = Annotated[acquire.Desk, Depends(_desk)]


async def _desk_for_admin(desk: Desk, _: Admin) -> acquire.Desk:
    return desk


AdminDesk = Annotated[acquire.Desk, Depends(_desk_for_admin)]


async def _station(desk: Desk) -> acquire.Station:
    return desk.station


Station = Annotated[acquire.Station, Depends(_station)]


async def _people(station: Station, caller: Caller) -> acquire.People:
    return acquire.People(station.gate.engine, caller.name)


async def _people_for_admin(station: Station, caller: Admin) -> acquire.People:
    return await _people(station, caller)


async def _events(station: Station) -> acquire.Events:
    return acquire.Events(station.gate.engine)


People = Annotated[acquire.People, Depends(_people)]
AdminPeople = Annotated[acquire.People, Depends(_people_for_admin)]
Events = Annotated[acquire.Events, Depends(_events)]
