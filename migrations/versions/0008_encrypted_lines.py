"""The encrypted form of a transcript's line, which keeps its personal details."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("messages", sa.Column("encrypted", sa.Text(), nullable=True))
