"""What each conversation's open tasks last asked for, so that Analytics can say where a customer left."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date, datetime
from typing import Any, NamedTuple

from sqlalchemy import JSON, Column, Connection, Date, ForeignKey, Integer, Table, Text, bindparam, select

from parlance.store.chat.counters import CounterKey, Serial
from parlance.store.schema import UtcDateTime, metadata

open_tasks = Table(
    "open_tasks",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("conversation_id", ForeignKey("conversations.id", ondelete="SET NULL"), index=True),
    Column("bot_id", ForeignKey("bots.id", ondelete="CASCADE"), nullable=False),
    Column("day", Date, nullable=False),
    Column("version", Integer, nullable=False),
    Column("awaiting", JSON, nullable=False),
    Column("expires_at", UtcDateTime, nullable=False),
    Column("canary", Integer),
    Column("language", Text),
    Column("turn", Integer),
)


class OpenTaskRow(NamedTuple):
    key: CounterKey
    awaiting: Mapping[str, str]  # By task: a slot's name, or "confirmation".
    turn: int | None  # The one that asked. Older rows have none.
    conversation_id: str | None = None  # Of a row that was read, unless the conversation is gone.


_COLUMNS = [open_tasks.c[name] for name in (*CounterKey._fields, "awaiting", "turn", "conversation_id")]
_ADD = open_tasks.insert().inline()
_REPLACE = open_tasks.update().filter_by(conversation_id=bindparam("key"))
_TAKE = open_tasks.delete().filter_by(conversation_id=bindparam("key")).returning(*_COLUMNS)


def add(c: Connection, conversation_id: str, asked: OpenTaskRow, expires_at: datetime) -> None:
    c.execute(_ADD, {"conversation_id": conversation_id, **_columns(asked, expires_at)})


def replace(c: Connection, conversation_id: str, asked: OpenTaskRow, expires_at: datetime) -> bool:
    """Say whether the conversation had a row."""
    return c.execute(_REPLACE, {"key": conversation_id, **_columns(asked, expires_at)}).rowcount > 0


def take(c: Connection, conversation_id: str) -> OpenTaskRow | None:
    """Remove the conversation's row, and return it."""
    return next(iter(_read(c.execute(_TAKE, {"key": conversation_id}))), None)


def expired(c: Connection, bot_id: int, first: date, now: datetime) -> list[OpenTaskRow]:
    query = select(*_COLUMNS).filter_by(bot_id=bot_id)
    return _read(c.execute(query.where(open_tasks.c.day >= first, open_tasks.c.expires_at < now)))


def take_expired(c: Connection, before: datetime, most: int) -> list[OpenTaskRow]:
    chosen = select(open_tasks.c.id).where(open_tasks.c.expires_at < before).limit(most)
    ids = c.scalars(chosen.with_for_update(skip_locked=True)).all()
    return _read(c.execute(open_tasks.delete().where(open_tasks.c.id.in_(ids)).returning(*_COLUMNS)))


def _columns(asked: OpenTaskRow, expires_at: datetime) -> dict[str, object]:
    return {**asked.key._asdict(), "awaiting": asked.awaiting, "turn": asked.turn, "expires_at": expires_at}


def _read(rows: Iterable[Sequence[Any]]) -> list[OpenTaskRow]:
    return [OpenTaskRow(CounterKey(*key), awaiting, turn, id) for *key, awaiting, turn, id in rows]
