"""Checks of the network between this computer and a GigE Vision camera."""

from collections.abc import Iterator
from ipaddress import IPv4Address, IPv4Interface

from drivers.camera import CameraInfo
from drivers.genicam.camera import GigeLink
from drivers.genicam.diagnosis.findings import Finding, Verdict
from drivers.genicam.discovery import Answer, Obstacle
from drivers.genicam.network import (
    WANTED_SOCKET_BUFFER_BYTES,
    HostInterface,
    filters_by_route,
    host_interfaces,
    ports_without_address,
)

PACKET_HEADER_BYTES = 36
WIRE_OVERHEAD_BYTES = 38
"""Ethernet's framing and the gap that follows a packet."""


def check_reach(answer: Answer) -> Finding:
    """Of a camera that answered a search."""
    port, camera = answer.interface, answer.address
    match answer.obstacle:
        case Obstacle.SUBNET:
            advice = (
                "Give the port an address beside the camera's, as below. Or move the camera until "
                f"it restarts: thermear cameras --readdress {camera.ip} --to ADDRESS, with a free "
                f"address in {port.address.network}."
            )
            return _add_address(answer.problem, advice, _neighbour(camera), port.name)
        case Obstacle.ROUTE:
            return Finding(
                "route",
                Verdict.PROBLEM,
                answer.problem,
                "Send the camera's packets by its own port, as below, or switch the other off.",
                linux=f"sudo ip route add {camera.ip}/32 dev {port.name}",
                windows=f'netsh interface ipv4 add route {camera.ip}/32 "{port.name}"',
            )
        case None:
            return check_subnet(str(camera.ip), port)


def check_subnet(address: str, interface: HostInterface | None) -> Finding:
    if interface:
        detail = f"{address} is on the subnet of {interface.name} ({interface.address})."
        return Finding("subnet", Verdict.OK, detail)
    detail = f"{address} is on no subnet of this computer. Interfaces that are up: {_up()}."
    camera = IPv4Interface((address, 16 if IPv4Address(address).is_link_local else 24))
    advice = "Give the camera's port an address beside the camera's."
    return _add_address(detail, advice, _neighbour(camera), _bare_port())


def explain_silence() -> Iterator[Finding]:
    """The reasons for which a search on every port may have found nothing."""
    ports = [each for each in host_interfaces() if not each.address.is_loopback]
    bare = ports_without_address()
    if bare or not ports:
        detail = f"No search leaves by {' or '.join(bare) or 'any port'}, for want of an address."
        advice = "Without DHCP a camera takes an address in 169.254.0.0/16. Give its port one too."
        yield _add_address(detail, advice, IPv4Interface("169.254.1.1/16"), _bare_port())
    if filtered := [each.name for each in ports if filters_by_route(each)]:
        switches = (f"net.ipv4.conf.{name.replace('.', '/')}.rp_filter=0" for name in filtered)
        yield Finding(
            "route",
            Verdict.WARNING,
            f"On {', '.join(filtered)}, Linux's rp_filter drops the answer of a camera that is on "
            "another subnet, or on a second link-local port.",
            "Switch it off while you search, and run this again.",
            linux=f"sudo sysctl -w net.ipv4.conf.all.rp_filter=0 {' '.join(switches)}",
        )
    if ports:
        yield Finding(
            "search",
            Verdict.WARNING if bare else Verdict.PROBLEM,
            f"No camera of any address answered on {_up()}.",
            "Check its power and cable, and give it half a minute to start. If its port is one of "
            "these and its lights are on, a firewall may drop its answer.",
            linux="sudo ufw allow proto udp from any port 3956",
            windows="Windows Security > Firewall > Allow an app > Python, on public networks too",
        )


def check_mtu(link: GigeLink, interface: HostInterface) -> Finding:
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


def check_bandwidth(info: CameraInfo, link: GigeLink, interface: HostInterface) -> Finding | None:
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


def _add_address(detail: str, advice: str, ours: IPv4Interface, port: str) -> Finding:
    return Finding(
        "subnet",
        Verdict.PROBLEM,
        detail,
        advice,
        linux=f"sudo ip address add {ours} brd + dev {port} && sudo ip link set {port} up",
        windows=f'netsh interface ipv4 add address "{port}" {ours.ip} {ours.netmask}',
    )


def _neighbour(camera: IPv4Interface) -> IPv4Interface:
    """An address in the camera's subnet. The first is left to a router, if there is room."""
    prefix = camera.network.prefixlen if 8 <= camera.network.prefixlen <= 30 else 24
    nearby = IPv4Interface((camera.ip, max(prefix, 24))).network
    return IPv4Interface(([ip for ip in nearby.hosts() if ip != camera.ip][-1], prefix))


def _bare_port() -> str:
    return bare[0] if len(bare := ports_without_address()) == 1 else "PORT"


def _up() -> str:
    ports = (each for each in host_interfaces() if not each.address.is_loopback)
    return ", ".join(f"{each.name} ({each.address})" for each in ports) or "none"
