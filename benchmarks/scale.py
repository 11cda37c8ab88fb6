"""Start-up, large galleries, large logs, long recordings and a whole live gate.

    python -m benchmarks.scale start|gallery|site|replay|idle|together [SIZE]

Everyone is simulated. `idle` and `together` need root on Linux and the packages in .ci/run.
"""

import argparse
import json
import os
import resource
import subprocess
import tempfile
import threading
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, contextmanager, suppress
from functools import partial
from itertools import cycle, islice
from multiprocessing import get_context
from pathlib import Path
from statistics import median

import httpx
import psutil

from benchmarks.crowd import enrol_many, log_many
from drivers.camera import Frame
from drivers.files.recording import RecordingWriter
from drivers.locator import open_camera
from drivers.stream import FrameStream
from recognize.decision.verdict import DEFAULT_FPIR
from tests.ears import MATCHER, image, view, views
from tests.peers.network import CAMERA, Network
from tests.peers.program import THERMEAR
from tests.serving import serving
from thermear.site.store.database import open_database
from thermear.site.store.people import People

RATE_HZ, PACKETS_A_FRAME = 50, 422
GIGE = f"gige://{CAMERA}?width=640&height=480&rate_hz={RATE_HZ}"
WALKS, WALKS_S = "sim://?scene=gate&person=3,4&seed=1&live=0", 10


def start(home, repeats=5):
    """The first `identify` after an install also compiles the descriptors."""
    enrol_many(home, 10)
    identify = ["identify", image(home.parent, 3, 15)]
    _command(home, "--help", repeats=repeats)
    _command(home, *identify, repeats=repeats)
    os.environ["NUMBA_CACHE_DIR"] = str(home.parent / "nothing compiled")
    print("With nothing compiled:")
    _command(home, *identify)


def gallery(home, people=100_000):
    """Both ears of each. A process of its own loads them, so that the memory is theirs alone."""
    enrol_many(home, people, crops_each=0)
    with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
        fresh.submit(_use_gallery, home).result()


def _use_gallery(home):
    seen, newcomer = view(3, 15), views(4)
    MATCHER.warm_up()
    with open_database(home) as engine:
        people = People(engine)
        with _timed("Load"):
            loaded = people.gallery(MATCHER, DEFAULT_FPIR)
            loaded.warm_up()
        with _timed("One probe, described already", repeats := 50):
            for _ in range(repeats):
                verdict = loaded.identify([seen])
        print(f"  It is {verdict.decision}: {verdict.person}, and should be Person 0.")
        changes = {
            "an enrolment": partial(people.enrol, "Newcomer", newcomer, MATCHER),
            "a suspension": partial(people.change, people.find("Person 9").id, suspended=True),
        }
        for name, change in changes.items():
            change()
            with _timed(f"A gate's update after {name}"):
                loaded = people.updated(loaded)
                loaded.warm_up()
    print(f"The process's peak: {_peak_mb(os.getpid())} MB")


