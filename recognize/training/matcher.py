"""Trains matchers. Weights and thresholds come from people held out of each subspace's fit."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from calibration.band import Band
from recognize.arrays import Crops, Labels, Vectors
from recognize.descriptors.catalogue import find_descriptor
from recognize.matching.alignment import Aligner, train_aligner
from recognize.matching.channel import Channel
from recognize.matching.fusion import learnt_fusion, min_max_fusion
from recognize.matching.matcher import Matcher
from recognize.matching.methods import Method, Recipe
from recognize.matching.provenance import TrainingSet
from recognize.matching.subspaces import fit_basis
from recognize.matching.tail import fit_thresholds
from recognize.matching.views import BATCH, CLOSE_UP, average_views
from recognize.matching.warps import Warps, random_changes, to_warps, warp_crops
from recognize.progress import Progress, unwatched
from recognize.samples import Samples, group_means, groups, number

MIN_PEOPLE = 4
SOURCE_PEOPLE = 8
FOLDS = 3
WANTED_VIEWS, MAX_COPIES, AUGMENTATION = 4000, 12, 0.4
"""An aligned method trains on randomly warped copies of its crops, of this size in `SPREAD`."""
CROPS_PER_EAR = 8
ALIGNER_EARS, SELECTION_EARS, HELD_OUT_EARS = 500, 64, 400
"""More than these would cost time and change nothing."""


class HeldOutScores(NamedTuple):
    """One channel's similarities between ears that its subspace never saw."""

    genuine: Vectors
    impostor: Vectors
    """Both of one crop against one crop."""
    crop_to_template: Vectors
    mean_to_template: Vectors
    """Different people as they meet in use: several crops enrolled, one or several probing."""


class TrainedChannel(NamedTuple):
    channel: Channel
    width: int
    scores: HeldOutScores


