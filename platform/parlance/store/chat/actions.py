"""Every action that writes. Its row is stored as `unknown` before the call, and settled after it."""

from datetime import datetime
from functools import cache
from typing import NamedTuple

from sqlalchemy import (
    JSON,
    Column,
    Connection,
    Executable,
    ForeignKey,
    Index,
    String,
    Table,
    bindparam,
    func,
    select,
)

from parlance.store.schema import UtcDateTime, bots, metadata
from parlance.text.utterance import Json

actions = Table(
    "actions",
    metadata,
    Column("key", String(36), primary_key=True),  # The idempotency key that the back end was given.
    Column("bot_id", ForeignKey("bots.id", ondelete="CASCADE"), nullable=False),
    Column("conversation_id", ForeignKey("conversations.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("customer_id", String(255)),
    Column("task", String(255), nullable=False),
    Column("name", String(255), nullable=False),
    Column("slots", JSON, nullable=False),
    Column("status", String(16), nullable=False),
    Column("started_at", UtcDateTime, nullable=False),
    Column("running_until", UtcDateTime, nullable=False),  # If still unknown after this, a person settles it.
    Column("settled_by", String(255)),
    Column("counted", JSON(none_as_null=True)),  # Its key in Analytics, for when it is settled.
    Column("fingerprint", String(80)),  # A keyed hash of the unmasked slots. Older rows have none.
    Index(None, "bot_id", "status"),
)


class StoredAction(NamedTuple):
    key: str
    bot_id: int
    conversation_id: str
    customer_id: str | None
    task: str
    name: str
    slots: Json
    status: str
    started_at: datetime
    running_until: datetime
    settled_by: str | None = None
    counted: Json = None
    fingerprint: str | None = None


_ADD = actions.insert()
_SETTLE = actions.update().filter_by(key=bindparam("action"), status="unknown")


def add(c: Connection, action: StoredAction) -> None:
    c.execute(_ADD, action._asdict())


def settle(c: Connection, key: str, status: str, now: datetime, by: str | None = None) -> None:
    c.execute(_SETTLE, {"action": key, "status": status, "running_until": now, "settled_by": by})


def note_counted(c: Connection, conversation_id: str, task: str, counted: Json) -> None:
    """Mark the action of the turn that is being written, which is the conversation's latest."""
    own = select(actions.c.key).filter_by(conversation_id=conversation_id)
    latest = c.scalar(own.order_by(actions.c.started_at.desc()).limit(1))
    c.execute(actions.update().filter_by(key=latest, task=task, status="unknown").values(counted=counted))


def unknown(c: Connection, bot_id: int, **matching: object) -> list[StoredAction]:
    """Return the actions with no known outcome, running ones included, oldest first."""
    return [
        StoredAction(*row)
        for row in c.execute(_unknown_by("bot_id", *matching), {"bot_id": bot_id, **matching})
    ]


@cache
def _unknown_by(*names: str) -> Executable:
    query = select(*actions.c[StoredAction._fields]).order_by("started_at")
    return query.filter_by(status="unknown", **{name: bindparam(name) for name in names})


def count_overdue(c: Connection, now: datetime) -> dict[str, int]:
    """How many outcomes are for a person to settle, by the bot's name."""
    overdue = (actions.c.bot_id == bots.c.id, actions.c.status == "unknown", actions.c.running_until <= now)
    counts = c.execute(select(bots.c.name, select(func.count()).where(*overdue).scalar_subquery()))
    return {bot: count for bot, count in counts if count}
