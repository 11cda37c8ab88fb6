"""The console on what real sites run: two gates on PostgreSQL, TLS, and the demonstration."""

import ssl

from tests.peers.certificates import self_signed
from tests.serving import serving

NOBODY = "sim://?scene=blackbody&live=0"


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
