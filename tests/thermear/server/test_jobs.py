"""The routes behind the console, where a browser would not take them."""

import io
import socket

import pytest
from PIL import Image

from tests.prerequisites import is_private
from tests.serving import serving
from tests.waiting import eventually
from thermear.site.tokens import Role, Tokens

SITTING = {"subject": "007", "consented": True, "consent": {}}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("desk")


@pytest.fixture(scope="module")
def served(folder):
    with serving(folder / "home", "sim://?person=7&live=0") as server:
        eventually(lambda: server.client.get("/healthz").is_success)
        yield server


@pytest.fixture
def client(served):
    return served.client


def awaited(client, job, **wanted):
    def reached():
        now = client.get(f"/api/jobs/{job['id']}").json()
        return now if all(now[key] and want in now[key] for key, want in wanted.items()) else None

    return eventually(reached, 90)


def test_a_stalled_viewer_delays_neither_another_nor_the_recorder(served, client, folder):
    stalled, watching = served.video(), served.video()
    first, _ = next(message for message in stalled if message[1])
    job = client.post("/api/recordings", json={"seconds": 3}).json()
    for heading, jpeg in watching:
        if jpeg and heading["frame"] > first["frame"] + 200:
            break
    assert Image.open(io.BytesIO(jpeg)).size == (640, 480)
    recorded = awaited(client, job, state="done")["result"]
    assert (recorded["frames"], recorded["frames_lost"]) == (150, 0)
    assert is_private(folder / "home-workspace")
    assert not [*(folder / "home").rglob("*.tif")]


def test_video_ends_with_its_token_and_readers_see_nothing_recorded(served, client, folder):
    reader = {"Authorization": f"Bearer {Tokens(folder / 'home').create('tv', Role.READ_ONLY)}"}
    for route in ("recordings", "recordings/a.tif", "datasets", "datasets/a/takes", "jobs"):
        assert client.get(f"/api/{route}", headers=reader).status_code == 403
    video = served.video(reader)
    next(video)
    Tokens(folder / "home").revoke("tv")
    assert any(next(video, None) is None for _ in range(1000))


def test_names_cannot_leave_the_workspace(client, folder):
    for name in ("%2E%2E", "..%5Chome", ".hidden", "C%3A"):
        assert client.post(f"/api/datasets/{name}/takes", json=SITTING).status_code == 422
        assert client.get(f"/api/recordings/{name}").status_code == 404
    for wrong in ({"subject": "../../x"}, {"consented": False}):
        assert client.post("/api/datasets/a/takes", json=SITTING | wrong).status_code == 422
    assert client.get("/api/datasets").json() == []


def test_one_job_has_the_camera_and_a_stopped_one_leaves_nothing(client):
    job = client.post("/api/calibration", json={"step": "flat"}).json()
    awaited(client, job, prompt="uniform")
    assert client.get("/api/status").json()["activity"] == "a calibration"
    assert client.post("/api/recordings", json={}).status_code == 409
    client.post(f"/api/jobs/{job['id']}/stop")
    awaited(client, job, state="stopped")
    assert client.get("/api/status").json()["activity"] is None
    assert client.get("/api/calibration").json() is None

    job = client.post("/api/calibration", json={"step": "blackbody", "celsius": [30]}).json()
    assert awaited(client, job, state="failed")["error"]


def test_features_are_set_on_a_running_camera(home, gobi):
    with serving(home, "gige://") as served:
        client = served.client
        features = eventually(lambda: client.get("/api/camera/features").json())
        assert {feature["name"]: feature["value"] for feature in features}["Width"] == 640
        refusal = client.put("/api/camera/features/Widht", json={"value": "320"})
        assert (refusal.status_code, "Did you mean Width" in refusal.text) == (422, True)
        assert client.put("/api/camera/features/Width", json={"value": "320"}).status_code == 204
        eventually(lambda: client.get("/api/camera/histogram").json())
        jpeg = next(jpeg for _, jpeg in served.video() if jpeg)
        assert (Image.open(io.BytesIO(jpeg)).width, gobi("get", "Width")) == (320, 320)
        assert client.get("/api/events?kind=camera").json()[0]["detail"] == "Width=320"


def test_the_workspace_may_not_lie_in_the_home(thermear, home):
    result = thermear("serve", "--camera", "sim://", "--workspace", home / "work")
    assert (result.exit_code, "outside" in result.err) == (2, True)


def test_a_client_that_hangs_up_has_stopped_its_job(served, client):
    request = client.build_request("POST", "/api/people", data={"name": "Gone"})
    head = "".join(f"{name}: {value}\r\n" for name, value in request.headers.items())
    with socket.create_connection((request.url.host, request.url.port)) as connection:
        connection.sendall(f"POST /api/people HTTP/1.1\r\n{head}\r\n".encode() + request.read())
        eventually(lambda: client.get("/api/status").json()["activity"] == "an enrolment")
    eventually(lambda: client.get("/api/status").json()["activity"] is None)
    assert client.get("/api/people").json() == []
