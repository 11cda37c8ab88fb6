"""How many people a shipped matcher names at its own threshold, from crops and no detector.

python -m benchmarks.matching_open_set thermal DATASET   (made by `dataset simulate --walks`)
python -m benchmarks.matching_open_set visible LONDON/ears.csv

Thermal: the first visit enrols, and the mean of each later visit's crops probes. Visible: neutral
frames enrol, and each smiling frame probes. Each probe is tried again as a stranger, with its own
ear left out. People whom the model trained on take no part.
"""

import sys
from pathlib import Path

import numpy as np

import acquire
import recognize
from calibration import Band
from recognize import DEFAULT_FPIR, Matcher, Record, Samples
from recognize.samples import groups, number


def searches(matcher: Matcher, samples: Samples) -> list[tuple[np.ndarray, int]]:
    """For one side: each probe's scores against the gallery, and its own ear's place there."""

    def enrols(record: Record) -> bool:
        return record.session == "1" or record.other.get("expression") == "neutral"

    enrolling = np.array([enrols(record) for record in samples.records])
    gallery, probes = (
        samples.take(np.flatnonzero(enrolling)),
        samples.take(np.flatnonzero(~enrolling)),
    )
    ears = groups(gallery.ears)
    subjects = [gallery.records[rows[0]].subject for rows in ears]
    templates = np.array([matcher.enrol(gallery.crops[rows]) for rows in ears])
    found = []
    for rows in groups(number((own.subject, own.session or own.file) for own in probes.records)):
        probe = matcher.describe(probes.crops[rows]).mean(axis=0, keepdims=True)
        own = subjects.index(probes.records[rows[0]].subject)
        found.append((matcher.compare(probe, templates)[0], own))
    return found


def main(band: Band, dataset: Path) -> None:
    matcher = recognize.load_matcher(
        Path(recognize.__file__).parent / "models" / band / "matcher.npz"
    )
    records = [
        record
        for record in acquire.read_dataset(dataset)
        if not matcher.trained_on.includes(record.dataset, record.subject)
    ]
    samples = acquire.load_samples(records, band, recognize.unwatched, print)
    found = [own for rows in groups(samples.sides) for own in searches(matcher, samples.take(rows))]
    enrolled = len(found[0][0])
    threshold = matcher.threshold(DEFAULT_FPIR / enrolled)

    def names(scores: np.ndarray) -> bool:
        return scores.max() > threshold + matcher.lift(scores)

    first = [scores.argmax() == own for scores, own in found]
    named = [names(scores) and scores.argmax() == own for scores, own in found]
    strangers = [names(np.delete(scores, own)) for scores, own in found]
    print(f"{len(found)} probes, {enrolled} enrolled, threshold {threshold:.2f}")
    print(f"Rank 1 {np.mean(first):.1%}, named {np.mean(named):.1%}")
    print(f"Strangers named: {sum(strangers)} of {len(strangers)}")


if __name__ == "__main__":
    main(Band(sys.argv[1]), Path(sys.argv[2]))
