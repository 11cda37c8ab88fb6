"""The console on what real sites run: two gates on PostgreSQL, TLS, and the demonstration."""

import re
import ssl
import threading
from types import SimpleNamespace

from playwright.sync_api import expect

from tests.peers.certificates import self_signed
from tests.serving import serving
from thermear.jobs.demo import DemoSettings
from thermear.server.running import open_server
from thermear.site.tokens import Role, Tokens

NOBODY = "sim://?scene=blackbody&width=160&live=0"


def test_two_gates_share_people_and_tell_of_their_database(tmp_path, postgres, tab_on, enrol):
    certificate, key = self_signed(tmp_path)
    shared, tls = ("--database", postgres.new_database()), ("--tls-cert", certificate)
    trusting = ssl.create_default_context(cafile=certificate)
    with (
        serving(tmp_path / "a", NOBODY, *shared, *tls, "--tls-key", key, verify=trusting) as north,
        serving(tmp_path / "b", NOBODY, *shared) as south,
    ):
        console = tab_on(north, ignore_https_errors=True)
        console.page.locator(".cover").wait_for(state="hidden")
        console.open("People")
        console.sees("Nobody is enrolled yet")
        person = enrol(south, "Person 3", 3)
        console.sees("Person 3")
        postgres.stop()
        try:
            console.sees("Database: ", ".warnings")
            console.open("Gate")
            console.sees("Fault", "main")
            console.open("People")
            console.sees("Could not load this")
        finally:
            postgres.start()
        console.sees("Person 3")
        console.sees("Watching")
        south.client.delete(f"/api/people/{person['id']}").raise_for_status()
        console.sees("Nobody is enrolled yet")


def test_an_adaptation_that_does_no_better_is_kept_and_can_be_tried(console_on, enrol):
    console = console_on(NOBODY)
    for person in (1, 3, 4, 6):
        enrol(console.served, f"Person {person}", person)
    console.open("Gate")
    console.button("Adapt the matcher").click()
    console.button("Adapt").click()
    console.sees("did no better")
    console.require_accessible()
    for model in (re.compile("^Use matcher [0-9a-f]"), "Use matcher shipped"):
        console.page.get_by_role("button", name=model).click()
        console.button("Use").click()
    console.open("Events")
    expect(console.page.get_by_role("cell", name="Model", exact=True)).to_have_count(2)


def test_the_demonstration_says_that_it_keeps_nothing(home, tab_on):
    settings = DemoSettings.model_construct(home=home, camera=NOBODY, port=0)
    with open_server(settings) as server:
        running = threading.Thread(target=server.run_until_stopped)
        running.start()
        try:
            link = f"{server.url}/#token={Tokens(home).create('console', Role.ADMIN)}"
            console = tab_on(SimpleNamespace(url=server.url, link=link))
            console.sees("deleted when it stops")
            console.open("Camera")
            console.button("Snapshot").click()
            console.sees("until the demonstration stops")
        finally:
            server.handle_exit(0, None)
            running.join()
