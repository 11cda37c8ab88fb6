"""Finds, by content, what a test has in common with training or with itself."""

from collections.abc import Sequence

import numpy as np

from recognize.arrays import Labels
from recognize.evaluation.splits import Split
from recognize.fingerprints import find_copies, fingerprint
from recognize.matching.matcher import Matcher
from recognize.samples import Samples


def people_known_to(matcher: Matcher, samples: Samples, rows: Labels) -> set[int]:
    """Those of these rows' people whom it was trained on, by their images or their ids."""
    trained_on, records = matcher.trained_on, samples.records
    copied = find_copies(samples.fingerprints[rows], trained_on.fingerprints) >= 0
    named = [trained_on.includes(records[row].dataset, records[row].subject) for row in rows]
    return set(samples.people[rows[copied | np.array(named, bool)]].tolist())


def near_copies(samples: Samples, splits: Sequence[Split]) -> int:
    """The number of probes that look like a copy of an image that is enrolled or trains."""
    if not samples.crops.size:
        return 0
    # Two ears of one frame share its digest, and are no copies of each other.
    prints, copies = fingerprint(samples.crops), set()
    for split in splits:
        for gallery, probes in split.rounds:
            known = prints[np.concatenate([gallery, split.train])]
            copies.update(probes[find_copies(prints[probes], known) >= 0].tolist())
    return len(copies)
