import pytest

from thermear.service import access


@pytest.fixture(autouse=True)
def grant_lasts(monkeypatch):
    """So long that no load can make one late, unless a test shortens it."""

    def lasting(seconds):
        monkeypatch.setattr(access, "GRANT_S", seconds)

    lasting(60.0)
    return lasting
