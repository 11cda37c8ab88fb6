"""People, Events, Report and Gate, on one server whose camera shows nobody."""

import re
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.serving import serving
from tests.waiting import eventually
from thermear.site.tokens import Role, Tokens

NAME = "<img src=x onerror=alert(1)> Çağrı"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("people") / "home"


@pytest.fixture(scope="module")
def served(folder):
    """Sixty people are listed, and have no ears yet."""
    with serving(folder, "sim://?scene=blackbody&width=160&live=0") as server:
        staff = "name,badge\n" + "".join(f"Person {n:02d},{n + 100}\n" for n in range(60))
        listed = {"data": {"apply": "true"}, "files": {"file": staff.encode()}}
        server.client.post("/api/people/import", **listed).raise_for_status()
        yield server


@pytest.fixture
def console(served, tab_on):
    return tab_on(served)


def found(served, search):
    return served.client.get("/api/people", params={"search": search}).json()


def upload(console, name, files, badge=""):
    console.button("Upload images").click()
    console.field("Name").fill(name)
    console.field("Badge, if they have one").fill(badge)
    console.page.get_by_label("Images, each").set_input_files(files)
    console.button("Enrol").click()


def test_a_person_from_one_ear_to_erasure_in_two_tabs(console, served, tab_on, ears):
    page, other = console.page, tab_on(served)
    console.open("People")
    upload(console, NAME, ears(3)[:2])
    console.sees("Add their right ear")
    other.go(f"people/{found(served, 'Çağrı')[0]['id']}")
    other.button("Add images").click()
    other.page.get_by_label("Images, each").set_input_files(ears(3)[2:])

    console.button("Edit").click()
    console.field("Name").fill("Çağrı Ö.")
    console.field("How they consented").fill("form 12")
    console.field("Last day").fill("2020-01-31")
    console.button("Save").click()
    console.sees("Their last day has passed")
    other.button("Enrol").click()
    expect(page.locator(".views .loaded")).to_have_count(4)
    assert [(p["name"], p["consent"]) for p in found(served, "Çağrı")] == [("Çağrı Ö.", "form 12")]
    console.require_accessible()

    page.locator(".views button").first.click()
    console.button("Remove").click()
    other.sees("Left ear: 1 view")
    other.open("Report")
    other.sees("To erase: 1")
    other.require_accessible()
    console.button("Erase").click()
    console.button("Erase for good").click()
    for tab in (console, other):
        expect(tab.page.locator("main")).not_to_contain_text("Çağrı")


def test_a_cancelled_upload_enrols_nobody(console, served, ears):
    console.open("People")
    with console.network.delaying("POST /api/people"):
        upload(console, "Cancelled", ears(4))
        eventually(lambda: console.page.title() and "POST" in str(console.network.requests))
        console.button("Cancel").click()
    upload(console, "Wanted", ears(4))
    console.sees("Wanted", ".chosen")
    assert found(served, "Cancelled") == []


def test_refusals_come_early_in_the_pages_own_words(console, served, tmp_path):
    console.open("People")
    (large := tmp_path / "large.png").write_bytes(bytes(33 * 2**20))
    upload(console, "Large", [large])
    console.sees("Send at most 100 files and 32 MB", "dialog")
    expect(console.field("Name")).to_have_value("Large")
    console.page.keyboard.press("Escape")

    console.button("Enrol at the camera").click()
    console.field("Name").fill("Newcomer")
    console.field("Badge, if they have one").fill("107")
    console.button("Start").click()
    console.sees("'107' is already", "dialog")
    assert served.client.get("/api/jobs").json() == []
    console.require_accessible()


def test_a_lost_answer_is_not_called_a_failure(console, served):
    console.go(f"people/{found(served, 'Person 59')[0]['id']}")
    console.network.lose_answer_to("PATCH")
    console.button("Suspend").click()
    console.sees("may or may not be done", ".toast .warn")
    console.sees("Suspended", ".chosen")


def test_a_staff_list_shows_its_changes_first(console, served, tmp_path):
    (staff := tmp_path / "staff.csv").write_text("Name;Last day\nPerson 58;31.12.2099\nNew;\n")
    console.open("People")
    console.button("Import staff").click()
    console.field("List").set_input_files(staff)
    console.button("Show the changes").click()
    console.sees("last day: 2099-12-31", "dialog")
    assert found(served, "Person 58")[0]["last_day"] is None
    console.button("Make 2 changes").click()
    console.sees("Made 2 changes")
    assert found(served, "Person 58")[0]["last_day"] == "2099-12-31"


def test_filters_and_selections_live_in_the_address(console):
    page = console.page
    console.open("People")
    page.get_by_role("searchbox").fill("Person")
    console.sees("1 to 25 of 60")
    console.button("Next").click()
    page.get_by_role("link", name="Person 30").click()
    page.reload()
    console.sees("26 to 50 of 60")
    console.sees("Person 30", ".chosen")
    expect(page.get_by_role("searchbox")).to_have_value("Person")

    console.open("Events")
    console.field("Kind").select_option("add")
    console.button("Older").click()
    console.sees("Page 2")
    page.reload()
    console.sees("Page 2")
    page.go_back()
    console.sees("Page 1")
    expect(console.field("Kind")).to_have_value("add")
    console.require_accessible()

    for address in ("people/%E0", "nowhere"):
        console.go(address)
        console.sees("There is no such page")
        console.sees("Watching")


def test_days_and_minutes_are_read_as_people_mean_them(console, served):
    added = served.client.get("/api/events?kind=add&limit=1000").json()[-1]
    when = datetime.fromisoformat(added["time"]).astimezone()
    today, yesterday = f"{when:%Y-%m-%d}", f"{when - timedelta(1):%Y-%m-%d}"

    def shown(**period):
        console.go("events?kind=add&" + "&".join(f"{key}={text}" for key, text in period.items()))
        console.page.reload()
        console.page.locator(".events > *").wait_for()
        return console.page.inner_text(".events")

    assert "No event matches" in shown(to=yesterday)
    assert console.download(console.button("Export CSV")).read_text("utf-8-sig").count("\n") == 1
    assert "Person" in shown(**{"from": today, "to": today})
    minute = {"from": today, "to": today, "from_time": f"{when:%H:%M}", "to_time": f"{when:%H:%M}"}
    assert "New person" in shown(**minute)
    assert "ends before it begins" in shown(**{"from": today, "to": yesterday})


def test_three_windows_of_one_browser_share_its_six_connections(console):
    windows = [console.page.context.new_page() for _ in range(3)]
    for window in windows:
        window.goto(console.served.link.replace(console.served.url, console.network.url))
        window.locator(".cover").wait_for(state="hidden")
    console.open("People")
    console.sees("Person 07")


def test_a_read_only_token_changes_nothing_until_it_is_revoked(console, folder):
    page = console.page
    console.button("Sign out").click()
    console.field("Token").fill(Tokens(folder).create("screen", Role.READ_ONLY))
    console.require_accessible()
    page.keyboard.press("Enter")
    console.sees("Read-only")
    for title, text in (("Camera", "Flat field"), ("Gate", "No door is connected")):
        console.open(title)
        console.sees(text)
        expect(page.locator("main button")).to_have_count(0)
    console.open("People")
    page.get_by_role("link", name="Person 07").click()
    console.sees("No ear is enrolled yet")
    assert not re.search(r"Rig\b|Erase|Upload", page.inner_text("body"))
    Tokens(folder).revoke("screen")
    console.sees("revoked")
