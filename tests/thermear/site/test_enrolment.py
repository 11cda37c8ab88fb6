import threading
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import Mock

import numpy as np
import pytest

from acquire.operator import Operator, Stopped
from drivers.camera import CameraError
from drivers.locator import open_camera
from recognize.ears import Side
from tests.ears import image, view, views
from thermear.jobs.enrolment import EnrolmentRefused, enrol
from thermear.site.store.database import changing_people
from thermear.site.store.ears import add_template
from thermear.site.store.events import EventFilter, Kind
from thermear.site.store.people import NotEnrolled, People

NOBODY = Operator()


def names(site):
    return [person.name for person in site.people(NOBODY).list()]


def test_a_batch_of_two_people_is_refused_and_the_odd_file_is_named(thermear, tmp_path):
    files = [image(tmp_path, 1, 5), image(tmp_path, 2), image(tmp_path, 1, 25), image(tmp_path, 1)]
    result = thermear("enroll", "one", *files)
    assert (result.exit_code, "two people" in result.err) == (2, True)
    assert [file for file in files if str(file) in result.err] == [files[1]]
    assert thermear("people", "list", "--json").records == []


def test_a_namesake_is_not_added_by_the_other_ear_unasked(local_site):
    first = enrol(local_site, "John Smith", [view(1, 5)], NOBODY, "100").person
    with pytest.raises(EnrolmentRefused, match="nothing shows that this is the same person"):
        enrol(local_site, "John Smith", [view(2, 170)], NOBODY, "200")
    assert local_site.people(NOBODY).list() == [first]


@pytest.mark.parametrize("proof", ["the same ear", "add", "id"])
def test_a_name_gains_its_other_ear_with_proof_or_when_asked(local_site, proof):
    first = enrol(local_site, "one", [view(1, 5)], NOBODY)
    assert "no right ear" in first.warning
    more = [view(1, 175), view(1, 25)][: 2 if proof == "the same ear" else 1]
    who = first.person if proof == "id" else "one"
    done = enrol(local_site, who, more, NOBODY, "7", add=proof == "add")
    assert (done.person.id, done.person.missing_ears, done.warning) == (first.person.id, [], None)
    assert len([*local_site.events.all(EventFilter(Kind.BADGE))]) == 1


def test_the_command_names_a_missing_ear(thermear, tmp_path):
    assert "no right ear" in thermear("enroll", "one", image(tmp_path, 1)).err
    assert "no right ear" in thermear("people", "list").out


def test_a_camera_that_fails_midway_is_named_and_enrols_nobody(local_site):
    with open_camera("sim://?person=7&live=0") as camera:
        frames = [camera.read() for _ in range(10)]
        camera.read = Mock(side_effect=[*frames, CameraError("The cable is out.")])
        with pytest.raises(CameraError, match=r"cable is out\. Nobody was enrolled"):
            enrol(local_site, "one", camera, NOBODY)
    assert names(local_site) == []


def test_one_ear_under_two_names_at_once_is_enrolled_once(site, monkeypatch):
    together, store = threading.Barrier(2), People.enrol

    def store_together(*arguments):
        together.wait()
        return store(*arguments)

    monkeypatch.setattr(People, "enrol", store_together)
    seen = views(1)
    site.gallery()
    with ThreadPoolExecutor() as pool:
        both = [pool.submit(enrol, site, name, seen, NOBODY) for name in ("one", "two")]
    assert sorted(isinstance(each.exception(), EnrolmentRefused) for each in both) == [False, True]
    assert len(names(site)) == 1


def test_views_are_added_by_id_whatever_became_of_the_name(local_site):
    people = local_site.people(NOBODY)
    person = enrol(local_site, "old", [view(1, 5)], NOBODY).person
    people.change(person.id, name="new")
    assert enrol(local_site, person, [view(1, 25)], NOBODY).person.left == 2
    assert names(local_site) == ["new"]
    people.erase(person.id)
    with pytest.raises(NotEnrolled):
        enrol(local_site, person, [view(1)], NOBODY)
    assert names(local_site) == []


def test_an_overruled_doubt_is_logged_and_a_stopped_job_enrols_nobody(local_site):
    class Sure(Operator):
        stops = asked = False

        def ask(self, question, default):
            self.asked = True
            return True

        def stopped(self):
            return self.stops and self.asked

    enrol(local_site, "one", [view(1)], NOBODY)
    (leaving := Sure()).stops = True
    with pytest.raises(Stopped):
        enrol(local_site, "twin", [view(1, 5)], leaving)
    assert names(local_site) == ["one"]
    enrol(local_site, "twin", [view(1, 5)], Sure())
    assert [event.detail for event in local_site.events.all(EventFilter())] == ["forced", None]


def test_a_first_template_is_the_one_that_the_crops_give(local_site):
    person = enrol(local_site, "one", [*views(1), view(1, 40)], NOBODY).person
    gallery = local_site.gallery()
    with changing_people(local_site.engine) as connection:
        add_template(connection, person.id, Side.LEFT, gallery.matcher)
    again = local_site.people(NOBODY).gallery(gallery.matcher, gallery.fpir)
    first, second = (each.ears[Side.LEFT].blocks[0] for each in (gallery, again))
    np.testing.assert_allclose(first, second, rtol=1e-3, atol=1e-4)
