"""No client can starve the gate, a claim or the health check."""

import asyncio
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx
import pytest

from recognize.decision.verdict import Candidate, Decision, Verdict
from tests.serving import serving_here
from tests.waiting import eventually
from thermear.server import connections, guard
from thermear.server.api import decisions
from thermear.site.store.database import changing_people
from thermear.site.store.people import add_person
from thermear.site.tokens import Role, Tokens


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    with serving_here(tmp_path_factory.mktemp("guards") / "home") as server:
        with changing_people(server.service.home.engine) as connection:
            server.ada = add_person(connection, "1007")
        server.service.checkpoint.gallery.refresh()
        yield server


def bearing(served, role):
    return {"Authorization": f"Bearer {Tokens(served.service.home.folder).create(role, role)}"}


def connect(served):
    return socket.create_connection(("127.0.0.1", httpx.URL(served.url).port), timeout=30)


def assert_claims_and_health_are_answered(served):
    with httpx.Client(base_url=served.url, trust_env=False, timeout=60) as newcomer:
        reader = bearing(served, Role.CLAIMS)
        assert newcomer.post("/api/claims", json={"person": 1007}, headers=reader).is_success
        eventually(lambda: newcomer.get("/healthz").is_success)
        assert newcomer.get("/api/people", headers=bearing(served, Role.ADMIN)).is_success


def test_a_badge_readers_token_posts_claims_and_nothing_else(served):
    client, reader = served.client, bearing(served, Role.CLAIMS)
    for template, methods in client.get("/openapi.json").json()["paths"].items():
        path = template.replace("{", "").replace("}", "")
        for method in methods if path not in ("/healthz", "/api/claims") else []:
            assert client.request(method, path, headers=reader).status_code == 403, path
    assert client.post("/api/claims", json={"person": "1007"}, headers=reader).status_code == 202


def test_an_unknown_badge_is_refused_and_leaves_an_event_without_its_number(served):
    assert served.client.post("/api/claims", json={"person": "badge-99"}).status_code == 404
    wanted = {"kind": "claim", "gate": served.service.checkpoint.name, "access": "denied"}
    eventually(lambda: "unknown badge" in served.client.get("/api/events", params=wanted).text)
    assert "badge-99" not in served.client.get("/api/events").text
    assert served.client.get("/api/events", params={"gate": "elsewhere"}).json() == []


def test_an_uploads_event_cannot_be_taken_for_a_passage(served, monkeypatch):
    match = Verdict(Decision.IDENTIFIED, [Candidate(served.ada.id, "1007", 0.9)])
    monkeypatch.setattr(decisions, "identify", lambda *_: match)
    assert served.client.post("/api/identify", files={"file": b"."}).json()["person"] == "1007"
    theirs = {"kind": "upload", "person_id": served.ada.id}
    [event] = eventually(lambda: served.client.get("/api/events", params=theirs).json())
    assert (event["decision"], event["access"], event["liveness"]) == (None, None, None)
    assert served.client.get("/api/events", params={"decision": "identified"}).json() == []


def test_slow_uploads_wait_their_turn_and_hold_up_nothing_else(served, monkeypatch):
    finish, reader, arrived = threading.Event(), bearing(served, Role.READ_ONLY), []
    monkeypatch.setattr(decisions, "identify", lambda *_: finish.wait() and Verdict(Decision.RETRY))
    monkeypatch.setattr(guard, "_is_upload", _counting(guard._is_upload, arrived))

    async def upload_100():
        async with httpx.AsyncClient(headers=reader, trust_env=False, timeout=120) as client:
            url = f"{served.url}/api/identify"
            return await asyncio.gather(
                *(client.post(url, files={"file": b"."}) for _ in range(100))
            )

    with ThreadPoolExecutor() as pool:
        uploads = pool.submit(asyncio.run, upload_100())
        try:
            eventually(lambda: len(arrived) == 100)
            assert_claims_and_health_are_answered(served)
        finally:
            finish.set()
        assert {response.status_code for response in uploads.result()} == {200}


def _counting(function, calls):
    return lambda argument: calls.append(None) or function(argument)


def test_silent_connections_make_room_for_others_but_a_tokens_stream_does_not(served, monkeypatch):
    monkeypatch.setattr(connections, "SILENCE_S", 600.0)
    monkeypatch.setattr(connections, "MAX_CONNECTIONS", 50)
    with served.client.stream("GET", "/api/events/stream") as stream, ExitStack() as held:
        lines = stream.iter_lines()
        next(lines)
        silent = [held.enter_context(connect(served)) for _ in range(100)]
        assert_claims_and_health_are_answered(served)
        assert _is_ended(silent[0])
        served.client.post("/api/claims", json={"person": "nobody"})
        assert any("unknown badge" in line for line in lines)


@pytest.mark.parametrize(
    "said",
    [b"", b"GET /healthz HTTP/1.1\r\nHo", b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\nG"],
)
def test_a_connection_that_finishes_no_request_is_ended(served, monkeypatch, said):
    monkeypatch.setattr(connections, "SILENCE_S", 0.2)
    with connect(served) as connection:
        connection.sendall(said)
        assert _is_ended(connection)


def _is_ended(connection):
    try:
        while connection.recv(4096):
            pass
    except ConnectionResetError:
        pass
    return True


@pytest.mark.parametrize("content", [b"", b"{}", b'{"version": 1, "role": "king"}', b"\xff"])
def test_a_damaged_token_file_is_set_aside_and_named(thermear, home, caplog, content):
    thermear("tokens", "create", "kept")
    thermear("tokens", "create", "ended")
    (home / "tokens" / "0000.json").write_bytes(content)
    assert thermear("tokens", "revoke", "ended").exit_code == 0
    assert [holder["name"] for holder in thermear("tokens", "list", "--json").records] == ["kept"]
    assert str(home / "damaged" / "tokens-0000.json") in caplog.text
