"""What every request must pass before its body is read: origin, token and rate."""

from typing import Annotated

from fastapi import Depends, HTTPException, Request
from fastapi.responses import JSONResponse
from fastapi.security import HTTPBearer
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from thermear.server.rates import RateLimit
from thermear.site.tokens import Holder, Role, Tokens

_GUARDED = ("/api", "/metrics")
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


class Guard:
    def __init__(self, app: ASGIApp, tokens: Tokens) -> None:
        self._app, self._tokens = app, tokens
        self._requests = RateLimit("1000 per 5 seconds")
        self._refusals = RateLimit("30 per 30 seconds")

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

        try:
            self._admit(Request(scope))
        except HTTPException as refusal:
            response = JSONResponse(
                {"detail": refusal.detail}, refusal.status_code, refusal.headers
            )
            await response(scope, receive, send_guarded)
        else:
            await self._app(scope, receive, send_guarded)

    def _admit(self, request: Request) -> None:
        origin = request.headers.get("origin")
        if origin is not None and origin.partition("://")[2] != request.headers["host"]:
            raise HTTPException(403, "Pages from other sites may not use this server.")
        if not request.scope["path"].startswith(_GUARDED):
            return
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        holder = self._tokens.holder(token) if scheme.lower() == "bearer" else None
        if holder is None:
            self._refusals.spend(request.client.host if request.client else "")
            advice = "Send a token as `Authorization: Bearer TOKEN`. See `thermear tokens`."
            raise HTTPException(401, advice, {"WWW-Authenticate": "Bearer"})
        self._requests.spend(token)
        request.state.holder = holder
        request.state.is_admitted = lambda: self._tokens.holder(token) is not None


async def _anyone(request: Request) -> Holder:
    holder: Holder = request.state.holder
    return holder


async def _admin(holder: Annotated[Holder, Depends(_anyone)]) -> Holder:
    if holder.role is not Role.ADMIN:
        raise HTTPException(403, "This token is read-only.")
    return holder


Caller = Annotated[Holder, Depends(_anyone)]
Admin = Annotated[Holder, Depends(_admin)]
