"""Connections that say nothing end, and never keep out one that does."""

import asyncio
import sys

from uvicorn.protocols.http.h11_impl import H11Protocol

MAX_CONNECTIONS = 400
SILENCE_S = 10.0
"""For a whole request's heading to arrive, on a new connection or after an answer."""
_OPEN_FILES = 8192


class Connection(H11Protocol):
    """Uvicorn waits for a heading without end, and when it is full it refuses the newest."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._silence: asyncio.TimerHandle | None = None
        self._await_request()
        if len(self.connections) > MAX_CONNECTIONS:
            everyone = (other for other in self.connections if isinstance(other, Connection))
            spare = min(everyone, key=lambda other: (other._serves_a_token, other._waiting_since_s))
            self.connections.discard(spare)
            spare.transport.abort()

    def on_response_complete(self) -> None:
        self._await_request()
        super().on_response_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        if self._silence:
            self._silence.cancel()
        super().connection_lost(exc)

    @property
    def _is_answering(self) -> bool:
        return self.cycle is not None and not self.cycle.response_complete

    @property
    def _serves_a_token(self) -> bool:
        return self._is_answering and "holder" in self.cycle.scope["state"]

    def _await_request(self) -> None:
        if self._silence:
            self._silence.cancel()
        self._waiting_since_s = self.loop.time()
        self._silence = self.loop.call_later(SILENCE_S, self._end_if_silent)

    def _end_if_silent(self) -> None:
        if not self._is_answering:
            self.transport.close()


def allow_more_open_files() -> None:
    """Unfinished TLS handshakes could use up the usual 1,024, and leave the journal none."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
