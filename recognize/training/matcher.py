"""Trains matchers. Weights and thresholds come from people held out of each subspace's fit."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from calibration.band import Band
from recognize.arrays import Crops, Labels, Vectors
from recognize.descriptors.catalogue import find_descriptor
from recognize.descriptors.network import Network, shipped_network
from recognize.matching.alignment import BATCH, NUDGES, Aligner, Views, view_crops
from recognize.matching.channel import Channel
from recognize.matching.matcher import Matcher
from recognize.matching.methods import DEFAULTS, Method, Recipe
from recognize.matching.provenance import TrainingSet
from recognize.matching.tail import fit_thresholds
from recognize.matching.warps import no_warps, random_changes, to_warps, warp_crops
from recognize.progress import Progress, unwatched
from recognize.samples import Samples, groups, number
from recognize.training.alignment import add_regressions
from recognize.training.channel import fit_channel
from recognize.training.fusion import learnt_fusion, min_max_fusion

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


class _TrainingViews(NamedTuple):
    in_use: Views
    """Of each crop, as a matcher sees it."""
    augmented: Views
    rows: Labels
    """The crop that each augmented view came from."""


@dataclass
class Trainer:
    """Trains any number of methods on the same samples, sharing the channels in common."""

    samples: Samples
    band: Band
    seed: int = 0
    progress: Progress = unwatched
    network: Network | None = None
    """For methods that have one. The default is the band's shipped one."""

    def __post_init__(self) -> None:
        self.samples = learnable(self.samples)
        self._people = len(set(self.samples.people))
        if self._people < MIN_PEOPLE:
            raise ValueError(
                f"Training needs at least {MIN_PEOPLE} people with two or more images of one ear, "
                f"and has {self._people}. Add people, or use a model that is already trained."
            )
        self._trained: dict[tuple[Recipe, Aligner | None], TrainedChannel] = {}
        self._aligners: dict[object, Aligner] = {}
        self._views: dict[Aligner | None, _TrainingViews] = {}

    def train(self, method: Method) -> Matcher:
        method = DEFAULTS[self.band] if method in DEFAULTS.values() else method
        if self.network and not method.has_network:
            raise ValueError(f"The {self.band} method {method.name} has no network channel.")
        aligner = self._aligner(method)
        trained = [self.train_recipe(recipe, aligner) for recipe in method.recipes]
        genuine, impostor, *in_use = side_by_side(trained)
        gains, offset = (
            learnt_fusion(genuine, impostor, method.evenness)
            if method.weights is None
            else min_max_fusion(genuine, impostor, method.weights)
        )
        thresholds = [fit_thresholds(pairs @ gains + offset) for pairs in (impostor, *in_use)]
        return Matcher(
            method=method.name,
            band=self.band,
            aligner=aligner,
            channels=tuple(own.channel for own in trained),
            widths=tuple(own.width for own in trained),
            gains=tuple(gains.tolist()),
            offset=offset,
            thresholds=np.max(thresholds, axis=0),
            trained_on=TrainingSet.of(self.samples),
        )

    def train_recipe(self, recipe: Recipe, aligner: Aligner | None) -> TrainedChannel:
        if (recipe, aligner) not in self._trained:
            select = find_descriptor(recipe.descriptor).select
            selection = select and select(*self._some_ears(SELECTION_EARS), self.progress)
            self._trained[recipe, aligner] = self.train_channel(Channel(recipe, selection), aligner)
        return self._trained[recipe, aligner]

    def train_channel(self, start: Channel, aligner: Aligner | None) -> TrainedChannel:
        """`start` may be a channel that is trained already, which is then adapted."""
        if aligner not in self._views:
            self._views[aligner] = self._view(aligner)
        views, seen, rows = self._views[aligner]
        features = _extract(start, seen) if start.recipe.subspace else None

        def fit(without_fold: int | None) -> Channel:
            if features is None:
                return start
            kept = self._folds[rows] != without_fold
            labels = self.samples.ears, self.samples.visits, self._sources
            return fit_channel(start, features[kept], *(own[rows[kept]] for own in labels))

        folds = self.progress(range(self._folds.max() + 1), f"Training {start.recipe.descriptor}")
        scores = [self._score_fold(fit(fold), fold, views) for fold in folds]
        channel = fit(None)
        width = channel.project(channel.extract(views.take(slice(1))))[0].shape[1]
        joined = HeldOutScores(*map(np.concatenate, zip(*scores, strict=True)))
        return TrainedChannel(channel, width, joined)

    def _rng(self, purpose: str) -> np.random.Generator:
        """A stream of its own for each purpose, so no method depends on those trained before it."""
        return np.random.default_rng([self.seed, *purpose.encode()])

    @cached_property
    def _ears(self) -> list[Labels]:
        """A few rows of each ear, all in random order."""
        rng, ears = self._rng("ears"), groups(self.samples.ears)
        return [rng.permutation(ears[ear])[:CROPS_PER_EAR] for ear in rng.permutation(len(ears))]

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

    def _some_ears(self, count: int) -> tuple[Crops, Labels]:
        rows = np.concatenate(self._ears[:count])
        return self.samples.crops[rows], self.samples.ears[rows]

    def _aligner(self, method: Method) -> Aligner | None:
        design = (method.has_network, method.regressions, method.nudged)
        if any(design) and design not in self._aligners:
            network = self.network or shipped_network(self.band) if method.has_network else None
            aligner = Aligner(network, np.empty(0, "f"), NUDGES if method.nudged else no_warps(1))
            if sizes := method.regressions:
                ears, rng = self._some_ears(ALIGNER_EARS), self._rng("aligner")
                aligner = add_regressions(aligner, sizes, *ears, rng, self.progress)
            self._aligners[design] = aligner
        return self._aligners.get(design)

    def _view(self, aligner: Aligner | None) -> _TrainingViews:
        crops, rows = self.samples.crops, np.arange(len(self.samples))
        if aligner is None:
            return _TrainingViews(plain := view_crops(crops, None), plain, rows)
        starts = self.progress(range(0, len(crops), BATCH), "Aligning ears")
        found = [aligner.find(crops[at : at + BATCH]) for at in starts]
        embeddings, warps = map(np.concatenate, zip(*found, strict=True))
        rows = rows.repeat(min(-(-WANTED_VIEWS // len(crops)), MAX_COPIES))
        changes = random_changes(len(rows), AUGMENTATION, self._rng("augmentation"))
        warped = warp_crops(crops[rows], warps[rows] @ to_warps(changes))
        in_use = Views(aligner.nudged(crops, warps), embeddings)
        return _TrainingViews(in_use, Views(warped[:, None], embeddings[rows]), rows)

    def _score_fold(self, channel: Channel, fold: int, views: Views) -> HeldOutScores:
        ears = [rows for rows in self._ears if self._folds[rows[0]] == fold][:HELD_OUT_EARS]
        vectors = [channel.project(channel.extract(views.take(rows)))[0] for rows in ears]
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


def learnable(samples: Samples) -> Samples:
    """Without the ears that have a single crop, which shows nothing of how an ear varies."""
    return samples.take(np.flatnonzero(np.bincount(samples.ears)[samples.ears] > 1))


def side_by_side(trained: Sequence[TrainedChannel]) -> HeldOutScores:
    """Their scores, with a column for each channel."""
    return HeldOutScores(*map(np.column_stack, zip(*(own.scores for own in trained), strict=True)))


def _extract(channel: Channel, views: Views) -> Vectors:
    batches = (views.take(slice(at, at + BATCH)) for at in range(0, len(views.images), BATCH))
    features = np.concatenate([channel.extract(batch) for batch in batches])
    if not np.isfinite(features).all():
        raise ValueError(f"The descriptor {channel.recipe.descriptor} gave NaN or infinity.")
    return features
