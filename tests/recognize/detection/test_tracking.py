"""Following an ear: by the tracker, and from one drawn box by appearance alone."""

import numpy as np

from calibration.speckle import despeckle
from drivers.simulator.scenes.moving import Sweep
from drivers.simulator.scenes.still import Room
from recognize.detection.carrying import carry
from recognize.detection.checker import Ear
from recognize.detection.tracking import Tracker
from recognize.detection.view import View
from recognize.ears import Box, Side
from tests.ears import DETECTOR, SENSOR, frame, view


def track_ids(frames):
    tracker, ids = Tracker(DETECTOR), []
    for number, counts in enumerate(frames):
        seen = tracker.update(counts, number / 50) if tracker.wants(counts, number / 50) else []
        ids += [track.id for track in seen]
    return ids


def test_a_moving_ear_keeps_its_track():
    assert track_ids(np.roll(frame(1), -8 * step, axis=1) for step in range(25)) == [1] * 25


def test_another_ear_in_the_same_place_starts_a_new_track():
    ids = track_ids([frame(1)] * 5 + [frame(2)] * 10)
    assert ids[:5] == [1] * 5
    assert set(ids[5:]) == {2}


def test_a_drawn_box_is_carried_through_the_turn_and_no_further():
    sweep = Sweep(3, 0, Room(0))
    times_s = [sweep.time_at(angle_deg) for angle_deg in range(0, 120, 2)]
    boxes = [Box(*sweep.true_ears(time_s)[0].box) for time_s in times_s]
    frames = (despeckle(SENSOR.expose(sweep.radiance(time_s))) for time_s in times_s)
    carried = [*carry(frames, Ear(Side.LEFT, boxes[0]))]
    assert 20 <= len(carried) <= 45
    assert min(ear.box.overlap(box) for ear, box in zip(carried, boxes, strict=False)) >= 0.5


def test_a_head_remains_however_it_turns_and_not_once_it_has_gone():
    room = despeckle(SENSOR.expose(Room(0).radiance(0)))
    assert all(view(4).remains_in(frame(4, angle_deg)) for angle_deg in (50, 90, 170))
    assert not view(4).remains_in(room)
    assert not view(4).remains_in(np.hstack([room[:, :260], frame(4)[:, :-260]]))
    negative = View.of(~frame(4), view(4).ear)
    assert negative.remains_in(~frame(4, 90))
    assert not negative.remains_in(~room)
