import os
import signal
import subprocess
import sys
import zipfile
from datetime import date

import pytest

from acquire.operator import Operator
from recognize.decision.verdict import Decision
from tests.ears import MATCHER, view, views
from tests.prerequisites import is_private, require_posix
from tests.traces import bytes_under, stored_bytes
from thermear.jobs.backup import back_up, restore
from thermear.settings import load_settings
from thermear.site.erasure import erase
from thermear.site.home import Home
from thermear.site.store.events import Event, EventFilter, Kind

NOBODY = Operator()
FILES = {
    "thermear.toml": "fpir = 0.0001",
    "osdp.key": "key",
    "calibrations/one.npz": "flat",
    "models/visible/kept/matcher-0a/matcher.npz": "history",
}


def passes(site, person):
    event = Event.new(Kind.PASSAGE, "gate", person_id=person.id, decision=Decision.IDENTIFIED)
    site.events.add([event], {event.id: b"png"})
    return event


def put_back(site, path):
    return restore(site.folder, path, NOBODY, replace=True, database=site.settings.database)


def test_a_backup_restores_whole_into_either_kind_of_database(site, tmp_path):
    archive = tmp_path / "backup.zip"
    with Home(load_settings(tmp_path / "first")) as first:
        person = first.people(NOBODY).enrol("one", views(1), MATCHER, "7", "form 1")
        person = first.people(NOBODY).change(person.id, first_day=date(2020, 2, 29))
        seen = passes(first, person)
        for name, text in (FILES | {"tokens/a": "token"}).items():
            (first.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (first.folder / name).write_text(text)
        assert back_up(first, archive, NOBODY) == 1
    assert is_private(archive)

    site.people(NOBODY).enrol("Added Since", [view(2)], MATCHER)
    assert site.gallery().identify([view(2)]).person
    with pytest.raises(ValueError, match="--replace"):
        restore(site.folder, archive, NOBODY, database=site.settings.database)
    assert put_back(site, archive).removed == 1
    assert site.people(NOBODY).list() == [person]
    assert [site.gallery().identify([view(n)]).person for n in (1, 2)] == ["one", None]
    assert site.events.picture(seen.id) == b"png"
    assert {name: (site.folder / name).read_text() for name in FILES} == FILES
    assert not (site.folder / "tokens").exists()
    assert b"Added Since" not in stored_bytes(site)
    assert back_up(site, tmp_path / "again.zip", NOBODY) == 1


def test_erasures_suspensions_and_the_log_outlast_a_restore(site, tmp_path):
    people = site.people(NOBODY)
    gone = people.enrol("Erased Person", [view(1)], MATCHER)
    barred = people.enrol("barred", [view(2)], MATCHER, "1")
    leaver = people.enrol("leaver", [view(3), view(1, 170)], MATCHER, "2")
    back_up(site, tmp_path / "backup.zip", NOBODY)
    erase(site, gone.id, NOBODY)
    people.change(barred.id, suspended=True, badge="3")
    people.change(leaver.id, last_day=date(2020, 1, 1), badge="1")
    people.remove_views(leaver.id, [people.crops(leaver.id, side="right")[0].id])
    seen, log = passes(site, leaver), [*site.events.all(EventFilter())]

    put_back(site, tmp_path / "backup.zip")
    assert [(one.badge, one.suspended, one.past_last_day) for one in people.list()] == [
        ("1", True, False),
        ("2", False, True),
    ]
    seen_now = [view(1), view(2), view(3), view(1, 170)]
    named = [site.gallery().identify([each]).person for each in seen_now]
    assert named == [None, None, "leaver", None]
    assert [*site.events.all(EventFilter())][1:] == log
    assert site.events.picture(seen.id) == b"png"
    assert b"Erased Person" not in stored_bytes(site)


@pytest.mark.parametrize("damage", ["empty", "overwritten", "a page"])
def test_a_restore_repairs_a_damaged_home_and_its_erasures_stand(home, tmp_path, thermear, damage):
    with Home(load_settings(home)) as site:
        site.people(NOBODY).enrol("stays", [view(1)], MATCHER)
        gone = site.people(NOBODY).enrol("gone", [view(2)], MATCHER)
        back_up(site, tmp_path / "backup.zip", NOBODY)
        erase(site, gone.id, NOBODY)
    whole = (home / "thermear.db").read_bytes()
    damaged = {"empty": b"", "overwritten": b"x" * 9000, "a page": whole[:12288] + bytes(20480)}
    (home / "thermear.db").write_bytes(damaged[damage] + whole[32768:] * (damage == "a page"))
    (home / "thermear.toml").write_text("fpir = = 1")
    (home / "models/thermal").mkdir(parents=True)
    (home / "models/thermal/matcher.npz").write_text("no matcher")

    assert thermear("restore", tmp_path / "backup.zip").exit_code == 2
    result = thermear("restore", tmp_path / "backup.zip", "--replace")
    assert (result.exit_code, "was damaged" in result.err) == (0, True)
    with Home(load_settings(home)) as site:
        assert [site.gallery().identify([view(n)]).person for n in (1, 2)] == ["stays", None]
        assert site.people(NOBODY).count() == 1


def test_a_bad_backup_changes_nothing(local_site, tmp_path):
    local_site.people(NOBODY).enrol("one", [view(1)], MATCHER)
    back_up(local_site, whole := tmp_path / "whole.zip", NOBODY)
    (tmp_path / "cut.zip").write_bytes(whole.read_bytes()[:5000])
    for name, database in {
        "bomb.zip": bytes(10**7),
        "text.zip": b"no database",
        "no.zip": b"",
    }.items():
        with zipfile.ZipFile(tmp_path / name, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("backup.json", '{"version": 1}')
            archive.writestr("thermear.db", database)
    causes = {
        "cut.zip": "damaged",
        "bomb.zip": "its size",
        "text.zip": "damaged",
        "no.zip": "damaged",
    }
    for name, cause in causes.items():
        with pytest.raises(ValueError, match=cause):
            put_back(local_site, tmp_path / name)
    with pytest.raises(FileExistsError):
        back_up(local_site, whole, NOBODY)
    with pytest.raises(ValueError, match="outside"):
        back_up(local_site, local_site.folder / "inside.zip", NOBODY)
    assert local_site.people(NOBODY).count() == 1


def test_a_backup_writes_nothing_outside_the_home(local_site, tmp_path):
    back_up(local_site, tmp_path / "backup.zip", NOBODY)
    with zipfile.ZipFile(tmp_path / "backup.zip", "a") as archive:
        for name in ("../stray", "models/../../stray", "tokens/stray"):
            archive.writestr(name, "x")
    put_back(local_site, tmp_path / "backup.zip")
    assert [*tmp_path.rglob("stray")] == []


def test_an_encrypted_backup_is_an_age_file(local_site, tmp_path, thermear, monkeypatch):
    local_site.people(NOBODY).enrol("Secret Name", [view(1)], MATCHER)
    path, elsewhere = tmp_path / "backup.age", ("--home", tmp_path / "new")
    assert "THERMEAR_BACKUP_PASSPHRASE" in thermear("backup", path, "--encrypt").err
    monkeypatch.setenv("THERMEAR_BACKUP_PASSPHRASE", "correct horse")
    assert thermear("backup", path, "--encrypt").exit_code == 0
    assert path.read_bytes().startswith(b"age-encryption.org/v1\n-> scrypt ")
    assert b"Secret Name" not in path.read_bytes()
    assert thermear("restore", path, "--json", *elsewhere).records[0]["people"] == 1
    monkeypatch.setenv("THERMEAR_BACKUP_PASSPHRASE", "wrong horse")
    assert "passphrase is wrong" in thermear("restore", path, "--replace", *elsewhere).err


KILLED_AFTER = """
import importlib, os, signal, sys
from thermear.cli.main import main
module, name = importlib.import_module(sys.argv[1]), sys.argv[2]
work = getattr(module, name)
setattr(module, name, lambda *given: (work(*given), os.kill(os.getpid(), signal.SIGKILL)))
main(sys.argv[3:])
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has files with no name")
@pytest.mark.parametrize(
    ("command", "last_step"),
    [
        ("backup", ["thermear.jobs.backup", "write_archive"]),
        ("backup", ["thermear.site.archive", "save_tables"]),
        ("restore", ["thermear.jobs.backup", "_settings"]),
    ],
)
def test_a_killed_backup_or_restore_leaves_nothing_readable(home, tmp_path, command, last_step):
    require_posix("SIGKILL")
    (out := tmp_path / "out").mkdir()
    with Home(load_settings(home)) as site:
        site.people(NOBODY).enrol("Secret Name", [view(1)], MATCHER)
        back_up(site, saved := tmp_path / "backup.zip", NOBODY)
    arguments = [out / "new.zip"] if command == "backup" else [saved, "--home", out / "home"]
    program = [sys.executable, "-c", KILLED_AFTER, *last_step, command, *arguments]
    killed = subprocess.run(program, env=os.environ | {"TMPDIR": str(out)}, check=False)
    assert killed.returncode == -signal.SIGKILL
    for file in home.glob("thermear.db*"):
        file.unlink()
    assert b"Secret Name" not in bytes_under(out) + bytes_under(home)
