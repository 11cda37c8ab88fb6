"""Enrols everyone in a dataset, straight from its crops."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from acquire.operator import Operator
from acquire.pipeline.stages import correct
from acquire.rig.check import DatasetProblem, checked_images
from acquire.rig.records import TrustedRecords, located
from calibration.band import Band
from recognize.detection.checker import Ear
from recognize.detection.quality import USABLE_QUALITY, assess
from recognize.detection.view import View
from recognize.ears import Box, Side, cut_crop
from recognize.samples import Record, Role
from thermear.jobs.enrolment import EnrolmentRefused, enrol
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
) -> list[EnrolledSubject]:
    """Each under `prefix` and their id. Where rows have roles, only the gallery is enrolled.

    A name that is enrolled already may be somebody else's, so it gains views only with `add`.
    Whoever `enrol` refuses is reported and skipped, unless with `force`. It can be stopped while
    it reads and describes the crops, which is before anyone is stored.
    """
    trusted = TrustedRecords.read(path, home.band)
    if trusted.band is not home.band:
        raise ValueError(f"{path} holds {trusted.band} images. Pass --band {trusted.band}.")
    records = trusted.records
    if any(record.role for record in records):
        records = [record for record in records if record.role is Role.GALLERY]
    records = located(records, home.pipeline(), operator)
    if not (records or trusted.doubted) or not all(record.side for record in records):
        raise ValueError(f"{path} needs rows to enrol, each with its side: left or right.")
    for take in trusted.doubted:
        operator.report(f"Skipped {take.place}, which is doubted. {take.messages('doubts')[0]}")
    by_name = defaultdict(list)
    for record in records:
        by_name[prefix + record.subject].append(record)

    taken = set() if add else {person.name for person in home.people(operator).list()}
    gallery, ready = home.gallery(), {}
    for name in operator.progress([*by_name], "Describing ears"):
        operator.raise_if_stopped()
        if clean_name(name) in taken:
            operator.report(f"Skipped {name}, who is enrolled already. Pass --add or --prefix.")
        elif views := [*_views(by_name[name], home.band, operator)]:
            gallery.describe(views)
            ready[name] = views
    enrolled = []
    for done, (name, views) in enumerate(ready.items()):
        operator.report(label="Enrolling", done=done, total=len(ready))
        try:
            one = enrol(home, name, views, Operator(operator.name), force=force, add=add)
            enrolled.append(EnrolledSubject(one.person.name, one.left, one.right))
        except EnrolmentRefused as refusal:
            operator.report(f"{refusal} If you are sure, pass --force.")
    return enrolled


def _views(records: list[Record], band: Band, operator: Operator) -> Iterator[View]:
    for record, image in zip(records, checked_images(records, band), strict=True):
        if isinstance(image, DatasetProblem):
            operator.report(f"Left out: {image.message}")
            continue
        if not (whole := Box(0, 0, *image.shape[::-1])).overlap(record.box or whole):
            operator.report(f"Left out: The box of {record.file} lies outside the image.")
            continue
        ear = Ear(Side(record.side or ""), record.box or whole, off_profile_deg=0, hidden_share=0)
        if record.box:
            view = View.of(correct(image, band), ear)
        else:  # a bare crop shows neither the room nor the face, which liveness is judged against
            view = View(ear, crop := cut_crop(image, None), assess(crop, ear, image.shape))
        # The dataset's maker chose this image, so it has some weight however it is judged.
        score = max(view.quality.score, USABLE_QUALITY)
        yield replace(view, quality=view.quality._replace(score=score))
