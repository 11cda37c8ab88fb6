"""Everyone's name, badge and dates, held in memory so that a passage needs no query."""

from collections.abc import Iterable
from copy import copy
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
        badges = {visible_form(one.badge): one for one in everyone if one.badge}
        self._by_name_or_badge = badges | {visible_form(one.name): one for one in everyone}

    def get(self, person_id: str) -> Member | None:
        return self._by_id.get(person_id)

    def find(self, name_or_badge: str) -> Member | None:
        return self._by_name_or_badge.get(visible_form(name_or_badge))

    def updated(self, engine: sa.Engine) -> "Directory":
        """As the people are now. Most changes are of ears alone, and cost no new reading."""
        everyone = sa.select(*people.c[Member._fields])
        with reading(engine) as connection:
            if (now := read_generation(connection)) == self.generation:
                return self
            changed = connection.execute(everyone.where(people.c.generation > self.generation))
            count = sa.select(sa.func.count()).select_from(people)
            with changed:
                is_same = all(self.get(row.id) == tuple(row) for row in changed)
            if is_same and now > self.generation and connection.scalar(count) == len(self._by_id):
                same = copy(self)
                same.generation = now
                return same
            return Directory(map(Member._make, connection.execute(everyone)), now)


def read_directory(engine: sa.Engine, earlier: Directory | None = None) -> Directory:
    return (earlier or Directory()).updated(engine)
