"""The console in Chromium. With `live=0` the simulator waits for a busy machine."""

import re

import tifffile
from playwright.sync_api import expect

from acquire.datasets.manifest import read_dataset
from acquire.rig.dataset import RigDataset
from tests.ears import MATCHER, image, view
from thermear.site.store.database import open_database
from thermear.site.store.people import People
from thermear.site.tokens import Role, Tokens

NAME = "<img src=x onerror=alert(1)> Çağrı"

AT_THE_FAULT = """() => new Promise((resolve) => {
    let wasNamed = false;
    addEventListener("video", () => {
        const cover = document.querySelector(".cover");
        wasNamed ||= Boolean(document.querySelector(".decision.good"));
        if (!wasNamed || cover.hidden || !cover.textContent.includes("Camera fault")) return;
        const context = document.querySelector("canvas").getContext("2d");
        const pixels = context.getImageData(0, 0, 640, 480);
        resolve({ text: document.body.innerText, drawn: pixels.data.some(Boolean) });
    });
    setTimeout(() => resolve(null), 90000);
})"""


def both_ears(folder, person):
    return [image(folder, person, angle_deg) for angle_deg in (5, 25, 155, 175)]


def test_from_upload_through_the_gate_to_erasure(console_on, tmp_path):
    console = console_on("sim://?scene=gate&person=3,4&live=0")
    page = console.page
    console.open("People")
    assert "token" not in page.url
    console.sees("Nobody is enrolled yet")
    console.button("Upload images").click()
    console.field("Name").fill(NAME)
    page.get_by_label("Images, each").set_input_files(both_ears(tmp_path, 3))
    console.button("Enrol").click()
    console.sees(NAME, ".people")
    console.sees(NAME, ".chosen")
    expect(page.locator(".views .loaded")).to_have_count(4)

    console.open("Checkpoint")
    page.locator(".mark").first.wait_for()
    identified = page.locator(".decision", has_text=f"Identified{NAME}")
    identified.locator(".loaded").nth(1).wait_for()
    console.sees(NAME, ".passages")
    console.sees("Not recognised", ".decision")

    console.open("Events")
    console.field("Decision").select_option("identified")
    expect(page.locator("tbody")).not_to_contain_text("Unknown")
    assert NAME in console.download(console.button("Export CSV")).read_text("utf-8-sig")
    page.get_by_role("link", name=NAME).first.click()
    console.button("Suspend").click()
    console.sees("Suspended", ".people")
    console.button("Erase").click()
    console.sees(NAME, "dialog")
    console.button("Erase for good").click()
    console.sees("Nobody is enrolled yet")
    console.open("Events")
    console.sees("Erasure", "tbody")
    assert "Çağrı" not in page.content()


def test_live_enrolment_by_keyboard(console_on):
    console = console_on("sim://?person=7&live=0")
    page = console.page
    console.open("People")
    console.button("Enrol at the camera").press("Enter")
    page.keyboard.type(NAME)
    page.keyboard.press("Enter")
    page.locator(".checklist .seen").first.wait_for()
    page.locator(".views .loaded").first.wait_for()
    console.button("Rename").press("Enter")
    console.field("Badge, if they have one").fill("007")
    page.keyboard.press("Enter")
    console.sees("007", ".people")
    console.open("Checkpoint")
    console.sees(NAME, ".decision")


def test_no_name_or_frame_outlasts_the_camera_or_the_server(console_on, tmp_path):
    console = console_on("sim://?scene=gate&person=3&dropout=3")
    files = [("files", file.read_bytes()) for file in both_ears(tmp_path, 3)]
    console.served.client.post("/api/people", data={"name": NAME}, files=files).raise_for_status()
    shown = console.page.evaluate(AT_THE_FAULT)
    assert "Not checking" in shown["text"]
    assert ("Çağrı" in shown["text"], shown["drawn"]) == (False, False)
    console.page.locator(".cover").wait_for(state="hidden")

    assert console.errors == []
    console.served.process.kill()
    console.sees("No connection")
    console.sees("Offline")
    assert "Çağrı" not in console.page.inner_text("body")
    console.page.close()
    console.excuse("net::ERR_")


