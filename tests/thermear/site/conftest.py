import pytest

from thermear.settings import load_settings
from thermear.site.home import Home


@pytest.fixture
def site(home, database_url):
    """A home on each kind of database."""
    with Home(load_settings(home, database=database_url)) as opened:
        yield opened


@pytest.fixture
def local_site(home):
    with Home(load_settings(home)) as opened:
        yield opened
