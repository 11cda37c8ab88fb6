"""Enrols everyone in a dataset, straight from its crops."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from acquire.operator import Operator
from acquire.rig.dataset import doubted_takes, settled_records
from drivers.files.images import read_image
from recognize.detection.checker import Ear
from recognize.detection.quality import USABLE_QUALITY, assess
from recognize.detection.surround import Surround
from recognize.detection.view import View
from recognize.ears import Box, Side, cut_crop
from recognize.matching.matcher import Matcher
from recognize.samples import Record, Role
from thermear.jobs.enrolment import Doubt, enrol
from thermear.site.home import Home
from thermear.site.store.names import clean_name


@dataclass(frozen=True)
class EnrolledSubject:
    name: str
    left: int
    right: int


def enrol_dataset(
    home: Home,
    path: Path,
    operator: Operator,
    prefix: str = "",
    add: bool = False,
    force: bool = False,
) -> Iterator[EnrolledSubject]:
    """Each under `prefix` and their id. Where rows have roles, only the gallery is enrolled.

    A name that is enrolled already may be somebody else's, so it gains views only with `add`.
    Whoever `enrol` doubts is noted and skipped, unless with `force`.
    """
    people, matcher, note = home.people(operator), home.models().matcher(), operator.report
    records, band = settled_records(path, matcher.band)
    if band is not matcher.band:
        raise ValueError(f"{path} holds {band} images. Pass --band {band}.")
    if any(record.role for record in records):
        records = [record for record in records if record.role is Role.GALLERY]
    if not records or not all(record.side for record in records):
        raise ValueError(f"{path} needs rows to enrol, each with its side: left or right.")
    folder, doubted = records[0].dataset, set()
    for take in doubted_takes(folder):
        note(f"Skipped {take.place}: {take.doubts[0]} Then use `thermear dataset note --sure`.")
        doubted.add(folder / take.place)
    by_name = defaultdict(list)
    for record in records:
        if not doubted or doubted.isdisjoint(record.file.resolve().parents):
            by_name[clean_name(prefix + record.subject)].append(record)

    taken = set() if add else {person.name for person in people.list()}
    for name in operator.progress(list(by_name), "Enrolling"):
        if name in taken:
            note(f"Skipped {name}, who is enrolled already. Pass --add or --prefix.")
        elif views := list(_views(by_name[name], matcher, note)):
            try:
                enrol(home, name, views, Operator(operator.name), force=force)
            except Doubt as doubt:
                note(f"{doubt} If you are sure, pass --force.")
                continue
            left = sum(view.ear.side is Side.LEFT for view in views)
            yield EnrolledSubject(name, left, len(views) - left)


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
        quality = assess(crop, ear, image.shape)
        # The dataset's maker chose this image, so it has some weight however it is judged.
        quality = quality._replace(score=max(quality.score, USABLE_QUALITY))
        # A bare crop shows neither the room nor the face, which liveness is judged against.
        yield View(ear, crop, quality, Surround.of(image, record.box) if record.box else None)
