"""How long a bot keeps conversations, and deleting them."""

from datetime import datetime

from sqlalchemy import (
    Column,
    ColumnElement,
    Connection,
    ForeignKey,
    Integer,
    Select,
    Table,
    func,
    or_,
    select,
)

from parlance.store.chat.actions import actions
from parlance.store.chat.conversations import Conversation, conversations, messages, search_entries
from parlance.store.schema import metadata

DEFAULT_DAYS = 90

periods = Table(
    "retention_periods",
    metadata,
    Column("bot_id", ForeignKey("bots.id", ondelete="CASCADE"), primary_key=True),
    Column("days", Integer, nullable=False),
)


def days(c: Connection, bot_id: int) -> int:
    return c.scalar(select(periods.c.days).filter_by(bot_id=bot_id)) or DEFAULT_DAYS


def set_days(c: Connection, bot_id: int, days: int) -> None:
    c.execute(periods.delete().filter_by(bot_id=bot_id))
    c.execute(periods.insert(), {"bot_id": bot_id, "days": days})


def _idle(bot_id: int, cutoff: datetime) -> Select[str]:
    later = select(messages.c.number).filter_by(conversation_id=conversations.c.id)
    old = select(conversations.c.id).filter_by(bot_id=bot_id).where(conversations.c.created_at < cutoff)
    return old.where(~later.where(messages.c.created_at >= cutoff).exists())


def _unsettled(bot_id: int) -> ColumnElement[bool]:
    return conversations.c.id.in_(
        select(actions.c.conversation_id).filter_by(bot_id=bot_id, status="unknown")
    )


def remove_idle(c: Connection, bot_id: int, cutoff: datetime, limit: int) -> int:
    """Delete conversations last written in before the cutoff, but none with an outcome still to settle."""
    due = _idle(bot_id, cutoff).where(~_unsettled(bot_id)).order_by(conversations.c.created_at).limit(limit)
    locked = c.scalars(due.with_for_update(skip_locked=True, of=conversations)).all()
    # On PostgreSQL, a turn may have ended between that query's snapshot and its lock.
    still = c.scalars(due.where(conversations.c.id.in_(locked))).all()
    return c.execute(conversations.delete().where(conversations.c.id.in_(still))).rowcount


def count_held_back(c: Connection, bot_id: int, cutoff: datetime) -> int:
    held = _idle(bot_id, cutoff).where(_unsettled(bot_id))
    return c.scalar(select(func.count()).select_from(held.subquery())) or 0


def last_written(c: Connection) -> datetime | None:
    """When the latest message of any bot was stored."""
    return c.scalars(
        select(search_entries.c.created_at).order_by(search_entries.c.id.desc()).limit(1)
    ).first()


def with_expired_secrets(c: Connection, now: datetime, limit: int) -> list[Conversation]:
    query = select(conversations).where(conversations.c.sealed_until <= now).limit(limit)
    idle = or_(conversations.c.held_until.is_(None), conversations.c.held_until < now)
    return [Conversation(**row) for row in c.execute(query.where(idle)).mappings()]


def find_all(c: Connection, bot_id: int, *, lock: bool = False, **whose: str) -> list[Conversation]:
    """`whose` is an id or a customer_id. Oldest first."""
    query = select(conversations).filter_by(bot_id=bot_id, **whose).order_by("created_at")
    return [Conversation(**row) for row in c.execute(query.with_for_update() if lock else query).mappings()]


def remove(c: Connection, id: str) -> None:
    """Its turns, messages, actions, thumbs and search entries go with it."""
    c.execute(conversations.delete().filter_by(id=id))