@dataclass
class Trainer:
    """Trains any number of methods on the same samples, sharing the channels they have in common.

    Ears with a single crop show nothing of how an ear varies, and are left out.
    """

    samples: Samples
    band: Band
    seed: int = 0
    progress: Progress = unwatched

    def __post_init__(self) -> None:
        ears = self.samples.ears
        self.samples = self.samples.take(np.flatnonzero(np.bincount(ears)[ears] > 1))
        self._people = len(set(self.samples.people))
        if self._people < MIN_PEOPLE:
            raise ValueError(
                f"Training needs at least {MIN_PEOPLE} people with two or more images of one ear, "
                f"and has {self._people}. Add people, or use a model that is already trained."
            )
        self._trained: dict[tuple[Recipe, bool], TrainedChannel] = {}

    def train(self, method: Method) -> Matcher:
        for recipe in method.recipes:
            if (recipe, method.aligned) not in self._trained:
                self._trained[recipe, method.aligned] = self._train_channel(recipe, method.aligned)
        channels, widths, scores = zip(
            *(self._trained[recipe, method.aligned] for recipe in method.recipes), strict=True
        )
        genuine, impostor, *in_use = map(np.column_stack, zip(*scores, strict=True))
        gains, offset = (
            learnt_fusion(genuine, impostor)
            if method.weights is None
            else min_max_fusion(genuine, impostor, method.weights)
        )
        thresholds = [fit_thresholds(pairs @ gains + offset) for pairs in (impostor, *in_use)]
        return Matcher(
            method=method.name,
            band=self.band,
            aligner=self._aligner if method.aligned else None,
            channels=channels,
            widths=widths,
            gains=tuple(gains.tolist()),
            offset=offset,
            thresholds=np.max(thresholds, axis=0),
            trained_on=TrainingSet.of(self.samples),
        )

    def _rng(self, purpose: str) -> np.random.Generator:
        """A stream of its own for each purpose, so no method depends on those trained before it."""
        return np.random.default_rng([self.seed, *purpose.encode()])

    @cached_property
    def _ears(self) -> list[Labels]:
        """A few rows of each ear, all in random order."""
        rng, ears = self._rng("ears"), groups(self.samples.ears)
        return [rng.permutation(ears[ear])[:CROPS_PER_EAR] for ear in rng.permutation(len(ears))]

    def _some_ears(self, count: int) -> tuple[Crops, Labels]:
        rows = np.concatenate(self._ears[:count])
        return self.samples.crops[rows], self.samples.ears[rows]

    @cached_property
    def _folds(self) -> Labels:
        """Each row's fold. A person's two ears are alike, so they stay together."""
        order = self._rng("folds").permutation(self._people)
        return order[self.samples.people] % min(FOLDS, self._people // 2)

    @cached_property
    def _sources(self) -> Labels:
        """Each row's dataset. Small ones count as one: what sets them apart is their people."""
        datasets = number(record.dataset for record in self.samples.records)
        people = np.array([len(set(self.samples.people[rows])) for rows in groups(datasets)])
        return np.where(people[datasets] >= SOURCE_PEOPLE, datasets, -1)

    @cached_property
    def _aligner(self) -> Aligner:
        return train_aligner(*self._some_ears(ALIGNER_EARS), self._rng("aligner"), self.progress)

    @cached_property
    def _warps(self) -> Warps:
        crops = self.samples.crops
        return np.concatenate([self._aligner.find(crops[batch]) for batch in _batches(len(crops))])

    @cached_property
    def _augmented(self) -> tuple[Crops, Labels]:
        """Warped views of the aligned crops, and the row that each came from."""
        copies = min(-(-WANTED_VIEWS // len(self.samples)), MAX_COPIES)
        rows = np.arange(len(self.samples)).repeat(copies)
        changes = random_changes(len(rows), AUGMENTATION, self._rng("augmentation"))
        warps = self._warps[rows] @ CLOSE_UP @ to_warps(changes)
        return warp_crops(self.samples.crops[rows], warps), rows

    def _train_channel(self, recipe: Recipe, aligned: bool) -> TrainedChannel:
        select = find_descriptor(recipe.descriptor).select
        bare = Channel(recipe, select and select(*self._some_ears(SELECTION_EARS), self.progress))
        views, rows = (
            self._augmented if aligned else (self.samples.crops, np.arange(len(self.samples)))
        )
        features = _extract(bare, views) if recipe.subspace else None

        def fit(without_fold: int | None) -> Channel:
            if features is None:
                return bare
            kept = self._folds[rows] != without_fold
            labels = self.samples.ears, self.samples.visits, self._sources
            return _fit_subspace(bare, features[kept], *(own[rows[kept]] for own in labels))

        folds = self.progress(range(self._folds.max() + 1), f"Training {recipe.descriptor}")
        scores = [self._score_fold(fit(fold), fold, aligned) for fold in folds]
        channel = fit(None)
        width = channel.project(channel.extract(views[:1]))[0].shape[1]
        joined = HeldOutScores(*map(np.concatenate, zip(*scores, strict=True)))
        return TrainedChannel(channel, width, joined)

    def _score_fold(self, channel: Channel, fold: int, aligned: bool) -> HeldOutScores:
        ears = [rows for rows in self._ears if self._folds[rows[0]] == fold][:HELD_OUT_EARS]
        crops = self.samples.crops
        vectors = [
            channel.project(
                average_views(crops[rows], self._warps[rows], [channel])[0]
                if aligned
                else channel.extract(crops[rows])
            )[0]
            for rows in ears
        ]
        firsts = np.array([own[0] for own in vectors])
        others = np.concatenate([own[1:] for own in vectors])
        means = np.array([own.mean(axis=0) for own in vectors])
        templates = np.concatenate([channel.pool(own) for own in vectors])

        owners = np.arange(len(ears)).repeat([len(rows) - 1 for rows in ears])
        first_rows = [rows[0] for rows in ears]
        people, sides = self.samples.people[first_rows], self.samples.sides[first_rows]
        strangers = people[:, None] != people
        if (same_side := strangers & (sides[:, None] == sides)).any():
            strangers = same_side
        singles = channel.compare(others, firsts)
        # Within one visit, hair and earrings match too. Where an ear came back, judge by that.
        visits = [self.samples.visits[rows] for rows in ears]
        telling = np.concatenate([(own[1:] != own[0]) | (own == own[0]).all() for own in visits])
        return HeldOutScores(
            genuine=singles[np.arange(len(owners)), owners][telling],
            impostor=singles[strangers[owners]],
            crop_to_template=channel.compare(others, templates)[strangers[owners]],
            mean_to_template=channel.compare(means, templates)[strangers],
        )


def _batches(count: int) -> Iterator[slice]:
    return (slice(start, start + BATCH) for start in range(0, count, BATCH))


def _extract(channel: Channel, crops: Crops) -> Vectors:
    features = np.concatenate([channel.extract(crops[batch]) for batch in _batches(len(crops))])
    if not np.isfinite(features).all():
        raise ValueError(f"The descriptor {channel.recipe.descriptor} gave NaN or infinity.")
    return features


def _fit_subspace(
    bare: Channel, features: Vectors, ears: Labels, visits: Labels, sources: Labels
) -> Channel:
    mean = features.mean(axis=0)
    grid = find_descriptor(bare.recipe.descriptor).grid
    offsets, centred = group_means(features, sources)
    basis = fit_basis(bare.recipe, grid, centred, ears, visits)
    # What sets one dataset apart from another is no sign of who someone is: stay blind to it.
    apart = np.linalg.qr(((offsets[1:] - offsets[0]) @ basis).T).Q
    basis = np.ascontiguousarray(basis - basis @ apart @ apart.T, np.float32)
    # One scale whatever the number of people, so that the folds' scores hold for the full model.
    basis /= np.linalg.norm(centred @ basis) / np.sqrt(len(centred))
    channel = replace(bare, mean=mean, basis=basis)
    if bare.recipe.distance != "cosine":
        return channel
    cohort, _ = channel.project(features)
    return replace(channel, cohort=cohort.T @ cohort / len(cohort))
