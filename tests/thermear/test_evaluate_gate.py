"""`evaluate --gate` against the commands that it stands for."""

from collections import Counter

import numpy as np
import pytest
import tifffile

from drivers.files.images import write_image
from storage.tables import read_table, write_table
from tests.ears import frame, image
from tests.prerequisites import shared_data
from thermear.jobs.evaluation import evaluate

COLUMNS = ["file", "subject", "role"]


def one_by_one(thermear, rows):
    """Each probe's decision and name."""
    for row in rows:
        if row["role"] == "gallery":
            thermear("enroll", row["subject"], row["file"])
    probes = [row["file"] for row in rows if row["role"] == "probe"]
    return [
        (own["decision"], own["person"]) for own in thermear("identify", *probes, "--json").records
    ]


def at_the_gate(result):
    attempts = {own.probe: own.verdict for own in reversed(result.attempts[result.gallery_size])}
    return [(own.decision, own.person) for _, own in sorted(attempts.items())]


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    """1 to 4 enrol, 5 shows no ear, 6 is 1 again, and 7 is a stranger."""
    folder = tmp_path_factory.mktemp("frames")
    write_image(blank := folder / "blank.png", np.full_like(frame(1), 7000))
    rows = [(image(folder, n), n, "gallery") for n in range(1, 5)]
    rows += [(blank, 5, "gallery"), (image(folder, 1, 5), 6, "gallery")]
    rows += [(image(folder, n, 25), n, "probe") for n in (1, 2, 3, 4, 7)]
    write_image(empty := folder / "empty.png", np.full_like(frame(1), 7100))
    rows += [(empty, 2, "probe"), (image(folder, 3, 155), 3, "probe")]
    write_table(
        folder / "manifest.csv", COLUMNS, [dict(zip(COLUMNS, own, strict=True)) for own in rows]
    )
    return folder


def test_it_decides_as_enroll_and_identify_do_and_leaves_the_home_alone(thermear, study, home):
    [result] = evaluate(study, gate=True, gallery_size=[2, 1])
    assert not home.exists()
    assert result.not_enrolled == {"5": "no usable ear", "6": "duplicate"}
    assert (result.enrolled_probes, result.named, result.retries, result.missed) == (6, 4, 1, 1)
    assert (result.stranger_probes, result.strangers_named, result.misnamed) == (1, 0, 0)
    sizes = [(own.gallery_size, own.stranger_probes) for own in result.by_gallery_size]
    assert sizes == [(4, 1), (2, 6 + 2), (1, 6 * 3 + 4)]
    assert at_the_gate(result) == one_by_one(thermear, read_table(study / "manifest.csv", COLUMNS))


def test_the_command_gives_the_same_and_lists_every_decision(thermear, study, tmp_path):
    [record] = thermear("evaluate", study, "--gate", "--json", "--out", tmp_path).records
    assert record == evaluate(study, gate=True).records()[0]
    rows = read_table(tmp_path / "decisions.csv", ["outcome"])
    listed = Counter(
        row["outcome"] for row in rows if (row["gallery_size"], row["stranger"]) == ("4", "0")
    )
    assert listed == {
        "named": record["named"],
        "retry": record["retries"],
        "unknown": record["missed"],
    }


def test_on_real_frames_it_decides_as_enroll_and_identify_do(thermear, tmp_path):
    patras = shared_data("patras")
    table = read_table(patras / "manifest.csv", COLUMNS)
    rows = [row.cells | {"file": patras / row["file"]} for row in table]
    write_table(tmp_path / "frames.csv", COLUMNS, rows)
    [result] = evaluate(tmp_path / "frames.csv", gate=True)
    assert result.enrolled_probes == result.stranger_probes == 54
    assert at_the_gate(result) == one_by_one(thermear, rows)


def test_films_enrol_and_probe_as_at_a_camera(thermear, tmp_path):
    """With no roles, the first visit enrols."""
    films = [tmp_path / "films" / f"{person}_{visit}.tif" for visit in (0, 1) for person in (1, 2)]
    films[0].parent.mkdir()
    for film, (person, angle) in zip(films, [(1, 10), (2, 10), (1, 25), (2, 25)], strict=True):
        frames = frame(person, angle) + np.random.default_rng(0).integers(
            3, size=(8, 1, 1), dtype="u2"
        )
        tifffile.imwrite(film, frames, imagej=True, metadata={"finterval": 0.1, "axes": "TYX"})
    [result] = evaluate(films[0].parent, pattern="{subject}_{session}", gate=True)
    for film in films[:2]:
        thermear("enroll", film.name[0], "--camera", film)
    watched = [thermear("watch", "--camera", film, "--json").records[0] for film in films[2:]]
    assert at_the_gate(result) == [(own["decision"], own["person"]) for own in watched]
    assert result.named == 2
    assert evaluate(films[0].parent, pattern="{subject}_{session}")[0].probes == 2


def test_recordings_of_the_simulator_are_not_called_real(thermear, tmp_path):
    thermear(
        "record", "--camera", "sim://?live=false", "--seconds", 0.05, "--out", tmp_path / "a.tif"
    )
    rows = [{"file": name, "subject": name[0]} for name in ("a.tif", "a.png", "b.png")]
    write_table(tmp_path / "manifest.csv", ["file", "subject"], rows)
    (tmp_path / "s.csv").write_text(
        "probe,gallery,score\na.tif,a.png,2\na.tif,b.png,1\na.png,b.png,0"
    )
    assert evaluate(tmp_path, scores=tmp_path / "s.csv")[0].conditions.images == "mixed"
