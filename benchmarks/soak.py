"""`serve` on PostgreSQL through camera drop-outs, a dead webhook, a database crash and `kill -9`.

python -m benchmarks.soak [MINUTES]

An enrolment is acknowledged by its 201, and an event by appearing on the stream.
"""

import itertools
import sys
import tempfile
import threading
import time
from contextlib import closing, suppress
from pathlib import Path

import httpx
import psutil

from tests.ears import image
from tests.peers.postgres import Postgres
from tests.peers.receiver import Receiver
from tests.serving import serving
from tests.waiting import eventually
from thermear.site.store.database import open_database
from thermear.site.store.events import EventFilter, Events
from thermear.site.store.people import People

CAMERA = "sim://?person=1,2,3,4,5,6&dropout=50"
STEP_S = 10
LIVES = (0.05, 0.05, 0.9)
"""Shares of the run. The first two end by `kill -9`, the second with the database away."""


def listen(served, events):
    with suppress(httpx.HTTPError):
        for event in served.passages():
            events.add(event["id"])


def enrol(served, folder, person):
    files = [("files", image(folder, person, angle).read_bytes()) for angle in (10, 170)]
    return served.client.post("/api/people", data={"name": f"P{person}"}, files=files).is_success


def main(minutes, folder, postgres, receiver):
    url, home, newcomers = postgres.new_database(), folder / "home", itertools.count(1)
    events, people, memory_mb = set(), set(), []
    for life, share in enumerate(LIVES):
        with serving(home, CAMERA, "--database", url, "--webhook", receiver.url) as served:
            threading.Thread(target=listen, args=(served, events), daemon=True).start()
            steps = round(60 * minutes * share / STEP_S)
            crash = {1: steps - 2, 2: steps // 2}.get(life)
            for step in range(steps):
                end_s = time.monotonic() + STEP_S
                receiver.status = 204 if life == 2 and step > 2 * steps // 3 else 500
                if step == crash:
                    postgres.stop()
                if life == 2 and step == crash + 4:
                    postgres.start()
                if step % 2 == 0 and enrol(served, folder, person := next(newcomers)):
                    people.add(f"P{person}")
                time.sleep(max(end_s - time.monotonic(), 0))
                memory_mb.append(psutil.Process(served.process.pid).memory_info().rss >> 20)
            if life < 2:
                served.process.kill()
            else:
                acknowledged = events.copy()
                eventually(lambda own=acknowledged: own <= delivered(receiver), 120)
        if life == 1:
            postgres.start()
    with open_database(home, url) as engine:
        stored = {event.id for event in Events(engine).all(EventFilter())}
        enrolled = {person.name for person in People(engine).list()}
    print(f"Enrolments lost: {len(people - enrolled)} of {len(people)}")
    print(f"Events lost: {len(acknowledged - stored)} of {len(acknowledged)}")
    print(f"Webhooks undelivered: {len(acknowledged - delivered(receiver))}")
    tenth = steps // 10
    peaks = [max(memory_mb[-steps:][at : at + tenth]) for at in range(0, 10 * tenth, tenth)]
    print(f"The last process's peak memory in each tenth of its life, MB: {peaks}")


def delivered(receiver):
    return {headers["webhook-id"] for _, headers in receiver.taken}


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as scratch,
        closing(Postgres()) as database,
        closing(Receiver()) as door,
    ):
        main(float(sys.argv[1]) if sys.argv[1:] else 30, Path(scratch), database, door)
