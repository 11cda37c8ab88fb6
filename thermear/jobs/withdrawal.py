"""Removes a subject from a dataset, and finds what else was made from them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from acquire.rig.dataset import RigDataset
from acquire.rig.identity import resemblance
from acquire.rig.pseudonyms import Pseudonyms
from acquire.rig.subjects import as_spreadsheets_see, clean_subject
from recognize.matching.model_file import load_matcher
from thermear.site.models import Models
from thermear.site.store.database import open_database
from thermear.site.store.people import People


@dataclass(frozen=True)
class Withdrawn:
    subject: str
    takes: int
    models: list[Path]
    """Matchers trained on the subject, through the dataset or an export. Train them again."""
    unknown_models: list[Path]
    """Those that cannot say: detectors, and matchers that do not load."""
    exports: dict[str, str]
    """The subject's pseudonym, by the folder of each export that holds them."""
    enrolled: list[str]
    """Enrolled names that end in the subject's id or pseudonym, as `enrol_dataset` makes them."""
    lookalikes: list[Path]
    """Takes under other ids that may show the same person."""


def withdraw(
    dataset: RigDataset,
    subject: str,
    home: Path,
    more_models: Sequence[Path] = (),
    database_url: str | None = None,
) -> Withdrawn:
    """Models are sought in the home, and in `more_models`, which are files or folders."""
    subject = clean_subject(subject)
    if absent := [path for path in more_models if not path.exists()]:
        raise FileNotFoundError(f"There is no model or folder {absent[0]}. Nothing was removed.")
    key = Pseudonyms(dataset.folder)
    exports = key.exports_of(subject)
    # A model may have been trained while a spreadsheet had turned 007 into 7.
    known_as = [
        (dataset.folder.resolve(), name) for name in {subject, as_spreadsheets_see(subject)}
    ]

    models, unknown = [], []
    for place in (Models(home, dataset.band).folder, *more_models):
        for path in [place] if place.is_file() else sorted(place.rglob("*.npz")):
            try:
                trained_on = load_matcher(path).trained_on
            except ValueError:
                trained_on = None
            if trained_on is None:
                unknown.append(path)
            # A pseudonym is the same in any folder, also once an export has been renamed.
            elif any(trained_on.includes(*alias) for alias in known_as) or any(
                {*exports.values()} & {*ids} for ids in trained_on.subjects.values()
            ):
                models.append(path)
    ending = re.compile(rf"(?<!\d)({'|'.join(map(re.escape, {subject, *exports.values()}))})$")
    with open_database(home, database_url) as engine:
        enrolled = [person.name for person in People(engine).list() if ending.search(person.name)]

    # Their takes may be gone already, discarded or in a withdrawal that was cut short.
    is_traced = exports or models
    takes = 0 if is_traced and subject not in dataset.subjects() else dataset.delete(subject)
    alike = [take for take in dataset.takes() if resemblance(subject) in take.doubts]
    key.forget(subject)
    by_folder = {str(folder): name for folder, name in exports.items()}
    return Withdrawn(
        subject, takes, models, unknown, by_folder, enrolled, [dataset.path(take) for take in alike]
    )
