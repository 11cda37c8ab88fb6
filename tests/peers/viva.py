"""viva-genicam's fake camera, which resends. It hears searches on loopback only.

Its argument is JSON for the fake's constructor.
"""

import json
import sys

from viva_genicam.testing import FakeGigeCamera

from tests.peers.network import serve

if __name__ == "__main__":
    options = {"fps": 50, "pixel_format": "Mono16"} | json.loads(sys.argv[1])
    options["drop_packets"] = [tuple(packet) for packet in options.get("drop_packets", ())]
    options["delay_ack"] = dict(options.get("delay_ack", ()))
    with FakeGigeCamera(**options) as camera:
        serve(camera)
