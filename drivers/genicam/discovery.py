"""Finds GigE Vision cameras whatever their addresses, and says what keeps one out of reach.

A camera on another subnet has no route for its answer, so it must be allowed to broadcast it.
viva-genicam's search does not allow that, nor does it tell which port a camera is on.
"""

import selectors
import socket
import struct
import sys
import time
from collections.abc import Generator, Iterable
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass
from enum import Enum, auto
from ipaddress import IPv4Address, IPv4Interface

from drivers.camera import CameraError
from drivers.genicam.device import FoundCamera
from drivers.genicam.network import CONTROL_PORT, HostInterface, host_interfaces, interface_to

SEARCH_S = 0.5
READDRESS_PATIENCE_S = 10.0
_EVERYONE = "255.255.255.255"
_COMMAND = struct.Struct(">BBHHH")
"""A key, flags, the command, the length of what follows and a request id."""
_KEY, _ACKNOWLEDGE, _MAY_BROADCAST = 0x42, 0x01, 0x10
_DISCOVERY, _DISCOVERY_ANSWER, _FORCE_IP = 0x0002, 0x0003, 0x0004
_ANSWER = struct.Struct(">HH4x10x6s20x4s12x4s16x32s32s")
"""The status and the command, then the MAC address, IP address, mask, vendor and model."""
_NEW_ADDRESS = struct.Struct(">2x6s12x4s12x4s16x")


class Obstacle(Enum):
    SUBNET = auto()
    """The camera and its port do not lie in each other's subnets."""
    ROUTE = auto()
    """They do, but packets for the camera leave by another port on the same subnet."""


@dataclass(frozen=True)
class Answer:
    address: IPv4Interface
    mac: str
    vendor: str
    model: str
    interface: HostInterface
    """The port that heard it."""

    @property
    def obstacle(self) -> Obstacle | None:
        ours, its = self.interface.address, self.address
        if its.ip not in ours.network or ours.ip not in its.network:
            return Obstacle.SUBNET
        routed = interface_to(str(its.ip))
        return None if routed and routed.name == self.interface.name else Obstacle.ROUTE

    @property
    def problem(self) -> str:
        """Its obstacle in words, or empty."""
        port, ip = self.interface, self.address.ip
        match self.obstacle:
            case Obstacle.SUBNET:
                return (
                    f"The camera on {port.name} has the address {self.address}, "
                    f"which is on another subnet than that port's {port.address}."
                )
            case Obstacle.ROUTE:
                routed = interface_to(str(ip))
                other = f"{routed.name}, whose subnet overlaps" if routed else "another port"
                return f"The camera at {ip} is on {port.name}, but packets for it leave by {other}."
            case None:
                return ""

    @property
    def found(self) -> FoundCamera:
        locator = f"gige://{self.address.ip}"
        return FoundCamera(locator, self.vendor, self.model, self.mac, self.problem)


def search(interfaces: Iterable[HostInterface] | None = None, until: str = "") -> list[Answer]:
    """One answer for each camera on those ports, or on all. It ends early once the camera with the
    IP or MAC address `until` answers from within reach.
    """
    answers: dict[tuple[str, IPv4Address], Answer] = {}
    with closing(_answers(host_interfaces() if interfaces is None else interfaces)) as heard:
        for answer in heard:
            key = answer.mac, answer.address.ip
            if key not in answers or answers[key].obstacle:
                answers[key] = answer
            if until in map(str, key) and not answer.obstacle:
                break
    return sorted(answers.values(), key=lambda answer: answer.address.ip)


def interfaces_beside(address: str) -> list[HostInterface]:
    """The ports whose subnets hold the address. Link-local ones all do."""
    return [each for each in host_interfaces() if IPv4Address(address) in each.address.network]


