import shutil
from contextlib import closing

import pytest

from acquire.rig.dataset import RigDataset
from acquire.rig.sitting import Sitting
from acquire.rig.takes import Consent, Notes
from calibration.band import Band
from drivers.stream import FrameStream
from storage.tables import read_table
from tests.peers.chair import Turn
from thermear.settings import load_settings
from thermear.site.home import Home


@pytest.fixture(scope="session")
def sit(tmp_path_factory):
    """Takes a sweep from a camera, or from other frames in its place."""
    home = Home(load_settings(tmp_path_factory.mktemp("home")))

    def take(dataset, subject, camera, frames=None, encoder=None, **options):
        sitting = Sitting(
            dataset,
            home.pipeline(camera.info),
            home.models().matcher(),
            camera.info,
            subject,
            encoder=encoder,
        )
        consent = Consent(name="Ayşe Örnek", reference="binder 3")
        notes = Notes(room_celsius=21.5, hair="tied", remarks="sister of 008")
        return sitting.capture(frames or FrameStream(camera), consent, notes, **options)

    return take


@pytest.fixture(scope="session")
def turn():
    return Turn.of(7, [(0, 0.2), (180, 0.2)], speed=1.6)


@pytest.fixture(scope="session")
def recorded(tmp_path_factory, sit, turn):
    folder = tmp_path_factory.mktemp("recorded")
    dataset = RigDataset.open_or_create(folder, Band.THERMAL)
    with closing(turn.camera()) as camera:
        dataset.keep(sit(dataset, "007", camera))
    yield folder
    shutil.rmtree(folder)


@pytest.fixture
def dataset(recorded, tmp_path):
    """Subject 007's one good take, at a path that is not ASCII. Its recording is a hard link."""

    def copy(source, target):
        source, target = tmp_path / source, tmp_path / target
        target.hardlink_to(source) if source.suffix == ".tif" else shutil.copy(source, target)

    shutil.copytree(recorded, folder := tmp_path / "veri kümesi", copy_function=copy)
    yield RigDataset(folder)
    shutil.rmtree(folder)


@pytest.fixture
def rows(dataset):
    return lambda: [row.cells for row in read_table(dataset.manifest, ["file"])]


@pytest.fixture
def twin(dataset):
    """Stores subject 007's first take again, under any id and with any changes."""

    def store(subject="007", **changes):
        take = dataset.take("007", 1)
        with dataset.draft() as draft:
            shutil.copytree(dataset.path(take) / "crops", draft / "crops")
            changes = {"session": 0, "state": type(take.state).UNDECIDED, "files": {}} | changes
            return dataset.store(draft, take.changed(subject=subject, **changes))

    return store
