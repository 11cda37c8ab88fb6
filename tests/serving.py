"""`thermear serve` as its user runs it: another process, on loopback."""

import json
import subprocess
import threading
from contextlib import contextmanager
from dataclasses import dataclass
from types import SimpleNamespace

import httpx

from tests.peers.program import THERMEAR
from thermear.server.running import open_server
from thermear.settings import load_settings
from thermear.site.tokens import Role, Tokens


@dataclass
class Served:
    process: subprocess.Popen
    url: str
    token: str | None
    link: str
    client: httpx.Client
    """Signed in as the link's admin."""

    def passages(self):
        with self.client.stream("GET", "/api/events/stream") as response:
            for line in response.iter_lines():
                if line.startswith("data:"):
                    yield json.loads(line.removeprefix("data:"))

    def states(self):
        """What a console knows, after each message."""
        state = {}
        for news, _ in self.video(route="/api/live"):
            yield (state := state | news)

    def video(self, headers=None, route="/api/video"):
        """Each heading with its JPEG. Nothing is read until the next is asked for."""
        with self.client.stream("GET", route, headers=headers) as response:
            held = b""
            for chunk in response.iter_raw():
                held += chunk
                while (parts := held.partition(b"\n"))[1]:
                    heading, rest = json.loads(parts[0]), parts[2]
                    if len(rest) < (size := heading["jpeg_bytes"]):
                        break
                    held = rest[size:]
                    yield heading, rest[:size]


@contextmanager
def serving(home, camera, *options, verify=True):
    command = [*THERMEAR, "serve", "--json", "--home", home, "--camera", camera, "--port", "0"]
    with subprocess.Popen([*command, *options], stdout=subprocess.PIPE) as process:
        try:
            started = json.loads(process.stdout.readline())
            signed_in = {"Authorization": f"Bearer {started['link'].partition('=')[2]}"}
            with httpx.Client(
                base_url=started["url"],
                headers=signed_in,
                timeout=60,
                trust_env=False,
                verify=verify,
            ) as client:
                yield Served(process, **started, client=client)
        finally:
            process.terminate()


@contextmanager
def serving_here(home, camera="sim://?scene=empty", **settings):
    """On a thread of this process, for a test that must reach inside. `client` is an admin."""
    with open_server(load_settings(home, camera=camera, port=0, **settings)) as server:
        admin = {"Authorization": f"Bearer {Tokens(home).create('test', Role.ADMIN)}"}
        (thread := threading.Thread(target=server.run_until_stopped)).start()
        try:
            with httpx.Client(base_url=server.url, headers=admin, timeout=60, trust_env=False) as c:
                yield SimpleNamespace(url=server.url, client=c, service=server.service)
        finally:
            server.handle_exit(0, None)
            thread.join()
