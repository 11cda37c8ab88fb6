import errno
import json
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from tests.ears import view
from tests.gates import STRANGER, gate_at, named
from tests.waiting import eventually
from thermear.service import journal
from thermear.site.damaged import damaged_files

WRITTEN_BY_0_1_0 = {
    "version": 1,
    "id": "00664427002eb4cd98a357dbe",
    "time": "2027-01-04 18:12:50.122572+00:00",
    "kind": "passage",
    "source": "north",
    "person_id": None,
    "decision": "identified",
    "score": 0.9,
    "side": "left",
    "liveness": "live",
    "detail": None,
}


def test_events_left_in_the_journal_arrive_at_the_next_start(home):
    with gate_at(home) as gate:
        gate.journal.close()
        event = gate.decide(STRANGER).event
        assert gate.logged() == []
    with gate_at(home) as gate:
        assert eventually(gate.logged) == [event]


def test_an_event_that_the_first_release_left_is_stored_and_opens_nothing(home, receiver):
    (home / "journal").mkdir(parents=True)
    (home / "journal" / f"{WRITTEN_BY_0_1_0['id']}.json").write_text(json.dumps(WRITTEN_BY_0_1_0))
    with gate_at(home, webhook=receiver.url, retention_days=36_500) as gate:
        [event] = eventually(gate.logged)
        assert (event.source, event.decision, event.score) == ("north", "identified", 0.9)
        assert eventually(receiver.messages)[0]["data"]["decision"] == "expired"


@pytest.mark.parametrize("content", [b"", b"\0" * 99, b"[]", b"7", b'{"version": 1}'])
def test_a_damaged_file_is_set_aside_and_named_and_the_rest_flow(home, receiver, caplog, content):
    (home / "journal").mkdir(parents=True)
    (home / "journal" / "0000.json").write_bytes(content)
    with gate_at(home, webhook=receiver.url) as gate:
        event = gate.decide(STRANGER).event
        assert eventually(receiver.messages)[0]["data"]["id"] == event.id
        assert gate.journal.fault is None
    assert damaged_files(home) == ["damaged/journal-0000.json"]
    assert "0000.json cannot be read" in caplog.text


def test_a_full_disk_is_a_fault_opens_no_door_and_loses_no_event(home, receiver, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with gate_at(home, webhook=receiver.url) as gate:
        ada = gate.add("Ada")
        with monkeypatch.context() as disk:
            disk.setattr(journal, "replacing", full)
            assert gate.decide(named(ada)).access_reason == "not logged"
            assert "No space left" in gate.journal.fault
        [message] = eventually(receiver.messages)
        assert (message["data"]["decision"], message["data"]["person"]) == ("denied", "Ada")
        eventually(lambda: gate.journal.fault is None)


def test_a_locked_database_is_a_fault_that_delays_no_grant_and_no_claim(
    home, receiver, monkeypatch
):
    monkeypatch.setattr(journal, "_STUCK_S", 0.1)
    with (
        gate_at(home, webhook=receiver.url) as gate,
        closing(sqlite3.connect(home / "thermear.db", isolation_level=None)) as other,
    ):
        ada = gate.add("Ada", badge="7")
        other.execute("BEGIN IMMEDIATE")
        gate.claim("7")
        gate.decide(named(ada))
        eventually(lambda: receiver.messages("grant"))
        assert "locked" in eventually(lambda: gate.journal.fault)
        other.execute("ROLLBACK")
        eventually(lambda: gate.logged() and gate.journal.fault is None)


@pytest.mark.parametrize("keep", [False, True])
def test_a_strangers_picture_is_kept_only_on_request(home, keep):
    with gate_at(home, keep_stranger_pictures=keep) as gate:
        gate.decide(replace(STRANGER, view=view(2)))
        assert [event.has_picture for event in eventually(gate.logged)] == [keep]
