from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from recognize.sweep.selection import LEAST_APART_DEG, REACH_DEG, TARGETS_DEG, choose, gaps

views = st.lists(st.tuples(st.floats(-20, 90), st.floats(0, 1)), max_size=80)


@given(views)
def test_crops_are_distinct_in_order_and_near_their_targets(offered):
    angles = np.array([angle for angle, _ in offered])
    chosen = choose(angles, [merit for _, merit in offered])
    picked = angles[[*chosen.values()]]
    assert (np.diff(picked) >= LEAST_APART_DEG - 1e-9).all()
    assert (np.abs(picked - TARGETS_DEG[[*chosen]]) <= REACH_DEG + 1e-9).all()


@pytest.mark.parametrize("seed", range(20))
def test_no_other_choice_has_more_crops(seed):
    angles = np.sort(np.random.default_rng(seed).uniform(0, 14, 6))

    def fits(picked):
        return (np.diff(picked) >= LEAST_APART_DEG).all() and any(
            (np.abs(np.subtract(picked, targets)) <= REACH_DEG).all()
            for targets in combinations(TARGETS_DEG[:6], len(picked))
        )

    most = max(size for size in range(1, 7) if any(map(fits, combinations(angles, size))))
    assert len(choose(angles, np.ones(6))) == most


def test_a_full_sweep_gives_the_sharp_views_at_even_steps():
    angles = np.arange(0, 80, 0.5)
    merits = np.where(np.arange(len(angles)) % 2, 0.4, 1.0)
    picked = [*choose(angles, merits).values()]
    assert (merits[picked] == 1).all()
    assert angles[picked] == pytest.approx(TARGETS_DEG, abs=0.5)
    assert gaps(angles[picked]) == []


def test_a_pause_gives_one_crop_however_long():
    assert len(choose(np.random.default_rng(0).normal(20, 0.2, 500), np.ones(500))) == 1


def test_a_gap_is_named_and_not_filled():
    angles = np.r_[0:15.1:0.5, 45:60.1:0.5]
    picked = angles[[*choose(angles, np.ones(len(angles))).values()]]
    assert len(picked) < 15
    assert gaps(picked) == [(15, 45)]
    assert gaps([]) == [(0, 60)]
