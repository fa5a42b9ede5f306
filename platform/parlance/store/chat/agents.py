"""Which agents are present, how far each has read, and which of their reads the audit log already has."""

from datetime import datetime, timedelta

from sqlalchemy import Column, Connection, ForeignKey, Integer, String, Table, Text, select

from parlance.store.schema import UtcDateTime, metadata

PRESENCE = timedelta(seconds=60)
ONE_READ = timedelta(hours=1)  # Whoever keeps a conversation open asks for it again and again.

agent_presence = Table(
    "agent_presence",
    metadata,
    Column("bot_id", ForeignKey("bots.id", ondelete="CASCADE"), primary_key=True),
    Column("agent", String(64), primary_key=True),
    Column("seen_at", UtcDateTime, nullable=False),
)

recent_reads = Table(
    "recent_reads",
    metadata,
    Column("bot_id", ForeignKey("bots.id", ondelete="CASCADE"), primary_key=True),
    Column("reader", Text, primary_key=True),
    Column("subject", String(32), primary_key=True),  # A conversation's id, or empty for the queue.
    Column("at", UtcDateTime, nullable=False),
)

read_marks = Table(
    "read_marks",
    metadata,
    Column("conversation_id", ForeignKey("conversations.id", ondelete="CASCADE"), primary_key=True),
    Column("reader", Text, primary_key=True),
    Column("line", Integer, nullable=False),  # The last of the transcript that this reader was given.
)


def last_seen(c: Connection, conversation_id: str, reader: str) -> int:
    return c.scalar(select(read_marks.c.line).filter_by(conversation_id=conversation_id, reader=reader)) or 0


def mark_seen(c: Connection, conversation_id: str, reader: str, line: int) -> None:
    """Call with the bot locked."""
    c.execute(read_marks.delete().filter_by(conversation_id=conversation_id, reader=reader))
    c.execute(read_marks.insert().values(conversation_id=conversation_id, reader=reader, line=line))


def mark_present(c: Connection, bot_id: int, agent: str, now: datetime) -> None:
    """Call with the bot locked."""
    c.execute(agent_presence.delete().filter_by(bot_id=bot_id, agent=agent))
    c.execute(agent_presence.insert().values(bot_id=bot_id, agent=agent, seen_at=now))


def present(c: Connection, bot_id: int, now: datetime) -> dict[str, datetime]:
    query = select(agent_presence).filter_by(bot_id=bot_id).where(agent_presence.c.seen_at >= now - PRESENCE)
    return {row.agent: row.seen_at for row in c.execute(query)}


def has_read(c: Connection, bot_id: int, reader: str, subject: str, now: datetime) -> bool:
    at = c.scalar(select(recent_reads.c.at).filter_by(bot_id=bot_id, reader=reader, subject=subject))
    return at is not None and at >= now - ONE_READ


def mark_read(c: Connection, bot_id: int, reader: str, subject: str, now: datetime) -> None:
    """Call with the bot locked, unless `has_read`."""
    c.execute(recent_reads.delete().filter_by(bot_id=bot_id).where(recent_reads.c.at < now - ONE_READ))
    c.execute(recent_reads.insert().values(bot_id=bot_id, reader=reader, subject=subject, at=now))
