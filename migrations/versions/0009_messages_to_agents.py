"""Which messages were written to an agent, now that the bot also answers those who wait for one."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("turns", sa.Column("to_agent", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.execute("UPDATE turns SET to_agent = true WHERE source IS NULL")
    op.execute(
        "UPDATE conversations SET handed_off_at = NULL, hand_off_note = NULL "
        "WHERE hand_off IS NULL AND handed_off_at IS NOT NULL"
    )
    where = sa.text("handed_off_at IS NOT NULL")
    op.create_index(
        op.f("ix_conversations_bot_id_handed_off_at"),
        "conversations",
        ["bot_id", "handed_off_at"],
        sqlite_where=where,
        postgresql_where=where,
    )
