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


@reusing_tmp_path
@given(
    st.sampled_from(["<u2", ">u2", "<i4", "<i8", "<f4", ">f8"]),
    st.sampled_from("CF"),
    st.sampled_from([np.s_[:], np.s_[..., None], np.s_[:, None], np.s_[0], np.s_[:1], np.s_[:3]]),
)
def test_any_layout_gives_the_same_counts(tmp_path, dtype, order, index):
    np.save(tmp_path / "a.npy", STACK[index].astype(dtype, order))
    assert same(play(tmp_path / "a.npy")[1], STACK[index].reshape(-1, 24, 32))


def test_floats_are_temperatures_only_when_the_user_says_so(tmp_path):
    np.save(tmp_path / "a.npy", np.linspace(20, 37, 24 * 32).reshape(24, 32))
    assert not play(tmp_path / "a.npy")[0].info.settings
    camera, [frame] = play(f"{tmp_path / 'a.npy'}?unit=C")
    assert (camera.info.settings, frame.counts[0, 0]) == ({"kelvin_per_count": 0.01}, 29315)


@pytest.mark.parametrize(
    ("array", "cause"),
    [
        (np.array([print]), "not plain numbers"),
        (np.zeros((9, 9), complex), "not plain numbers"),
        (np.arange(99), "neither an image"),
        (np.zeros((0, 9, 9)), "neither an image"),
        (np.zeros((120, 160, 10), np.uint8), "frames came last"),
    ],
    ids=["pickle", "complex", "list", "empty", "frames last"],
)
def test_what_is_no_image_is_refused(tmp_path, array, cause):
    np.save(tmp_path / "a.npy", array)
    with pytest.raises(ValueError, match=cause):
        play(tmp_path / "a.npy")


def test_a_truncated_stack_gives_its_whole_frames_and_counts_the_rest(tmp_path):
    np.save(path := tmp_path / "a.npy", STACK)
    path.write_bytes(path.read_bytes()[: -int(3.5 * STACK[0].nbytes)])
    camera, played = play(path)
    assert same(played, STACK[:8])
    assert camera.losses == {Loss.UNREADABLE: 4}


@reusing_tmp_path
@given(st.dictionaries(st.integers(0, 80), st.integers(32, 126), max_size=3))
def test_a_damaged_header_gives_frames_or_a_message(tmp_path, changes):
    np.save(path := tmp_path / "a.npy", STACK)
    path.write_bytes(damaged(path.read_bytes(), changes))
    assert plays_or_is_named(path)
