import io
import zipfile

import numpy as np
import pytest
from PIL import Image

from tests.ears import image
from tests.serving import serving
from tests.waiting import eventually
from thermear.site.tokens import Role, Tokens

NAME = "<img src=x onerror=alert(1)> Çağrı/.."


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("api")


@pytest.fixture(scope="module")
def served(folder):
    with serving(folder / "home", "sim://?scene=empty") as server:
        yield server


@pytest.fixture
def client(served):
    yield served.client
    for person in served.client.get("/api/people").json():
        served.client.delete(f"/api/people/{person['id']}")


def bearing(token):
    return {"Authorization": f"Bearer {token}"}


def enrol(client, folder, name, person, **form):
    files = [("files", image(folder, person, angle).read_bytes()) for angle in (5, 25)]
    return client.post("/api/people", data={"name": name, **form}, files=files)


def identify(client, folder, person, **form):
    file = image(folder, person, 15).read_bytes()
    return client.post("/api/identify", data=form, files={"file": file}).json()


def test_a_persons_life_from_enrolment_to_erasure(client, folder):
    person = enrol(client, folder, NAME, 1, badge="007").json()["person"]
    path = f"/api/people/{person['id']}"
    verdict = identify(client, folder, 1)
    assert (verdict["decision"], verdict["person"], verdict["liveness"]) == (
        "identified",
        NAME,
        "not judged",
    )
    assert identify(client, folder, 1, claim="007")["person"] == NAME
    assert identify(client, folder, 2, claim="007")["decision"] == "unknown"

    [crop, _] = client.get(f"{path}/crops").json()
    assert Image.open(io.BytesIO(client.get(f"{path}/crops/{crop['id']}").content)).size == (60, 80)
    assert (
        "person.json"
        in zipfile.ZipFile(io.BytesIO(client.get(f"{path}/export").content)).namelist()
    )
    assert client.get("/api/people", params={"search": "cagri"}).headers["X-Total-Count"] == "1"

    client.patch(path, json={"suspended": True})
    assert identify(client, folder, 1)["reason"] == "suspended"
    assert NAME in client.get("/api/events/export").text
    assert client.delete(path).status_code == 204
    assert identify(client, folder, 1)["candidates"] == []
    assert client.get(path).status_code == 404
    assert NAME not in client.get("/api/events/export").text


def test_one_ear_under_two_names_is_refused_and_if_forced_is_a_tie(client, folder):
    enrol(client, folder, "one", 1)
    refusal = enrol(client, folder, "two", 1)
    assert (refusal.status_code, "enrolled as one" in refusal.text) == (409, True)
    assert enrol(client, folder, "two", 1, force="true").status_code == 201
    verdict = identify(client, folder, 1)
    assert (verdict["decision"], verdict["reason"]) == ("unknown", "tie")


def test_every_route_needs_a_token_and_every_change_an_admin(served, client, folder):
    reader = Tokens(folder / "home").create("screen", Role.READ_ONLY)
    routes = client.get("/openapi.json").json()["paths"]
    for template, methods in routes.items():
        path = template.format_map(dict.fromkeys(_fields(template), "0"))
        for method in methods if path != "/healthz" else []:
            assert client.request(method, path, headers=bearing("guess")).status_code in (401, 429)
            if method != "get" and path != "/api/identify":
                assert client.request(method, path, headers=bearing(reader)).status_code == 403, (
                    path
                )
    assert client.get("/api/people/0/export", headers=bearing(reader)).status_code == 403
    assert client.get("/api/people", headers=bearing(reader)).status_code == 200
    Tokens(folder / "home").revoke("screen")
    assert client.get("/api/people", headers=bearing(reader)).status_code in (401, 429)


def _fields(template):
    return [part.strip("{}") for part in template.split("/") if part.startswith("{")]


def test_the_first_token_works_and_is_stored_only_as_a_hash(served, folder):
    assert served.client.get("/api/people", headers=bearing(served.token)).status_code == 200
    for file in (folder / "home").rglob("*.*"):
        assert served.token.encode() not in file.read_bytes() + file.name.encode()


def test_other_sites_and_host_names_are_refused(served, client):
    assert client.get("/api/people", headers={"Origin": served.url}).status_code == 200
    for origin in ("http://evil.example", "null", "http://127.0.0.1:1"):
        assert client.get("/api/people", headers={"Origin": origin}).status_code == 403
    assert client.get("/healthz", headers={"Host": "evil.example"}).status_code == 400


def test_guessing_is_slowed_without_locking_anyone_out(client):
    statuses = [client.get("/api/people", headers=bearing(n)).status_code for n in range(100)]
    assert 429 in statuses
    assert client.get("/api/people").status_code == 200


def test_bad_uploads_are_refused_with_their_cause(client):
    Image.fromarray(np.zeros((6000, 6000), np.uint8)).save(vast := io.BytesIO(), "PNG")
    for content, cause in [
        (vast.getvalue(), "6000x6000"),
        (b"text", "ear.png: it is not an image"),
    ]:
        response = client.post("/api/identify", files={"file": ("ear.png", content)})
        assert (response.status_code, cause in response.text) == (422, True)
    assert client.post("/api/identify", files={"file": bytes(33 * 2**20)}).status_code == 413


def test_health_metrics_and_docs(client):
    eventually(lambda: client.get("/healthz", headers={"Authorization": ""}).status_code == 200)
    assert 'thermear_working{part="camera"}' in client.get("/metrics").text
    assert "https://" not in client.get("/docs").text
