"""An open task names the turn that last asked, so that Analytics can show where it was left."""

import sqlalchemy as sa
from alembic import op

revision = "0023"
down_revision = "0022"


def upgrade() -> None:
    op.add_column("open_tasks", sa.Column("turn", sa.Integer(), nullable=True))
