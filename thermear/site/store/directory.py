"""Everyone's name, badge and dates, held in memory so that a passage needs no query."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

import sqlalchemy as sa

from recognize.decision.verdict import Enrollee
from thermear.site.store.database import read_generation, reading
from thermear.site.store.names import visible_form
from thermear.site.store.schema import people


class Member(NamedTuple):
    id: str
    name: str
    badge: str | None
    suspended: bool
    first_day: date | None
    last_day: date | None
    """Both days count, in the gate's local time."""

    @property
    def enrollee(self) -> Enrollee:
        return Enrollee(self.id, self.name, self.suspended)


class Directory:
    """It includes people with no ears yet."""

    def __init__(self, members: Iterable[Member] = (), generation: int = -1) -> None:
        self.generation = generation
        self._by_id = {member.id: member for member in members}
        everyone = self._by_id.values()
        self._by_name = {visible_form(member.name): member for member in everyone}
        self._by_badge = {visible_form(one.badge): one for one in everyone if one.badge}

    def get(self, person_id: str) -> Member | None:
        return self._by_id.get(person_id)

    def by_name(self, name: str) -> Member | None:
        return self._by_name.get(visible_form(name))

    def by_badge(self, badge: str) -> Member | None:
        return self._by_badge.get(visible_form(badge))


def read_directory(engine: sa.Engine, earlier: Directory | None = None) -> Directory:
    with reading(engine) as connection:
        now = read_generation(connection)
        if earlier and earlier.generation == now:
            return earlier
        rows = connection.execute(sa.select(*people.c[Member._fields]))
        return Directory(map(Member._make, rows), now)
