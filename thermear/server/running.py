"""Runs the gate and its server until it is told to stop."""

import asyncio
import ipaddress
import logging
import socket
import ssl
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from types import FrameType

import uvicorn

from thermear.server.app import create_app
from thermear.server.connections import Connection, allow_more_open_files
from thermear.service.service import Service
from thermear.settings import Settings
from thermear.site.home import Home

_LOOPBACK_NAMES = ["localhost", "127.0.0.1", "[::1]"]
_UNSENT_BYTES = 2**16


class Server(uvicorn.Server):
    def __init__(self, settings: Settings, service: Service, listener: socket.socket) -> None:
        self.service, self._listener = service, listener
        address = ipaddress.ip_address(listener.getsockname()[0])
        host = socket.gethostname() if address.is_unspecified else settings.host
        host = f"[{host}]" if ":" in host else host
        self.url = f"http{'s' * bool(settings.tls_cert)}://{host}:{listener.getsockname()[1]}"
        config = uvicorn.Config(
            create_app(service, [host, *_LOOPBACK_NAMES, *settings.allowed_hosts]),
            ssl_certfile=settings.tls_cert,
            ssl_keyfile=settings.tls_key,
            http=Connection,
            ws="none",
            log_level="warning",
            access_log=False,  # a search's address holds a name
            server_header=False,
            timeout_graceful_shutdown=1,
        )
        try:
            config.load()
        except (ssl.SSLError, OSError) as error:
            raise ValueError(f"Cannot load the TLS certificate and key: {error}.") from error
        logging.getLogger("uvicorn.error").addFilter(_is_not_cancellation)
        super().__init__(config)

    def run_until_stopped(self) -> None:
        allow_more_open_files()
        self.run([self._listener])

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """Being told to stop is no failure, so the signal is not raised again."""
        self.should_exit = True
        self.service.stop()


@contextmanager
def open_server(settings: Settings) -> Iterator[Server]:
    """Already listening, so its address can be given out at once."""
    with _listen(settings) as listener, Home(settings) as home, Service(home) as service:
        yield Server(settings, service, listener)


def _listen(settings: Settings) -> socket.socket:
    try:
        family, *_, address = socket.getaddrinfo(settings.host, settings.port)[0]
        local = ipaddress.ip_address(address[0]).is_loopback
        if not (local or settings.tls_cert or settings.plain_http):
            raise ValueError(
                f"On {settings.host}, tokens and ears would cross the network unencrypted. Give "
                "--tls-cert and --tls-key, or --plain-http if something else encrypts the link."
            )
        return _for_video(socket.create_server(address, family=family))
    except OSError as error:
        raise ValueError(
            f"Cannot listen on {settings.host}, port {settings.port}: {error.strerror}. "
            "Choose another --host or --port."
        ) from error


def _for_video(listener: socket.socket) -> socket.socket:
    """Its connections send at once, and a slow one skips pictures rather than queue them."""
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_NOTSENT_LOWAT"):
        with suppress(OSError):
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NOTSENT_LOWAT, _UNSENT_BYTES)
    return listener


def _is_not_cancellation(record: logging.LogRecord) -> bool:
    """Stopping cuts a long request short, which is no cause for a traceback."""
    return not (record.exc_info and isinstance(record.exc_info[1], asyncio.CancelledError))
