"""The console on a fake GigE camera. The browser runs in the camera's network namespace."""

import pytest
from playwright.sync_api import expect

from tests.browsing import CHROMIUM, browsing
from tests.prerequisites import require
from tests.serving import serving


@pytest.fixture
def browser(gobi):
    require(CHROMIUM, "needs chromium on PATH")
    with browsing() as browser:
        yield browser


def test_a_feature_holds_in_every_tab_or_is_refused_with_nothing_touched(home, gobi, tab_on):
    def set_to(name, value):
        console.button(f"Set {name}").click()
        field = (
            console.field("Value")
            if name == "GainControl"
            else console.page.locator("dialog input")
        )
        field.select_option(value) if name == "GainControl" else field.fill(value)
        console.page.locator("dialog").get_by_role("button", name="Set").click()

    with serving(home, "gige://?settle_s=0.2") as served:
        console, other = tab_on(served), tab_on(served)
        for tab in (console, other):
            tab.open("Camera")
            tab.sees("640 × 480")  # noqa: RUF001
        untouched = [console.never_shows(text) for text in ("Camera fault", "No features")]
        for name, value in (("ExposureTime", "1e99"), ("GainControl", "Automatic")):
            set_to(name, value)
            console.sees(name, "dialog .problem")
            console.page.keyboard.press("Escape")
        assert served.client.get("/api/events?kind=camera").json() == []

        set_to("ExposureTime", "40")
        row = other.page.get_by_role("row").filter(has=other.button("Set ExposureTime"))
        expect(row.get_by_role("cell").nth(1)).to_contain_text("40")
        assert gobi("get", "ExposureTime") == 40
        assert [stayed_away() for stayed_away in untouched] == [True, True]
        other.require_accessible()
