"""Adapts a matcher to a site's camera and people, from a few of them."""

from dataclasses import replace

import numpy as np

from recognize.descriptors.catalogue import NETWORK
from recognize.matching.matcher import Matcher
from recognize.progress import Progress, unwatched
from recognize.samples import Samples
from recognize.training.fusion import standardised_fusion
from recognize.training.matcher import Trainer, side_by_side

METHOD = "adapted"
_SITE_SHARE = 0.4
"""Of the score. It is not learnt, as one visit's crops would favour whatever sees hair."""


def adapt_matcher(
    start: Matcher, samples: Samples, seed: int = 0, progress: Progress = unwatched
) -> Matcher:
    """Centres and whitens each channel again, and adds a twin that learns from the site alone.

    The aligner and the network stay as they are, and the network has no twin.
    """
    trainer = Trainer(samples, start.band, seed, progress)
    kept = [trainer.train_channel(channel, start.aligner) for channel in start.channels]
    twinned = [own.recipe.descriptor != NETWORK for own in start.channels]
    twins = [
        trainer.train_recipe(channel.recipe, start.aligner)
        for channel, has_twin in zip(start.channels, twinned, strict=True)
        if has_twin
    ]
    gains = np.array(start.gains)
    parts = ((kept, gains, 1 - _SITE_SHARE), (twins, gains[twinned], _SITE_SHARE))
    shares = [
        share * standardised_fusion(side_by_side(trained).impostor, own).gains
        for trained, own, share in parts
    ]
    fusion = standardised_fusion(side_by_side(kept + twins).impostor, np.concatenate(shares))
    adapted = trainer.assemble(METHOD, start.aligner, kept + twins, fusion)
    return replace(adapted, trained_on=start.trained_on.joined(adapted.trained_on))
