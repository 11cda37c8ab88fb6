import shutil
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from calibration.correction import Calibration
from calibration.library import CalibrationLibrary
from calibration.setup import Setup
from drivers.camera import CameraInfo

KNOWN_TO_0_1 = {
    **{"PixelFormat": "Mono16", "GainControl": "Manual", "OffsetControl": "Manual"},
    **{"ManualModeGain": 1.0, "FPNCorrection": "FPN_Enabled", "byte_order": "little"},
}


def gobi(**changes):
    settings = KNOWN_TO_0_1 | {"DeviceGain": "Three", "DeviceGFIDVoltage": 2800} | changes
    return CameraInfo("Gobi", "GOBI-7", 16, 12, 16, 50.0, True, 0, 0, 25.0, settings)


@pytest.fixture
def released(tmp_path):
    """A library that release 0.1.0 wrote, with a calibration in use."""
    return CalibrationLibrary(shutil.copytree(Path(__file__).with_name("released"), tmp_path / "c"))


@pytest.mark.parametrize("change", [{"DeviceGain": "One"}, {"DeviceGFIDVoltage": 2900}], ids=str)
def test_a_calibration_does_not_outlast_a_change_of_the_sensor_s_gain(tmp_path, caplog, change):
    library, made = CalibrationLibrary(tmp_path), Calibration(Setup.of(gobi()))
    library.use(made)
    assert library.find(gobi(**change)) is None
    assert next(iter(change)) in caplog.text
    with pytest.raises(ValueError, match=next(iter(change))):
        library.open(made.id, gobi(**change))
    assert library.find(gobi()).id == made.id


def test_a_released_calibration_applies_and_is_tied_to_the_first_gain_that_it_meets(released):
    found = released.find(gobi())
    counts = found.correct(np.full((12, 16), 19_900, np.uint16))
    assert found.thermometer.celsius(counts) == pytest.approx(np.full((12, 16), 30))
    assert released.find(gobi(DeviceGain="One")) is None
    assert released.find(gobi()).id == found.id


def test_a_released_calibration_can_be_built_on_cleared_and_chosen_again(released):
    start = released.starting_point(gobi())
    assert (start.setup, start.flat_field.points) == (Setup.of(gobi()), 2)
    released.use(start.without_patch())
    released.use(released.open(start.id, gobi()))
    assert released.find(gobi()).id == start.id
    released.clear(gobi())
    assert released.find(gobi()) is None


@pytest.mark.parametrize("settings", [KNOWN_TO_0_1, gobi().settings], ids=["0.1.0", "today"])
def test_recordings_keep_a_released_calibration(released, settings):
    [made] = released.all()
    named = {"recording": "take.tif", "calibration": made.id}
    assert released.find(replace(gobi(), settings=settings | named)).id == made.id
