"""Assembles the server, and turns every failure into one message and a status."""

from collections.abc import Sequence
from importlib.metadata import version

from fastapi import Depends, FastAPI, Request
from fastapi.responses import JSONResponse
from fastapi_offline import FastAPIOffline
from starlette.middleware.trustedhost import TrustedHostMiddleware

from acquire.operator import Stopped
from drivers.camera import CameraError
from thermear.jobs.enrolment import EnrolmentRefused
from thermear.server import health
from thermear.server.api import (
    calibrations,
    camera,
    datasets,
    decisions,
    events,
    jobs,
    models,
    people,
    recordings,
    records,
    takes,
    video,
)
from thermear.server.guard import Guard, bearer
from thermear.server.pages import add_console
from thermear.server.rates import RateLimit
from thermear.server.uploads import MAX_REQUEST_BYTES
from thermear.service.background import Busy
from thermear.service.console_state import ConsoleState
from thermear.service.service import Service
from thermear.site.store.database import DatabaseFailure, explain
from thermear.site.store.people import NotEnrolled
from thermear.site.tokens import Tokens

_SUBJECTS = (
    people,
    decisions,
    events,
    records,
    video,
    camera,
    calibrations,
    recordings,
    datasets,
    takes,
    jobs,
    models,
)
_STATUSES = {
    ValueError: 422,
    NotEnrolled: 404,
    EnrolmentRefused: 409,
    Busy: 409,
    Stopped: 503,
    FileNotFoundError: 404,
    FileExistsError: 409,
    OSError: 500,
    CameraError: 503,
    DatabaseFailure: 503,
}


def create_app(service: Service, hosts: Sequence[str]) -> FastAPI:
    """`hosts` are the names by which it may be reached. Any other could be DNS rebinding."""
    app = FastAPIOffline(
        title="Thermear",
        summary="Live thermal ear recognition",
        version=version("thermear"),
        redoc_url=None,
        max_body_size=MAX_REQUEST_BYTES,
        swagger_ui_parameters={"validatorUrl": None},
    )
    app.state.service, app.state.metrics = service, health.Metrics(service)
    app.state.console = ConsoleState(service)
    app.state.uploads = RateLimit("300 per 15 seconds")
    app.state.claims = RateLimit("50 per 5 seconds")
    app.include_router(health.router)
    for module in _SUBJECTS:
        app.include_router(module.router, prefix="/api", dependencies=[Depends(bearer)])
    add_console(app)

    async def answer(_: Request, error: Exception) -> JSONResponse:
        status = next(_STATUSES[kind] for kind in type(error).__mro__ if kind in _STATUSES)
        from_database = isinstance(error, DatabaseFailure)
        detail = explain(service.home.engine, error) if from_database else str(error)
        return JSONResponse({"detail": detail}, status)

    for kind in _STATUSES:
        app.add_exception_handler(kind, answer)
    app.add_middleware(Guard, tokens=Tokens(service.home.folder))
    app.add_middleware(TrustedHostMiddleware, allowed_hosts=hosts, www_redirect=False)
    return app
