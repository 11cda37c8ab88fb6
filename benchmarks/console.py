"""The console in Chromium: video's rate and delay, viewers' cost, and a long list of people.

python -m benchmarks.console [SECONDS]

The camera is a recording of simulated walks, played at 50 Hz, because drawing the simulator's
frames takes more of the processor than all that is measured here.
"""

import sys
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path

import httpx
import numpy as np

from acquire.operator import Operator
from acquire.recording import record_take
from benchmarks.crowd import enrol_many
from drivers.locator import open_camera
from tests.browsing import browsing
from tests.serving import serving

PEOPLE = 10_000

# Counted at the browser's next paint, so a picture that is drawn over before then is not.
WATCH = """(seconds) => new Promise((resolve) => {
    const delaysMs = [];
    let latest = null;
    addEventListener("video", ({ detail }) => {
        if (!detail.live) return;
        if (!latest) requestAnimationFrame(() => {
            delaysMs.push(Date.now() - 1000 * latest.taken_s);
            latest = null;
        });
        latest = detail;
    });
    setTimeout(() => resolve(delaysMs), 1000 * seconds);
})"""

OPEN = """(selector) => new Promise((resolve) => {
    const look = () =>
        document.querySelector(selector) ? resolve(performance.now()) : requestAnimationFrame(look);
    look();
})"""


def main(seconds: int = 15) -> None:
    with tempfile.TemporaryDirectory() as scratch, browsing() as browser:
        film = Path(scratch, "walks.tif")
        with open_camera("sim://?scene=gate&person=3,4&live=0") as camera:
            record_take(camera, film, 2 * seconds + 20, None, Operator())
        with serving(Path(scratch, "home"), film) as served:
            page = browser.new_page(viewport={"width": 1366, "height": 768})
            page.goto(served.link)
            page.locator(".passages li").first.wait_for()
            print(f"One viewer: {video(page, seconds)}")
            print(f"Five, one stalled: {crowd(served, page, seconds)}")
            page.close()
        enrol_many(home := Path(scratch, "crowded"), PEOPLE)
        with serving(home, "sim://?scene=empty") as served:
            print(f"People page, of {PEOPLE}: {people_page(served, browser.new_page())}")


def video(page, seconds: float) -> str:
    delays_ms = page.evaluate(WATCH, seconds)
    median, late = np.percentile(delays_ms, (50, 99))
    return (
        f"{len(delays_ms) / seconds:.1f} pictures a second, "
        f"{median:.0f} ms late (99th percentile {late:.0f} ms)"
    )


def crowd(served, page, seconds: float) -> str:
    """The page, three programs that read the stream, and one that has stopped reading."""
    sizes = []

    def read() -> None:
        with suppress(httpx.HTTPError):
            sizes.extend(len(jpeg) for _, jpeg in served.video())

    next(stalled := served.video())
    for _ in range(3):
        threading.Thread(target=read, daemon=True).start()
    job = served.client.post("/api/recordings", json={"seconds": seconds}).json()
    seen = video(page, seconds)
    while job["state"] == "running":
        time.sleep(0.2)
        job = served.client.get(f"/api/jobs/{job['id']}").json()
    stalled.close()
    recorded = job["result"]
    return (
        f"{seen}; {np.mean(sizes) / 1000:.0f} kB a picture; recorded {recorded['frames']} frames "
        f"in {recorded['seconds']:.1f} s and lost {recorded['frames_lost']}"
    )


def people_page(served, page) -> str:
    """From a reload, with none of the console's files cached."""
    page.goto(served.link)
    page.get_by_role("link", name="People").click()
    opened_ms = []
    for _ in range(5):
        page.reload(wait_until="commit")
        opened_ms.append(page.evaluate(OPEN, ".people tbody tr"))
    started_s = time.perf_counter()
    page.get_by_role("searchbox").fill("son 9999")
    page.evaluate(OPEN, ".people tbody tr:only-child")
    return (
        f"opens in {np.median(opened_ms):.0f} ms (slowest of 5: {max(opened_ms):.0f} ms), "
        f"searches in {1000 * (time.perf_counter() - started_s):.0f} ms"
    )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