def test_a_take_with_a_corrected_box(console_on, tmp_path):
    console = console_on("sim://?person=7&live=0", "--workspace", tmp_path / "work")
    page = console.page
    console.open("Rig")
    console.field("Subject id").fill("Çağrı 007")
    console.field("Name, kept private").fill(NAME)
    console.field("Hair").select_option("short")
    page.get_by_label("They consent").check()
    page.get_by_label("And to publication").check()
    console.button("Frame and focus").click()
    console.sees("Quality")
    page.keyboard.press("Space")
    page.locator(".dial .filled").first.wait_for()
    console.sees("Right ear: ", ".sheet")
    console.sees("Box at")

    dataset = RigDataset(tmp_path / "work/datasets/ears")
    found = dataset.take("Çağrı 007").crops[0]
    box, overlay = page.locator(".drawn .body"), page.locator(".overlay")
    box.hover()
    place, scale = box.bounding_box(), overlay.bounding_box()["height"] / 480
    page.mouse.down()
    page.mouse.move(place["x"] + place["width"] / 2 + 4 * scale, place["y"] + place["height"] / 2)
    page.mouse.up()
    page.locator(".box-editor").press("Shift+ArrowDown")
    console.button("Save box").click()
    console.sees("drawn", ".sheet")
    console.button("Keep").click()
    console.sees("1 box drawn")
    take = dataset.take("Çağrı 007")
    drawn = take.corrections.boxes[found.frame].box
    assert 2.5 <= drawn.x - found.box.x <= 5.5
    assert drawn.height == round(found.box.height + 1e-6) + 1
    assert (take.state, take.consent.name, take.notes.hair) == ("kept", NAME, "short")
    assert {crop.side for crop in take.crops} == {"left", "right"}
    assert len(read_dataset(dataset.folder)) == len(take.crops)

    console.button("Export").click()
    console.sees(f"Exported {len(take.crops)} crops")
    assert [*tmp_path.glob("work/exports/ears-*/manifest.csv")]

    page.get_by_role("link", name="Take 1").click()
    console.button("Retake").click()
    console.sees("Quality")
    page.keyboard.press("Space")
    page.locator(".dial .filled").first.wait_for()
    page.keyboard.press("Space")
    console.sees("take 2: undecided")
    first, second = dataset.takes()
    assert (first.state, second.consent, second.good) == ("set aside", first.consent, False)


def test_calibration_brings_celsius_and_goes_into_recordings(console_on):
    console = console_on("sim://?scene=blackbody&celsius=35&live=0")
    page = console.page
    console.open("Camera")
    console.sees(re.compile(r"\d counts"), ".readout")
    assert not re.search(r"\d °C", page.inner_text("main"))
    console.button("Begin Temperature scale").click()
    page.get_by_label("Temperatures").fill("20 42")
    console.button("Start").click()
    for celsius in (20, 42):
        console.sees(f"settle at {celsius} °C")
        console.button("Ready").click()
    console.sees("The new calibration is in use")
    console.sees("2-point")
    page.locator(".screen").hover(position={"x": 300, "y": 100})
    console.sees(re.compile(r"^3[45]\.\d °C"), ".readout")

    console.button("Snapshot").click()
    assert tifffile.imread(console.download(page.locator(".files button"))).shape == (480, 640)
    console.button("Record").click()
    console.sees("Recording: ")
    console.button("Stop").click()
    expect(page.locator(".files li")).to_have_count(2)


def test_a_read_only_token_pages_and_searches_until_it_is_revoked(console_on, home):
    with open_database(home) as engine:
        for number in range(60):
            People(engine).enrol(f"Person {number:02d}", [view(1)], MATCHER)
    console = console_on("sim://?scene=empty")
    page = console.page
    console.button("Sign out").click()
    console.field("Token").fill(Tokens(home).create("screen", Role.READ_ONLY))
    page.keyboard.press("Enter")
    console.sees("Read-only")
    console.open("Events")
    console.button("Older").click()
    expect(page.locator("tbody tr")).to_have_count(10)
    console.open("Camera")
    console.sees("Flat field")
    expect(page.locator("main button")).to_have_count(0)
    console.open("People")
    console.button("Next").click()
    console.sees("26 to 50 of 60")
    page.get_by_role("searchbox").fill("son 07")
    console.button("Person 07").click()
    console.sees("Left ear: 1 view")
    assert not re.search(r"Rig\b|Erase|Upload", page.inner_text("body"))

    assert console.errors == []
    Tokens(home).revoke("screen")
    console.sees("revoked")
    page.close()
    console.excuse("401")
