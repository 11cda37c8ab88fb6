"""How soon a door hears of a decision, and whether anything can keep it waiting.

    python -m benchmarks.doors grants backlog flood

All peers are real and on loopback: mosquitto, libosdp's control panel on a pseudo-terminal, and an
HTTP server. A pseudo-terminal has no baud rate, so it adds no time on the wire.
"""

import argparse
import asyncio
import io
import json
import queue
import socket
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path

import httpx
import numpy as np
from PIL import Image

from tests.gates import STRANGER, gate_at, named
from tests.peers.mosquitto import Mosquitto
from tests.peers.panel import Bus
from tests.peers.receiver import Receiver
from tests.serving import serving
from tests.waiting import eventually
from thermear.service.journal import FORMAT_VERSION, Journal
from thermear.settings import load_settings
from thermear.site.home import Home
from thermear.site.store.events import Event, Kind
from thermear.site.tokens import Role, Tokens

GRANTS = 100


def grants(folder):
    """From the decision, through the journal's write to disk, to all three outputs at once."""
    arrivals = {name: queue.Queue() for name in ("webhook", "mqtt", "osdp")}

    def arrive(name, is_grant=True):
        if is_grant:
            arrivals[name].put(time.perf_counter())

    with ExitStack() as peers:
        receiver, broker, bus = (
            peers.enter_context(closing(peer)) for peer in (Receiver(), Mosquitto(folder), Bus())
        )
        receiver.on_taken = lambda body: arrive("webhook", json.loads(body)["type"] == "grant")
        subscriber = broker.subscribe().client
        subscriber.on_message = lambda _, __, got: arrive("mqtt", got.topic.endswith("h/grant"))
        outputs = {"webhook": receiver.url, "mqtt": broker.url, "osdp": bus.device}
        gate = peers.enter_context(gate_at(folder / "home", **outputs))
        key = bytes.fromhex((folder / "home/osdp.key").read_text())
        bus.start_panel(key, on_card=lambda: arrive("osdp"))
        eventually(lambda: not gate.output_faults())
        ada, rng = gate.add("Ada", badge="1007"), np.random.default_rng(0)
        waits_ms, writes_ms = {name: [] for name in arrivals}, []
        for _ in range(GRANTS):
            gate.decide(STRANGER)
            time.sleep(rng.uniform(0.3, 0.4))
            decided_s = time.perf_counter()
            gate.decide(named(ada))
            writes_ms.append(1000 * (time.perf_counter() - decided_s))
            for name, arrived in arrivals.items():
                waits_ms[name].append(1000 * (arrived.get(timeout=5) - decided_s))
        time.sleep(1)
    print(f"the write to disk: {_spread(writes_ms)}")
    for name, waits in waits_ms.items():
        print(f"{name}: {_spread(waits)}; {arrivals[name].qsize()} more for {GRANTS} strangers")


def backlog(folder):
    """Storing the events that waited while the database was away."""
    cpu_s = {}
    for count in (10, 1000, 10_000):  # the first only warms up
        with Home(load_settings(folder / str(count))) as home:
            events, waiting = home.events, home.folder / "journal"
            waiting.mkdir()
            for _ in range(count):
                event = Event.of(STRANGER.verdict, Kind.PASSAGE, "north")
                row = json.dumps({"version": FORMAT_VERSION} | event.row(), default=str)
                (waiting / f"{event.id}.json").write_text(row)
            last, started_s = waiting / f"{event.id}.json", time.process_time()
            with closing(Journal(home.folder, events, ["webhook"])):
                eventually(lambda last=last: not last.exists(), 300)
            cpu_s[count] = time.process_time() - started_s
    ratio = cpu_s[10_000] / cpu_s[1000]
    print(f"10,000 waiting events: {cpu_s[10_000]:.1f} s of CPU, {ratio:.1f} times 1,000's")


def flood(folder):
    """Claims and health checks on new connections, while other clients misbehave."""
    Image.fromarray(np.zeros((5000, 5000), np.uint8)).save(vast := io.BytesIO(), "PNG")

    async def probe(client, title):
        waits_ms, healthy = [], 0
        for _ in range(20):
            started_s = time.perf_counter()
            claim = await client.post("/api/claims", json={"person": "nobody"})
            waits_ms.append(1000 * (time.perf_counter() - started_s))
            assert claim.status_code == 404
            healthy += (await client.get("/healthz")).is_success
            await asyncio.sleep(0.3)
        print(f"{title}: claims {_spread(waits_ms)}; healthy {healthy} of 20")

    async def run(served):
        reader = {"Authorization": f"Bearer {Tokens(folder).create('flood', Role.READ_ONLY)}"}
        limits = httpx.Limits(max_connections=None, max_keepalive_connections=0)
        options = {"headers": served.client.headers, "limits": limits, "trust_env": False}
        async with httpx.AsyncClient(base_url=served.url, timeout=60, **options) as client:
            await probe(client, "idle")
            with ExitStack() as held:
                for _ in range(505):
                    address = ("127.0.0.1", client.base_url.port)
                    held.enter_context(socket.create_connection(address))
                await probe(client, "505 silent connections")
            upload = {"files": {"file": vast.getvalue()}, "headers": reader}
            posts = [client.post("/api/identify", **upload) for _ in range(100)]
            uploads = [*map(asyncio.create_task, posts)]
            await asyncio.sleep(2)
            await probe(client, "100 uploads of 25 megapixels")
            for task in uploads:
                task.cancel()

    with serving(folder, "sim://?scene=empty") as served:
        eventually(lambda: served.client.get("/healthz").is_success)
        asyncio.run(run(served))


def _spread(waits_ms):
    median, high, worst = np.quantile(waits_ms, (0.5, 0.95, 1))
    return f"median {median:.0f} ms, 95th percentile {high:.0f} ms, worst {worst:.0f} ms"


if __name__ == "__main__":
    parts = {part.__name__: part for part in (grants, backlog, flood)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="+", choices=parts)
    for name in parser.parse_args().parts:
        with tempfile.TemporaryDirectory() as scratch:
            parts[name](Path(scratch))
