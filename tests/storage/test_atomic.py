"""Windows refuses a rename while a virus scanner has the file open. Here that is injected."""

from pathlib import Path

import pytest

from storage import atomic


@pytest.fixture
def scanner(monkeypatch):
    """Call it with the number of renames to refuse."""
    replace, refusals = Path.replace, []

    def refusing(source, target):
        if refusals:
            raise refusals.pop()
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", refusing)
    monkeypatch.setattr(atomic, "RENAME_PAUSES_S", [0] * len(atomic.RENAME_PAUSES_S))
    return lambda count: refusals.extend([PermissionError(13, "Access is denied")] * count)


def test_a_refused_rename_is_tried_again(tmp_path, scanner):
    scanner(3)
    with atomic.replacing(tmp_path / "a") as file:
        file.write(b"new")
    assert [(path.name, path.read_bytes()) for path in tmp_path.iterdir()] == [("a", b"new")]


def test_a_rename_that_stays_refused_raises_and_leaves_the_old_file(tmp_path, scanner):
    (tmp_path / "a").write_bytes(b"old")
    scanner(100)
    with pytest.raises(PermissionError), atomic.replacing(tmp_path / "a") as file:
        file.write(b"new")
    assert [(path.name, path.read_bytes()) for path in tmp_path.iterdir()] == [("a", b"old")]


def test_a_folder_is_moved_too(tmp_path, scanner):
    (tmp_path / "draft").mkdir()
    scanner(1)
    atomic.rename(tmp_path / "draft", tmp_path / "take")
    assert [path.name for path in tmp_path.iterdir()] == ["take"]
