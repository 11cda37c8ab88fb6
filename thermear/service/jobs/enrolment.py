"""Enrols whoever sits before the gate's camera."""

from collections.abc import Callable
from contextlib import closing

from acquire.pipeline.feed import Feed
from acquire.pipeline.sitting import collect_views
from drivers.camera import CameraError
from recognize.detection.view import View
from thermear.jobs.enrolment import Doubt, enrol
from thermear.service.desk import Desk
from thermear.service.jobs.job import Facts, Job, JobKind
from thermear.service.station import Station
from thermear.site.store.names import clean_name
from thermear.site.store.people import People


def views_at_gate(
    station: Station, seconds: float, stopped: Callable[[], bool] = lambda: False
) -> list[View]:
    """The caller must have occupied the station."""

    def ended() -> bool:
        return bool(stopped() or station.closing or station.hub.fault)

    with closing(station.hub.tap()) as tap:
        finder = station.finder(tap)
        with closing(Feed(tap, seconds, ended)) as feed:
            try:
                return collect_views(station.sighted(feed, finder), finder)
            except ValueError as error:
                if fault := station.hub.fault:
                    raise CameraError(fault) from error
                raise


def start_enrolment(
    desk: Desk, people: People, name: str, badge: str | None, seconds: float
) -> Job:
    """Stopping it enrols nobody. A doubt becomes its prompt, which proceeding overrules."""
    name, roster = clean_name(name), desk.station.gate.roster

    def work(job: Job) -> Facts:
        try:
            views = views_at_gate(desk.station, seconds, lambda: job.stopping)
        finally:
            job.end_if_stopping()
        roster.refresh()
        try:
            person = enrol(people, roster.gallery(), name, views, badge)
        except Doubt as doubt:
            job.ask(str(doubt))
            job.await_answer()
            person = enrol(people, roster.gallery(), name, views, badge, force=True)
        roster.refresh()
        return {"person_id": person.id}

    return desk.jobs.start(JobKind.ENROLMENT, work, desk.station.occupied("an enrolment"))
