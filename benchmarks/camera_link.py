"""The GigE Vision link against fake cameras, at a Gobi's 640x480, 16 bits and 50 Hz.

    python -m benchmarks.camera_link cpu|loss|record|faults [--seconds S]

Needs root on Linux and the packages in .ci/run: each run makes its own network namespaces.
"""

import argparse
import json
import signal
import statistics
import subprocess
import tempfile
import time
from contextlib import closing
from ctypes import CDLL, c_double, c_int, c_uint64, c_void_p
from functools import partial
from itertools import islice, pairwise
from pathlib import Path

import psutil

from drivers.camera import FrameStatus
from drivers.locator import open_camera
from drivers.stream import FrameStream
from tests.drivers.genicam.reading import eventually, good_after, read_until
from tests.peers.aravis import call
from tests.peers.network import CAMERA, Network
from tests.peers.program import THERMEAR, running

WIDTH, HEIGHT, RATE_HZ = 640, 480, 50
SETTINGS = f"?width={WIDTH}&height={HEIGHT}&rate_hz={RATE_HZ}"
MONO16 = 0x0110_0007
ROUNDS = 5


def cpu(network, seconds=6):
    """This process's time a frame: ours, and that of Aravis's own client by both its methods."""
    network.start("aravis")
    clients = {
        "thermear": _thermear_cpu_s,
        "aravis, ordinary socket": partial(_aravis_cpu_s, packet_socket=False),
        "aravis, packet socket (needs root)": partial(_aravis_cpu_s, packet_socket=True),
    }
    frames = round(seconds * RATE_HZ)
    rounds = [[client(frames) for client in clients.values()] for _ in range(ROUNDS)]
    for index, name in enumerate(clients):
        share = statistics.median(each[index] for each in rounds) / seconds
        ratio = statistics.median(each[0] / each[index] for each in rounds)
        print(f"{name}: {share:.1%} of a core; thermear costs {ratio:.2f} times as much")


def _thermear_cpu_s(frames):
    with open_camera(f"gige://{CAMERA}{SETTINGS}") as camera:
        return _cpu_s(camera.read, frames)


def _aravis_cpu_s(frames, packet_socket):
    gobject = CDLL("libgobject-2.0.so.0")
    camera = call("camera_new", CAMERA.encode(), None)
    call("camera_set_region", camera, 0, 0, WIDTH, HEIGHT, None)
    call("camera_set_pixel_format", camera, MONO16, None)
    call("camera_set_frame_rate", camera, c_double(RATE_HZ), None)
    call("camera_gv_set_packet_size", camera, 1500, None)
    call("camera_gv_set_packet_size_adjustment", camera, 0)
    call("camera_gv_set_stream_options", camera, 0 if packet_socket else 1)
    stream = call("camera_create_stream", camera, None, None, None)
    gobject.g_object_set(stream, b"socket-buffer", 0, b"socket-buffer-size", 4 << 20, c_void_p())
    for _ in range(16):
        call("stream_push_buffer", stream, call("buffer_new_allocate", WIDTH * HEIGHT * 2))
    call("camera_start_acquisition", camera, None)

    def read():
        buffer = call("stream_timeout_pop_buffer", stream, c_uint64(1_000_000))
        whole = call("buffer_get_status", buffer, returns=c_int) == 0
        call("stream_push_buffer", stream, buffer)
        return whole

    spent_s = _cpu_s(read, frames)
    call("camera_stop_acquisition", camera, None)
    gobject.g_object_unref(stream)
    gobject.g_object_unref(camera)
    return spent_s


def _cpu_s(read, frames):
    read()
    start_s = time.process_time()
    whole = sum(bool(read()) for _ in range(frames))
    if whole < 0.98 * frames:
        raise RuntimeError(
            f"Only {whole} of {frames} frames came whole, so the times mean nothing."
        )
    return time.process_time() - start_s


