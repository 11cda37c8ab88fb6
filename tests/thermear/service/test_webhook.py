import json
import ssl
import subprocess
import sys
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import httpx
import pytest
from standardwebhooks import Webhook, WebhookVerificationError

from tests.gates import STRANGER, gate_at, named
from tests.peers.certificates import self_signed
from tests.peers.receiver import Receiver
from tests.waiting import eventually
from thermear.service.outputs import delivery

RELAY = Path(__file__).parents[3] / "examples" / "relay.py"


def openings(receiver):
    """What a receiver that follows the first release's rule opens on."""
    return [m for m in receiver.messages() if m["data"]["decision"] == "identified"]


def test_a_grant_is_its_own_signed_message_and_an_older_receiver_opens_once(home, receiver):
    with gate_at(home, webhook=receiver.url) as gate:
        gate.decide(STRANGER)
        event = gate.decide(named(gate.add("Çağrı", badge="7"))).event
        eventually(lambda: len(receiver.taken) == 3)
    [grant], [opening] = receiver.messages("grant"), openings(receiver)
    assert (grant["data"]["person"], grant["data"]["badge"]) == ("Çağrı", "7")
    assert grant["timestamp"] < grant["data"]["expires"]
    assert (opening["type"], opening["data"]["id"]) == ("passage", event.id)
    assert len({headers["webhook-id"] for _, headers in receiver.taken}) == 3
    verifier = Webhook((home / "webhook.secret").read_text().strip())
    for body, headers in receiver.taken:
        verifier.verify(body, headers)
        with pytest.raises(WebhookVerificationError):
            verifier.verify(body.replace(b"north", b"south"), headers)


def test_someone_named_but_denied_opens_for_no_receiver(home, receiver):
    with gate_at(home, webhook=receiver.url, require_badge=True) as gate:
        gate.decide(named(gate.add("Ada")))
        [message] = eventually(receiver.messages)
    said = [message["data"][key] for key in ("decision", "access", "access_reason", "person")]
    assert said == ["denied", "denied", "no badge", "Ada"]


def test_an_event_survives_a_dead_receiver_and_a_restart_but_its_grant_does_not(
    home, database_url, receiver
):
    receiver.status = 500
    with gate_at(home, database_url, webhook=receiver.url) as gate:
        event = gate.decide(named(gate.add("Ada"))).event
        assert eventually(gate.output_faults) == ["The receiver answered 500."]
    receiver.status = 204
    with gate_at(home, database_url, webhook=receiver.url) as gate:
        [(body, headers)] = eventually(lambda: receiver.taken)
        eventually(lambda: not gate.output_faults())
    data = json.loads(body)["data"]
    assert (headers["webhook-id"], data["person"]) == (event.id, "Ada")
    assert data["decision"] == data["access"] == "expired"


@pytest.mark.parametrize("meanwhile", ["time passes", "suspended", "erased"])
def test_nothing_that_opens_reaches_a_receiver_that_comes_back(
    home, receiver, grant_lasts, meanwhile
):
    receiver.status = 500
    grant_lasts(0.5 if meanwhile == "time passes" else 60)
    with gate_at(home, webhook=receiver.url) as gate:
        ada, [webhook] = gate.add("Ada"), gate.deliveries
        gate.decide(named(ada))
        if meanwhile == "suspended":
            gate.change(ada, suspended=True)
        if meanwhile == "erased":
            gate.people.erase(ada.id)
        eventually(lambda: not webhook._unsent and webhook.fault)
        receiver.status = 204
        [message] = eventually(receiver.messages)
    assert message["type"] == "passage"
    assert message["data"]["decision"] in ("expired", "denied")


def test_a_receiver_that_drips_is_a_fault_and_holds_up_no_other(home, receiver, monkeypatch):
    monkeypatch.setattr(delivery, "EVENT_S", 0.3)
    with closing(Receiver()) as slow, gate_at(home, webhook=[slow.url, receiver.url]) as gate:
        slow.drips = True
        gate.decide(STRANGER)
        eventually(lambda: gate.deliveries[0].fault == "The receiver did not answer in time.")
        eventually(receiver.messages)
        slow.drips = False
        assert eventually(slow.messages)[0] == receiver.messages()[0]


@pytest.mark.parametrize("secret", ["", "\n", "whsec_", "whsec_A"])
def test_an_empty_or_damaged_secret_is_refused_by_name(home, receiver, secret):
    home.mkdir()
    (home / "webhook.secret").write_text(secret)
    with pytest.raises(ValueError, match=r"webhook\.secret"), gate_at(home, webhook=receiver.url):
        pass


def test_a_private_authority_serves_once_the_system_trusts_it(home, tmp_path, monkeypatch):
    certificate, key = self_signed(tmp_path)
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(certificate, key)
    with closing(Receiver(tls)) as receiver:
        with gate_at(home, webhook=receiver.url) as gate:
            gate.decide(STRANGER)
            assert "certificate verify failed" in eventually(gate.output_faults)[0]
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))  # where OpenSSL has the system's
        with gate_at(home, webhook=receiver.url):
            eventually(receiver.messages)


def test_the_example_relay_opens_once_for_a_grant_and_for_nothing_else(
    home, tmp_path, receiver, grant_lasts
):
    opened = tmp_path / "opened"
    with gate_at(home, webhook=receiver.url) as gate:
        ada = gate.add("Ada")
        grant_lasts(2.0)
        while not receiver.messages("grant"):
            gate.decide(named(ada))
            eventually(lambda: not gate.deliveries[0]._unsent)
    soon_stale = next(post for post in receiver.taken if b'"grant"' in post[0])
    grant_lasts(60.0)

    pulse = [sys.executable, "-c", f"open({str(opened)!r}, 'a').write('x')"]
    command = [sys.executable, RELAY, home / "webhook.secret", "--port", "0", "--", *pulse]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as relay:
        try:
            url = relay.stdout.readline().split()[-1]
            receiver.taken.clear()
            with gate_at(home, webhook=[url, receiver.url]) as gate:
                gate.decide(STRANGER)
                gate.decide(named(ada))
                eventually(lambda: gate.deliveries[0].grants_sent and receiver.messages("grant"))
            eventually(lambda: opened.exists() and opened.read_text())
            body, headers = next(post for post in receiver.taken if b'"grant"' in post[0])
            eventually(lambda: json.loads(soon_stale[0])["data"]["expires"] < _now())
            with httpx.Client(trust_env=False) as client:
                again = client.post(url, content=body, headers=headers)
                stale = client.post(url, content=soon_stale[0], headers=soon_stale[1])
                forged = client.post(url, content=body.replace(b"Ada", b"Eve"), headers=headers)
            assert [again.status_code, stale.status_code, forged.status_code] == [204, 204, 401]
        finally:
            relay.terminate()
        assert relay.stdout.read().splitlines() == ["Opening for Ada at north"]
    assert opened.read_text() == "x"


def _now():
    return datetime.now(UTC).isoformat()
