"""Adapts a matcher to a site's camera and people, from a few of them."""

from dataclasses import replace
from itertools import compress

import numpy as np
from scipy.linalg import block_diag

from recognize.descriptors.catalogue import NETWORK
from recognize.matching.matcher import Matcher
from recognize.matching.provenance import TrainingSet
from recognize.progress import Progress, unwatched
from recognize.samples import Samples
from recognize.training.equaliser import equalise
from recognize.training.fusion import learnt_fusion
from recognize.training.matcher import Trainer, side_by_side

METHOD = "adapted"
_EARS_FOR_EQUAL_WEIGHT, _MOST_FROM_ONE_VISIT = 50, 0.5


def adapt_matcher(
    start: Matcher, samples: Samples, seed: int = 0, progress: Progress = unwatched
) -> Matcher:
    """Equalises the camera, refits each channel, and adds a twin that learns from the site alone.

    The aligner and the network stay as they are, and the network has no twin.
    """
    trainer = Trainer(samples, start.band, seed, progress)
    samples = trainer.samples
    start = equalise(start, samples, progress)
    trainer = replace(trainer, samples=replace(samples, crops=start.as_trained(samples.crops)))
    twinned = [own.recipe.descriptor != NETWORK for own in start.channels]
    kept = [trainer.train_channel(own, start.aligner) for own in start.channels]
    twins = [
        trainer.train_recipe(own.recipe, start.aligner) for own in compress(start.channels, twinned)
    ]
    gains = np.array(start.gains)
    twin_gains = gains[twinned] * np.linalg.norm(gains) / np.linalg.norm(gains[twinned])
    groups, scores = block_diag(gains, twin_gains).T, side_by_side(kept + twins)
    impostor = scores.impostor @ groups
    kept_weight, twin_weight = learnt_fusion(scores.genuine @ groups, impostor).gains
    weights = np.array([1, min(twin_weight / kept_weight, _most_twin_weight(samples))])
    # A few people say little of thresholds. Keep the old ones, and the spread that they are for.
    weights *= impostor[:, 0].std() / (impostor @ weights).std()
    return replace(
        start,
        method=METHOD,
        channels=tuple(own.channel for own in kept + twins),
        widths=tuple(own.width for own in kept + twins),
        gains=tuple((groups @ weights).tolist()),
        trained_on=start.trained_on.joined(TrainingSet.of(samples)),
    )


def _most_twin_weight(samples: Samples) -> float:
    """Against 1 for the others. One visit's crops favour whatever sees hair, so they earn less."""
    ears = len(set(samples.ears))
    has_later_visits = len(set(samples.visits)) >= 1.5 * ears
    return min(ears / _EARS_FOR_EQUAL_WEIGHT, np.inf if has_later_visits else _MOST_FROM_ONE_VISIT)