def loss(network, seconds=200):
    """The kernel drops one stream packet in 1,000 at random, resent ones and trailers too."""
    network.start("viva", {}, loopback=True)
    with open_camera(f"gige://127.0.0.1{SETTINGS}") as camera:
        network.drop("udp sport != 3956 udp dport != 3956 numgen random mod 1000 0 counter")
        whole = sum(1 for _ in islice(FrameStream(camera), round(seconds * RATE_HZ)))
        losses = camera.losses
    rules = subprocess.run(["nft", "list", "ruleset"], capture_output=True, text=True).stdout
    dropped = rules.partition("packets ")[2].split()[0]
    made = whole + losses.total()
    print(f"{dropped} packets dropped; {whole} of {made} frames whole ({whole / made:.3%})")
    print(f"lost: {json.dumps(losses)}")


def record(network, seconds=600):
    """`thermear record`, with its memory sampled every second. Ten minutes take 18.5 GB of disk."""
    network.start("aravis")
    with tempfile.TemporaryDirectory() as home:
        command = [*THERMEAR, "record"]
        options = [f"--camera=gige://{CAMERA}{SETTINGS}", f"--seconds={seconds}", f"--home={home}"]
        memory_mb = []
        with psutil.Popen([*command, *options, "--json"], stdout=subprocess.PIPE) as program:
            while program.poll() is None:
                memory_mb.append(program.memory_info().rss / 1e6)
                time.sleep(1)
            result = json.load(program.stdout)
    tenth = len(memory_mb) // 10
    early, late = map(statistics.median, (memory_mb[tenth : 2 * tenth], memory_mb[-tenth:]))
    print(f"{result['frames']} frames, {result['frames_lost']} lost {result['losses']}")
    print(f"memory: {early:.0f} MB early, {late:.0f} MB late, {max(memory_mb):.0f} MB at most")


def faults(network, seconds=8):
    """A Gobi's way back after outages of up to `seconds`, and how soon Ctrl-C ends a recording."""
    with tempfile.TemporaryDirectory() as home:
        gobi = network.start("gobi", home, "GOBI-7")
        outages = {
            "port": [partial(network.at_host, f"ip link set host0 {to}") for to in ("down", "up")],
            "cable": (network.unplug, network.plug_in),
            "power": (gobi.power_off, gobi.power_on),
        }
        with open_camera(f"gige://{CAMERA}{SETTINGS}") as camera:
            for name, (cut, restore) in outages.items():
                for away_s in (seconds / 2**halvings for halvings in range(5)):
                    cut()
                    time.sleep(away_s)
                    restore()
                    print(f"{name} out for {away_s:g} s: {_way_back(camera)}")
        for name, harm in {"live": network.mend, "dead": network.drop}.items():
            path = Path(home, f"{name}.tif")
            with running(
                "record", f"--camera=gige://{CAMERA}", "--out", path, "--home", home
            ) as program:
                eventually(path.exists, 30)
                time.sleep(1)
                harm()
                time.sleep(0.5)
                start_s = time.monotonic()
                program.send_signal(signal.SIGINT)
                status = program.wait()
            print(
                f"Ctrl-C on a {name} link: exit {status} after {time.monotonic() - start_s:.2f} s"
            )


def _way_back(camera):
    """Up to the last pause: a few stale frames may come before the driver has to reconnect."""
    back_s = time.time()
    frames = read_until(camera, good_after(back_s + 5), 30)
    usable = [frame for frame in frames if frame.status is FrameStatus.OK]

    def steady_after_s(some):
        times_s = [0, *(frame.host_time_s - back_s for frame in some if frame.host_time_s > back_s)]
        return max(
            (late for early, late in pairwise(times_s) if late - early > 0.2), default=times_s[1]
        )

    return (
        f"frames after {steady_after_s(frames):.1f} s, usable after {steady_after_s(usable):.1f} s"
    )


if __name__ == "__main__":
    benchmarks = {benchmark.__name__: benchmark for benchmark in (cpu, loss, record, faults)}
    parser = argparse.ArgumentParser(description=__doc__, argument_default=argparse.SUPPRESS)
    parser.add_argument("benchmark", choices=benchmarks)
    parser.add_argument("--seconds", type=float)
    arguments = vars(parser.parse_args())
    with closing(Network()) as namespaces, namespaces.entered() as network:
        benchmarks[arguments.pop("benchmark")](network, **arguments)
    print(f"load average: {psutil.getloadavg()[1]:.1f}")
