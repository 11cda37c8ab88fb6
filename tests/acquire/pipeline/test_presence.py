import numpy as np
import pytest

from acquire.pipeline.finder import EarFinder
from acquire.pipeline.presence import collect_views
from acquire.pipeline.stages import Pipeline
from drivers.camera import Frame
from tests.ears import DETECTOR, frame


def sitting(crowded_frames):
    one, other = frame(1)[:, 160:480], frame(2)[:, 160:480]
    alone, both = np.hstack([one, np.full_like(one, one.min())]), np.hstack([one, other])
    return collect([alone] * 3 + [both] * crowded_frames + [alone] * 3)


def collect(counts):
    frames = (Frame(own, n, n / 8, n / 8) for n, own in enumerate(counts))
    return collect_views(frames, EarFinder(Pipeline(DETECTOR)))


def test_a_turn_gives_both_ears_and_a_swap_of_people_is_refused():
    turn = [frame(1)] * 6 + [frame(1, 90)] * 8 + [frame(1, 170)] * 6
    assert len({view.ear.side for view in collect(turn)}) == 2
    with pytest.raises(ValueError, match="Someone else"):
        collect([frame(1)] * 6 + [frame(2, 170)] * 12)


def test_a_second_ear_for_a_moment_is_left_out():
    assert {view.ear.box.x < 320 for view in sitting(crowded_frames=3)} == {True}


def test_a_second_person_who_stays_ends_the_enrolment():
    with pytest.raises(ValueError, match="one person at a time"):
        sitting(crowded_frames=10)
