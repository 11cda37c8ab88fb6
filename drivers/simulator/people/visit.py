"""A person on one day: the same head, with that day's hair, clothes and warmth."""

from dataclasses import dataclass, replace

import numpy as np

from drivers.simulator.mesh import Floats, Mesh, join
from drivers.simulator.people import attire
from drivers.simulator.people.body import body_of
from drivers.simulator.people.ears import Ears, living_warmth, silicone_warmth
from drivers.simulator.people.hair import Hair, Hairstyle, grow_hair
from drivers.simulator.people.head import Head, HeadSource, generate_head
from drivers.simulator.people.skin import BLOOD_CELSIUS

_FLUSHED_VISITS = 0.22


@dataclass(frozen=True)
class Figure:
    """Ready to draw. The head's vertices come first in the mesh."""

    head: Head
    mesh: Mesh
    hair: Hair
    openness: Floats
    """Of the head's vertices."""
    celsius: Floats
    """Of the mesh's vertices, and then of the hair's points."""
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
    restyled: bool = False,
) -> Figure:
    """Person number `person` as they come on visit number `visit`.

    `hair_over_ear` (a share of its height) and `ear_chill` (0.05 flushed, 0.9 just in from a frost)
    override what the day would bring. `restyled` gives them a stranger's hair and habits.
    """
    body = body_of(person, heads)
    day = np.random.default_rng([1, person, visit])
    habits = day if restyled else np.random.default_rng([7, person])
    head = body.head

    usual_chill = habits.uniform(0.25, 0.75)
    style = Hairstyle.draw(habits).on_another_day(day)
    if hair_over_ear is not None:
        style = replace(style, over_ear=hair_over_ear)
    hair = grow_hair(head, style, day)
    coverings = [attire.clothes(head, day)]
    for accessory, share_of_people in ((attire.spectacles, 0.25), (attire.earrings, 0.25)):
        if habits.random() < share_of_people and day.random() < 0.8:
            coverings.append(accessory(head, day))
    if raised_hand:
        coverings.append(attire.hand(head, day))

    if ears is Ears.COLD:
        ear_chill = day.uniform(0.85, 0.99)
    elif ear_chill is None:
        flushed = day.random() < _FLUSHED_VISITS or ears is Ears.FLUSHED
        ear_chill = day.uniform(0.06, 0.3) if flushed else usual_chill ** day.lognormal(0, 0.3)
    skin = body.skin.warmth(ear_chill, day)
    skin[body.pinnae.vertices] = (
        silicone_warmth(body, skin, ears, day)
        if ears in (Ears.SILICONE, Ears.WARMED_SILICONE)
        else living_warmth(body, skin, ear_chill, day)
    )
    worn = np.concatenate([*(covering.warmth for covering in coverings), hair.warmth], axis=None)
    warmth = np.concatenate([skin, 0.86 * worn])
    celsius = room_celsius + warmth * (BLOOD_CELSIUS + day.normal(0, 0.3) - room_celsius)
    mesh = join([head.mesh, *(covering.mesh for covering in coverings)])
    return Figure(head, mesh, hair, body.openness, celsius, room_celsius, style.over_ear)
