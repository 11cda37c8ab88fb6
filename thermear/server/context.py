"""What routes are given."""

from typing import Annotated

from fastapi import Depends, Path, Request

from acquire.operator import Operator
from thermear.server.guard import Admin, Caller
from thermear.service.service import Service
from thermear.site.home import Home

ID_PATTERN = "^[0-9a-f]{1,32}$"
Id = Annotated[str, Path(pattern=ID_PATTERN)]


async def _service(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


TheService = Annotated[Service, Depends(_service)]


async def _service_for_admin(service: TheService, _: Admin) -> Service:
    return service


async def _home(service: TheService) -> Home:
    return service.home


async def _operator(service: TheService, caller: Caller) -> Operator:
    return service.operator(caller.name)


async def _admin_operator(service: TheService, caller: Admin) -> Operator:
    return service.operator(caller.name)


AdminService = Annotated[Service, Depends(_service_for_admin)]
TheHome = Annotated[Home, Depends(_home)]
AnyOperator = Annotated[Operator, Depends(_operator)]
AdminOperator = Annotated[Operator, Depends(_admin_operator)]
