"""What each side of a hand-off has read, and the fingerprints of actions."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("actions", sa.Column("fingerprint", sa.String(length=80), nullable=True))
    op.add_column("conversations", sa.Column("agent_line", sa.Integer(), server_default="0", nullable=False))
    op.add_column(
        "conversations", sa.Column("fetched_line", sa.Integer(), server_default="0", nullable=False)
    )
    op.create_table(
        "read_marks",
        sa.Column("conversation_id", sa.String(length=32), nullable=False),
        sa.Column("reader", sa.Text(), nullable=False),
        sa.Column("line", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["conversation_id"],
            ["conversations.id"],
            name=op.f("fk_read_marks_conversation_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("conversation_id", "reader", name=op.f("pk_read_marks")),
    )
