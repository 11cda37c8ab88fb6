"""People, their crops and templates, and events."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    moment = sa.DateTime(timezone=True)

    def key(name: str, owner: str | None = None) -> sa.Column[str]:
        owners = [sa.ForeignKey(f"{owner}.id", ondelete="CASCADE")] if owner else []
        return sa.Column(name, sa.Text, *owners, primary_key=True)

    op.create_table(
        "people",
        key("id"),
        sa.Column("name", sa.Text, nullable=False, unique=True),
        sa.Column("search_name", sa.Text, nullable=False, index=True),
        sa.Column("badge", sa.Text, unique=True),
        sa.Column("suspended", sa.Boolean, nullable=False),
        sa.Column("enrolled_at", moment, nullable=False),
    )
    op.create_table(
        "crops",
        key("person_id", "people"),
        *map(key, ["band", "side", "id"]),
        sa.Column("quality", sa.Float, nullable=False),
        sa.Column("counts", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "templates",
        key("person_id", "people"),
        *map(key, ["band", "side", "matcher_id"]),
        sa.Column("vector", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "events",
        key("id"),
        sa.Column("time", moment, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("source", sa.Text, nullable=False),
        sa.Column("person_id", sa.Text, sa.ForeignKey("people.id", ondelete="SET NULL")),
        sa.Column("decision", sa.Text),
        sa.Column("score", sa.Float),
        *(sa.Column(name, sa.Text) for name in ("side", "liveness", "detail")),
        sa.Index("events_by_person", "person_id", "id"),
        sa.Index("events_by_decision", "decision", "id"),
        sa.Index("events_by_kind", "kind", "id"),
    )
    op.create_table(
        "pictures", key("event_id", "events"), sa.Column("png", sa.LargeBinary, nullable=False)
    )
    op.create_table(
        "outbox",
        key("event_id", "events"),
        sa.Column("sender", sa.Text, nullable=False),
        sa.Column("attempts", sa.Integer, nullable=False),
        sa.Column("due", moment, nullable=False),
    )
    generation = op.create_table("generation", sa.Column("number", sa.BigInteger, nullable=False))
    op.bulk_insert(generation, [{"number": 0}])
