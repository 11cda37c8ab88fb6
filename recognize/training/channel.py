"""Fits one channel's projection to features, from nothing or on top of what it has learnt."""

from dataclasses import replace

import numpy as np

from recognize.arrays import Labels, Vectors
from recognize.descriptors.catalogue import find_descriptor
from recognize.matching.channel import Channel
from recognize.samples import group_means
from recognize.training.subspaces import fit_basis, trust_in


def fit_channel(
    start: Channel, features: Vectors, ears: Labels, visits: Labels, sources: Labels
) -> Channel:
    """A `start` that is trained keeps its axes, which are centred and whitened again."""
    offsets, centred = group_means(features, sources)
    recipe, cohort = start.recipe, start.cohort
    mean = features.mean(axis=0)
    if start.mean is None or start.basis is None:
        basis = fit_basis(recipe, find_descriptor(recipe.descriptor).grid, centred, ears, visits)
        if recipe.subspace == "wccn":
            cohort = np.eye(len(basis), dtype=np.float32)
    else:
        recipe = replace(recipe, subspace="wccn")
        whitening = fit_basis(recipe, (1, 1), centred @ start.basis, ears, visits)
        basis = start.basis @ whitening
        mean = start.mean + (mean - start.mean) * _share_beyond_chance(
            (features - start.mean) @ start.basis, ears
        )
        cohort = None if cohort is None else whitening.T @ cohort @ whitening
    # What sets one dataset apart from another is no sign of who someone is: stay blind to it.
    apart = np.linalg.qr(((offsets[1:] - offsets[0]) @ basis).T).Q
    basis = np.ascontiguousarray(basis - basis @ apart @ apart.T, np.float32)
    # One scale whatever the number of people, so that the folds' scores hold for the full model.
    basis /= np.linalg.norm(centred @ basis) / np.sqrt(len(centred))
    channel = replace(start, mean=mean, basis=basis, cohort=None)
    if recipe.distance != "cosine":
        return channel
    units, _ = channel.project(features)
    measured = units.T @ units / len(units)
    if cohort is not None:
        trust = trust_in(ears, len(cohort))
        measured = trust * measured + (1 - trust) * cohort / cohort.trace()
    return replace(channel, cohort=np.asarray(measured, np.float32))


def _share_beyond_chance(projected: Vectors, ears: Labels) -> float:
    """Of these ears' mean, which so few would miss zero by anyway (James and Stein's shrinkage)."""
    means, _ = group_means(projected, ears)
    chance = means.var(axis=0).sum() / max(len(means) - 1, 1)
    return max(1 - float(chance / np.square(means.mean(axis=0)).sum()), 0)
