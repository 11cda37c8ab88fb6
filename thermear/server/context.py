"""What routes are given."""

import asyncio
from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import Depends, Path, Request

from acquire.operator import Operator
from thermear.server.guard import Admin, Caller
from thermear.service.background import RemoteOperator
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


async def _operator(
    request: Request, service: TheService, caller: Caller
) -> AsyncIterator[Operator]:
    """A client that hangs up has stopped its job."""

    async def hang_up() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass

    gone = asyncio.create_task(hang_up())
    try:
        yield RemoteOperator(
            caller.name, service.video.mark, lambda: gone.done() or service.closing
        )
    finally:
        gone.cancel()


AnyOperator = Annotated[Operator, Depends(_operator, scope="function")]


async def _admin_operator(_: Admin, operator: AnyOperator) -> Operator:
    return operator


AdminService = Annotated[Service, Depends(_service_for_admin)]
TheHome = Annotated[Home, Depends(_home)]
AdminOperator = Annotated[Operator, Depends(_admin_operator)]
