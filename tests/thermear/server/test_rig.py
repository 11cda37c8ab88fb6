"""A subject's way through the rig over HTTP: capture, notes, retake, consent and withdrawal."""

import pytest

from tests.serving import serving
from tests.waiting import eventually

EARS = "/api/datasets/ears"


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("rig") / "home", "sim://?person=7") as server:
        eventually(lambda: server.client.get("/healthz").is_success, 90)
        yield server.client


def awaited(client, job, reached):
    def look():
        now = client.get(f"/api/jobs/{job['id']}").json()
        assert not now["error"]
        return now if reached(now) else None

    return eventually(look, 120)


def capture(client, subject, crops):
    """Stopped once it has so many, which keeps the take undecided."""
    job = client.post(f"{EARS}/takes", json={"subject": subject, "consented": True}).json()
    awaited(client, job, lambda now: now["prompt"])
    client.post(f"/api/jobs/{job['id']}/proceed")
    awaited(client, job, lambda now: now["result"] or now["progress"].get("left", 0) >= crops)
    client.post(f"/api/jobs/{job['id']}/stop")
    number = awaited(client, job, lambda now: now["result"])["result"]["take"]
    return f"{EARS}/takes/{subject}/{number}"


def refusal(response):
    detail = response.json()["detail"]
    assert response.status_code == 422
    assert not any(word in detail for word in ("--", "CSV", "column", "thermear "))
    return detail


def test_a_subject_from_capture_to_withdrawal(client):
    first = capture(client, "007", 6)
    assert client.get(first).json()["state"] == "undecided"
    assert "no kept crops" in refusal(client.post(f"{EARS}/exports"))

    client.patch(first, json={"notes": {"hair": "tied", "remarks": "late"}})
    take = client.patch(first, json={"state": "kept", "notes": {"hair": None}}).json()
    assert (take["notes"]["hair"], take["notes"]["remarks"]) == (None, "late")
    assert (take["consent"]["publish"], take["consent"]["answered"]) == (False, False)
    assert "has consented" in refusal(client.post(f"{EARS}/exports"))

    second = capture(client, "007", 3)
    assert client.get(second).json()["also_kept"] == [1]
    assert client.patch(second, json={"state": "kept", "replace": True}).json()["also_kept"] == []
    client.patch(capture(client, "008", 6), json={"state": "kept"})
    listed = [(take["state"], take["doubted"]) for take in client.get(f"{EARS}/takes").json()]
    assert listed == [("set aside", False), ("kept", False), ("kept", True)]

    for subject in ("007", "008"):
        client.patch(f"{EARS}/subjects/{subject}/consent", json={"publish": True})
    assert [each["consent"]["publish"] for each in client.get(f"{EARS}/subjects").json()] == [1, 1]
    job = client.post(f"{EARS}/exports").json()
    exported = awaited(client, job, lambda now: now["result"])["result"]
    assert (exported["subjects"], exported["doubted"]) == (1, ["subjects/008/take-01"])

    gone = client.delete(f"{EARS}/subjects/007").json()
    assert (gone["takes"], [*gone["exports"]]) == (2, [exported["path"]])
    assert [each["subject"] for each in client.get(f"{EARS}/subjects").json()] == ["008"]


def test_a_bad_name_is_refused_before_the_camera_is_taken(client):
    request = {"subject": "1", "consented": True}
    assert "dataset's name" in refusal(client.post("/api/datasets/a*b/takes", json=request))
    assert "subject id" in refusal(client.post(f"{EARS}/takes", json=request | {"subject": "=1"}))
