"""Checks of the network between this computer and a GigE Vision camera."""

from ipaddress import IPv4Address

from drivers.camera import CameraInfo
from drivers.genicam.camera import GigeLink
from drivers.genicam.diagnosis.findings import Finding, Verdict
from drivers.genicam.network import WANTED_SOCKET_BUFFER_BYTES, HostInterface, host_interfaces

PACKET_HEADER_BYTES = 36
WIRE_OVERHEAD_BYTES = 38
"""Ethernet's framing and the gap that follows a packet."""


def check_subnet(address: str | None, interface: "HostInterface | None") -> Finding:
    """With no address, no camera has answered."""
    if interface:
        detail = f"{address} is on the subnet of {interface.name} ({interface.address})."
        return Finding("subnet", Verdict.OK, detail)
    up = [each for each in host_interfaces() if not each.address.is_loopback]
    searched = ", ".join(f"{each.name} ({each.address})" for each in up) or "none"
    if address is None:
        detail = f"No camera answered. Interfaces that are up: {searched}."
        advice = "Without DHCP a camera takes an address in 169.254.0.0/16. Give its port one too."
        ours, prefix, mask = "169.254.1.1", 16, "255.255.0.0"
    else:
        detail = f"{address} is on no subnet of this computer. Interfaces that are up: {searched}."
        advice = "Give the camera's port an address beside the camera's."
        camera = int(IPv4Address(address))
        ours = str(IPv4Address(camera & ~0xFF | (2 if camera & 0xFF == 1 else 1)))
        prefix, mask = 24, "255.255.255.0"
    return Finding(
        "subnet",
        Verdict.PROBLEM,
        detail,
        advice,
        linux=f"sudo ip address add {ours}/{prefix} dev PORT && sudo ip link set PORT up",
        windows=f'netsh interface ipv4 add address "PORT" {ours} {mask}',
    )


def check_mtu(link: "GigeLink", interface: "HostInterface") -> Finding:
    detail = f"Packets are {link.packet_size} bytes, and {interface.name} takes {interface.mtu}."
    if link.packet_size <= interface.mtu:
        return Finding("mtu", Verdict.OK, detail)
    return Finding(
        "mtu",
        Verdict.PROBLEM,
        detail,
        "Leave packet_size out, or raise the MTU here and on every switch on the way.",
        linux=f"sudo ip link set {interface.name} mtu {link.packet_size}",
        windows=f"Device Manager > {interface.name} > Advanced > Jumbo Packet",
    )


def check_bandwidth(
    info: "CameraInfo", link: "GigeLink", interface: "HostInterface"
) -> Finding | None:
    if not (info.rate_hz and interface.speed_mbit_s):
        return None
    pixel_bits = info.width * info.height * (8 if info.bit_depth == 8 else 16)
    overhead = (link.packet_size + WIRE_OVERHEAD_BYTES) / (link.packet_size - PACKET_HEADER_BYTES)
    needed = pixel_bits * info.rate_hz * overhead / 1e6
    detail = f"The stream needs {needed:.0f} Mbit/s of {interface.speed_mbit_s}."
    if needed < 0.9 * interface.speed_mbit_s:
        return Finding("bandwidth", Verdict.OK, detail)
    return Finding(
        "bandwidth",
        Verdict.PROBLEM,
        detail,
        "Use a gigabit port and switch, and a cable with all four pairs (Cat 5e or better).",
        linux=f"sudo ethtool -s {interface.name} autoneg on",
        windows=f"Device Manager > {interface.name} > Advanced > Speed & Duplex > Auto Negotiation",
    )


def check_socket_buffer(granted_bytes: int) -> Finding:
    wanted = WANTED_SOCKET_BUFFER_BYTES
    detail = f"The system grants {granted_bytes >> 10} KiB of the {wanted >> 10} KiB asked for."
    if granted_bytes >= wanted:
        return Finding("socket buffer", Verdict.OK, detail)
    return Finding(
        "socket buffer",
        Verdict.WARNING,
        detail,
        "A frame comes in one burst, so a short pause of this computer loses packets.",
        linux=f"sudo sysctl -w net.core.rmem_max={wanted} (put it in /etc/sysctl.d/ to keep it)",
        windows="Device Manager > the adapter > Advanced > Receive Buffers > the maximum",
    )
