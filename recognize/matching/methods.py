"""Methods are compositions: descriptor, subspace and distance, fused by weights.

A method is named, or spelt out as `descriptor[+subspace][/distance][=weight]`, with commas between
its channels, as in `hog+dcva=0.7,lpq+lda=0.3`. Weights that are left out are learnt.
"""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass

from calibration.band import Band
from recognize.descriptors.catalogue import NETWORK, find_descriptor
from recognize.matching.similarities import SIMILARITIES

SUBSPACE_DISTANCES = dict.fromkeys(["pca", "lda", "dcva"], "euclidean") | dict.fromkeys(
    ["rlda", "wccn"], "cosine"
)
CHANNEL = re.compile(r"([\w-]+)(?:\+(\w+))?(?:/([\w-]+))?(?:=(\d*\.?\d+))?")


@dataclass(frozen=True)
class Recipe:
    """How to train one channel."""

    descriptor: str
    subspace: str | None
    distance: str
    dimensions: int = 120
    """The most that a subspace keeps. DCVA keeps one fewer than there are ears, and WCCN all."""


@dataclass(frozen=True)
class Method:
    name: str
    recipes: tuple[Recipe, ...]
    weights: tuple[float, ...] | None = None
    """Of the channels' min-max normalised scores. None has them learnt."""
    evenness: float = 0.0
    """The share of learnt weights that is spread evenly. Simulated ears flatter the network."""
    regressions: tuple[float, ...] = ()
    """The sizes of the changes that its aligner's regressions undo in turn."""
    nudged: bool = False
    """Whether the aligned crop is seen through several small warps."""

    @property
    def has_network(self) -> bool:
        return any(recipe.descriptor == NETWORK for recipe in self.recipes)


DEFAULT = "default"
DEFAULTS = {
    Band.THERMAL: Method(
        DEFAULT,
        (
            Recipe(NETWORK, "wccn", "cosine"),
            Recipe("signed-hog", "rlda", "cosine", 128),
            Recipe("fine-ulbp", "rlda", "cosine", 64),
            Recipe("fine-lpq", "rlda", "cosine", 48),
        ),
        evenness=0.4,
    ),
    Band.VISIBLE: Method(
        DEFAULT,
        (
            Recipe("signed-hog", "rlda", "cosine", 176),
            Recipe("ridge-hog", "rlda", "cosine", 176),
            Recipe("fine-ulbp", "rlda", "cosine", 80),
            Recipe("fine-lpq", "rlda", "cosine", 64),
        ),
        regressions=(1.6, 1.0, 0.5, 0.5),
        nudged=True,
    ),
}
ALIASES = {
    "paper2": "hog+dcva=0.75,ulbp8+lda=0.25",
    "paper": "hog+dcva=0.63,ulbp8+lda=0.12,lpq+lda=0.25",
}
LWIR_METHODS = [
    *("pca", "lda", "dcva", "ulbp8", "ulbp16", "lpq", "hog+lda", "hog+dcva"),
    *("ulbp8+lda", "ulbp16+lda", "ulbp8+dcva", "ulbp16+dcva", "lpq+lda", "lpq+dcva"),
    *("paper2", "paper"),
]
"""The LWIR paper's Table I and then its Table II, in their order."""
GROUPS = {"lwir": LWIR_METHODS, "all": [*LWIR_METHODS, "banana", "default"]}


def find_methods(names: Iterable[str]) -> list[Method]:
    """Each method once, with the groups `lwir` and `all` spelt out."""
    members = (member for name in names for member in GROUPS.get(name.lower(), [name]))
    return list(dict.fromkeys(map(find_method, members)))


def find_method(name: str) -> Method:
    # The paper writes uLBP (8,2).
    name = re.sub(r"\((8|16),2\)", r"\1", "".join(name.lower().split()))
    if name == DEFAULT:
        return DEFAULTS[Band.THERMAL]  # a trainer takes that of its own band
    try:
        recipes, weights = zip(*map(_channel, ALIASES.get(name, name).split(",")), strict=True)
        if all(weight is None for weight in weights):
            return Method(name, recipes, (1.0,) if len(recipes) == 1 else None)
        if None in weights or not 0 < sum(weights) < math.inf:
            raise ValueError("Give every channel a weight, not all of them zero, or give none.")
    except ValueError as error:
        raise ValueError(
            f"Cannot read the method {name!r}. {error} Named methods: {', '.join(GROUPS['all'])}. "
            "A fusion of your own looks like hog+dcva=0.7,lpq+lda=0.3."
        ) from None
    return Method(name, recipes, tuple(weight / sum(weights) for weight in weights))


def _channel(text: str) -> tuple[Recipe, float | None]:
    if not (match := CHANNEL.fullmatch(text)):
        raise ValueError(f"{text!r} is not descriptor[+subspace][/distance][=weight].")
    name, subspace, distance, weight = match.groups()
    if name in SUBSPACE_DISTANCES and not subspace:
        name, subspace = "pixels", name
    descriptor = find_descriptor(name)
    if subspace and subspace not in SUBSPACE_DISTANCES:
        raise ValueError(f"The subspaces are {', '.join(SUBSPACE_DISTANCES)}.")
    if subspace in ("rlda", "wccn") and descriptor.select:
        raise ValueError(f"{name} has too many features for {subspace}.")
    distance = distance or (SUBSPACE_DISTANCES[subspace] if subspace else descriptor.distance)
    allowed = ["cosine", "euclidean"] if subspace or name == NETWORK else list(SIMILARITIES)
    if distance not in allowed:
        raise ValueError(f"The distances that suit {text!r} are {', '.join(allowed)}.")
    return Recipe(name, subspace, distance), float(weight) if weight else None
