"""When each person last changed, so that a running gate reads only the changes."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    column = sa.Column("generation", sa.BigInteger, nullable=False, server_default="0")
    op.add_column("people", column)
    op.create_index("people_by_generation", "people", ["generation", "id"])
