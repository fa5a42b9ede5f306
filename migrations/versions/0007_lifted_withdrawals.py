"""A withdrawal that is lifted goes on binding the versions that were trained before."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("withdrawals", sa.Column("last_version", sa.Integer(), nullable=True))
