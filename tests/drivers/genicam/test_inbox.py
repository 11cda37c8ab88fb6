import numpy as np

from drivers.camera import Loss
from drivers.genicam.device import Block
from drivers.genicam.inbox import Inbox


def test_a_reader_five_seconds_behind_loses_the_oldest_frames_and_they_are_counted():
    inbox, counts = Inbox(), np.zeros((480, 640), np.uint16)
    for block_id in range(1, 301):
        inbox.put(Block(counts, block_id, block_id / 50))
    ids = [frame.id for frame in iter(lambda: inbox.get(0), None)]
    assert 250 < len(ids) < 300
    assert ids == list(range(300 - len(ids), 300))
    assert inbox.losses == {Loss.OVERRUN: ids[0]}
