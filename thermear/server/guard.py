"""What every request must pass before its body is read: origin, token, role and rate."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, nullcontext
from dataclasses import dataclass, field
from typing import Annotated

from fastapi import Depends, HTTPException, Request
from fastapi.responses import JSONResponse
from fastapi.security import HTTPBearer
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from thermear.server.rates import RateLimit
from thermear.site.tokens import Holder, Role, Tokens

_GUARDED = ("/api", "/metrics")
_CLAIM = ("POST", "/api/claims")
_REQUESTS_AT_ONCE = 128
_UPLOADS_AT_ONCE = 2
_SMALL_BODY_BYTES = 2**16
_HEADERS = {
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "X-Frame-Options": "DENY",
}
_POLICY = (
    "default-src 'self'; img-src 'self' blob:; base-uri 'none'; form-action 'none'; "
    "require-trusted-types-for 'script'"  # so that the browser itself refuses text as markup
)

bearer = HTTPBearer(auto_error=False)
"""Tells the OpenAPI page to ask for a token."""


@dataclass
class _Load:
    """What one token has under way."""

    requests: int = 0
    uploads: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(_UPLOADS_AT_ONCE))


class Guard:
    def __init__(self, app: ASGIApp, tokens: Tokens) -> None:
        self._app, self._tokens = app, tokens
        self._requests = RateLimit("1000 per 5 seconds")
        self._refusals = RateLimit("30 per 30 seconds")
        self._loads: defaultdict[str, _Load] = defaultdict(_Load)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                if scope["path"] != "/docs":  # Swagger's page starts from an inline script
                    headers["Content-Security-Policy"] = _POLICY
            await send(message)

        async with AsyncExitStack() as turn:
            app = self._app
            try:
                if token := self._admit(request := Request(scope)):
                    await turn.enter_async_context(self._turn(token, request))
            except HTTPException as refusal:
                app = JSONResponse({"detail": refusal.detail}, refusal.status_code, refusal.headers)
            await app(scope, receive, send_guarded)

    @asynccontextmanager
    async def _turn(self, token: str, request: Request) -> AsyncIterator[None]:
        """A token's uploads wait here, unread, where they hold no thread that others need."""
        load = self._loads[token]
        if load.requests >= _REQUESTS_AT_ONCE:
            advice = f"This token already has {_REQUESTS_AT_ONCE} requests under way."
            raise HTTPException(429, advice, {"Retry-After": "1"})
        load.requests += 1
        try:
            async with load.uploads if _is_upload(request) else nullcontext():
                yield
        finally:
            load.requests -= 1
            if not load.requests:
                del self._loads[token]

    def _admit(self, request: Request) -> str | None:
        """The token, if the path needs one."""
        origin = request.headers.get("origin")
        if origin is not None and origin.partition("://")[2] != request.headers["host"]:
            raise HTTPException(403, "Pages from other sites may not use this server.")
        if not request.scope["path"].startswith(_GUARDED):
            return None
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        holder = self._tokens.holder(token) if scheme.lower() == "bearer" else None
        if holder is None:
            self._refusals.spend(request.client.host if request.client else "")
            advice = "Send a token as `Authorization: Bearer TOKEN`. See `thermear tokens`."
            raise HTTPException(401, advice, {"WWW-Authenticate": "Bearer"})
        self._requests.spend(token)
        if holder.role is Role.CLAIMS and (request.method, request.scope["path"]) != _CLAIM:
            raise HTTPException(403, "This token can only post claims.")
        request.state.holder = holder
        request.state.is_admitted = lambda: self._tokens.holder(token) is not None
        return token


def _is_upload(request: Request) -> bool:
    """A small file may hold a large image, so every form with files counts."""
    headers = request.headers
    return (
        headers.get("content-type", "").lower().startswith("multipart/")
        or "transfer-encoding" in headers
        or int(headers.get("content-length", 0)) > _SMALL_BODY_BYTES
    )


async def _anyone(request: Request) -> Holder:
    holder: Holder = request.state.holder
    return holder


async def _admin(holder: Annotated[Holder, Depends(_anyone)]) -> Holder:
    if holder.role is not Role.ADMIN:
        raise HTTPException(403, "This token is read-only.")
    return holder


async def _claimant(holder: Annotated[Holder, Depends(_anyone)]) -> Holder:
    return holder if holder.role is Role.CLAIMS else await _admin(holder)


Claimant = Annotated[Holder, Depends(_claimant)]
Caller = Annotated[Holder, Depends(_anyone)]
Admin = Annotated[Holder, Depends(_admin)]
