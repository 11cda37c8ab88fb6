"""viva-genicam's fake camera, which resends. It hears searches on loopback only.

Its argument is JSON for the fake's constructor.
"""

import json
import sys

from viva_genicam.testing import FakeGigeCamera

from tests.peers.network import serve

if __name__ == "__main__":
    options = {"fps": 50} | json.loads(sys.argv[1])
    with FakeGigeCamera(**options) as camera:
        serve(camera)