def site(home, people=10_000):
    """With a hundred events a person."""
    enrol_many(home, people)
    log_many(home, 100 * people)
    print(f"The database: {(home / 'thermear.db').stat().st_size / 1e6:.0f} MB")
    probe, archive = image(home.parent, 3, 15), home.parent / "backup.zip"
    rows = (f"Person {n},{n},2040-01-31\n" for n in range(people // 2, people * 3 // 2))
    (staff := home.parent / "staff.csv").write_text("name,badge,last day\n" + "".join(rows))
    for arguments in (
        ["people", "list"],
        ["people", "list", "son 99"],
        ["people", "rename", "Person 1", "Person One"],
        ["people", "export", "Person 2", home.parent / "person.zip"],
        ["events"],
        ["events", "--person", "Person 11", "--decision", "identified"],
        ["events", "--kind", "enrol", "--decision", "identified"],
        ["events", "--csv", home.parent / "events.csv"],
        ["report"],
        ["people", "import", staff, "--yes"],
        ["calibrate", "threshold"],
        ["identify", probe],
        ["enroll", "Newcomer", image(home.parent, 4)],
        ["backup", archive],
        ["people", "erase", "Person 5", "--yes"],
    ):
        _command(home, *arguments)
    _command(home.parent / "restored", "restore", archive)
    _routes(home, probe, image(home.parent, 5))


def _routes(home, probe, newcomer):
    # One frame, so that the server spends nothing on drawing a scene.
    with serving(home, probe) as served:
        [person] = served.client.get("/api/people", params={"search": "Person One"}).json()
        theirs = f"/api/people/{person['id']}"
        enrolment = {"data": {"name": "Latecomer"}, "files": {"files": newcomer.read_bytes()}}
        for method, url, content in (
            ("GET", "/api/people", {}),
            ("GET", "/api/people?limit=50&offset=5000", {}),
            ("GET", "/api/people?search=son 99&limit=50", {}),
            ("GET", f"{theirs}/export", {}),
            ("GET", "/api/events", {}),
            ("GET", "/api/events?decision=unknown&limit=1000", {}),
            ("GET", f"/api/events?person_id={person['id']}&kind=passage", {}),
            ("GET", "/api/report", {}),
            ("GET", "/api/status", {}),
            ("GET", "/metrics", {}),
            ("POST", "/api/identify", {"files": {"file": probe.read_bytes()}}),
            ("POST", "/api/people", enrolment),
            ("PATCH", theirs, {"json": {"suspended": True}}),
            ("POST", f"{theirs}/erasure", {}),
        ):
            with _timed(f"{method} {url}", cpu_s=partial(_cpu_s, served.process.pid)):
                served.client.request(method, url, **content).raise_for_status()


def replay(home, seconds=600):
    """`watch` on a tenth of the length, and on the whole. Ten minutes take 18.5 GB of disk."""
    enrol_many(home, 10)
    for length_s in (seconds // 10, seconds):
        film = _film(home.parent / f"{length_s}s.tif", length_s)
        print(" ", _command(home, "watch", "--camera", film).splitlines()[-1])


def idle(home, seconds=10):
    """`watch` on a fake Gobi's still, noisy scene."""
    enrol_many(home, 10)
    command = [*THERMEAR, "watch", "--json", f"--home={home}", f"--camera={GIGE}"]
    with _fake_gobi(home), psutil.Popen(command, stdout=subprocess.PIPE) as program:
        while _frames_arrived() < 5 * RATE_HZ:  # until the shutter has settled
            time.sleep(0.5)
        for _ in range(3):
            spent_s, frames = _cpu_s(program.pid), _frames_arrived()
            time.sleep(seconds)
            share, frames = (_cpu_s(program.pid) - spent_s) / seconds, _frames_arrived() - frames
            print(f"{share:.1%} of a core at {frames / seconds:.0f} Hz")
        program.terminate()
        print(json.load(program.stdout))


def together(home, seconds=30):
    """`serve` on a fake Gobi that shows walks, while it records and one viewer watches."""
    with open_database(home) as engine:
        for number, person in enumerate((3, *range(5, 9))):
            People(engine).enrol(f"Person {number}", views(person), MATCHER)
    film, pictures = _film(home.parent / "walks.tif", WALKS_S), []

    def watch():
        with suppress(httpx.HTTPError):
            pictures.extend(time.monotonic() for _ in served.video())

    with _fake_gobi(home) as gobi:
        gobi("play", str(film))
        with serving(home, GIGE) as served:
            threading.Thread(target=watch, daemon=True).start()
            while not pictures:
                time.sleep(0.2)
            spent_s, start_s = _cpu_s(served.process.pid), time.monotonic()
            job = served.client.post("/api/recordings", json={"seconds": seconds}).json()
            while job["state"] == "running":
                time.sleep(1)
                job = served.client.get(f"/api/jobs/{job['id']}").json()
            wall_s, recorded = time.monotonic() - start_s, job["result"]
            share = (_cpu_s(served.process.pid) - spent_s) / wall_s
            print(
                f"{recorded['frames']} frames recorded in {recorded['seconds']:.1f} s, "
                f"{recorded['frames_lost']} lost; {len(pictures) / wall_s:.1f} pictures a second; "
                f"{share:.0%} of a core; {_peak_mb(served.process.pid)} MB at most"
            )
            passages = served.client.get("/api/events?kind=passage").json()
            print([event["person"] or event["decision"] for event in passages])
            status = served.client.get("/api/status").json()
            print(f"Recognition skipped {status['frames_skipped']} of {status['frames']} frames.")


@contextmanager
def _fake_gobi(home):
    """On a busy computer it makes fewer frames than it should, so each run gives its rate."""
    with closing(Network()) as namespaces, namespaces.entered() as network:
        yield network.start("gobi", home.parent, "GOBI-7")


def _frames_arrived():
    return psutil.net_io_counters(pernic=True)["host0"].packets_recv / PACKETS_A_FRAME


def _film(path, seconds):
    """Person 0 and a stranger, walking past again and again."""
    with open_camera(WALKS) as camera:
        walks = [frame.counts for frame in islice(FrameStream(camera), WALKS_S * RATE_HZ)]
        with closing(RecordingWriter(path, camera.info)) as writer:
            for number, counts in enumerate(islice(cycle(walks), seconds * RATE_HZ)):
                writer.write(Frame(counts, number, number / RATE_HZ, time.time()))
    return path


def _command(home, *arguments, repeats=1):
    """Prints the median times of a whole process, and gives its output."""
    times_s = []
    for _ in range(repeats):
        wall_s, cpu_s = time.perf_counter(), _children_cpu_s()
        command = [*THERMEAR, *arguments, "--home", home]
        output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
        times_s.append((_children_cpu_s() - cpu_s, time.perf_counter() - wall_s))
    label = " ".join(Path(argument).name for argument in arguments)
    _report(label, *map(median, zip(*times_s, strict=True)))
    return output


@contextmanager
def _timed(label, repeats=1, cpu_s=time.process_time):
    start_s, spent_s = time.perf_counter(), cpu_s()
    yield
    _report(label, (cpu_s() - spent_s) / repeats, (time.perf_counter() - start_s) / repeats)


def _report(label, cpu_s, wall_s):
    print(f"{label:<70}{cpu_s:8.3f} s of CPU {wall_s:8.3f} s in all", flush=True)


def _children_cpu_s():
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def _cpu_s(pid):
    return sum(psutil.Process(pid).cpu_times()[:2])


def _peak_mb(pid):
    kilobytes = Path(f"/proc/{pid}/status").read_text().partition("VmHWM:")[2].split()[0]
    return round(int(kilobytes) * 1024 / 1e6)


if __name__ == "__main__":
    benchmarks = {each.__name__: each for each in (start, gallery, site, replay, idle, together)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("benchmark", choices=benchmarks)
    parser.add_argument("size", type=int, nargs="*", help="People, seconds or repeats")
    options = parser.parse_args()
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as the commands set it
    with tempfile.TemporaryDirectory() as scratch:
        benchmarks[options.benchmark](Path(scratch, "home"), *options.size)
    print(f"load average: {psutil.getloadavg()[0]:.1f}")
