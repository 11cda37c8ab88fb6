import shutil
from contextlib import closing
from types import SimpleNamespace

import pytest

from acquire.operator import Operator
from acquire.rig.dataset import RigDataset
from acquire.rig.takes import Consent, Notes
from calibration.band import Band
from drivers.files.recording import Recording
from storage.tables import read_table
from tests.peers.chair import Seated, Turn, keep
from thermear.jobs.capture import capture
from thermear.settings import load_settings
from thermear.site.home import Home


@pytest.fixture
def site(home):
    with Home(load_settings(home)) as opened:
        yield opened


@pytest.fixture(scope="session")
def sit(tmp_path_factory):
    """Takes a sweep from a camera, or from other frames in its place, and leaves it undecided."""
    home = Home(load_settings(tmp_path_factory.mktemp("home")))

    def take(dataset, subject, camera, frames=None, operator=None, publish=True, **options):
        consent = Consent(name="Ayşe Örnek", reference="binder 3", publish=publish)
        notes = Notes(room_celsius=21.5, hair="tied", remarks="sister of 008")
        where = Seated(camera, frames), dataset.folder, subject, operator or Operator()
        return capture(home, *where, consent, notes, **{"keep": None} | options)

    return take


@pytest.fixture(scope="session")
def turn():
    return Turn.of(7, [(0, 0.2), (180, 0.2)], speed=1.6)


@pytest.fixture(scope="session")
def recorded(tmp_path_factory, sit, turn):
    folder = tmp_path_factory.mktemp("recorded")
    dataset = RigDataset.open_or_create(folder, Band.THERMAL)
    with closing(turn.camera()) as camera:
        keep(dataset, sit(dataset, "007", camera))
    yield folder
    shutil.rmtree(folder)


@pytest.fixture(scope="session")
def film(recorded):
    """Subject 007's frames, and a stand-in for their camera."""
    with closing(Recording(recorded / "subjects/007/take-01/recording.tif")) as recording:
        return SimpleNamespace(info=recording.info, frames=list(recording))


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
