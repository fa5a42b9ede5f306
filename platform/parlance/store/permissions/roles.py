"""Each person's role in each bot."""

from sqlalchemy import Column, Connection, ForeignKey, String, Table, select

from parlance.store.permissions.accounts import User
from parlance.store.schema import bots, metadata

roles = Table(
    "roles",
    metadata,
    Column("user_id", ForeignKey("users.id", ondelete="CASCADE"), primary_key=True),
    Column("bot_id", ForeignKey("bots.id", ondelete="CASCADE"), primary_key=True),
    Column("role", String(16), nullable=False),
)


def held_by(c: Connection, user: User) -> dict[str, str]:
    """By the bot's name."""
    query = select(bots.c.name, roles.c.role).join(roles).where(roles.c.user_id == user.id)
    return {row.name: row.role for row in c.execute(query.order_by(bots.c.name))}


def assign(c: Connection, user: User, bot_id: int, role: str | None) -> None:
    c.execute(roles.delete().filter_by(user_id=user.id, bot_id=bot_id))
    if role is not None:
        c.execute(roles.insert().values(user_id=user.id, bot_id=bot_id, role=role))
