"""The Checkpoint page never shows what is not so. With `live=0` the simulator can wait."""

import signal

import numpy as np
import pytest
import tifffile
from playwright.sync_api import expect

from tests.ears import frame
from tests.prerequisites import require_posix
from tests.serving import serving
from tests.waiting import eventually

NAME = "<img src=x onerror=alert(1)> " + "Çağrı Örnekoğlu " * 9
TABLET = {"width": 768, "height": 1024}

AT_THE_FAULT = """() => new Promise((resolve) => {
    new MutationObserver(() => {
        if (!document.querySelector(".cover").innerText.includes("Camera fault")) return;
        const context = document.querySelector("canvas").getContext("2d");
        const pixels = context.getImageData(0, 0, 640, 480);
        resolve({ text: document.body.innerText, drawn: pixels.data.some(Boolean) });
    }).observe(document.querySelector(".cover"), { childList: true, attributes: true });
})"""
ONCE_GRANTED = """() => {
    const verdict = document.querySelector(".decision.good .verdict");
    const { scrollHeight, clientHeight, scrollWidth, clientWidth } = verdict ?? {};
    return verdict && {
        fits: scrollHeight <= clientHeight && scrollWidth <= clientWidth,
        text: verdict.innerText,
        size: parseFloat(getComputedStyle(verdict.querySelector(".headline")).fontSize),
    };
}"""


@pytest.fixture
def gate(home, enrol):
    with serving(home, "sim://?scene=gate&person=3&live=0") as served:
        served.person = enrol(served, NAME, 3)
        yield served


def test_a_name_is_legible_and_outlasts_neither_a_hung_server_nor_its_erasure(gate, tab_on):
    require_posix("SIGSTOP")
    tablet, other = tab_on(gate, viewport=TABLET), tab_on(gate)
    other.open("Events")
    granted = tablet.page.wait_for_function(ONCE_GRANTED).json_value()
    assert granted["fits"]
    assert NAME.strip() in granted["text"]
    assert granted["size"] >= 16
    tablet.sees("Çağrı", ".passages")
    tablet.require_accessible()

    gate.process.send_signal(signal.SIGSTOP)
    try:
        tablet.sees("Offline")
        assert not any(word in tablet.page.inner_text("body") for word in ("Çağrı", "Watching"))
        tablet.require_accessible()
        tablet.open("Report")
        tablet.sees("Waiting for the server")
    finally:
        gate.process.send_signal(signal.SIGCONT)
    tablet.sees("Watching")
    tablet.sees("granted", ".bars")

    tablet.open("Checkpoint")
    tablet.sees("Çağrı", ".passages")
    other.sees("Çağrı", "tbody")
    gate.client.delete(f"/api/people/{gate.person['id']}").raise_for_status()
    for tab in (tablet, other):
        expect(tab.page.locator("main")).not_to_contain_text("Çağrı")
        expect(tab.page.locator("tbody .loaded, .passages .loaded")).to_have_count(0)


def test_a_passage_that_was_held_back_is_only_in_the_recent_list(gate, tab_on):
    def named():
        return gate.client.get("/api/events?decision=identified").json()

    def pause():
        return gate.client.post("/api/calibration", json={"step": "flat"}).json()

    job, console = pause(), tab_on(gate)
    console.sees("Paused")
    stayed_away = console.never_shows("GRANTED")
    with console.network.hung():
        before = len(named())
        gate.client.post(f"/api/jobs/{job['id']}/stop")
        eventually(lambda: len(named()) > before, 90)
        pause()
        console.sees("Offline")
    console.sees("Paused")
    console.sees("Çağrı", ".passages")
    assert stayed_away()


def test_no_name_or_frame_outlasts_the_camera(console_on, enrol):
    console = console_on("sim://?scene=gate&person=3&dropout=2")
    enrol(console.served, "Çağrı", 3)
    console.page.locator(".cover").wait_for(state="hidden")
    shown = console.page.evaluate(AT_THE_FAULT)
    assert "Not checking" in shown["text"]
    assert ("Çağrı" in shown["text"], shown["drawn"]) == (False, False)
    console.page.locator(".cover").wait_for(state="hidden")


def test_a_file_can_be_watched_and_a_name_goes_with_its_person(
    thermear, home, ears, tmp_path, tab_on
):
    """Someone who faces the camera, and so shows no ear, follows the enrolled person."""
    thermear("enroll", "Çağrı", *ears(3))
    enrolled = [frame(3, angle_deg, visit=1) for angle_deg in range(6, 14)]
    follower = [np.roll(frame(4, 90), 200, axis=1)]
    film, timing = tmp_path / "walk.tif", {"axes": "TYX", "finterval": 0.1}
    tifffile.imwrite(film, np.array(enrolled * 3 + follower * 40), imagej=True, metadata=timing)
    with serving(home, film) as served:
        eventually(lambda: served.client.get("/api/status").json()["state"] == "ended", 90)
        console = tab_on(served)
        console.sees("Çağrı", ".decision")
        assert "opens no door" in console.page.inner_text(".decision")
        expect(console.page.locator(".decision")).not_to_contain_text("Çağrı")
        assert "Replaying" in console.page.inner_text(".state")
        console.sees("The recording is over")
        console.sees("Çağrı", ".passages")
        assert console.page.locator(".bad").count() == 0


def test_a_new_site_is_led_to_its_first_name_by_keyboard(console_on):
    console = console_on("sim://?person=7&live=0")
    page = console.page
    page.get_by_role("link", name="Enrol both ears").press("Enter")
    assert "token" not in page.url
    console.sees("Nobody is enrolled yet")
    console.button("Enrol at the camera").press("Enter")
    page.keyboard.type("Person 7")
    page.keyboard.press("Enter")
    page.locator(".checklist .seen").first.wait_for()
    page.locator(".views .loaded").first.wait_for()
    console.button("Edit").press("Enter")
    page.keyboard.press("Tab")
    page.keyboard.type("007")
    page.keyboard.press("Enter")
    console.sees("007", ".people")
    expect(console.button("Edit")).to_be_focused()
    console.open("Checkpoint")
    console.sees("Person 7", ".decision.good")
    expect(page.get_by_text("First steps")).to_have_count(0)
