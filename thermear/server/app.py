"""Assembles the server, and turns every failure into one message and a status."""

from collections.abc import Sequence
from importlib.metadata import version

from fastapi import Depends, FastAPI, Request
from fastapi.responses import JSONResponse
from fastapi_offline import FastAPIOffline
from starlette.middleware.trustedhost import TrustedHostMiddleware

import thermear.site.store.database
from drivers.camera import CameraError
from thermear.jobs.enrolment import Doubt
from thermear.server import health
from thermear.server.api import (
    calibrations,
    camera,
    datasets,
    decisions,
    events,
    jobs,
    people,
    recordings,
    takes,
    video,
)
from thermear.server.guard import Guard, bearer
from thermear.server.pages import add_console
from thermear.server.rates import RateLimit
from thermear.server.uploads import MAX_REQUEST_BYTES
from thermear.service.desk import Desk
from thermear.service.station import Busy
from thermear.site.store.database import DatabaseFailure
from thermear.site.store.people import NotEnrolled
from thermear.site.tokens import Tokens

_SUBJECTS = (
    people,
    decisions,
    events,
    video,
    camera,
    calibrations,
    recordings,
    datasets,
    takes,
    jobs,
)
_STATUSES = {
    ValueError: 422,
    NotEnrolled: 404,
    Doubt: 409,
    Busy: 409,
    FileNotFoundError: 404,
    FileExistsError: 409,
    OSError: 500,
    CameraError: 503,
    DatabaseFailure: 503,
}


def create_app(desk: Desk, hosts: Sequence[str]) -> FastAPI:
    """`hosts` are the names by which it may be reached. Any other could be DNS rebinding."""
    app = FastAPIOffline(
        title="Thermear",
        summary="Live thermal ear recognition",
        version=version("thermear"),
        redoc_url=None,
        max_body_size=MAX_REQUEST_BYTES,
        swagger_ui_parameters={"validatorUrl": None},
    )
    station = desk.station
    app.state.desk, app.state.metrics = desk, health.Metrics(station)
    app.state.uploads = RateLimit(per_s=20, burst=300)
    app.include_router(health.router)
    for module in _SUBJECTS:
        app.include_router(module.router, prefix="/api", dependencies=[Depends(bearer)])
    add_console(app)

    async def explain(_: Request, error: Exception) -> JSONResponse:
        status = next(_STATUSES[kind] for kind in type(error).__mro__ if kind in _STATUSES)
        from_database = isinstance(error, DatabaseFailure)
        detail = (
            thermear.site.store.database.explain(station.gate.engine, error)
            if from_database
            else str(error)
        )
        return JSONResponse({"detail": detail}, status)

    for kind in _STATUSES:
        app.add_exception_handler(kind, explain)
    app.add_middleware(Guard, tokens=Tokens(station.gate.policy.home))
    app.add_middleware(TrustedHostMiddleware, allowed_hosts=hosts, www_redirect=False)
    return app
