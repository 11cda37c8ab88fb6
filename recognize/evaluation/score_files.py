"""Scores that were computed elsewhere, or in an earlier run: a CSV with a row a pair of images."""

from array import array
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from recognize.arrays import Labels, Vectors
from recognize.ears import Side
from recognize.evaluation.scorers import Enrolment, Scorer
from recognize.evaluation.trial import MAX_PAIRS, Trial
from recognize.samples import FileIndex, Record, Samples
from storage.tables import read_columns, read_in_parts

_ENDS = ("probe", "gallery")
_NO_SCORES = {*_ENDS, "probe_subject", "gallery_subject", "side", "search", "genuine", "label"}


class MissingScore(ValueError):
    """The protocol needs a pair that the file cannot give."""


@dataclass(frozen=True, eq=False)
class ScoreFile:
    path: Path
    images: list[Record]
    """Their subjects are empty where the file does not give them."""
    probes: Labels
    galleries: Labels
    searches: Labels
    """Each pair's, or zeros where each probe is one search."""
    scores: dict[str, Vectors]
    """By column."""

    def scorers(self, samples: Samples) -> dict[str, Scorer]:
        """For a protocol's pairs. An ear's score is the mean of those given for its images."""
        rows, count = self._rows_in(samples.records), len(samples)
        ends = np.array([rows[self.probes], rows[self.galleries]])
        known = np.flatnonzero((ends >= 0).all(axis=0))
        # A pair that is given one way round serves for the other too.
        both_ways = np.concatenate([[count, 1] @ ends[:, known], [1, count] @ ends[:, known]])
        keys, first = np.unique(np.append(both_ways, count**2), return_index=True)
        pairs = np.append(np.tile(known, 2), 0)[first]
        if len(np.unique(both_ways[: len(known)])) < len(known):
            raise MissingScore(f"{self.path} has some pairs twice, as repeats give them.")

        def scorer(scores: Vectors) -> Scorer:
            def score(ears: Sequence[Labels], probes: Labels) -> np.ndarray:
                wanted = probes[:, None] * count + np.concatenate(ears)
                places = np.searchsorted(keys, wanted)
                given, starts = keys[places] == wanted, np.cumsum([0, *map(len, ears[:-1])])
                sizes = np.add.reduceat(given, starts, axis=1)
                for probe, ear in np.argwhere(sizes == 0)[:1]:
                    files = (samples.records[row].file for row in (probes[probe], ears[ear][0]))
                    raise MissingScore(
                        "{} has no score for {} against {}, which the protocol needs. Give the "
                        "options that it was made with, or evaluate it alone.".format(
                            self.path, *files
                        )
                    )
                return np.asarray(np.add.reduceat(scores[pairs[places]] * given, starts, 1) / sizes)

            return lambda ears: Enrolment(lambda probes: score(ears, probes))

        return {name: scorer(scores) for name, scores in self.scores.items()}

    def trials(self, dataset: Sequence[Record] = ()) -> dict[str, Trial]:
        """Of the file's own pairs. A dataset adds what it knows of the images."""
        records = [*self.images]
        for image, row in enumerate(self._rows_in(dataset) if dataset else ()):
            if row >= 0:
                records[image] = replace(
                    dataset[row], dataset=Path(), side=dataset[row].side or records[image].side
                )
        if nameless := next((record for record in records if not record.subject), None):
            raise ValueError(
                f"{self.path} does not say who {nameless.file} shows. Add the columns "
                "probe_subject and gallery_subject, or name the dataset that lists it."
            )
        samples = Samples.without_crops(records)
        sides = samples.sides
        kept = (self.probes != self.galleries) & (sides[self.probes] == sides[self.galleries])
        probes, galleries = self.probes[kept], self.galleries[kept]
        numbered, searches = np.unique(
            self.searches[kept] * len(records) + probes, return_inverse=True
        )
        _, first, pairs = np.unique(
            searches * len(records) + samples.ears[galleries],
            return_index=True,
            return_inverse=True,
        )
        layout = samples, numbered % len(records), searches[first], galleries[first]
        trials = {
            name: Trial(*layout, (np.bincount(pairs, own[kept]) / np.bincount(pairs)).astype("f4"))
            for name, own in self.scores.items()
        }
        trial = next(iter(trials.values()))
        if not trial.genuine.any() or not np.bincount(trial.searches, ~trial.genuine).all():
            raise ValueError(
                f"{self.path} must score each probe against other people's ears, and some against "
                "their own."
            )
        return trials

    def _rows_in(self, records: Sequence[Record]) -> Labels:
        index = FileIndex([record.file for record in records])
        found = (index.find(str(image.file)) for image in self.images)
        return np.array([-1 if row is None else row for row in found])


def holds_scores(path: Path) -> bool:
    try:
        return path.is_file() and "file" not in read_columns(path, _ENDS)
    except ValueError:
        return False


def read_scores(path: Path) -> ScoreFile:
    """From the column `score`, or `distance`, or else from every other column as a method."""
    columns = [name for name in read_columns(path, _ENDS) if name not in _NO_SCORES]
    single = [name for name in ("score", "distance") if name in columns][:1]
    scores = {name: array("f") for name in single or columns}
    images: dict[tuple[str, str, str], int] = {}
    numbers = array("q")
    for table in read_in_parts(path, _ENDS):
        for row in table:
            if (side := row["side"].lower()) not in ("", "left", "right"):
                raise ValueError(f"{row.place}: side {side!r} is not left or right.")
            for end in _ENDS:
                numbers.append(
                    images.setdefault((row[end], row[f"{end}_subject"], side), len(images))
                )
            numbers.append(int(row.number("search")) % 2**31 if row["search"] else 0)
            for name, own in scores.items():
                own.append(row.number(name))
        if len(numbers) > 3 * MAX_PAIRS:
            raise ValueError(f"{path} has more than {MAX_PAIRS:,} pairs.")
    if not (scores and numbers and all(np.isfinite(own).all() for own in scores.values())):
        raise ValueError(f"{path} needs rows of probe and gallery, and a column of finite scores.")
    twice = [file for file, count in Counter(file for file, _, _ in images).items() if count > 1]
    if twice and "search" not in table.columns:
        raise ValueError(f"{path} gives {twice[0]} more than one subject or side.")
    probes, galleries, searches = np.reshape(numbers, (-1, 3)).T
    return ScoreFile(
        path,
        [
            Record(Path(file), subject, Side(side) if side else None)
            for file, subject, side in images
        ],
        probes,
        galleries,
        searches,
        {
            path.stem if single else name: np.asarray(own)
            * np.float32(-1 if name == "distance" else 1)
            for name, own in scores.items()
        },
    )
