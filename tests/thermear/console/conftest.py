from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import expect

from tests.browsing import CHROMIUM, browsing
from tests.prerequisites import require
from tests.serving import serving

PATIENCE_MS = 90_000
"""It only keeps a failure from hanging."""


class Console:
    """A browser's tab on a server of its own."""

    def __init__(self, page, served):
        self.page, self.served, self.errors = page, served, []
        page.set_default_timeout(PATIENCE_MS)
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("dialog", lambda alert: self.errors.append(f"{alert.type}: {alert.message}"))
        page.on("request", self._stay_on_server)
        page.goto(served.link)

    def _stay_on_server(self, request):
        if not request.url.removeprefix("blob:").startswith(self.served.url):
            self.errors.append(f"It asked for {request.url}")

    def open(self, title):
        self.page.get_by_role("navigation").get_by_role("link", name=title).click()
        self.page.get_by_role("heading", name=title, level=1).wait_for(state="attached")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def field(self, label):
        return self.page.get_by_label(label, exact=True)

    def sees(self, text, within="body"):
        self.page.locator(within).get_by_text(text).filter(visible=True).first.wait_for()

    def download(self, button):
        with self.page.expect_download() as downloading:
            button.click()
        return downloading.value.path()

    def excuse(self, expected):
        """The browser logs each request that is refused or cut off, however the page takes it."""
        self.errors[:] = [error for error in self.errors if expected not in error]


@pytest.fixture(scope="module")
def browser():
    require(CHROMIUM, "needs chromium on PATH")
    expect.set_options(timeout=PATIENCE_MS)
    with browsing() as browser:
        yield browser


@pytest.fixture
def console_on(browser, home):
    """Any error in the browser's console fails the test."""
    with ExitStack() as stack:

        def start(camera, *options):
            served = stack.enter_context(serving(home, camera, *options))
            context = browser.new_context(viewport={"width": 1280, "height": 900})
            console = Console(stack.enter_context(closing(context)).new_page(), served)
            stack.callback(require_no_errors, console)
            return console

        yield start


def require_no_errors(console):
    assert console.errors == []
