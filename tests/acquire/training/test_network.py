"""What the network learns from, and its training, which needs the extra `train`."""

import numpy as np
import pytest

from acquire.operator import Stopped
from acquire.training.ear_bank import EarBank, kept_simulated_bank, real_bank
from acquire.training.ear_cameras import photograph_ears
from acquire.training.network import CHECKPOINT_FILE, NetworkPlan, learn_network
from calibration.band import Band
from drivers.files.images import write_image
from drivers.simulator.people.population import Population
from recognize.ears import Box, Side
from recognize.matching.warps import warp_crops
from recognize.progress import unwatched
from recognize.samples import Record


@pytest.fixture(scope="module")
def work(tmp_path_factory):
    return tmp_path_factory.mktemp("network")


@pytest.fixture(scope="module")
def bank(work):
    return kept_simulated_bank(Population.NETWORK.people(0, 2), Band.THERMAL, work, unwatched)


def test_joined_banks_keep_their_ears_apart(bank):
    assert np.bincount(EarBank.join([bank, bank]).ears).tolist() == [16] * 8


def test_real_ears_are_centred_and_made_to_look_left(tmp_path):
    frame, box = np.full((200, 300), 900, np.uint16), Box(120, 60, 40, 64)
    frame[60:124, 120:140] = 1000
    write_image(tmp_path / "frame.png", frame)
    records = [Record(tmp_path / "frame.png", "1", side, box=box) for side in Side]
    real = real_bank(records, Band.THERMAL, unwatched)
    assert real.ears.tolist() == [0, 1]
    warm = [np.argwhere(window > 15_000)[[0, -1]].tolist() for window in real.windows]
    assert warm == [[[24, 24], [87, 43]], [[24, 44], [87, 63]]]
    with pytest.raises(ValueError, match="no box"):
        real_bank([Record(tmp_path / "frame.png", "1")], Band.THERMAL, unwatched)


def test_the_given_warps_undo_the_boxes_errors(bank):
    def agreement(crops):
        return np.corrcoef(crops.reshape(len(crops), -1)).mean()

    rows = np.full(40, bank.windows.std(axis=(1, 2)).argmax())
    crops, warps = photograph_ears(bank, rows, Band.THERMAL, np.random.default_rng(0))
    assert 1 - agreement(warp_crops(crops, warps)) < 0.3 * (1 - agreement(crops))


def test_training_that_is_stopped_resumes_and_learns(bank, work, monkeypatch):
    pytest.importorskip("torch", reason="needs the extra `train`")
    monkeypatch.setattr("recognize.training.network._STEPS_A_CHECKPOINT", 2)
    monkeypatch.setattr("recognize.training.network._WARM_UP_STEPS", 1)
    plan, steps = NetworkPlan(people=2, steps=24, work=work), []

    def stopping_once(items, label):
        for item in items:
            if "Training" in label:
                steps.append(item)
                if len(steps) == 4:
                    raise Stopped
            yield item

    with pytest.raises(Stopped):
        learn_network(plan, [], Band.THERMAL, stopping_once)
    network = learn_network(plan, [], Band.THERMAL, stopping_once)
    assert steps == [0, 1, 2, 3, *range(2, 24)]
    with pytest.raises(ValueError, match=f"{CHECKPOINT_FILE} is of other people"):
        learn_network(NetworkPlan(1, 24, work), [], Band.THERMAL, unwatched)

    crops, _ = photograph_ears(
        bank, np.arange(64), Band.THERMAL, np.random.default_rng(1), None, 0.3
    )
    likeness, same = np.corrcoef(network.run(crops)[0]), bank.ears[:, None] == bank.ears
    assert likeness[same & ~np.eye(64, dtype=bool)].mean() > likeness[~same].mean() + 0.1
