"""The tables as they are today. Every change here needs a migration."""

import sqlalchemy as sa

REVISION = "0001"
"""The newest migration."""

metadata = sa.MetaData()


def _person_id() -> sa.Column[int]:
    return sa.Column("person_id", sa.ForeignKey("people.id", ondelete="CASCADE"), nullable=False)


people = sa.Table(
    "people",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("name", sa.Text, nullable=False, unique=True),
    sa.Column("enrolled_at", sa.DateTime(timezone=True), nullable=False),
)

# One row, counting changes to the people, so that running checkpoints know when to reload.
generation = sa.Table("generation", metadata, sa.Column("number", sa.BigInteger, nullable=False))

crops = sa.Table(
    "crops",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    _person_id(),
    sa.Column("band", sa.Text, nullable=False),
    sa.Column("side", sa.Text, nullable=False),
    sa.Column("quality", sa.Float, nullable=False),
    sa.Column("counts", sa.LargeBinary, nullable=False),  # 80 rows of 60 little-endian uint16
    sa.Index("crops_by_ear", "person_id", "band", "side"),
)

templates = sa.Table(
    "templates",
    metadata,
    _person_id(),
    sa.Column("band", sa.Text, nullable=False),
    sa.Column("side", sa.Text, nullable=False),
    sa.Column("matcher_id", sa.Text, nullable=False),
    sa.Column("vector", sa.LargeBinary, nullable=False),  # little-endian float32
    sa.PrimaryKeyConstraint("person_id", "band", "side"),
)
