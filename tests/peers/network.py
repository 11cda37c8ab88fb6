"""Two network namespaces and a cable between them, so that no broadcast leaves the test."""

import ctypes
import json
import os
import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path

HOST = "192.0.2.1"
CAMERA = "192.0.2.2"
CLONE_NEWNET = 0x4000_0000
TOOLS = ("ip", "nft", "nsenter", "unshare")
ROOT = Path(__file__).parents[2]


@cache
def can_isolate():
    tools = all(map(shutil.which, TOOLS))
    return tools and subprocess.run(["unshare", "-n", "true"], capture_output=True).returncode == 0


class Peer:
    """A camera's process. It answers a line of JSON with another, and ends with its input."""

    def __init__(self, command):
        self._command = command
        self.power_on()

    def power_on(self):
        self.process = subprocess.Popen(
            self._command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, cwd=ROOT
        )
        if not self.process.stdout.readline():
            self.power_off()
            raise RuntimeError(f"{self._command} did not start")

    def power_off(self):
        if self.process.returncode is None:
            with self.process:
                self.process.kill()

    def __call__(self, method, *arguments):
        print(json.dumps([method, *arguments]), file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())


def serve(camera):
    """The other end of `Peer`."""
    print("ready", flush=True)
    for line in sys.stdin:
        method, *arguments = json.loads(line)
        print(json.dumps(getattr(camera, method)(*arguments)), flush=True)


class Network:
    """Make one a process: libraries keep their threads, and a thread keeps its namespace."""

    def __init__(self):
        holder = ["unshare", "-n", "sh", "-c", "ip link set lo up; echo ready; exec cat"]
        self._host, self._camera = Peer(holder), Peer(holder)

    def close(self):
        self._host.power_off()
        self._camera.power_off()

    @contextmanager
    def entered(self):
        """Put this thread, and all that it starts, at the host's end of a new cable."""
        with ExitStack() as self._undo:
            outside = self._undo.enter_context(Path("/proc/thread-self/ns/net").open())
            with Path(f"/proc/{self._host.process.pid}/ns/net").open() as inside:
                _join(inside)
            self._undo.callback(_join, outside)
            far_end = self._camera.process.pid
            self.at_host(f"ip link add host0 type veth peer name camera0 netns {far_end}")
            self._undo.callback(self.at_host, "ip link delete host0; nft flush ruleset")
            self.at_host(f"ip address add {HOST}/24 brd + dev host0; ip link set host0 up")
            self.at_camera(f"ip address add {CAMERA}/24 brd + dev camera0")
            self.plug_in()
            yield self

    def start(self, module, *arguments, loopback=False):
        """Power up the camera of `tests/peers/<module>.py`, at the cable's far end or here."""
        command = [sys.executable, "-m", f"tests.peers.{module}", *map(_text, arguments)]
        peer = Peer([*_within(self._host if loopback else self._camera), *command])
        self._undo.callback(peer.power_off)
        return peer

    def at_host(self, script):
        subprocess.run([*_within(self._host), "sh", "-ec", script], check=True)

    def at_camera(self, script):
        subprocess.run([*_within(self._camera), "sh", "-ec", script], check=True)

    def set_addresses(self, host, camera):
        """Leaves neither end a default route, as on a cable of the camera's own."""
        for at, port, address in (
            (self.at_host, "host0", host),
            (self.at_camera, "camera0", camera),
        ):
            at(f"ip address flush dev {port}; ip route flush dev {port}")
            if address:
                at(f"ip address add {address} brd + dev {port}")

    def add_idle_port(self, address):
        """A second adapter of the host's, with a live cable and no camera on it."""
        self.at_host("ip link add idle0 type veth peer name idle1; ip link set idle1 up")
        self._undo.callback(self.at_host, "ip link delete idle0")
        self.at_host(f"ip address add {address} brd + dev idle0; ip link set idle0 up")

    def plug_in(self):
        self.at_camera("ip link set camera0 up; ip route add default dev camera0")

    def unplug(self):
        self.at_camera("ip link set camera0 down")

    def drop(self, condition=""):
        """Lose the packets to the host that meet an nftables condition, or all of them."""
        chain = "add table ip faults; add chain ip faults in { type filter hook input priority 0; }"
        self.at_host(f"nft '{chain}; add rule ip faults in {condition} drop'")

    def drop_stream_packets(self, one_in):
        self.drop(f"udp sport != 3956 numgen random mod {one_in} 0")

    def mend(self):
        self.at_host("nft flush ruleset")


def _text(argument):
    return json.dumps(argument) if isinstance(argument, dict) else str(argument)


def _within(holder):
    return ["nsenter", f"--net=/proc/{holder.process.pid}/ns/net"]


def _join(namespace):
    if ctypes.CDLL(None, use_errno=True).setns(namespace.fileno(), CLONE_NEWNET):
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
