"""A real head's turn, of 13 frames in visible light."""

import numpy as np

from benchmarks.rig_real import ANGLES_DEG, import_turn
from calibration.band import Band
from tests.prerequisites import shared_data
from thermear.settings import load_settings
from thermear.site.home import Home


def test_a_sparse_real_turn_keeps_its_order_and_its_pans_are_believed(home, tmp_path):
    shared_data("pointing04")
    with Home(load_settings(home, band=Band.VISIBLE)) as site:
        take, estimate = import_turn(site, tmp_path, person=14, series=2, tilt=0)
    assert (np.diff(estimate.angles_deg) > 0).all()
    assert len(take.crops) >= 8
    for crop in take.crops:
        assert (crop.angle_source, crop.angle_deg) == ("measured", ANGLES_DEG[crop.frame - 1])
