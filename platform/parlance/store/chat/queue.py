"""The conversations that need a person: handed off, or with an action whose outcome is unknown."""

from collections.abc import Collection
from datetime import datetime

from sqlalchemy import Connection, Select, case, func, select, union

from parlance.store.chat.actions import actions
from parlance.store.chat.conversations import Conversation, conversations, messages


def everything(c: Connection, bot_id: int, now: datetime) -> list[Conversation]:
    return [Conversation(**row) for row in c.execute(_queued(bot_id, now)).mappings()]


def for_agent(
    c: Connection, bot_id: int, agent: str, now: datetime, offset: int, limit: int
) -> list[Conversation]:
    """The agent's own, unknown outcomes, colleagues', then the many who may be waiting. Oldest first."""
    rank = case(
        (conversations.c.agent == agent, 0),
        (conversations.c.id.in_(_flagged(bot_id, now)), 1),
        (conversations.c.hand_off == "agent", 2),
        else_=3,
    )
    since = func.coalesce(conversations.c.handed_off_at, conversations.c.created_at)
    query = _queued(bot_id, now).order_by(rank, since, conversations.c.id).offset(offset).limit(limit)
    return [Conversation(**row) for row in c.execute(query).mappings()]


def count_waiting(c: Connection, bot_id: int) -> int:
    query = select(func.count()).select_from(conversations).filter_by(bot_id=bot_id, hand_off="waiting")
    return c.scalar(query) or 0


def unanswered(c: Connection, ids: Collection[str]) -> set[str]:
    """Those of the conversations in which the customer wrote last."""
    lines = select(messages.c.speaker).filter_by(conversation_id=conversations.c.id)
    last = lines.order_by(messages.c.number.desc()).limit(1).scalar_subquery()
    return set(c.scalars(select(conversations.c.id).where(conversations.c.id.in_(ids), last == "customer")))


def _flagged(bot_id: int, now: datetime) -> Select[tuple[str]]:
    unknown = select(actions.c.conversation_id).filter_by(bot_id=bot_id, status="unknown")
    return unknown.where(actions.c.running_until <= now)


def _queued(bot_id: int, now: datetime) -> Select[tuple[object, ...]]:
    each = conversations.alias()
    handed_off = select(each.c.id).where(each.c.bot_id == bot_id, each.c.hand_off.in_(("waiting", "agent")))
    return select(conversations).where(conversations.c.id.in_(union(handed_off, _flagged(bot_id, now))))
