"""People, their crops and their templates."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    def ear_columns() -> list[sa.schema.SchemaItem]:
        person = sa.ForeignKey("people.id", ondelete="CASCADE")
        return [
            sa.Column("person_id", sa.Integer, person, nullable=False),
            sa.Column("band", sa.Text, nullable=False),
            sa.Column("side", sa.Text, nullable=False),
        ]

    op.create_table(
        "people",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("name", sa.Text, nullable=False, unique=True),
        sa.Column("enrolled_at", sa.DateTime(timezone=True), nullable=False),
    )
    op.create_table(
        "crops",
        sa.Column("id", sa.Integer, primary_key=True),
        *ear_columns(),
        sa.Column("quality", sa.Float, nullable=False),
        sa.Column("counts", sa.LargeBinary, nullable=False),
    )
    op.create_index("crops_by_ear", "crops", ["person_id", "band", "side"])
    op.create_table(
        "templates",
        *ear_columns(),
        sa.Column("matcher_id", sa.Text, nullable=False),
        sa.Column("vector", sa.LargeBinary, nullable=False),
        sa.PrimaryKeyConstraint("person_id", "band", "side"),
    )
    generation = op.create_table("generation", sa.Column("number", sa.BigInteger, nullable=False))
    op.bulk_insert(generation, [{"number": 0}])
