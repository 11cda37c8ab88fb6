"""Dates, consent, access, learnt views, cohorts and erasures. Ears get their person's key."""

from datetime import UTC, datetime

import sqlalchemy as sa
from alembic import op

from thermear.site.store.encryption import encrypt, new_key

revision = "0003"
down_revision = "0002"

_MOMENT = sa.DateTime(timezone=True)
_ENCRYPTED = {
    ("crops", "counts"): ("person_id", "band", "side", "id"),
    ("templates", "vector"): ("person_id", "band", "side", "matcher_id"),
    ("pictures", "png"): ("event_id",),
}


def upgrade() -> None:
    _add_columns()
    _add_tables()
    _widen_outbox_key()
    _encrypt_ears()
    if op.get_bind().dialect.name == "postgresql":
        # Setting a column's type drops the sample of its values that the planner has kept.
        private = {"name": "text", "search_name": "text", "badge": "text", "consent": "text"}
        for column, kind in (private | {"key": "bytea"}).items():
            op.execute(f"ALTER TABLE people ALTER {column} SET STATISTICS 0")
            op.execute(f"ALTER TABLE people ALTER {column} TYPE {kind}")


def _add_columns() -> None:
    columns: dict[str, list[sa.Column[object]]] = {
        "people": [
            sa.Column("first_day", sa.Date),
            sa.Column("last_day", sa.Date),
            sa.Column("consent", sa.Text),
            sa.Column("consent_at", _MOMENT),
            sa.Column("key", sa.LargeBinary, nullable=False, server_default=""),
        ],
        "crops": [
            sa.Column("source", sa.Text, nullable=False, server_default="enrolled"),
            sa.Column("added_at", _MOMENT),
        ],
        "events": [
            *(sa.Column(name, sa.Float) for name in ("threshold", "quality")),
            *(sa.Column(name, sa.Text) for name in ("cause", "access", "access_reason")),
        ],
    }
    for table, added in columns.items():
        for column in added:
            op.add_column(table, column)
    op.create_index("crops_by_source", "crops", ["person_id", "source", "side"])
    op.create_index("events_by_source", "events", ["source", "id"])


def _add_tables() -> None:
    op.create_table("removed_crops", _key("person_id", "people"), _key("id"))
    op.create_table(
        "cohorts", _key("matcher_id"), sa.Column("statistics", sa.LargeBinary, nullable=False)
    )
    erasures = op.create_table(
        "erasures", _key("id"), sa.Column("pending", sa.Boolean, nullable=False, index=True)
    )
    op.create_table("suspensions", _key("id"))
    retention = op.create_table(
        "retention",
        sa.Column("days", sa.Float),
        sa.Column("trusted_time", _MOMENT, nullable=False),
        sa.Column("doubted_time", _MOMENT),
    )
    scalar = op.get_bind().scalar
    newest = scalar(sa.text("SELECT max(id) FROM events"))
    if newest or scalar(sa.text("SELECT count(*) FROM people")):
        op.bulk_insert(erasures, [{"id": "unencrypted", "pending": True}])
    of_the_erased = "kind = 'enrol' AND person_id IS NULL"
    op.execute(f"INSERT INTO erasures SELECT id, false FROM events WHERE {of_the_erased}")
    now = datetime.now(UTC)
    last_known = datetime.fromtimestamp(int(newest[:15], 16) / 1e6, UTC) if newest else now
    # Where a gate has run, only that gate knows how long its events are to be kept.
    has_gate = scalar(sa.text("SELECT 1 FROM events WHERE kind IN ('passage', 'claim') LIMIT 1"))
    row = {"days": None if has_gate else 90, "trusted_time": min(last_known, now)}
    op.bulk_insert(retention, [row])


def _widen_outbox_key() -> None:
    op.execute("CREATE TABLE waiting AS SELECT * FROM outbox")
    op.drop_table("outbox")
    op.create_table(
        "outbox",
        _key("event_id", "events"),
        _key("sender"),
        sa.Column("attempts", sa.Integer, nullable=False),
        sa.Column("due", _MOMENT, nullable=False),
        sa.Index("outbox_by_sender", "sender", "event_id"),
    )
    op.execute("INSERT INTO outbox SELECT * FROM waiting")
    op.drop_table("waiting")


def _encrypt_ears() -> None:
    execute = op.get_bind().execute
    for person_id in execute(sa.text("SELECT id FROM people")).scalars().all():
        person = {"id": person_id, "key": new_key()}
        execute(sa.text("UPDATE people SET key = :key WHERE id = :id"), person)
        for (table, blob), key_columns in _ENCRYPTED.items():
            theirs = "person_id = :id"
            if table == "pictures":
                theirs = f"event_id IN (SELECT id FROM events WHERE {theirs})"
            rows = execute(sa.text(f"SELECT * FROM {table} WHERE {theirs}"), person).mappings()
            same = " AND ".join(f"{column} = :{column}" for column in key_columns)
            if encrypted := [{**row, blob: encrypt(person["key"], row[blob])} for row in rows]:
                execute(sa.text(f"UPDATE {table} SET {blob} = :{blob} WHERE {same}"), encrypted)


def _key(name: str, owner: str | None = None) -> sa.Column[str]:
    owners = [sa.ForeignKey(f"{owner}.id", ondelete="CASCADE")] if owner else []
    return sa.Column(name, sa.Text, *owners, primary_key=True)
