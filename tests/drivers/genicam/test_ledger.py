from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from drivers.camera import Loss
from drivers.genicam.ledger import Ledger


def entered(block_ids, times_s=None):
    ledger = Ledger()
    for index, block_id in enumerate(block_ids):
        ledger.enter(block_id, times_s[index] if times_s else 100 + index / 50, index / 50)
    return ledger


@pytest.mark.parametrize(
    "block_ids",
    [
        pytest.param([65_534, 65_535, 1, 2], id="wrap past zero"),
        pytest.param([65_534, 65_535, 0, 1], id="wrap to zero"),
        pytest.param([65_534, 65_535, 65_536, 65_537], id="64-bit ids"),
        pytest.param([900, 901, 1, 2], id="restart"),
        pytest.param([2**40, 2**40 + 1, 1, 2], id="restart of 64-bit ids"),
        pytest.param([7, 8, 65_401, 65_402], id="restart at a high id"),
        pytest.param([0, 0, 0, 0], id="no ids"),
    ],
)
def test_ids_that_wrap_or_restart_are_no_loss(block_ids):
    ledger = entered(block_ids)
    assert (ledger.frame_id, ledger.losses(1)) == (3, Counter())


@given(st.integers(1, 65_535), st.lists(st.integers(1, 3000), min_size=1))
def test_every_skipped_id_is_counted_across_wraps(first, steps):
    ledger, made = entered([first], [0.0]), 0
    for step in steps:
        made += step
        ledger.enter((first - 1 + made) % 65_535 + 1, made / 50, made / 50)
    assert ledger.frame_id == made
    assert ledger.losses(made / 50) == Counter({Loss.MISSING: made - len(steps)})


def test_a_gap_is_put_down_to_what_the_transport_saw_before_it_is_called_missing():
    ledger = entered([1, 2])
    ledger.report(Counter({Loss.INCOMPLETE: 2, Loss.OVERRUN: 1}))
    ledger.enter(7, 100.12, 0.12)
    assert ledger.losses(1) == {Loss.INCOMPLETE: 2, Loss.OVERRUN: 1, Loss.MISSING: 1}


def test_frames_that_fall_due_while_away_are_counted_at_once_and_leave_their_gap():
    ledger = entered([1, 2, 3])
    ledger.disconnect()
    assert ledger.losses(1.05) == {Loss.DISCONNECTED: 49}
    ledger.enter(1, 0.5, 2.05)
    assert (ledger.frame_id, ledger.losses(9)) == (102, {Loss.DISCONNECTED: 99})
    assert ledger.time_s == pytest.approx(2.05)


@pytest.mark.parametrize("times_s", [[5, 5.02, 0, 0.02], [5, 5.02, 1e9, 1e9 + 0.02], [None] * 4])
def test_the_hosts_clock_stands_in_for_one_that_is_set_or_absent(times_s):
    assert entered([1, 2, 3, 4], times_s).time_s == pytest.approx(0.06, abs=1e-6)
