import struct

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from drivers.camera import Loss
from tests.drivers.files.playing import (
    STACK,
    damaged,
    play,
    plays_or_is_named,
    reusing_tmp_path,
    same,
)

START_S = 1_500_000_000


def xvi(stack, footers):
    _, height, width = stack.shape
    size = stack[0].nbytes
    fields = (2, 1, size + len(footers[0]), 8 * stack.itemsize, width, height, 50, 1024, 0, size)
    header = struct.pack("<10I4B2I", *fields, 0, 1, stack.itemsize, 0, 7, 4242)
    frames = (frame.tobytes() + footer for frame, footer in zip(stack, footers, strict=True))
    return header.ljust(1024, b"\0") + b"".join(frames)


def footer(time_s, counter):
    return struct.pack("<12xQI8x", round(1e6 * (START_S + time_s)), counter % 2**32)


@reusing_tmp_path
@given(st.integers(0, 64), st.sampled_from([np.uint8, np.uint16]), st.integers(0, 3000))
def test_every_whole_frame_is_given(tmp_path, footer_bytes, dtype, cut):
    stack = STACK.astype(dtype)
    data = xvi(stack, [b"\xff" * footer_bytes] * 12)
    (tmp_path / "a.XVI").write_bytes(data[: len(data) - cut])
    camera, played = play(tmp_path / "a.XVI")
    whole = (len(data) - cut - 1024 + footer_bytes) // (stack[0].nbytes + footer_bytes)
    assert same(played, stack[:whole])
    assert (camera.info.serial, camera.info.rate_hz) == ("4242", 50)
    assert played[2].camera_time_s == pytest.approx(0.04)


@pytest.mark.parametrize("first_counter", [0, 2**32 - 3])
def test_footers_give_times_and_show_missed_frames(tmp_path, first_counter):
    made = [0, 1, 2, 5, 6, 7, 8, 9, 10, 20, 21, 22]
    footers = [footer(0.04 * number, first_counter + number) for number in made]
    (tmp_path / "a.xvi").write_bytes(xvi(STACK, footers))
    camera, played = play(tmp_path / "a.xvi")
    assert [frame.id for frame in played] == made
    assert played[-1].camera_time_s == pytest.approx(0.88, abs=1e-5)
    assert played[-1].host_time_s == pytest.approx(START_S + 0.88, abs=1e-5)
    assert camera.losses == {Loss.MISSING: 11}


def test_a_counter_that_starts_again_is_no_loss(tmp_path):
    footers = [footer(0.02 * number, number % 7) for number in range(12)]
    (tmp_path / "a.xvi").write_bytes(xvi(STACK, footers))
    assert not play(tmp_path / "a.xvi")[0].losses


@reusing_tmp_path
@given(st.dictionaries(st.integers(0, 51), st.integers(0, 255), max_size=4))
def test_a_damaged_header_gives_frames_or_a_message(tmp_path, changes):
    (tmp_path / "a.xvi").write_bytes(damaged(xvi(STACK, [bytes(16)] * 12), changes))
    assert plays_or_is_named(tmp_path / "a.xvi")
