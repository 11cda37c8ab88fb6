import socket
from contextlib import closing

import pytest

from acquire.pipeline import freshness
from acquire.pipeline.finder import EarFinder
from drivers.files.images import write_image
from drivers.simulator.sensor import Sensor
from tests.ears import frame
from tests.serving import serving_here
from tests.waiting import eventually
from thermear.service import service as service_module


def causes(served):
    """As a caller with no token is told."""
    response = served.client.get("/healthz", headers={"Authorization": ""})
    assert response.json().keys() <= {"healthy", "causes"}
    assert response.status_code == (200 if response.json()["healthy"] else 503)
    return response.json().get("causes", [])


def status(served):
    return served.client.get("/api/status").json()


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    with serving_here(tmp_path_factory.mktemp("health") / "home") as server:
        yield server


def test_a_camera_that_repeats_one_frame_is_a_fault_until_it_stops(served, monkeypatch):
    with monkeypatch.context() as patched:
        patched.setattr(freshness, "FROZEN_S", 0.1)
        still = frame(1)
        patched.setattr(Sensor, "expose", lambda *_: still)
        eventually(lambda: causes(served) == ["camera"])
        assert "frozen" in status(served)["fault"]
    eventually(lambda: not causes(served))


def test_a_failure_of_recognition_is_a_fault_that_clears_with_nobody_passing(served, monkeypatch):
    with monkeypatch.context() as patched:
        patched.setattr(EarFinder, "look", lambda *_: 1 / 0)
        eventually(lambda: "recognition" in causes(served))
        assert "division by zero" in status(served)["faults"]["recognition"]
    monkeypatch.setattr(service_module, "_FAILURE_SHOWN_S", 0.2)
    eventually(lambda: not causes(served))
    served.service._failed_s = -1e9


def test_recognition_that_hangs_is_a_fault(served, monkeypatch):
    look = EarFinder.look
    monkeypatch.setattr(service_module, "_STUCK_S", 0.2)
    hanging = [True]
    monkeypatch.setattr(EarFinder, "look", lambda *a: eventually(lambda: not hanging) and look(*a))
    eventually(lambda: causes(served) == ["recognition"])
    hanging.clear()
    eventually(lambda: not causes(served))


def test_a_pause_is_named_is_no_fault_and_answers_its_claims(served):
    with served.service.paused("a calibration"):
        eventually(lambda: causes(served) == ["paused"])
        assert (status(served)["state"], status(served)["fault"]) == ("paused", None)
        served.client.post("/api/claims", json={"person": "nobody"})
        eventually(lambda: served.client.get("/api/events", params={"kind": "claim"}).json())
    eventually(lambda: not causes(served))


def test_each_output_that_fails_is_named_and_no_secret_is(home, receiver):
    receiver.status = 500
    with closing(socket.socket()) as unused:
        unused.bind(("127.0.0.1", 0))
        broker = f"mqtt://gate:hunter2@127.0.0.1:{unused.getsockname()[1]}"
        with serving_here(home, webhook=f"{receiver.url}?hunter2", mqtt=broker) as served:
            served.client.post("/api/claims", json={"person": "nobody"})
            eventually(lambda: causes(served) == ["webhook", "mqtt"])
            now = status(served)
            assert now["outputs"]["webhook"]["fault"] == now["webhook_fault"]
            assert "hunter2" not in str(now)
            assert 'thermear_working{part="mqtt"} 0' in served.client.get("/metrics").text


def test_a_file_that_has_played_is_no_fault_and_opened_no_output(home, tmp_path, receiver):
    (film := tmp_path / "film").mkdir()
    for angle in (10, 11, 12):
        write_image(film / f"{angle}.png", frame(1, angle))
    with serving_here(home, str(film), webhook=receiver.url) as served:
        eventually(lambda: causes(served) == ["ended"])
        now = status(served)
        assert (now["state"], now["fault"], now["faults"], now["outputs"]) == (
            "ended",
            None,
            {},
            {},
        )
