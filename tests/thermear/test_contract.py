"""Each job has one outcome, whether the command line, HTTP or Python asks for it."""

from contextlib import ExitStack

import numpy as np
import pytest
import tifffile

import thermear as api
from acquire.datasets.manifest import read_dataset
from tests.ears import frame, image
from tests.serving import serving
from tests.waiting import eventually
from thermear.site.store.events import Kind

CHAIR = "sim://?person=10&live=0"


class Refused(Exception):
    pass


class CommandLine:
    def __init__(self, thermear, home, stack):
        self._thermear, self._home = thermear, home

    def _run(self, *arguments):
        result = self._thermear(*arguments, "--json", "--home", self._home)
        if result.exit_code == 2:
            raise Refused(result.err)
        assert result.exit_code == 0, result.err
        return result.records

    def enrol(self, name, files):
        [done] = self._run("enroll", name, *files)
        return done["left"], done["right"]

    def identify(self, file):
        [verdict] = self._run("identify", file)
        return verdict["person"], verdict["score"]

    def watch(self, film):
        return [(p["person"], p["access"]) for p in self._run("watch", "--camera", film)[:-1]]

    def record(self, seconds):
        return self._run("record", "--camera", CHAIR, "--seconds", seconds)[0]["frames"]

    def calibrate(self, celsius):
        return self._run("calibrate", "blackbody", *celsius, "--camera", CHAIR)[0]["bad_pixels"]

    def capture(self, dataset, subject):
        self._run("capture", "--dataset", dataset, "--subject", subject, "--camera", CHAIR, "--yes")

    def allow_publication(self, dataset, subject):
        self._run("dataset", "consent", dataset, subject, "--publish")

    def export(self, dataset):
        return self._run("dataset", "export", dataset, self._home.with_name("out"))[0]["crops"]

    def train(self):
        return self._run("train", "matcher", "--adapt")[0]["in_use"]

    def erase(self, name):
        self._run("people", "erase", name, "--yes")


class Http:
    def __init__(self, thermear, home, stack):
        self._home, self._client = home, stack.enter_context(serving(home, CHAIR)).client

    def _send(self, method, route, **content):
        response = self._client.request(method, f"/api/{route}", **content)
        if response.is_client_error:
            raise Refused(response.json()["detail"])
        return response.raise_for_status().json() if response.content else None

    def _job(self, route, **body):
        route = f"jobs/{self._send('POST', route, json=body)['id']}"

        def ended():
            if (job := self._send("GET", route))["prompt"]:
                self._send("POST", f"{route}/proceed")
            return job if job["state"] != "running" else None

        if (job := eventually(ended, 300))["error"]:
            raise Refused(job["error"])
        return job["result"]

    def enrol(self, name, files):
        uploads = [("files", (file.name, file.read_bytes())) for file in files]
        done = self._send("POST", "people", data={"name": name}, files=uploads)
        return done["left"], done["right"]

    def identify(self, file):
        verdict = self._send("POST", "identify", files={"file": file.read_bytes()})
        return verdict["person"], verdict["score"]

    def watch(self, film):
        with serving(self._home, film) as served:
            passage = next(state["replayed"][0] for state in served.states() if state["replayed"])
        return [(passage["person"], passage["access"])]

    def record(self, seconds):
        return self._job("recordings", seconds=seconds)["frames"]

    def calibrate(self, celsius):
        return self._job("calibration", step="blackbody", celsius=celsius)["bad_pixels"]

    def capture(self, dataset, subject):
        takes = f"datasets/{dataset.name}/takes"
        made = self._job(takes, subject=subject, consented=True)
        self._send("PATCH", f"{takes}/{subject}/{made['take']}", json={"state": "kept"})

    def allow_publication(self, dataset, subject):
        route = f"datasets/{dataset.name}/subjects/{subject}/consent"
        self._send("PATCH", route, json={"publish": True})

    def export(self, dataset):
        return self._job(f"datasets/{dataset.name}/exports")["crops"]

    def train(self):
        return self._job("models/matcher/adaptations")["in_use"]

    def erase(self, name):
        [person] = self._send("GET", "people", params={"search": name})
        self._send("DELETE", f"people/{person['id']}")


