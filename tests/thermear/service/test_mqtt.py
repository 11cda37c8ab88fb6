import json
import re
import subprocess
from contextlib import closing

import pytest

from tests.gates import STRANGER, gate_at, named
from tests.peers.certificates import self_signed
from tests.peers.mosquitto import Mosquitto
from tests.waiting import eventually
from thermear.service.outputs.topics import Topics

GRANT, EVENT = "thermear/north/grant", "thermear/north/event"
AVAILABILITY = "thermear/north/availability"

# From Home Assistant's pages on the MQTT event and the MQTT binary sensor.
SHARED_OPTIONS = {"availability_topic", "device", "device_class", "name", "qos", "unique_id"}
REQUIRED_OPTIONS = {"event": {"state_topic", "event_types"}, "binary_sensor": {"state_topic"}}
DEVICE_OPTIONS = {"identifiers", "manufacturer", "model", "name", "sw_version"}


@pytest.fixture
def broker(tmp_path):
    with closing(Mosquitto(tmp_path)) as running:
        yield running


def connected(gate):
    return eventually(lambda: not gate.output_faults())


def test_a_member_gets_a_grant_a_stranger_none_and_no_passage_is_retained(home, broker):
    heard = broker.subscribe()
    with gate_at(home, mqtt=broker.url) as gate:
        ada = gate.add("Ada", badge="1007")
        connected(gate)
        stranger, member = gate.decide(STRANGER), gate.decide(named(ada))
        eventually(lambda: len(heard.records(EVENT)) == 2 and heard.records(GRANT))
        [grant] = heard.records(GRANT)
        assert (grant["id"], grant["person"], grant["badge"]) == (member.event.id, "Ada", "1007")
        events = {record["id"]: record["event_type"] for record in heard.records(EVENT)}
        assert events == {stranger.event.id: "denied", member.event.id: "granted"}
        [message] = (message for message in heard.messages if message.topic == GRANT)
        assert (message.qos, message.properties.MessageExpiryInterval <= 60) == (0, True)

        later = broker.subscribe()
        assert later.texts(AVAILABILITY) == ["online"]
        assert not [m for m in later.messages if m.topic in (GRANT, EVENT) or b"Ada" in m.payload]
    eventually(lambda: later.texts(AVAILABILITY)[-1] == "offline")


@pytest.mark.parametrize("outage", ["stopped", "frozen"])
def test_after_an_outage_the_event_arrives_and_nothing_that_opens(
    home, broker, grant_lasts, outage
):
    heard = broker.subscribe()
    with gate_at(home, mqtt=broker.url) as gate:
        ada, [delivery] = gate.add("Ada"), gate.deliveries
        connected(gate)
        broker.stop() if outage == "stopped" else broker.freeze()
        grant_lasts(1.0)
        missed = gate.decide(named(ada))
        eventually(lambda: delivery.grants_missed)
        assert "broker" in delivery.fault
        if outage == "stopped":
            gate.deliveries[0].close()
            broker.start()
            heard = broker.subscribe()
        else:
            broker.thaw()
    grant_lasts(60.0)
    with gate_at(home, mqtt=broker.url) as gate:
        late = eventually(lambda: heard.records(EVENT))[0]
        assert (late["id"], late["person"]) == (missed.event.id, "Ada")
        assert late["decision"] == late["access"] == late["event_type"] == "expired"
        heard.catch_up()
        assert heard.records(GRANT) == []


def test_it_reconnects_and_announces_itself_again(home, broker):
    with gate_at(home, mqtt=broker.url) as gate:
        ada = gate.add("Ada")
        connected(gate)
        broker.stop()
        eventually(lambda: "cannot be reached" in "".join(gate.output_faults()))
        broker.start()
        heard = broker.subscribe()
        connected(gate)
        gate.decide(named(ada))
        eventually(lambda: heard.records(GRANT))
        assert len([m for m in heard.messages if m.topic.startswith("homeassistant/")]) == 3


def test_discovery_follows_home_assistants_schema(home, broker):
    with gate_at(home, mqtt=broker.url, gate="Süd/#1") as gate:
        ada, heard = gate.add("Ada"), broker.subscribe()
        connected(gate)
        gate.decide(named(ada))
        gate.decide(STRANGER)
        kept = [m for m in broker.subscribe().messages if m.topic.startswith("homeassistant/")]
        assert (len(kept), all(message.retain for message in kept)) == (3, True)
        entities = [json.loads(message.payload) for message in kept]
        assert len({entity["unique_id"] for entity in entities}) == 3
        for message, entity in zip(kept, entities, strict=True):
            topic = re.fullmatch(r"homeassistant/(\w+)/[\w-]+/[\w-]+/config", message.topic, re.A)
            required = REQUIRED_OPTIONS[topic[1]]
            assert required <= entity.keys() <= required | SHARED_OPTIONS
            assert {"identifiers"} <= entity["device"].keys() <= DEVICE_OPTIONS
            assert entity["state_topic"].startswith("thermear/Süd%2F%231/")
            for state in eventually(lambda entity=entity: heard.texts(entity["state_topic"])):
                if "event_types" in entity:
                    assert json.loads(state)["event_type"] in entity["event_types"]
                else:
                    assert state in ("ON", "OFF")


def test_gates_with_like_names_share_no_topic():
    names = ["a/b", "a%2Fb", "a_b", "a+b", "a b", "A b"]
    assert len({Topics(name).grant for name in names}) == len(names)


@pytest.mark.filterwarnings("ignore:unclosed <ssl")  # paho leaves a refused one to the collector
def test_tls_and_credentials(home, tmp_path):
    certificate, key = self_signed(tmp_path)
    client_certificate, client_key = self_signed(tmp_path, "gate")
    passwords = tmp_path / "passwords"
    subprocess.run(["mosquitto_passwd", "-c", "-b", passwords, "gate", "p@ss/word"], check=True)
    secured = [f"certfile {certificate}", f"keyfile {key}", f"password_file {passwords}"]
    secured += [f"cafile {client_certificate}", "require_certificate true"]
    trusting = {"mqtt_ca": certificate, "mqtt_cert": client_certificate, "mqtt_key": client_key}
    with closing(Mosquitto(tmp_path, *secured)) as broker:
        url = f"mqtts://gate:p%40ss%2Fword@127.0.0.1:{broker.port}"
        with gate_at(home, mqtt=url) as gate:
            eventually(lambda: "certificate verify failed" in gate.output_faults()[0])
        with gate_at(home, mqtt=url.replace("word", "hunter2"), **trusting) as gate:
            eventually(lambda: "Not authorized" in gate.output_faults()[0])
            assert "hunter2" not in gate.output_faults()[0] + repr(gate.home.settings)
        with gate_at(home, mqtt=url, **trusting) as gate:
            heard = broker.subscribe()
            connected(gate)
            gate.decide(named(gate.add("Ada")))
            eventually(lambda: heard.records(GRANT))


def test_a_topic_that_the_broker_forbids_is_a_fault(home, tmp_path):
    (rules := tmp_path / "rules").write_text("topic readwrite homeassistant/#\n")
    with (
        closing(Mosquitto(tmp_path, "allow_anonymous true", f"acl_file {rules}")) as broker,
        gate_at(home, mqtt=broker.url) as gate,
    ):
        eventually(lambda: "refused thermear/north/" in gate.output_faults()[0])
