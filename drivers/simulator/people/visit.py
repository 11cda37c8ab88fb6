"""A person on one day: the same head, with that day's hair, clothes and warmth."""

from dataclasses import dataclass, replace

import numpy as np

from drivers.simulator.mesh import Floats, Mesh, join
from drivers.simulator.people import attire
from drivers.simulator.people.ears import Ears, silicone_warmth, within_ears
from drivers.simulator.people.hair import Hairstyle, grow_hair
from drivers.simulator.people.head import Head, HeadSource, generate_head
from drivers.simulator.people.skin import BLOOD_CELSIUS, heat_loss
from drivers.simulator.raster import openness


@dataclass(frozen=True)
class Figure:
    """Ready to draw. The head's vertices come first in the mesh."""

    head: Head
    mesh: Mesh
    openness: Floats
    """Of the head's vertices."""
    celsius: Floats
    room_celsius: float
    hair_over_ear: float


def dress(
    person: int,
    visit: int,
    room_celsius: float,
    heads: HeadSource = generate_head,
    ears: Ears = Ears.USUAL,
    *,
    hair_over_ear: float | None = None,
    ear_chill: float | None = None,
    raised_hand: bool = False,
) -> Figure:
    """Person number `person` as they come on visit number `visit`.

    `hair_over_ear` (a share of its height) and `ear_chill` (0 flushed, 0.6 just in from a frost)
    override what the day would bring.
    """
    shape, habits, vessels = np.random.default_rng([0, person]).spawn(3)
    day = np.random.default_rng([1, person, visit])
    head = heads(shape)

    style = Hairstyle.draw(habits).on_another_day(day)
    if hair_over_ear is not None:
        style = replace(style, over_ear=hair_over_ear)
    coverings = [*grow_hair(head, style, day), attire.clothes(head, day)]
    for accessory, share_of_people in ((attire.spectacles, 0.3), (attire.earrings, 0.25)):
        if habits.random() < share_of_people and day.random() < 0.8:
            coverings.append(accessory(head, day))
    if raised_hand:
        coverings.append(attire.hand(head, day))

    usual_chill = habits.uniform(0.1, 0.36)
    if ears is Ears.COLD:
        ear_chill = day.uniform(0.5, 0.85)
    elif ear_chill is None:
        ear_chill = usual_chill * day.lognormal(0, 0.35)
    sky = openness(head.mesh)
    skin_warmth = 1 - heat_loss(head, sky, ear_chill, vessels, day)
    if ears in (Ears.SILICONE, Ears.WARMED_SILICONE):
        copied = within_ears(head)
        skin_warmth[copied] = silicone_warmth(head, sky, ears, day)[copied]
    warmth = np.concatenate([skin_warmth, *(0.88 * covering.warmth for covering in coverings)])
    celsius = room_celsius + warmth * (BLOOD_CELSIUS + day.normal(0, 0.3) - room_celsius)
    mesh = join([head.mesh, *(covering.mesh for covering in coverings)])
    return Figure(head, mesh, sky, celsius, room_celsius, style.over_ear)
