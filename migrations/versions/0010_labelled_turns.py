"""A draft's labelled turns, and which stored turns wait in Review for such a label."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.create_table(
        "labelled_turns",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("bot_id", sa.Integer(), nullable=False),
        sa.Column("turn_key", sa.BigInteger(), nullable=False),
        sa.Column("definition", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(
            ["bot_id"], ["bots.id"], name=op.f("fk_labelled_turns_bot_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_labelled_turns")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_labelled_turns_bot_id_turn_key"), "labelled_turns", ["bot_id", "turn_key"])
    op.add_column("turns", sa.Column("missed_key", sa.BigInteger(), nullable=True))
    where = sa.text("missed_key IS NOT NULL")
    op.create_index(
        op.f("ix_turns_bot_id_created_at_missed_key"),
        "turns",
        ["bot_id", "created_at", "missed_key"],
        sqlite_where=where,
        postgresql_where=where,
    )
