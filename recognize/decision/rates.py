"""What each false-positive identification rate would cost at a site, and how well that is known."""

from collections.abc import Sequence
from typing import NamedTuple

from recognize.decision.gallery import Gallery
from recognize.ears import Side


class Setting(NamedTuple):
    side: Side
    people: int
    fpir: float
    threshold: float
    pairs: int
    """Of enrolled people, each a stranger to the other."""
    pairs_expected: float
    pairs_above: int
    """Far more than expected means look-alikes, or one person enrolled twice."""
    measured: bool
    """Whether there are pairs enough to check the threshold. If not, it is extrapolated."""
    passages: int
    passages_kept: int
    """Of those that were identified, the ones that would still pass."""


def trade_off(
    gallery: Gallery, fpirs: Sequence[float], identified: Sequence[tuple[Side, float]]
) -> list[Setting]:
    """`identified` are the side and score of past passages that got a name."""
    settings = []
    for side, ears in gallery.ears.items():
        people, model = len(ears.people), gallery.impostors(side)
        scores = [score for own, score in identified if own == side]
        for fpir in fpirs:
            threshold = model.threshold(fpir / people)
            expected = model.pairs * fpir / people
            settings.append(
                Setting(
                    side,
                    people,
                    fpir,
                    threshold,
                    pairs=model.pairs,
                    pairs_expected=expected,
                    pairs_above=model.pairs_above(threshold),
                    measured=expected >= 3,
                    passages=len(scores),
                    passages_kept=sum(score > threshold for score in scores),
                )
            )
    return settings
