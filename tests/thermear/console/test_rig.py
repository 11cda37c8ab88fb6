"""The Rig page loses no correction and no take, however quick the operator or poor the network."""

import shutil

import pytest
from playwright.sync_api import expect

from acquire.datasets.manifest import read_dataset
from acquire.operator import Operator
from acquire.rig.dataset import RigDataset
from acquire.rig.takes import Consent
from tests.peers.chair import Seated, Turn, finding
from tests.serving import serving
from tests.waiting import eventually
from thermear.jobs.capture import capture
from thermear.settings import load_settings
from thermear.site.home import Home

NAME = "<img src=x onerror=alert(1)> Çağrı"


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    """Its workspace has the dataset `filmed`, with one kept take of the simulator's person."""
    folder = tmp_path_factory.mktemp("rig")
    with Home(load_settings(folder / "home")) as home:
        datasets = home.workspace.shelf("datasets")
        with Turn.of(7, [(0, 0.2), (180, 0.2)], speed=1.6).camera() as camera:
            where = Seated(camera), datasets / "filmed", "007", Operator()
            capture(home, *where, Consent(publish=True))
    with serving(folder / "home", "sim://?person=7&live=0") as server:
        server.datasets = datasets
        yield server
    shutil.rmtree(folder)


@pytest.fixture
def dataset(served, request):
    name = request.node.name[5:40].strip("_")
    return RigDataset(shutil.copytree(served.datasets / "filmed", served.datasets / name))


@pytest.fixture
def review(served, tab_on, dataset):
    console = tab_on(served)
    console.go(f"rig/{dataset.folder.name}/007/1")
    console.sees("Box at")
    return console


def nudge_box(console, crop):
    console.page.locator("button.crop").nth(crop).click()
    console.page.locator(".box-editor").press("Shift+ArrowDown")
    console.sees("not saved")


def film(console, to_the_end):
    console.sees("Quality")
    console.page.keyboard.press("Space")
    console.page.locator(".dial .filled").first.wait_for()
    if not to_the_end:
        console.page.keyboard.press("Space")
    console.sees("Right ear: ", ".sheet")


def test_quick_corrections_are_queued_and_keep_waits_for_them(review, dataset):
    before = dataset.take("007")
    review.require_accessible()
    with review.network.delaying("PUT"):
        for crop in (2, 6):
            nudge_box(review, crop)
            review.button("Save box").click()
        review.page.locator("button.crop").nth(10).click()
        review.button("Reject crop").click()
        review.sees("Saving 3 changes")
        nudge_box(review, 12)
        review.button("Keep").click()
        with review.network.cut():
            review.sees("Offline")
    review.sees("A box is not saved")
    review.button("Go on").click()
    review.sees("3 boxes drawn")
    corrections, frames = dataset.take("007").corrections, [crop.frame for crop in before.crops]
    assert sorted(corrections.boxes) == sorted(frames[crop] for crop in (2, 6, 12))
    assert corrections.rejected == {frames[10]}
    assert corrections.boxes[frames[2]].box.height == round(before.crops[2].box.height + 1e-6) + 1


def test_undo_brings_a_rejected_crop_back_and_notes_can_be_changed(review, dataset):
    before = dataset.take("007").crops
    review.page.locator("button.crop").nth(4).click()
    review.button("Reject crop").click()
    review.sees(", rejected")
    review.button("Undo").click()
    eventually(lambda: review.page.title() and dataset.take("007").crops == before)

    review.button("None").click()
    review.field("Room, °C").fill("21,5")
    review.button("Save").click()
    review.sees("21.5 °C")
    review.page.get_by_role("button", name="Agreed").click()
    review.page.get_by_label("They consent to publication").uncheck()
    review.button("Save").click()
    review.sees("Refused")
    assert (dataset.take("007").notes.room_celsius, dataset.consent("007").publish) == (21.5, False)


def test_an_old_take_stands_until_a_new_one_replaces_it(review, dataset):
    review.button("Retake").click()
    review.button("Cancel").click()
    review.sees("Subject and consent")
    assert [take.state for take in dataset.takes()] == ["kept"]

    review.page.get_by_role("link", name="Take 1").click()
    review.button("Retake").click()
    review.sees("Quality")
    with review.network.cut():
        review.sees("Offline")
    review.sees("Paused")
    film(review, to_the_end=True)
    review.button("Keep").click()
    review.sees("Replace the earlier take?")
    review.page.locator("dialog").get_by_role("button", name="Keep").click()
    review.sees("set aside", ".takes")
    first, second = dataset.takes()
    assert (first.state, second.state) == ("set aside", "kept")
    assert len(read_dataset(dataset.folder)) == len(second.crops)


def test_a_doubted_take_is_never_green(served, tab_on, dataset):
    take = dataset.take("007")
    dataset.update(take.changed(findings=[finding("duplicate", "008")]))
    console = tab_on(served)
    console.go(f"rig?dataset={dataset.folder.name}")
    console.sees("kept, doubted")
    console.sees("0 of 1 complete")
    assert console.page.locator(".takes .good").count() == 0


def test_dataset_work_stays_with_its_dataset(served, tab_on, dataset):
    console = tab_on(served)
    console.go(f"rig?dataset={dataset.folder.name}")
    never_failed = console.never_shows("failed")
    console.network.lose_answer_to("POST")
    console.button("Export").click()
    console.sees(f"Exported {len(dataset.take('007').crops)} crops")
    assert never_failed()
    console.require_accessible()

    console.field("Dataset").fill("filmed")
    console.field("Dataset").blur()
    console.sees("Dataset filmed")
    expect(console.page.get_by_text("Exported")).to_have_count(0)
    console.page.go_back()
    console.sees("Exported")
    console.button("Withdraw 007").click()
    console.button("Withdraw for good").click()
    console.sees("Exported as", "dialog")
    assert dataset.takes() == []


def test_a_new_subjects_take_and_what_is_refused_on_the_way(served, tab_on):
    console = tab_on(served)
    console.open("Rig")
    console.field("Subject id").fill("Çağrı 007")
    console.field("Name, kept private").fill(NAME)
    console.field("Hair").select_option("short")
    console.page.get_by_label("They consent").check()
    for name, cause in (("a/b", "no slash"), ("what?", "cannot be a dataset's name"), ("new", "")):
        console.field("Dataset").fill(name)
        console.button("Frame and focus").click()
        console.sees(cause or "Quality")
    film(console, to_the_end=False)
    [take] = RigDataset(served.datasets / "new").takes()
    assert (take.state, take.consent.name, take.notes.hair) == ("undecided", NAME, "short")
    assert not take.good

    console.page.get_by_role("link", name="Back to the rig").click()
    console.button("Export").click()
    console.sees("kept", ".toast")
    assert "--" not in console.page.inner_text(".toast")
