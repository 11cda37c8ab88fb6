"""Decides which images train, which are enrolled and which probe."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from recognize.arrays import Labels
from recognize.ears import Side
from recognize.evaluation.protocols import Protocol
from recognize.samples import Record, Role, Samples, groups, number

PAPER_TRAINING_SHARE, PAPER_IMAGES = 50 / 81, 7


class Round(NamedTuple):
    """One gallery, and the probes that are compared with it. All are of one side."""

    gallery: Labels
    probes: Labels


@dataclass(frozen=True)
class Split:
    protocol: Protocol
    train: Labels
    rounds: list[Round]

    @property
    def tested(self) -> Labels:
        """The rows that enrol or probe."""
        return np.unique(_join([rows for own in self.rounds for rows in own]))


@dataclass(frozen=True)
class Design:
    """How a dataset is divided."""

    protocol: Protocol | None = None
    """With none: the dataset's roles if it has any, else subject-disjoint."""
    gallery_images: int | None = None
    folds: int | None = None
    """Each is tested in turn, while the others train. With none, half of the people train."""
    repeats: int = 1
    seed: int = 0

    def __post_init__(self) -> None:
        least = {"gallery-images": (self.gallery_images, 1), "folds": (self.folds, 2)}
        for name, (count, limit) in (least | {"repeats": (self.repeats, 1)}).items():
            if count is not None and count < limit:
                raise ValueError(f"--{name} must be at least {limit}, not {count}.")

    def protocol_for(self, samples: Samples) -> Protocol:
        has_roles = any(record.role for record in samples.records)
        protocol = self.protocol or (Protocol.ROLES if has_roles else Protocol.SUBJECT_DISJOINT)
        if self.gallery_images and protocol in (Protocol.ROLES, Protocol.PAPER):
            raise ValueError(
                f"The {protocol} protocol fixes its own gallery. Drop --gallery-images."
            )
        if self.folds and protocol is Protocol.PAPER:
            raise ValueError("The paper protocol tests everyone at once. Use --repeats.")
        return protocol

    def splits(self, samples: Samples, trains: bool = True) -> list[Split]:
        """A split for each fold of each repeat. Nobody is set aside unless something `trains`."""
        protocol, rng = self.protocol_for(samples), np.random.default_rng(self.seed)
        if self.repeats > 1 and protocol is Protocol.ROLES and not self.folds:
            raise ValueError("The dataset's roles leave nothing to draw again. Add --folds.")
        splits = []
        for _ in range(self.repeats):
            if protocol is Protocol.PAPER:
                parts = [_as_in_paper(samples, rng)]
            else:
                tested = self._tested(samples, protocol, rng, trains)
                parts = [self.divide(samples, protocol, people, rng) for people in tested]
            for train, rounds in parts:
                refuse_shared_images(samples, train, rounds)
                train = train if trains else train[:0]
                splits.append(Split(protocol, train, _by_side(samples, protocol, rounds)))
        return splits

    def divide(
        self, samples: Samples, protocol: Protocol, tested: Labels, rng: np.random.Generator
    ) -> tuple[Labels, list[Round]]:
        """The rows that train, and the rounds of the tested people."""
        is_tested = np.isin(samples.people, tested)
        if protocol is not Protocol.ROLES:
            rounds = _by_visits(samples, protocol, tested, rng, self.gallery_images)
            return np.flatnonzero(~is_tested), rounds
        train, gallery, probes = (
            np.array([record.role is role for record in samples.records]) for role in Role
        )
        if self.folds:
            train = (train | gallery | probes) & ~is_tested
        rounds = [Round(np.flatnonzero(gallery & is_tested), np.flatnonzero(probes & is_tested))]
        return np.flatnonzero(train), rounds

    def _tested(
        self, samples: Samples, protocol: Protocol, rng: np.random.Generator, trains: bool
    ) -> list[Labels]:
        people = rng.permutation(samples.people.max() + 1)
        if protocol is Protocol.ROLES:
            has_part = [record.role in (Role.GALLERY, Role.PROBE) for record in samples.records]
            people = people[np.isin(people, samples.people[has_part])]
        people = _balanced_by_side(samples, people)
        if not self.folds:
            halved = trains and protocol is not Protocol.ROLES
            return [people[len(people) // 2 :] if halved else people]
        if len(people) < 2 * self.folds:
            raise ValueError(f"{len(people)} people are too few for {self.folds} folds.")
        return np.array_split(people, self.folds)


def split_samples(samples: Samples, protocol: Protocol | None = None, seed: int = 0) -> Split:
    """One split, with people to train on."""
    return Design(protocol, seed=seed).splits(samples)[0]


def _balanced_by_side(samples: Samples, people: Labels) -> Labels:
    """In an order of which every stretch has its share of those who show only one side."""
    shown = [frozenset(samples.sides[rows]) for rows in groups(samples.people)]
    places = np.zeros(len(people))
    for alike in groups(number(shown[person] for person in people)):
        places[alike] = (np.arange(len(alike)) + 0.5) / len(alike)
    return people[np.argsort(places, kind="stable")]


def _as_in_paper(samples: Samples, rng: np.random.Generator) -> tuple[Labels, list[Round]]:
    """Left ears in one sitting. Everyone is tested, and 50 in 81 also train, on other images."""
    left = np.array([record.side is Side.LEFT for record in samples.records])
    ears = _shuffled_ears(samples, left if left.any() else ~left, rng)
    train, gallery, probes = [], [], []
    for rank, ear in enumerate(rng.permutation(len(ears))):
        rows = _visits(samples, ears[ear])[0]
        probe_count = min(PAPER_IMAGES, len(rows) // 2)
        gallery.append(rows[:1])
        probes.append(rows[1 : 1 + probe_count])
        if rank < round(PAPER_TRAINING_SHARE * len(ears)):
            train.append(rows[1 + probe_count :][:PAPER_IMAGES])
    return _join(train), [Round(_join(gallery), _join(probes))]


def _by_visits(
    samples: Samples,
    protocol: Protocol,
    tested: Labels,
    rng: np.random.Generator,
    gallery_images: int | None,
) -> list[Round]:
    ears = _shuffled_ears(samples, np.isin(samples.people, tested), rng)
    visits = [_visits(samples, rows) for rows in ears]
    revisited = any(len(own) > 1 for own in visits)
    if protocol is Protocol.TIME and not all(record.date for record in samples.records):
        raise ValueError("The time protocol needs a date on every row of the manifest.")
    if protocol in (Protocol.TIME, Protocol.CROSS_SESSION) and not revisited:
        raise ValueError(
            f"The {protocol} protocol needs ears seen on two visits, and no tested ear was. "
            "Fill in the manifest's session or date column."
        )

    count = gallery_images or 1
    if protocol is Protocol.TIME:
        rounds = [_from_visit(visits, first, count) for first in range(max(map(len, visits)))]
    elif protocol is Protocol.SUBJECT_DISJOINT or not revisited:
        rounds = [_from_visit([[rows] for rows in ears], 0, count)]
    else:
        gallery = _join([own[0][:gallery_images] for own in visits])
        rounds = [Round(gallery, _join([rows for own in visits for rows in own[1:]]))]
    if protocol is Protocol.OPEN_SET:
        gallery, probes = rounds[0]
        strangers = tested[: len(tested) // 2]
        rounds = [Round(gallery[~np.isin(samples.people[gallery], strangers)], probes)]
    return rounds


def _from_visit(visits: list[list[Labels]], first: int, count: int) -> Round:
    """Enrol from one visit, probe with it and later ones. A visit's first images never probe."""
    remaining = [own[first:] for own in visits if len(own) > first]
    return Round(
        _join([own[0][:count] for own in remaining]),
        _join([rows[count:] for own in remaining for rows in own]),
    )


def _shuffled_ears(samples: Samples, chosen: np.ndarray, rng: np.random.Generator) -> list[Labels]:
    rows = np.flatnonzero(chosen)
    return [rng.permutation(rows[own]) for own in groups(samples.ears[rows])]


def _visits(samples: Samples, rows: Labels) -> list[Labels]:
    """One ear's rows by visit, earliest first: by date, then by session, with 2 before 10."""

    def when(record: Record) -> tuple[str, int, str]:
        return str(record.date), len(record.session or ""), record.session or ""

    times = [when(samples.records[row]) for row in rows]
    return [rows[[time == visit for time in times]] for visit in sorted(set(times))]


def _join(parts: list[Labels]) -> Labels:
    return np.sort(np.concatenate([np.empty(0, np.intp), *parts]))


def _by_side(samples: Samples, protocol: Protocol, rounds: list[Round]) -> list[Round]:
    sided = [
        Round(*(rows[samples.sides[rows] == side] for rows in whole))
        for whole in rounds
        for side in np.unique(samples.sides[whole.probes])
    ]
    # A side, or a late visit, may have one person alone. Its images count as unused.
    if sided and not (sided := [own for own in sided if len(set(samples.people[own.gallery])) > 1]):
        raise ValueError(
            f"Under the {protocol} protocol, probes have fewer than two people of their side to "
            "be compared with. Add people to the gallery, or use fewer folds."
        )
    if not any(np.isin(samples.ears[probes], samples.ears[own]).any() for own, probes in sided):
        raise ValueError(
            f"Under the {protocol} protocol, no probe shows an ear that is in the gallery. "
            "An ear needs one image to enrol and another to probe with."
        )
    return sided


def refuse_shared_images(samples: Samples, train: Labels, rounds: list[Round]) -> None:
    """Catches one file listed twice for a person, whatever its boxes, and copies of a file."""
    rows = [train, *(_join(list(parts)) for parts in zip(*rounds, strict=True))]
    identities: list[Callable[[int], object]] = [
        lambda row: (samples.records[row].file, samples.ears[row]),
        lambda row: min(samples.crops[row].tobytes(), samples.crops[row, :, ::-1].tobytes()),
    ]
    if (digests := samples.digests) is not None:
        identities.append(lambda row: (digests[row], samples.ears[row]))
    for identity in identities[: None if samples.crops.size else 1]:
        images = number(map(identity, range(len(samples))))
        seen: dict[int, tuple[Role, int]] = {}
        for role, own in zip(Role, rows, strict=True):
            for row in own:
                first_role, first_row = seen.setdefault(images[row], (role, row))
                if first_role is not role:
                    raise ValueError(
                        f"One image has two roles: {samples.records[first_row].file} as "
                        f"{first_role} and {samples.records[row].file} as {role}. That would "
                        "flatter the result. Remove one of them from the dataset."
                    )
