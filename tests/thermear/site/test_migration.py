"""Revision 0003 re-encodes every ear. The rows here are as revision 0002 stored them."""

import zipfile
from datetime import UTC, datetime, timedelta

import pytest
import sqlalchemy as sa
from alembic import command, config

from acquire.operator import Operator
from recognize.ears import prepare_crop
from tests.ears import MATCHER, view
from tests.traces import stored_bytes
from thermear.jobs.backup import restore
from thermear.settings import load_settings
from thermear.site.erasure import erase
from thermear.site.home import Home
from thermear.site.store.events import Event, EventFilter, Kind
from thermear.site.store.schema import new_id, outbox

LONG_AGO = datetime.now(UTC) - timedelta(200)
ENROLMENT_ID, EVENT_ID = new_id(LONG_AGO - timedelta(1)), new_id(LONG_AGO)
ERASING = [f"DELETE FROM {table}" for table in ("pictures", "templates", "crops", "people")]


def make_revision_0002(home, url=None, erased=False):
    home.mkdir()
    url = (
        url.replace("postgresql", "postgresql+psycopg", 1)
        if url
        else f"sqlite:///{home}/thermear.db"
    )
    engine, seen = sa.create_engine(url), view(1)
    vector = MATCHER.enrol(prepare_crop(seen.crop, seen.ear.side, MATCHER.band)[None])
    ear, time = ("a1", "thermal", "left"), f"{LONG_AGO:%Y-%m-%d %H:%M:%S.%f}"
    rows = {
        "people": ("a1", "Old\u200b Name", "old name", "badge-4711", False, time, 0),
        "crops": (*ear, "c1", 0.9, seen.crop.tobytes()),
        "templates": (*ear, MATCHER.id, vector.astype("<f4").tobytes()),
        "events": (
            EVENT_ID,
            time,
            "passage",
            "gate",
            "a1",
            "identified",
            7.5,
            "left",
            "live",
            None,
        ),
        "pictures": (EVENT_ID, b"picture of the ear"),
        "outbox": (EVENT_ID, "sender", 3, time),
    }
    with engine.begin() as connection:
        settings = config.Config(attributes={"connection": connection})
        settings.set_main_option("script_location", "thermear.site.store:migrations")
        command.upgrade(settings, "0002")
        for table, row in rows.items():
            marks = ", ".join(["?" if engine.name == "sqlite" else "%s"] * len(row))
            connection.exec_driver_sql(f"INSERT INTO {table} VALUES ({marks})", row)
        enrolment = f"'{ENROLMENT_ID}', time, 'enrol', source, person_id"
        connection.exec_driver_sql(
            f"INSERT INTO events (id, time, kind, source, person_id) SELECT {enrolment} FROM events"
        )
        if erased:
            for statement in ("UPDATE events SET person_id = NULL", *ERASING):
                connection.exec_driver_sql(statement)
        connection.exec_driver_sql("ANALYZE")
    engine.dispose()


def test_a_database_of_revision_0002_opens_whole_and_can_be_erased(home, database_url):
    make_revision_0002(home, database_url)
    with Home(load_settings(home, database=database_url)) as site:
        person = site.people(Operator()).find("Old Name")
        [crop], [event, _] = site.people(Operator()).crops("a1"), site.events.all(EventFilter())
        assert (person.badge, person.left, person.consent) == ("badge-4711", 1, None)
        assert (crop.source, crop.added_at) == ("enrolled", None)
        assert (crop.counts == view(1).crop).all()
        assert site.gallery().identify([view(1, 15)]).named.id == "a1"
        assert (event.kind, event.score, event.person_id) == (Kind.PASSAGE, 7.5, "a1")
        assert site.events.picture(EVENT_ID) == b"picture of the ear"
        with site.engine.begin() as connection:
            assert connection.execute(outbox.select()).one()[:3] == (EVENT_ID, "sender", 3)

        assert erase(site, "a1", Operator()).pending is None
        stored = stored_bytes(site)
        traces = (b"old name", b"badge-4711", b"picture of the ear", crop.counts.tobytes()[:60])
        assert [trace for trace in traces if trace in stored] == []


@pytest.mark.parametrize("erased", [False, True])
def test_a_backup_of_revision_0002_restores_over_its_upgraded_home(home, tmp_path, erased):
    make_revision_0002(tmp_path / "then")
    with zipfile.ZipFile(tmp_path / "backup.zip", "w") as archive:
        archive.writestr("backup.json", '{"version": 1}')
        archive.write(tmp_path / "then/thermear.db", "thermear.db")
    make_revision_0002(home, erased=erased)
    with Home(load_settings(home)) as site:
        since = Event.new(Kind.PASSAGE, "gate", person_id="a1")
        site.events.add([since], {since.id: b"later picture"})
        assert restore(home, tmp_path / "backup.zip", Operator(), replace=True).people == 1 - erased
        pictures = [site.events.picture(event_id) for event_id in (EVENT_ID, since.id)]
        assert pictures == ([None, None] if erased else [b"picture of the ear", b"later picture"])
        assert bool(site.gallery().identify([view(1, 15)]).named) != erased