def readdress(camera: str, address: str) -> FoundCamera:
    """Move the camera with that IP or MAC address onto its port's subnet, until it restarts."""
    answers, wanted = search(), IPv4Address(address)
    name = camera.lower().removeprefix("gige://").replace("-", ":")
    named = [each for each in answers if name in (str(each.address.ip), each.mac.lower())]
    if len(named) != 1:
        others = ", ".join(f"{each.address.ip} ({each.mac})" for each in answers) or "none"
        raise ValueError(f"{camera} names {len(named)} of the cameras that answer: {others}.")
    [answer], subnet = named, named[0].interface.address.network
    taken = {subnet[0], subnet[-1], *(each.address.ip for each in answers)}
    taken |= {each.address.ip for each in host_interfaces()}
    if wanted not in subnet or wanted in taken:
        raise ValueError(f"The new address must be a free one in {subnet}, which {wanted} is not.")
    mac = bytes.fromhex(answer.mac.replace(":", ""))
    order = _NEW_ADDRESS.pack(mac, wanted.packed, subnet.netmask.packed)
    with _socket(str(answer.interface.address.ip)) as sender:
        _send(sender, answer.interface, _FORCE_IP, 0, order)
    deadline = time.monotonic() + READDRESS_PATIENCE_S
    while time.monotonic() < deadline:
        for moved in search([answer.interface], until=address):
            if (moved.mac, moved.address.ip) == (answer.mac, wanted):
                return moved.found
    raise CameraError(
        f"The camera did not move to {wanted}. It will not while a program holds it: close Xeneth "
        "and other viewers, or restart the camera, and try again."
    )


def _answers(interfaces: Iterable[HostInterface]) -> Generator[Answer]:
    """Each port's search has a UDP port of its own, which tells where an answer came in."""
    with ExitStack() as opened:
        selector = opened.enter_context(selectors.DefaultSelector())
        for interface in interfaces:
            with suppress(OSError):  # A port may go down, or allow no broadcast.
                sockets = [opened.enter_context(_socket(str(interface.address.ip)))]
                if sys.platform == "linux":  # There, a socket on an address hears no broadcast.
                    port = sockets[0].getsockname()[1]
                    sockets.append(opened.enter_context(_socket(_EVERYONE, port)))
                for each in sockets:
                    selector.register(each, selectors.EVENT_READ, (each, interface))
                for flags in (_ACKNOWLEDGE, _ACKNOWLEDGE | _MAY_BROADCAST):
                    _send(sockets[0], interface, _DISCOVERY, flags)
        deadline = time.monotonic() + SEARCH_S
        while selector.get_map() and (remaining_s := deadline - time.monotonic()) > 0:
            for key, _ in selector.select(remaining_s):
                listener, interface = key.data
                # Windows reports a refusal by nobody's port at the next receive.
                with suppress(OSError, ValueError, struct.error):
                    yield _parse(listener.recv(2048), interface)


def _socket(address: str, port: int = 0) -> socket.socket:
    with ExitStack() as opened:
        made = opened.enter_context(socket.socket(socket.AF_INET, socket.SOCK_DGRAM))
        made.setsockopt(socket.SOL_SOCKET, socket.SO_BROADCAST, True)
        made.setblocking(False)
        made.bind((address, port))
        opened.pop_all()
    return made


def _send(
    sender: socket.socket, interface: HostInterface, command: int, flags: int, data: bytes = b""
) -> None:
    """A broadcast leaves by the port whose address it comes from, and needs no route."""
    target = str(interface.address.ip) if interface.address.is_loopback else _EVERYONE
    head = _COMMAND.pack(_KEY, flags, command, len(data), 1 + flags)
    sender.sendto(head + data, (target, CONTROL_PORT))


def _parse(packet: bytes, interface: HostInterface) -> Answer:
    status, command, mac, ip, mask, *names = _ANSWER.unpack_from(packet)
    if (status, command) != (0, _DISCOVERY_ANSWER):
        raise ValueError("It is no answer to a search.")
    address = IPv4Interface((ip, int.from_bytes(mask).bit_count()))
    vendor, model = (name.partition(b"\0")[0].decode(errors="replace").strip() for name in names)
    return Answer(address, mac.hex(":").upper(), vendor, model, interface)
