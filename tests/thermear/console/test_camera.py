"""The Camera page: calibrating and recording, with a second tab and a poor network."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.serving import serving


@pytest.fixture
def tabs(home, tab_on):
    with serving(home, "sim://?scene=blackbody&celsius=35&width=160&live=0") as served:
        both = tab_on(served), tab_on(served)
        both[0].open("Camera")
        yield both


def calibrate(console, *instructions):
    console.button("Start").click()
    for instruction in instructions:
        console.sees(instruction, ".instruction")
        console.button("Ready").click()
    console.sees("The new calibration is in use")


def test_a_calibration_reaches_every_tab_and_travels_with_its_recording(tabs, thermear, tmp_path):
    console, other = tabs
    page = console.page
    console.sees(re.compile(r"\d counts"), ".readout")
    assert not re.search(r"\d °C", page.inner_text("main"))
    console.button("Begin Flat field").click()
    calibrate(console, "Fill the view")

    console.button("Begin Temperature scale").click()
    for temperatures, box, cause in (
        ("20, warm", "", "“warm” is not a number"),
        ("20,31", "", "one number or two"),
        ("30", "", "two or more"),
        ("20 42", "10 10 50 50", "point"),
    ):
        page.get_by_label("Temperatures").fill(temperatures)
        console.field("Box, if any").fill(box)
        console.button("Start").click()
        console.sees(cause, ".problem")
        expect(page.get_by_label("Temperatures")).to_have_value(temperatures)
    console.require_accessible()
    other.open("Camera")
    other.sees("Counts only")
    page.get_by_label("Temperatures").fill("20, 42")
    console.field("Box, if any").fill("")
    calibrate(console, "settle at 20 °C", "settle at 42 °C")
    other.sees("2-point")
    other.sees(re.compile(r"^3[45]\.\d °C"), ".readout")

    console.button("Snapshot").click()
    bundle = console.download(page.locator(".files .link"))
    shutil.unpack_archive(bundle, tmp_path / "download", "zip")
    elsewhere = "--camera", tmp_path / "download", "--home", tmp_path / "fresh", "--json"
    [reading] = thermear("temperature", *elsewhere).records
    assert reading["mean_celsius"] == pytest.approx(35, abs=0.5)

    page.get_by_text("Earlier calibrations").click()
    page.get_by_role("button", name=re.compile("^Use ")).click()
    other.sees("Counts only")


def test_a_recording_is_found_again_after_a_cut_and_stopped_from_another_page(tabs):
    console, other = tabs
    page, never_failed = console.page, console.never_shows("failed")
    other.open("Gate")
    console.network.lose_answer_to("POST /api/recordings")
    console.button("Record").click()
    console.button("Snapshot").click()
    console.sees("Recording: ")
    with console.network.cut():
        console.sees("Offline")
    console.sees("Watching")
    console.sees("Recording: ")
    other.require_accessible()
    other.button("Stop the recording").click()
    other.sees("The recording is done")
    console.sees("0 lost", ".toast")
    assert never_failed()

    for count in (3, 4, 5):
        console.button("Snapshot").click()
        expect(page.locator(".files li")).to_have_count(count)
    page.locator(".files").get_by_role("button", name="Delete").first.click()
    console.button("Delete for good").click()
    expect(page.locator(".files li")).to_have_count(4)
