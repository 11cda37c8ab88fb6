import numpy as np
import pytest

from drivers.simulator.mesh import circle, loft
from drivers.simulator.people.conduction import Sheet
from drivers.simulator.people.ears import Ears
from drivers.simulator.people.visit import dress


def concha_and_rim_celsius(person, **dressed):
    figure = dress(person, 0, 21, **dressed)
    ear, points = figure.head.ears[0], figure.head.left_ear
    from_canal_cm = np.linalg.norm(points[:, 1:] - figure.head.canal_y_z, axis=1)
    celsius, freedom = figure.celsius[ear], figure.head.freedom[ear]
    concha = celsius[(from_canal_cm < 0.7) & (freedom < 0.1)]
    return concha.mean(), celsius[(from_canal_cm > 2.5) & (freedom > 0.95)].mean()


@pytest.mark.parametrize("loss_w_m2k", [5, 20, 80])
def test_a_fin_cools_along_its_length_as_the_textbook_says(loss_w_m2k):
    along_cm = np.linspace(0, 3, 61)
    mesh = loft(np.array([np.insert(circle(12), 2, z, axis=1) for z in along_cm]))
    sheet = Sheet(mesh, np.ones(len(mesh.vertices), bool))
    z = mesh.vertices[sheet.vertices, 2]
    warmth = sheet.settle(0.002, (1e9 * (z == 0), 1.0), (np.full(len(z), loss_w_m2k), 0.0))
    per_cm = np.sqrt(loss_w_m2k / 0.002) / 100
    assert warmth == pytest.approx(np.cosh(per_cm * (3 - z)) / np.cosh(per_cm * 3), abs=2e-3)


@pytest.mark.parametrize("person", range(3))
def test_the_concha_stays_hot_while_the_rim_goes_from_frozen_to_flushed(person):
    conchae, rims = np.transpose(
        [concha_and_rim_celsius(person, ear_chill=chill) for chill in (0.95, 0.5, 0.07)]
    )
    assert ((conchae > 33) & (conchae < 37.6)).all()
    assert 21 < rims[0] < 29 < rims[2]
    assert rims[0] + 1 < rims[1] < rims[2] - 2
    assert conchae[2] - rims[2] < 3


@pytest.mark.parametrize("person", range(3))
def test_silicone_has_no_hot_concha(person):
    concha, rim = concha_and_rim_celsius(person, ears=Ears.SILICONE)
    assert 21 < rim < concha < 29
    concha, rim = concha_and_rim_celsius(person, ears=Ears.WARMED_SILICONE)
    assert rim > 29
    assert concha - rim < 1.5


@pytest.mark.parametrize("person", range(3))
def test_an_ear_is_life_sized(person):
    _, height_cm, width_cm = np.ptp(dress(person, 0, 21).head.left_ear, axis=0)
    assert 4.8 < height_cm < 7.6
    assert 0.5 < width_cm / height_cm < 0.9
