"""Which conversation each sender of a Rasa client is in. The sender's own name is not stored."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Column, Connection, ForeignKey, String, Table, bindparam, select

from parlance.store.chat.conversations import conversations, messages, transcript, turns
from parlance.store.schema import metadata
from parlance.text.utterance import Json

senders = Table(
    "senders",
    metadata,
    Column("digest", String(64), primary_key=True),
    Column("conversation_id", ForeignKey("conversations.id", ondelete="CASCADE"), nullable=False, index=True),
)

_LAST_SAID = (
    select(messages.c.created_at)
    .where(messages.c.conversation_id == conversations.c.id)
    .order_by(messages.c.number.desc())
    .limit(1)
    .scalar_subquery()
)
_FIND = (
    select(conversations.c.id, conversations.c.customer_id, conversations.c.hand_off, _LAST_SAID)
    .join_from(senders, conversations)
    .where(senders.c.digest == bindparam("digest"))
)
_LAST_TURNS = (
    select(turns.c.line, turns.c.answer)
    .where(turns.c.conversation_id == bindparam("id"))
    .order_by(turns.c.number.desc())
    .limit(2)
)


@dataclass(frozen=True, slots=True)
class SenderSession:
    conversation_id: str
    customer_id: str | None
    hand_off: str | None
    last_said_at: datetime


def find(c: Connection, digest: str) -> SenderSession | None:
    row = c.execute(_FIND, {"digest": digest}).first()
    return SenderSession(*row) if row else None


def point(c: Connection, digest: str, conversation_id: str) -> None:
    c.execute(senders.delete().filter_by(digest=digest))
    c.execute(senders.insert(), {"digest": digest, "conversation_id": conversation_id})


def said_between_turns(c: Connection, id: str) -> list[dict[str, Json]]:
    """Return the lines that came after the last but one turn's replies, and before the last turn."""
    found = c.execute(_LAST_TURNS, {"id": id}).all()
    if len(found) < 2:
        return []
    (last, _), (before, answer) = found
    told = before + len(answer["replies"])
    return transcript(c, id, told, last - 1) if last > told + 1 else []
