"""A Gobi with what Aravis's fake lacks: an answer to hosts on other subnets, and FORCEIP.

Arguments: a folder for the node map, and the camera's address with its prefix.
"""

import socket
import struct
import subprocess
import sys
import threading
from ipaddress import IPv4Address, IPv4Interface

from tests.peers.gobi import Gobi
from tests.peers.network import serve

MAC = bytes.fromhex("000000000007")


class FixedAddressGobi:
    def __init__(self, folder, address):
        self._folder, self._gobis = folder, []
        self._start(IPv4Interface(address))
        self._socket = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
        self._socket.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, True)
        self._socket.setsockopt(socket.SOL_SOCKET, socket.SO_BROADCAST, True)
        self._socket.setsockopt(socket.SOL_SOCKET, socket.SO_BINDTODEVICE, b"camera0")
        self._socket.bind(("255.255.255.255", 3956))
        threading.Thread(target=self._listen, daemon=True).start()

    def _start(self, address):
        self._address = address
        self._gobis.append(Gobi(self._folder, "GOBI-7", str(address.ip), mac_low=MAC[-1]))
        self._gobis[-1].poke(0x0034, int(address.netmask))

    def _listen(self):
        while True:
            packet, (host, port) = self._socket.recvfrom(1024)
            _, flags, command, _, request = struct.unpack_from(">BBHHH", packet)
            is_foreign = IPv4Address(host) not in self._address.network
            if command == 0x0002 and is_foreign and flags & 0x10:
                self._socket.sendto(self._description(request), ("255.255.255.255", port))
            elif command == 0x0004 and len(packet) == 64 and packet[10:16] == MAC:
                address = f"{IPv4Address(packet[28:32])}/{IPv4Address(packet[44:48])}"
                move = f"ip address flush dev camera0; ip address add {address} brd + dev camera0"
                self._gobis[-1].leave_the_network()
                subprocess.run(["sh", "-ec", move], check=True)
                self._start(IPv4Interface(address))

    def _description(self, request):
        """The first 248 bytes of its registers, as the standard says."""
        words = [self._gobis[-1].peek(at) for at in range(0, 248, 4)]
        return struct.pack(">4H62I", 0, 0x0003, 248, request, *words)


if __name__ == "__main__":
    serve(FixedAddressGobi(*sys.argv[1:]))
