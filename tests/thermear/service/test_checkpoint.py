import json
from contextlib import contextmanager

import pytest
from standardwebhooks import Webhook, WebhookVerificationError

from recognize.decision.passages import Passage
from tests.ears import MATCHER, frame, view, views
from tests.waiting import eventually
from thermear.service.checkpoint import Checkpoint
from thermear.settings import load_settings
from thermear.site.home import Home
from thermear.site.store.events import EventFilter, Events, Kind
from thermear.site.store.people import People


@contextmanager
def gate_at(folder, url=None, **settings):
    with Home(load_settings(folder, database=url, **settings)) as home, Checkpoint(home) as gate:
        gate.engine = home.engine
        yield gate


def decide(gate, person):
    return gate.gallery.now().identify([view(person)])


def walk_past(gate, person):
    return gate.log(Passage(decide(gate, person), view(person), frame(person), None, 0.2))


def logged(gate):
    return [*Events(gate.engine).all(EventFilter(Kind.PASSAGE))]


def enrol(gate, name, person):
    enrolled = People(gate.engine).enrol(name, views(person), MATCHER)
    gate.gallery.refresh()
    return enrolled


def test_gates_share_people_and_events(tmp_path, postgres):
    url = postgres.new_database()
    with gate_at(tmp_path / "a", url) as desk, gate_at(tmp_path / "b", url, gate="north") as north:
        person = enrol(desk, "one", 1)
        eventually(lambda: decide(north, 1).person == "one")
        walk_past(north, 1)
        [event] = eventually(lambda: logged(desk))
        assert (event.source, event.person, event.has_picture) == ("north", "one", True)
        People(desk.engine).erase(person.id)
        eventually(lambda: decide(north, 1).person is None)


def test_a_gate_outlasts_its_database_for_a_while_and_loses_nothing(home, postgres):
    url = postgres.new_database()
    with gate_at(home, url, offline_s=3) as gate:
        enrol(gate, "one", 1)
        postgres.stop()
        try:
            first = walk_past(gate, 1)
            eventually(lambda: gate.gallery.expired)
            second = walk_past(gate, 1)
        finally:
            postgres.start()
        assert (first.person, second.person) == ("one", None)
        eventually(lambda: [event.id for event in logged(gate)] == [second.id, first.id])
        eventually(lambda: decide(gate, 1).person == "one")


def test_events_left_in_the_journal_arrive_at_the_next_start(home):
    with gate_at(home) as gate:
        gate.journal.close()
        event = walk_past(gate, 1)
        assert logged(gate) == []
    with gate_at(home) as gate:
        assert [(e.id, e.time) for e in eventually(lambda: logged(gate))] == [
            (event.id, event.time)
        ]


@pytest.mark.parametrize("keep", [False, True])
def test_a_strangers_picture_is_kept_only_on_request(home, keep):
    with gate_at(home, keep_stranger_pictures=keep) as gate:
        walk_past(gate, 2)
        assert [event.has_picture for event in eventually(lambda: logged(gate))] == [keep]


def test_a_webhook_is_signed_and_survives_a_dead_receiver_and_a_restart(
    home, database_url, receiver
):
    receiver.status = 500
    with gate_at(home, database_url, webhook=receiver.url) as gate:
        enrol(gate, "Çağrı", 1)
        event = walk_past(gate, 1)
        eventually(lambda: receiver.refused and gate.webhook.fault)
    receiver.status = 204
    with gate_at(home, database_url, webhook=receiver.url):
        [(body, headers)] = eventually(lambda: receiver.taken)

    verifier = Webhook((home / "webhook.secret").read_text().strip())
    message = verifier.verify(body, headers)
    assert (headers["webhook-id"], message["data"]["person"]) == (event.id, "Çağrı")
    assert message["timestamp"] == json.loads(receiver.refused[0][0])["timestamp"]
    with pytest.raises(WebhookVerificationError):
        verifier.verify(body.replace(b"identified", b"unknown"), headers)
