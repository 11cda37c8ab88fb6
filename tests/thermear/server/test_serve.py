import ssl

from tests.peers.certificates import self_signed
from tests.serving import serving
from tests.waiting import eventually


def test_live_enrolment_takes_effect_at_the_gate_and_a_claim_is_checked(home, receiver):
    with serving(home, "sim://?scene=gate&person=3", "--webhook", receiver.url) as served:
        client, passages = served.client, served.passages()
        assert next(passages)["decision"] == "unknown"
        enrolment = client.post("/api/people", data={"name": "three", "badge": "33"})
        assert enrolment.status_code == 201, enrolment.text
        named = next(
            event for event, _ in zip(passages, range(15), strict=False) if event["person"]
        )
        assert (named["person"], named["liveness"], bool(named["ear"])) == ("three", "live", True)
        eventually(lambda: any(head["webhook-id"] == named["id"] for _, head in receiver.taken))
        assert client.get(f"/api/events/{named['id']}/picture").content.startswith(b"\x89PNG")

        client.post("/api/claims", json={"person": "33"})
        assert next(event for event in passages if event["kind"] == "claim")["claimed"] == "three"
        served.process.terminate()
        assert served.process.wait(10) == 0


def test_health_fails_while_frames_stop_and_only_the_first_start_shows_a_token(home):
    with serving(home, "sim://?scene=empty&dropout=2") as served:
        for status in (200, 503, 200):
            eventually(lambda status=status: served.client.get("/healthz").status_code == status)
        assert served.token
    with serving(home, "sim://?scene=empty") as served:
        assert served.token is None


def test_tls(home, tmp_path):
    certificate, key = self_signed(tmp_path)
    trusting = ssl.create_default_context(cafile=certificate)
    with serving(
        home, "sim://?scene=empty", "--tls-cert", certificate, "--tls-key", key, verify=trusting
    ) as served:
        assert served.url.startswith("https://")
        assert served.client.get("/api/people").json() == []


def test_the_network_needs_encryption(thermear):
    result = thermear("serve", "--camera", "sim://", "--host", "0.0.0.0")
    assert (result.exit_code, "--tls-cert" in result.err) == (2, True)
