from contextlib import ExitStack, closing
from functools import cache

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browsing import CHROMIUM, browsing
from tests.ears import image
from tests.peers.proxy import Proxy
from tests.prerequisites import require
from tests.serving import serving

PATIENCE_MS = 90_000
"""It only keeps a failure from hanging."""
WATCH_FOR = """(text) => {
    const seen = { ever: false };
    const look = () => (seen.ever ||= document.body.innerText.includes(text));
    new MutationObserver(look).observe(document.body, { subtree: true, childList: true });
    look();
    return seen;
}"""


class Console:
    """A browser's tab, which reaches its server through a network that can be made to fail."""

    def __init__(self, page, served, network):
        self.page, self.served, self.network, self.errors = page, served, network, []
        page.set_default_timeout(PATIENCE_MS)
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("dialog", lambda alert: self.errors.append(f"{alert.type}: {alert.message}"))
        page.on("request", self._stay_on_server)
        page.goto(served.link.replace(served.url, network.url))

    def _stay_on_server(self, request):
        if not request.url.removeprefix("blob:").startswith(self.network.url):
            self.errors.append(f"It asked for {request.url}")

    def go(self, address):
        self.page.goto(f"{self.network.url}/#/{address}")

    def open(self, title):
        self.page.get_by_role("navigation").get_by_role("link", name=title, exact=True).click()
        self.page.get_by_role("heading", name=title, level=1).wait_for(state="attached")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def field(self, label):
        return self.page.get_by_label(label, exact=True)

    def sees(self, text, within="body"):
        self.page.locator(within).get_by_text(text).filter(visible=True).first.wait_for()

    def never_shows(self, text):
        """From now until the result is called, which says whether the page has shown it."""
        watch = self.page.evaluate_handle(WATCH_FOR, text)
        return lambda: not watch.evaluate("(seen) => seen.ever")

    def download(self, button):
        with self.page.expect_download() as downloading:
            button.click()
        return downloading.value.path()

    def require_accessible(self):
        found = Axe().run(self.page).response["violations"]
        serious = [each for each in found if each["impact"] in ("serious", "critical")]
        assert [(each["id"], each["nodes"][0]["html"]) for each in serious] == []


@pytest.fixture(scope="module")
def browser():
    require(CHROMIUM, "needs chromium on PATH")
    expect.set_options(timeout=PATIENCE_MS)
    with browsing() as browser:
        yield browser


@pytest.fixture
def tab_on(browser):
    """Any error of a page's own fails the test."""
    with ExitStack() as stack:

        def open_tab(served, **options):
            network = stack.enter_context(closing(Proxy(served.url)))
            context = browser.new_context(**{"viewport": {"width": 1280, "height": 900}} | options)
            console = Console(stack.enter_context(closing(context)).new_page(), served, network)
            stack.callback(require_no_errors, console)
            return console

        yield open_tab


@pytest.fixture
def console_on(tab_on, home):
    """A tab on a server of its own."""
    with ExitStack() as stack:
        yield lambda *camera: tab_on(stack.enter_context(serving(home, *camera)))


def require_no_errors(console):
    """The browser logs each request that is refused or cut off, however the page takes it."""
    assert [error for error in console.errors if "Failed to load resource" not in error] == []


@pytest.fixture(scope="session")
def ears(tmp_path_factory):
    """Two images of each of a simulated person's ears."""
    folder = tmp_path_factory.mktemp("ears")
    return cache(lambda person: [image(folder, person, angle) for angle in (5, 25, 155, 175)])


@pytest.fixture(scope="session")
def enrol(ears):
    def through_the_api(served, name, person, **more):
        files = [("files", file.read_bytes()) for file in ears(person)]
        answer = served.client.post("/api/people", data={"name": name} | more, files=files)
        return answer.raise_for_status().json()["person"]

    return through_the_api
