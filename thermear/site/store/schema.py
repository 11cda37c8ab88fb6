"""The tables as they are today. Every change here needs a migration.

No key comes from a sequence, so rows can be made offline and copied between databases as they are.
"""

import secrets
from datetime import UTC, datetime

import sqlalchemy as sa

REVISION = "0003"
"""The newest migration."""

metadata = sa.MetaData()


class Moment(sa.TypeDecorator[datetime]):
    """Written in UTC and read back aware of it, which SQLite alone would not do."""

    impl = sa.DateTime(timezone=True)
    cache_ok = True

    def process_result_value(self, value: datetime | None, dialect: sa.Dialect) -> datetime | None:
        return value and (value.astimezone(UTC) if value.tzinfo else value.replace(tzinfo=UTC))


def first_id_at(moment: datetime) -> str:
    """Ids sort by time, so one index serves paging, ranges of dates and retention."""
    return f"{max(round(moment.timestamp() * 1e6), 0):015x}"


def new_id(moment: datetime) -> str:
    return first_id_at(moment) + secrets.token_hex(5)


def _belongs_to(column: str, table: str) -> sa.Column[str]:
    key = sa.ForeignKey(f"{table}.id", ondelete="CASCADE")
    return sa.Column(column, sa.Text, key, primary_key=True)


people = sa.Table(
    "people",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("name", sa.Text, nullable=False, unique=True),
    sa.Column("search_name", sa.Text, nullable=False, index=True),
    sa.Column("badge", sa.Text, unique=True),
    sa.Column("suspended", sa.Boolean, nullable=False),
    sa.Column("enrolled_at", Moment, nullable=False),
    sa.Column("generation", sa.BigInteger, nullable=False, server_default="0"),  # last changed
    sa.Column("first_day", sa.Date),
    sa.Column("last_day", sa.Date),
    sa.Column("consent", sa.Text),
    sa.Column("consent_at", Moment),
    sa.Column("key", sa.LargeBinary, nullable=False, server_default=""),  # see encryption.py
    sa.Index("people_by_generation", "generation", "id"),
)

# One row, counting changes to the people, so that running checkpoints know when to reload.
generation = sa.Table("generation", metadata, sa.Column("number", sa.BigInteger, nullable=False))

crops = sa.Table(
    "crops",
    metadata,
    _belongs_to("person_id", "people"),
    sa.Column("band", sa.Text, primary_key=True),
    sa.Column("side", sa.Text, primary_key=True),
    sa.Column("id", sa.Text, primary_key=True),  # a hash of the counts
    sa.Column("quality", sa.Float, nullable=False),
    sa.Column("counts", sa.LargeBinary, nullable=False),  # 80 rows of 60 little-endian uint16
    sa.Column("source", sa.Text, nullable=False, server_default="enrolled"),  # or learnt
    sa.Column("added_at", Moment),  # unknown for those stored by Thermear 0.1
    sa.Index("crops_by_source", "person_id", "source", "side"),
)

# Views that an operator took away, so that no restore brings them back.
removed_crops = sa.Table(
    "removed_crops",
    metadata,
    _belongs_to("person_id", "people"),
    sa.Column("id", sa.Text, primary_key=True),
)

templates = sa.Table(
    "templates",
    metadata,
    _belongs_to("person_id", "people"),
    sa.Column("band", sa.Text, primary_key=True),
    sa.Column("side", sa.Text, primary_key=True),
    sa.Column("matcher_id", sa.Text, primary_key=True),
    sa.Column("vector", sa.LargeBinary, nullable=False),  # little-endian float32
)

cohorts = sa.Table(
    "cohorts",
    metadata,
    sa.Column("matcher_id", sa.Text, primary_key=True),
    sa.Column("statistics", sa.LargeBinary, nullable=False),  # as `Cohort.to_bytes` gives them
)

# The id of everyone erased, so that no restore brings them back. For those whom Thermear 0.1 erased
# it is the id of their enrolment's event, which is all that was left of them.
erasures = sa.Table(
    "erasures",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("pending", sa.Boolean, nullable=False, index=True),  # the files may hold traces
)
UNENCRYPTED = "unencrypted"
"""The id of an erasure that stands for all that was stored before ears were encrypted."""

# The ids of people who were suspended when a restore removed them, should another bring them back.
suspensions = sa.Table("suspensions", metadata, sa.Column("id", sa.Text, primary_key=True))

# One row: how long events are kept, and what time it can be trusted to be.
retention = sa.Table(
    "retention",
    metadata,
    sa.Column("days", sa.Float),
    sa.Column("trusted_time", Moment, nullable=False),
    sa.Column("doubted_time", Moment),
)

# No event holds a name, so that renaming and erasing reach all of them.
events = sa.Table(
    "events",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("time", Moment, nullable=False),
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("source", sa.Text, nullable=False),
    sa.Column("person_id", sa.Text, sa.ForeignKey("people.id", ondelete="SET NULL")),
    sa.Column("decision", sa.Text),
    sa.Column("score", sa.Float),
    sa.Column("side", sa.Text),
    sa.Column("liveness", sa.Text),
    sa.Column("detail", sa.Text),
    sa.Column("threshold", sa.Float),
    sa.Column("quality", sa.Float),
    sa.Column("cause", sa.Text),
    sa.Column("access", sa.Text),
    sa.Column("access_reason", sa.Text),
    sa.Index("events_by_person", "person_id", "id"),
    sa.Index("events_by_decision", "decision", "id"),
    sa.Index("events_by_kind", "kind", "id"),
    sa.Index("events_by_source", "source", "id"),
)

pictures = sa.Table(
    "pictures",
    metadata,
    _belongs_to("event_id", "events"),
    sa.Column("png", sa.LargeBinary, nullable=False),
)

outbox = sa.Table(
    "outbox",
    metadata,
    _belongs_to("event_id", "events"),
    sa.Column("sender", sa.Text, primary_key=True),
    sa.Column("attempts", sa.Integer, nullable=False),
    sa.Column("due", Moment, nullable=False),
    sa.Index("outbox_by_sender", "sender", "event_id"),
)
