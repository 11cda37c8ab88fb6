from collections import Counter
from ipaddress import IPv4Interface

import numpy as np
import pytest

from drivers.camera import CameraInfo, EndOfStream, Frame, Loss, Origin
from drivers.genicam.camera import GigeLink
from drivers.genicam.diagnosis import image, link, stream
from drivers.genicam.diagnosis.findings import Verdict
from drivers.genicam.diagnosis.sample import Sample, take_sample
from drivers.genicam.network import HostInterface

INFO = CameraInfo("Model", "1", 640, 480, 16, 50.0, live=True, origin=Origin.DEVICE)
GIGE = GigeLink("192.0.2.2", 1500, can_resend=False)


class Clip:
    def __init__(self, images):
        self.info, self.losses = INFO, Counter()
        self._frames = (Frame(each, i, i / 50, 0.0) for i, each in enumerate(images))

    def read(self, timeout_s):
        if frame := next(self._frames, None):
            return frame
        raise EndOfStream


def sampled(noise=8.0, gain_step=0.0, walk_px=0, swapped=False, pattern=0.0):
    """A warm block in a room that is warmer to the right."""
    random = np.random.default_rng(0)
    fixed = random.normal(0, pattern, (120, 160))
    images = []
    for index in range(10):
        scene = np.tile(np.linspace(20_000, 20_600, 160), (120, 1))
        scene[30:90, 20 + index * walk_px : 60 + index * walk_px] += 3000
        scene = scene * (1 + gain_step * index) + fixed + random.normal(0, noise, scene.shape)
        counts = scene.round().astype(np.uint16)
        images.append(counts.byteswap() if swapped else counts)
    return take_sample(Clip(images), 10)


@pytest.mark.parametrize(("noise", "pattern"), [(1.5, 0), (8, 0), (30, 0), (8, 400)])
def test_swapped_bytes_are_spotted_and_right_ones_are_not(noise, pattern):
    assert image.check_byte_order(sampled(noise, pattern=pattern)).verdict is Verdict.OK
    finding = image.check_byte_order(sampled(noise, pattern=pattern, swapped=True))
    assert finding.verdict is Verdict.PROBLEM
    assert "byte_order=big" in finding.advice


def test_a_ramp_in_the_high_byte_is_not_called_swapped():
    ramp = np.tile(np.arange(256, dtype=np.uint16) * 256 + 255, (8, 1))
    assert image.check_byte_order(Sample(INFO, images=[ramp])).verdict is Verdict.OK


@pytest.mark.parametrize("noise", [2, 8, 40])
@pytest.mark.parametrize("walk_px", [0, 8])
def test_noise_is_measured_whether_or_not_someone_walks_by(noise, walk_px):
    detail = image.check_noise(sampled(noise, walk_px=walk_px, pattern=100)).detail
    assert float(detail.split()[3]) == pytest.approx(noise, rel=0.05)


@pytest.mark.parametrize("noise", [0, 1500])
def test_no_noise_and_too_much_are_both_warned_of(noise):
    assert image.check_noise(sampled(noise)).verdict is Verdict.WARNING


def test_changing_gain_is_told_from_movement():
    assert image.check_automatic_gain(sampled(gain_step=0.005)).verdict is Verdict.WARNING
    assert image.check_automatic_gain(sampled(walk_px=8)).verdict is Verdict.OK


def test_a_stretched_image_is_warned_of():
    sample = sampled()
    stretched = np.interp(sample.images[0], (20_050, 23_000), (0, 65_535)).astype(np.uint16)
    sample.images[0] = stretched
    assert "stretched" in image.check_automatic_gain(sample).detail
    assert image.check_automatic_gain(sample).verdict is Verdict.WARNING
    assert image.check_clipping(sample).verdict is Verdict.WARNING


def test_a_slow_camera_and_a_stuck_shutter_are_reported():
    assert stream.check_rate(Sample(INFO, rate_hz=30)).verdict is Verdict.WARNING
    assert stream.check_rate(Sample(INFO, rate_hz=49.5)).verdict is Verdict.OK
    assert stream.check_freezes(Sample(INFO, frames=200, frozen=199), {}).verdict is Verdict.PROBLEM
    assert stream.check_freezes(Sample(INFO, frames=200, frozen=125), {}).verdict is Verdict.WARNING


@pytest.mark.parametrize("cause", Loss)
def test_every_cause_of_loss_is_named_with_advice(cause):
    finding = stream.check_loss(Sample(INFO, frames=90, losses=Counter({cause: 10})), GIGE)
    assert (finding.verdict, finding.advice != "") == (Verdict.PROBLEM, True)
    assert f"10.0%): 10 {cause}" in finding.detail


def test_a_small_socket_buffer_gets_a_remedy_for_both_systems():
    finding = link.check_socket_buffer(212_992)
    assert "net.core.rmem_max=4194304" in finding.linux
    assert "Receive Buffers" in finding.windows
    assert link.check_socket_buffer(4 << 20).verdict is Verdict.OK


@pytest.mark.parametrize(("speed", "verdict"), [(100, Verdict.PROBLEM), (1000, Verdict.OK)])
def test_a_gobi_needs_a_gigabit_link(speed, verdict):
    port = HostInterface("eth1", IPv4Interface("192.0.2.1/24"), 1500, speed)
    finding = link.check_bandwidth(INFO, GIGE, port)
    assert (finding.verdict, "258 Mbit/s" in finding.detail) == (verdict, True)
