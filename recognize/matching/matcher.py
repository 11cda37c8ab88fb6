"""A trained method: makes templates and probe vectors, and compares them."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields
from functools import cached_property
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from calibration.band import Band
from calibration.normalise import normalise_crop, with_plain_stretch
from recognize.arrays import Crops, Vectors
from recognize.ears import CROP_SHAPE
from recognize.matching.alignment import BATCH, Aligner, view_crops
from recognize.matching.channel import Channel
from recognize.matching.halves import Halves, halve, products, whole
from recognize.matching.methods import Recipe
from recognize.matching.provenance import TrainingSet
from recognize.matching.tail import look_up_threshold

FORMAT_VERSION = 2
"""Of model files. Raise it too when a descriptor or view changes, as that outdates templates."""
_FAMILIAR_ENERGY = 0.9
"""Below the training crops' own, as averaging several views of a crop takes some away."""


@dataclass(frozen=True, eq=False)
class Matcher:
    """Takes prepared crops, (N, 80, 60). Holds no state, so threads can share one."""

    method: str
    band: Band
    aligner: Aligner | None
    channels: tuple[Channel, ...]
    widths: tuple[int, ...]
    """Each channel's share of a vector."""
    gains: tuple[float, ...]
    offset: float
    """A score is the sum of each channel's similarity times its gain, plus this."""
    thresholds: NDArray[np.float64]
    trained_on: TrainingSet
    version: int = FORMAT_VERSION
    equaliser: Vectors | None = None
    """A convolution kernel that adaptation chose for a site's camera."""

    @cached_property
    def id(self) -> str:
        """A hash of the content. Only templates with the same id may be compared."""
        digest = hashlib.sha256()
        for name, array in self.arrays().items():
            digest.update(name.encode() + array.tobytes())
        return digest.hexdigest()[:16]

    @property
    def dimensions(self) -> int:
        """The channels' numbers, and last the crop's energy, which no score depends on."""
        return sum(self.widths) + 1

    def describe(self, crops: Crops) -> Vectors:
        """A probe vector a crop, (N, D). The mean of one ear's vectors is a better probe."""
        if crops.dtype != np.uint8 or crops.shape[1:] != CROP_SHAPE:
            raise ValueError(f"Crops are uint8 (N, 80, 60), not {crops.dtype} {crops.shape}.")
        vectors = np.zeros((len(crops), self.dimensions), np.float32)
        for start in range(0, len(crops), BATCH):
            batch = slice(start, start + BATCH)
            views = view_crops(self.as_trained(crops[batch]), self.aligner)
            features: dict[Recipe, Vectors] = {}  # an adapted matcher has each recipe twice
            for channel, part in self._parts:
                if channel.recipe not in features:
                    features[channel.recipe] = channel.extract(views)
                vectors[batch, part], energies = channel.project(features[channel.recipe])
                vectors[batch, -1] += energies / len(self.channels)
        return vectors

    def as_trained(self, crops: Crops) -> Crops:
        """Prepared crops, as the aligner and the channels expect them."""
        if self.version == 1 and self.band is Band.THERMAL:
            return np.array([with_plain_stretch(crop) for crop in crops])
        if self.equaliser is None:
            return crops
        filtered = (cv2.filter2D(crop, cv2.CV_32F, self.equaliser) for crop in crops)
        return np.array([normalise_crop(crop, self.band) for crop in filtered])

    def warm_up(self) -> None:
        """Compile or load the descriptors now, so that no live frame waits for them."""
        vectors = self.describe(np.zeros((1, *CROP_SHAPE), np.uint8))
        self.compare(vectors, halve(vectors))

    def enrol(self, crops: Crops, weights: Sequence[float] | None = None) -> Vectors:
        """The template, (D,), of one ear seen in these crops."""
        if not len(crops):
            raise ValueError("A template needs at least one crop.")
        return self.pool(self.describe(crops), weights)

    def pool(self, vectors: Vectors, weights: Sequence[float] | None = None) -> Vectors:
        """One ear's vectors, (N, D), as one, (D,), on the scale of a template."""
        mean = np.average(vectors, 0, weights, keepdims=True).astype(np.float32)
        for channel, part in self._parts:
            mean[:, part] = channel.pool(mean[:, part])
        return np.asarray(mean[0])

    def compare(self, probes: Vectors, templates: Vectors | Halves) -> Vectors:
        """Scores, (P, G). Higher is more alike, and a pair's score depends on that pair alone."""
        if probes.shape[1:] != (self.dimensions,) or templates.shape[1:] != (self.dimensions,):
            raise ValueError(
                f"This matcher compares rows of {self.dimensions} numbers, not {probes.shape} "
                f"with {templates.shape}. Were they made by another model?"
            )
        probes = np.asarray(probes, np.float32)
        if all(channel.recipe.distance == "cosine" for channel in self.channels):
            gains = np.array([*self.gains, 0], np.float32).repeat([*self.widths, 1])
            scores = products(probes * gains, templates)
        else:
            templates = whole(templates)
            scores = np.zeros((len(probes), len(templates)), np.float32)
            for (channel, part), gain in zip(self._parts, self.gains, strict=True):
                scores += gain * channel.compare(probes[:, part], templates[:, part])
        return np.asarray(scores + self.offset, np.float32)

    def threshold(self, false_match_rate: float) -> float:
        """The score that two different people's ears exceed at this rate."""
        return look_up_threshold(self.thresholds, false_match_rate)

    def novelty(self, vectors: Vectors) -> Vectors:
        """For each, (N,), the share of its energy beyond what the training crops had."""
        return np.asarray(1 - _FAMILIAR_ENERGY / vectors[:, -1].clip(_FAMILIAR_ENERGY))

    def arrays(self) -> dict[str, NDArray[Any]]:
        """The whole content, as a model file holds it."""
        trained_on = asdict(self.trained_on)
        fingerprints = trained_on.pop("fingerprints")
        header = {
            "version": self.version,
            "recipes": [asdict(channel.recipe) for channel in self.channels],
            "trained_on": trained_on,
        } | {name: getattr(self, name) for name in ("method", "band", "widths", "gains", "offset")}
        arrays = {"header": np.array(json.dumps(header)), "thresholds": self.thresholds}
        if aligner := self.aligner:
            arrays["aligner"] = aligner.stages
            if self.version > 1:
                arrays["nudges"] = aligner.nudges
            if aligner.network:
                arrays["network"] = np.frombuffer(aligner.network.onnx, np.uint8)
        if self.equaliser is not None:
            arrays["equaliser"] = self.equaliser
        if len(fingerprints):
            arrays["fingerprints"] = fingerprints
        arrays |= {
            f"{index}.{field.name}": getattr(channel, field.name)
            for index, channel in enumerate(self.channels)
            for field in fields(Channel)
        }
        return {name: array for name, array in arrays.items() if isinstance(array, np.ndarray)}

    @cached_property
    def _parts(self) -> list[tuple[Channel, slice]]:
        ends = np.cumsum(self.widths)
        return list(zip(self.channels, map(slice, ends - self.widths, ends), strict=True))
