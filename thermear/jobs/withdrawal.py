"""Removes a subject from a dataset, and finds what else was made from them."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from acquire.operator import Operator
from acquire.rig.dataset import RigDataset
from acquire.rig.pseudonyms import Pseudonyms
from acquire.rig.subjects import as_spreadsheets_see, clean_subject
from acquire.rig.takes import CROPS_FOLDER
from drivers.files.images import read_image
from recognize.ears import CROP_SHAPE, Side, prepare_crop
from recognize.fingerprints import Fingerprints, find_copies, fingerprint, image_digest
from recognize.matching.model_file import load_matcher
from thermear.site.home import Home


@dataclass(frozen=True)
class Withdrawn:
    subject: str
    takes: int
    models: list[Path]
    """Matchers trained on the subject, through the dataset or an export. Train them again."""
    unknown_models: list[Path]
    """Those that cannot say: detectors, matchers that do not load, and matchers that keep no
    fingerprints but know this id from a folder of another name."""
    exports: dict[str, str]
    """The subject's pseudonym, by the folder of each export that holds them."""
    enrolled: list[str]
    """Enrolled names that end in the subject's id or pseudonym, as `enrol_dataset` makes them."""
    lookalikes: list[Path]
    """Takes under other ids that may show the same person."""


def withdraw(
    home: Home, folder: Path, subject: str, operator: Operator, models: Sequence[Path] = ()
) -> Withdrawn:
    """Models are sought in the home, its history included, and in `models`: files or folders."""
    dataset, subject = RigDataset(folder), clean_subject(subject)
    if absent := [path for path in models if not path.exists()]:
        raise FileNotFoundError(f"There is no model or folder {absent[0]}. Nothing was removed.")
    key, theirs = Pseudonyms(dataset.folder), _fingerprints(dataset, subject)
    exports = key.exports_of(subject)
    # A model may have been trained while a spreadsheet had turned 007 into 7.
    aliases, pseudonyms = {subject, as_spreadsheets_see(subject)}, {*exports.values()}

    places = (home.models(dataset.band).folder, *models)
    files = [f for at in places for f in ([at] if at.is_file() else sorted(at.rglob("*.npz")))]
    trained, unknown = [], []
    for path in operator.progress(files, "Searching the models"):
        try:
            trained_on = load_matcher(path).trained_on
        except ValueError:
            unknown.append(path)
            continue
        ids = {each for listed in trained_on.subjects.values() for each in listed}
        if (
            (find_copies(theirs, trained_on.fingerprints) >= 0).any()
            or any(trained_on.includes(dataset.folder.resolve(), alias) for alias in aliases)
            or pseudonyms & ids
        ):
            trained.append(path)
        elif aliases & ids and not len(trained_on.fingerprints):
            unknown.append(path)
    ending = re.compile(rf"(?<!\d)({'|'.join(map(re.escape, {subject, *pseudonyms}))})$")
    enrolled = [one.name for one in home.people(operator).list() if ending.search(one.name)]

    operator.raise_if_stopped()
    # Their takes may be gone already, discarded or in a withdrawal that was cut short.
    is_gone = (exports or trained) and subject not in dataset.subjects()
    takes = 0 if is_gone else dataset.delete(subject)
    key.forget(subject)
    alike = [
        dataset.path(take)
        for take in dataset.takes()
        if any(doubt.other == subject and not doubt.settled for doubt in take.findings)
    ]
    by_folder = {str(out): name for out, name in exports.items()}
    return Withdrawn(subject, takes, trained, unknown, by_folder, enrolled, alike)


def _fingerprints(dataset: RigDataset, subject: str) -> Fingerprints:
    """From the crops' own files, so that a damaged take hides none. A mirror image counts too."""
    folder, images = dataset.subjects().get(subject), []
    for file in folder.glob(f"*/{CROPS_FOLDER}/*.png") if folder else ():
        with suppress(OSError, ValueError):
            images.append(read_image(file))
    crops = [prepare_crop(image, Side.LEFT, dataset.band) for image in images]
    digests = np.array([*map(image_digest, images)], np.uint64)
    return fingerprint(np.array(crops, np.uint8).reshape(-1, *CROP_SHAPE), digests)
