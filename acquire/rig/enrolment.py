"""Enrols everyone in a dataset, straight from its crops."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from acquire.rig.dataset import RigDataset, settled_records
from acquire.rig.takes import State
from acquire.store.names import clean_name
from acquire.store.people import People
from drivers import read_image
from recognize import Box, Ear, Matcher, Progress, Record, Role, Side, View, cut_crop, unwatched
from recognize.detection.quality import assess


@dataclass(frozen=True)
class EnrolledSubject:
    name: str
    left: int
    right: int


def enrol_dataset(
    path: Path,
    people: People,
    matcher: Matcher,
    prefix: str = "",
    add: bool = False,
    progress: Progress = unwatched,
    note: Callable[[str], None] = lambda _: None,
) -> Iterator[EnrolledSubject]:
    """Each under `prefix` and their id. Where rows have roles, only the gallery is enrolled.

    A name that is enrolled already may be somebody else's, so it gains views only with `add`.
    """
    records, band = settled_records(path, matcher.band)
    if band is not matcher.band:
        raise ValueError(f"{path} holds {band} images. Pass --band {band}.")
    if any(record.role for record in records):
        records = [record for record in records if record.role is Role.GALLERY]
    if not records or not all(record.side for record in records):
        raise ValueError(f"{path} needs rows to enrol, each with its side: left or right.")
    doubted = _doubted_takes(records[0].dataset, note)
    by_name = defaultdict(list)
    for record in records:
        if doubted.isdisjoint(record.file.resolve().parents):
            by_name[clean_name(prefix + record.subject)].append(record)

    taken = set() if add else {person.name for person in people.list()}
    for name in progress(list(by_name), "Enrolling"):
        if name in taken:
            note(f"Skipped {name}, who is enrolled already. Pass --add or --prefix.")
        elif views := list(_views(by_name[name], matcher, note)):
            people.enrol(name, views, matcher)
            left = sum(view.ear.side is Side.LEFT for view in views)
            yield EnrolledSubject(name, left, len(views) - left)


def _doubted_takes(folder: Path, note: Callable[[str], None]) -> set[Path]:
    """A take under the wrong id would give somebody a wrong name."""
    takes = RigDataset(folder).takes() if RigDataset.is_at(folder) else []
    doubted = [take for take in takes if take.doubts and take.state is State.KEPT]
    for take in doubted:
        note(f"Skipped {take.place}: {take.doubts[0]} Then use `thermear dataset note --sure`.")
    return {folder / take.place for take in doubted}


def _views(records: list[Record], matcher: Matcher, note: Callable[[str], None]) -> Iterator[View]:
    for record in records:
        try:
            image = read_image(record.file, matcher.band == "thermal")
            whole = Box(0, 0, *image.shape[::-1])
            if not whole.overlap(record.box or whole):
                raise ValueError(f"The box of {record.file} lies outside the image.")
        except (ValueError, OSError) as error:
            note(f"Left out: {error}")
            continue
        ear = Ear(Side(record.side or ""), record.box or whole, off_profile_deg=0, hidden_share=0)
        crop = cut_crop(image, record.box)
        yield View(ear, crop, assess(crop, ear, image.shape))
