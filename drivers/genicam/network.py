"""This computer's side of a GigE Vision link, and the registers that every such camera has."""

import socket
from dataclasses import dataclass
from enum import IntEnum
from ipaddress import IPv4Address, IPv4Interface
from pathlib import Path

import psutil

CONTROL_PORT = 3956
WANTED_SOCKET_BUFFER_BYTES = 4 << 20
"""What the `gige://` receiver asks for: seven of a Gobi's frames."""


class Register(IntEnum):
    ADDRESS = 0x0024
    CAPABILITIES = 0x0934
    TICKS_PER_SECOND_HIGH = 0x093C
    TICKS_PER_SECOND_LOW = 0x0940
    CONTROL = 0x0A00
    PACKET_SIZE = 0x0D04


CAN_RESEND = 0b100
CONTROLLED = 0b11
PACKET_SIZE_BITS = 0xFFFF
BIG_ENDIAN_PIXELS = 0x2000_0000
PACKET_FLAG_BITS = 0x7FFF_0000
"""Flags to keep beside the size. The one above them fires a test packet."""


@dataclass(frozen=True)
class HostInterface:
    name: str
    address: IPv4Interface
    mtu: int
    speed_mbit_s: int | None


def host_interfaces() -> list[HostInterface]:
    """Every IPv4 address of every interface that is up."""
    states = psutil.net_if_stats()
    return [
        HostInterface(
            name, IPv4Interface(f"{entry.address}/{entry.netmask}"), state.mtu, state.speed or None
        )
        for name, entries in psutil.net_if_addrs().items()
        if (state := states.get(name.partition(":")[0])) and state.isup
        for entry in entries
        if entry.family == socket.AF_INET and entry.netmask
    ]


def ports_without_address() -> list[str]:
    """Those with a live cable. No search can leave by them."""
    addressed = {each.name.partition(":")[0] for each in host_interfaces()}
    states = psutil.net_if_stats().items()
    return [name for name, state in states if state.isup and state.speed and name not in addressed]


def filters_by_route(interface: HostInterface) -> bool:
    """Whether Linux drops packets from addresses to which this port has no route."""
    settings = (
        Path("/proc/sys/net/ipv4/conf", name, "rp_filter") for name in ("all", interface.name)
    )
    return any(path.exists() and int(path.read_text("ascii")) for path in settings)


def interface_to(camera_address: str) -> HostInterface | None:
    """The interface that shares a subnet with the camera and that its packets leave by."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect((camera_address, CONTROL_PORT))  # Asks the routing table; sends nothing.
        except OSError:
            return None
        source = IPv4Address(probe.getsockname()[0])
    for interface in host_interfaces():
        address = interface.address
        if address.ip == source and IPv4Address(camera_address) in address.network:
            return interface
    return None


def socket_buffer_bytes() -> int:
    """How much of the wanted receive buffer the system grants."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, WANTED_SOCKET_BUFFER_BYTES)
        granted = probe.getsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF)
    return granted // 2 if psutil.LINUX else granted  # Linux adds as much again for its own use.
