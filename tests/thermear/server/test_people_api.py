import io
import zipfile

import pytest

from tests.ears import image
from tests.serving import serving


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("people")


@pytest.fixture(scope="module")
def client(folder):
    with serving(folder / "home", "sim://?scene=empty") as server:
        yield server.client


def upload(client, folder, person, angle_deg, **form):
    file = image(folder, person, angle_deg)
    return client.post("/api/people", data=form, files={"files": (file.name, file.read_bytes())})


def test_from_a_staff_list_to_erasure(client, folder):
    staff = {"file": ("staff.csv", b"Name;Badge;End date\nAda;7;31.01.2020\n")}
    plan = client.post("/api/people/import", files=staff).json()
    assert plan["changes"][0]["after"] == {"badge": "7", "last_day": "2020-01-31"}
    assert client.get("/api/people").json() == []
    client.post("/api/people/import", files=staff, data={"apply": "1", "digest": plan["digest"]})
    [ada] = client.get("/api/people?past_last_day=true").json()
    hers = f"/api/people/{ada['id']}"
    assert [task["person"] for task in client.get("/api/report").json()["to_erase"]] == ["Ada"]
    changed = client.patch(hers, json={"last_day": None, "consent": "form 1"}).json()
    assert (changed["last_day"], changed["badge"], changed["consent"]) == (None, "7", "form 1")

    assert "no right ear" in upload(client, folder, 1, 10, name="Ada").json()["warning"]
    assert upload(client, folder, 1, 170, name="Ada").status_code == 409
    assert upload(client, folder, 1, 170, person_id=ada["id"]).json()["right"] == 1
    assert "1_10.png" in upload(client, folder, 1, 10, name="Bob").json()["detail"]
    assert (
        client.post("/api/people/sittings", json={"name": "Bob", "badge": "7"}).status_code == 422
    )
    crop = client.get(f"{hers}/crops").json()[0]
    assert (crop["source"], bool(crop["added_at"])) == ("enrolled", True)
    removal = client.delete(f"{hers}/crops/{crop['id']}")
    assert removal.json()["missing_ears"] == [crop["side"]]

    backup = client.post("/api/backup").content
    assert zipfile.ZipFile(io.BytesIO(backup)).testzip() is None
    erasure = client.post(f"{hers}/erasure").json()
    assert (erasure["pending"], bool(erasure["not_reached"])) == (None, True)
    assert upload(client, folder, 1, 10, person_id=ada["id"]).status_code == 404
    assert client.get("/api/people").json() == []


def test_a_bad_list_is_refused_under_its_own_name(client):
    answer = client.post("/api/people/import", files={"file": ("hr.csv", b"name,end\nAda,soon\n")})
    assert (answer.status_code, answer.json()["detail"][:14]) == (422, "hr.csv, line 2")
