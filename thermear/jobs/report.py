"""Counts passages and refusals over a period, and says what would make refusals fewer."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from typing import Any

import sqlalchemy as sa

from recognize.decision.verdict import Decision, Reason
from recognize.detection.quality import Advice
from thermear.site.home import Home
from thermear.site.store.database import reading
from thermear.site.store.events import PASSAGE_KINDS, EventFilter, Kind
from thermear.site.store.people import Person, select_people
from thermear.site.store.schema import events, people

_Group = sa.Row[*tuple[Any, ...]]
"""Events that are alike, and their `number`."""

USUAL_DAYS = 30
_FEWEST_MISSES, _MISS_SHARE = 2, 0.2
"""Of a person's passages since their last enrolment, before they are asked to enrol again."""
_FEWEST_RETRIES, _RETRY_SHARE = 3, 0.05
"""Of a gate's passages, before its camera is blamed."""
_MISSES = (Reason.NEAR_MISS, Reason.NO_MATCH, Reason.TIE)
"""An event with one of these has a person only if it was a near miss, or their badge was shown."""
_CAMERA_ADVICE: dict[str, str] = {
    Advice.SHOW_EAR: "No ear was seen. Aim the camera across the path, at the height of an ear.",
    Advice.OTHER_EAR: "The ear that the camera sees was not enrolled. Enrol both ears.",
    Advice.ONE_AT_A_TIME: "Several people were in view. Narrow the path, or hide the queue.",
    Advice.COME_CLOSER: "The ear was too small. Move the camera closer, or fit a longer lens.",
    Advice.HOLD_STILL: "The ear was blurred. Refocus on the path, or have people pause.",
    Advice.FAINT: "The ear was too faint. Redo the flat field, and keep heaters out of view.",
    Advice.MOVE_HAIR: "Hair hid the ear. Put up a sign that asks people to move it.",
    Advice.TURN_FURTHER: "The head was turned too little. Set the camera square to the path.",
    Advice.STEP_IN: "The ear was at the picture's edge. Aim the camera again, or move it back.",
    Decision.SPOOF: "The ear seemed fake. If nobody tried one, check the camera's calibration.",
}


@dataclass
class Tally:
    passages: int = 0
    identified: int = 0
    refused: int = 0
    """Passages that named nobody."""
    causes: dict[str, int] = field(default_factory=dict)
    granted: int = 0
    denied: int = 0
    """These include claims that no passage followed."""
    denials: dict[str, int] = field(default_factory=dict)

    def add(self, group: _Group) -> None:
        is_passage = _is_passage(group)
        self.passages += group.number * is_passage
        if group.decision == Decision.IDENTIFIED:
            self.identified += group.number
        elif is_passage:
            self.refused += group.number
            cause = group.cause or group.decision
            self.causes[cause] = self.causes.get(cause, 0) + group.number
        if group.access == "granted":
            self.granted += group.number
        elif group.access:
            self.denied += group.number
            reason = group.access_reason or group.access
            self.denials[reason] = self.denials.get(reason, 0) + group.number


@dataclass(kw_only=True)
class GateTally(Tally):
    gate: str
    advice: list[str] = field(default_factory=list)
    """What to change about its camera, the most frequent fault first."""


@dataclass(kw_only=True)
class PersonTally(Tally):
    person_id: str
    person: str


@dataclass(frozen=True)
class Task:
    person_id: str
    person: str
    reason: str


@dataclass(frozen=True)
class Report:
    since: datetime
    until: datetime
    total: Tally
    gates: list[GateTally]
    people: list[PersonTally]
    """The most refused first."""
    to_enrol: list[Task]
    to_erase: list[Task]


def report(
    home: Home,
    since: datetime | None = None,
    until: datetime | None = None,
    gate: str | None = None,
) -> Report:
    """Of the last 30 days, unless told otherwise. Times with no zone are local."""
    until = (until or datetime.now()).astimezone(UTC)
    since = since.astimezone(UTC) if since else until - timedelta(USUAL_DAYS)
    if since >= until:
        raise ValueError("The period ends before it starts.")
    with reading(home.engine) as connection:
        everyone = {person.id: person for person in select_people(connection, people.select())}
        groups = connection.execute(
            _grouped(EventFilter(since=since, until=until, gate=gate))
        ).all()
    total, gates, persons = Tally(), dict[str, GateTally](), dict[str, PersonTally]()
    faults: dict[str, Counter[str]] = defaultdict(Counter)
    recent: dict[str, list[_Group]] = defaultdict(list)
    for group in groups:
        total.add(group)
        gates.setdefault(group.source, GateTally(gate=group.source)).add(group)
        if _is_passage(group):
            fault = group.detail if group.decision == Decision.RETRY else group.decision
            faults[group.source][fault] += group.number
        if person := everyone.get(group.person_id):
            tally = PersonTally(person_id=person.id, person=person.name)
            persons.setdefault(person.id, tally).add(group)
            recent[person.id] += [] if group.is_before_enrolment else [group]
    for name, at_gate in gates.items():
        at_gate.advice = [*_camera_advice(faults[name], at_gate.passages)]
    return Report(
        since,
        until,
        total,
        [gates[name] for name in sorted(gates)],
        sorted(persons.values(), key=lambda one: (-one.refused, one.person)),
        [
            Task(person.id, person.name, reason)
            for person in everyone.values()
            if (reason := _why_enrol(person, recent[person.id]))
        ],
        [
            Task(person.id, person.name, f"Their last day was {person.last_day}.")
            for person in everyone.values()
            if person.past_last_day
        ],
    )


def _grouped(period: EventFilter) -> sa.Executable:
    enrolled = (
        sa.select(events.c.person_id, sa.func.max(events.c.id).label("last"))
        .filter_by(kind=Kind.ENROL)
        .group_by(events.c.person_id)
        .subquery()
    )
    alike = [
        *events.c["source", "person_id", "decision", "cause", "detail", "access", "access_reason"],
        (events.c.id < enrolled.c.last).label("is_before_enrolment"),
    ]
    return (
        sa.select(*alike, sa.func.count().label("number"))
        .outerjoin(enrolled, enrolled.c.person_id == events.c.person_id)
        .where(events.c.kind.in_(PASSAGE_KINDS), *period.conditions())
        .group_by(*alike)
    )


def _is_passage(group: _Group) -> bool:
    """A badge that nobody followed is none, nor is an unknown badge."""
    return not (group.cause == Reason.CLAIM_EXPIRED or group.access_reason == "unknown badge")


def _camera_advice(faults: Counter[str], passages: int) -> Iterator[str]:
    for fault, count in faults.most_common():
        if fault in _CAMERA_ADVICE and count >= max(_FEWEST_RETRIES, _RETRY_SHARE * passages):
            yield f"{count} of {passages} passages: {_CAMERA_ADVICE[fault]}"


def _why_enrol(person: Person, groups: Sequence[_Group]) -> str | None:
    if person.past_last_day or person.suspended:
        return None
    if len(person.missing_ears) > 1:
        return "No ear is enrolled yet."
    if person.missing_ears:
        return f"The {person.missing_ears[0]} ear is not enrolled."
    misses = sum(group.number for group in groups if group.cause in _MISSES)
    tries = misses + sum(group.number for group in groups if group.decision == Decision.IDENTIFIED)
    if misses >= max(_FEWEST_MISSES, _MISS_SHARE * tries):
        return f"Not recognised in {misses} of {tries} passages that were probably theirs."
    return None
