import json
from contextlib import closing
from dataclasses import dataclass

import pytest
from hypothesis import settings

from tests.peers.postgres import Postgres
from tests.peers.receiver import Receiver
from thermear.cli.main import main
from thermear.site.store.database import open_database
from thermear.site.store.people import People

pytest_plugins = ["tests.peers.fixtures"]

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")


@dataclass
class Result:
    exit_code: int
    out: str
    err: str

    @property
    def records(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the user's own home."""
    monkeypatch.setenv("THERMEAR_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def thermear(capfd):
    """Runs the command line in this process."""

    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        return Result(stop.value.code, *capfd.readouterr())

    return run


@pytest.fixture(scope="session")
def postgres():
    with closing(Postgres()) as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request):
    return request.getfixturevalue("postgres").new_database() if request.param != "sqlite" else None


@pytest.fixture
def people(home, database_url):
    with open_database(home, database_url) as engine:
        yield People(engine)


@pytest.fixture
def receiver():
    with closing(Receiver()) as server:
        yield server