class Python:
    def __init__(self, thermear, home, stack):
        self._site = stack.enter_context(api.Site(home))

    def enrol(self, name, files):
        done = self._site.enroll(name, files)
        return done.left, done.right

    def identify(self, file):
        verdict = self._site.identify(file)
        return verdict.person, verdict.score

    def watch(self, film):
        with api.open_camera(film) as camera:
            return [(passage.person, passage.access) for passage in self._site.watch(camera)]

    def record(self, seconds):
        with api.open_camera(CHAIR) as camera:
            return self._site.record(camera, seconds).frames

    def calibrate(self, celsius):
        blackbody = api.procedures.blackbody(celsius)
        return self._site.calibrate(blackbody, CHAIR).summary()["bad_pixels"]

    def capture(self, dataset, subject):
        self._site.capture(dataset, subject, CHAIR)

    def allow_publication(self, dataset, subject):
        self._site.record_consent(dataset, subject, api.Consent(publish=True))

    def export(self, dataset):
        return self._site.export_dataset(dataset, self._site.home.with_name("out")).crops

    def train(self):
        return self._site.adapt_matcher().in_use

    def erase(self, name):
        self._site.erase(name)


@pytest.fixture(scope="module")
def film(tmp_path_factory):
    """Person 1 stands in profile, on another day."""
    path = tmp_path_factory.mktemp("film") / "walk.tif"
    pages = [frame(1, angle_deg, visit=1) for angle_deg in range(6, 18)]
    tifffile.imwrite(
        path, np.array(pages), imagej=True, metadata={"axes": "TYX", "finterval": 0.08}
    )
    return path


def outcome_of(client, home, tmp_path, film):
    """What each job gave, and what the home and the workspace hold afterwards."""

    def refusal(job, *arguments):
        with pytest.raises((Refused, ValueError)) as refused:
            job(*arguments)
        return str(refused.value)

    def ears(person):
        return [image(tmp_path, person, angle_deg) for angle_deg in (5, 25, 155, 175)]

    workspace = home.with_name(f"{home.name}-workspace")
    dataset = workspace / "datasets" / "ears"
    outcome = {"enrolled": [client.enrol(f"P{person}", ears(person)) for person in (1, 3)]}
    assert "enrolled as P1" in refusal(client.enrol, "Again", ears(1))
    person, score = client.identify(image(tmp_path, 1, 15))
    outcome["identified"], outcome["score"] = person, score
    outcome["watched"] = client.watch(film)
    outcome["recorded"] = client.record(0.1), len([*workspace.glob("recordings/*.tif")])
    assert "two or more" in refusal(client.calibrate, [30])
    outcome["bad pixels"] = sum(client.calibrate([20, 42]).values())

    client.capture(dataset, "007")
    outcome["sides"] = {record.side for record in read_dataset(dataset)}
    assert "consent" in refusal(client.export, dataset)
    client.allow_publication(dataset, "007")
    assert client.export(dataset) == len(read_dataset(dataset))

    for person in (4, 6, 7, 9):
        client.enrol(f"P{person}", ears(person))
    outcome["uses the adapted matcher"] = client.train()
    client.erase("P1")
    with api.Site(home) as site:
        outcome["people"] = [person.name for person in site.people()]
        outcome["models"] = len(site.models())
        # A server also logs its uploads, and whoever sits before its camera.
        unasked = (Kind.UPLOAD, Kind.PASSAGE, Kind.TOKEN)
        outcome["log"] = [event.kind for event in site.events() if event.kind not in unasked]
        assert not site.events(kind="passage", decision="identified")
    return outcome


def test_every_job_has_one_outcome(thermear, tmp_path, film):
    outcomes = []
    for interface in (CommandLine, Http, Python):
        home = tmp_path / interface.__name__ / "home"
        with ExitStack() as stack:
            outcomes.append(outcome_of(interface(thermear, home, stack), home, tmp_path, film))
    assert np.ptp([outcome.pop("score") for outcome in outcomes]) < 0.05
    assert outcomes[0] == outcomes[1] == outcomes[2]
    assert outcomes[0]["enrolled"] == [(2, 2), (2, 2)]
    assert outcomes[0]["identified"] == "P1"
    assert outcomes[0]["watched"] == [("P1", "denied")]
    assert outcomes[0]["recorded"] == (5, 1)
    assert outcomes[0]["sides"] == {"left", "right"}
    assert outcomes[0]["people"] == [f"P{person}" for person in (3, 4, 6, 7, 9)]
