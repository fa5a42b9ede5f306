"""What waits in Review, and what reviewers decided. Repeats share a likeness, and so one decision.

A thumbs down after a decision waits all the same, as does a missing reply after a label. So a likeness may
gather several decisions.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, Literal

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ColumnElement,
    Connection,
    ForeignKey,
    Index,
    Integer,
    Table,
    Text,
    and_,
    select,
)

from parlance.store.chat.contributions import contributions, scenarios
from parlance.store.chat.conversations import conversations, messages, turns
from parlance.store.chat.feedback import feedback
from parlance.store.chat.languages import Languages, turn_is_in
from parlance.store.draft.drafts import examples
from parlance.store.schema import UtcDateTime, metadata

LATEST = 1500  # Messages of each kind that Review looks at. Older ones come up as these are decided.

ReviewReason = Literal["thumbs_down", "unsure", "out_of_scope", "no_reply", "contributed"]

decisions = Table(
    "review_decisions",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("bot_id", ForeignKey("bots.id", ondelete="CASCADE"), nullable=False),
    Column("likeness", BigInteger, nullable=False),  # Or the `missed_key` of a dismissed turn.
    # Null is a dismissal. When the example is deleted, its messages wait in Review again.
    Column("example_id", ForeignKey("examples.id", ondelete="CASCADE"), index=True),
    Column("made_example", Boolean, nullable=False),  # Else the draft had it already.
    Column("decided_by", Text, nullable=False),
    Column("decided_at", UtcDateTime, nullable=False),
    Index(None, "bot_id", "likeness"),
    sqlite_autoincrement=True,  # Undo names a decision by its id.
)
_TURNS = (
    select(turns.c.likeness, messages.c.text, *turns.c["doubt", "intent", "created_at", "conversation_id"])
    .add_columns(conversations.c.customer_id, *turns.c["line", "language"])
    .join_from(
        turns,
        messages,
        and_(messages.c.conversation_id == turns.c.conversation_id, messages.c.number == turns.c.line),
    )
    .join(conversations, conversations.c.id == turns.c.conversation_id)
    .limit(LATEST)
)
_HAD_NO_REPLY = turns.c.intent.is_not(None) & (turns.c.source == "fallback")


@dataclass(frozen=True, slots=True)
class Occurrence:
    """One message that waits."""

    likeness: int
    text: str
    reason: ReviewReason
    doubt: float
    intent: str | None  # What the bot took it for, or its scenario's.
    at: datetime
    conversation_id: str | None = None
    customer_id: str | None = None
    line: int | None = None
    language: str | None = None
    situation: str | None = None


@dataclass(frozen=True, slots=True)
class Decision:
    id: int
    likeness: int
    example_id: int | None
    made_example: bool
    decided_by: str
    intent: str | None
    example_likeness: int | None


def waiting(
    c: Connection, bot_id: int, keys: Collection[int] | None = None, languages: Languages = ()
) -> dict[int, list[Occurrence]]:
    """The latest messages of each kind that wait, by likeness. With `keys`, those likenesses only."""

    def among(likeness: Column[Any]) -> list[ColumnElement[bool]]:
        return [] if keys is None else [likeness.in_(keys)]

    def absent(table: Table, likeness: Column[Any], *only: ColumnElement[bool]) -> ColumnElement[bool]:
        return ~select(table.c.id).filter_by(bot_id=bot_id, likeness=likeness).where(*only).exists()

    sent, written = turns.c.likeness, contributions.c.likeness
    since_the_thumb = decisions.c.decided_at >= feedback.c.created_at
    # A label from before the turn did not give its intent a reply.
    settles_it = (
        ~_HAD_NO_REPLY | decisions.c.example_id.is_(None) | (decisions.c.decided_at >= turns.c.created_at)
    )
    chosen = (*among(sent), *turn_is_in(languages))
    # Contributors write in the default language.
    contributed = _contributed(
        c, bot_id, *among(written), absent(decisions, written), absent(examples, written)
    )
    repeats: dict[int, list[Occurrence]] = {}
    for occurrence in (
        *_thumbed_down(c, bot_id, *chosen, absent(decisions, sent, since_the_thumb)),
        *_doubted(
            c, bot_id, *chosen, absent(decisions, sent, settles_it), _HAD_NO_REPLY | absent(examples, sent)
        ),
        *(contributed if not languages or None in languages else ()),
    ):
        repeats.setdefault(occurrence.likeness, []).append(occurrence)
    return repeats


def _doubted(c: Connection, bot_id: int, *conditions: ColumnElement[bool]) -> Iterator[Occurrence]:
    query = _TURNS.where(turns.c.bot_id == bot_id, turns.c.doubt.is_not(None), *conditions)
    query = query.add_columns(_HAD_NO_REPLY).order_by(turns.c.created_at.desc())
    for key, text, doubt, intent, *rest, had_no_reply in c.execute(query):
        reason: ReviewReason = "no_reply" if had_no_reply else "unsure" if intent else "out_of_scope"
        yield Occurrence(key, text, reason, doubt, intent, *rest)


def _thumbed_down(c: Connection, bot_id: int, *conditions: ColumnElement[bool]) -> Iterator[Occurrence]:
    judged = and_(feedback.c.conversation_id == turns.c.conversation_id, feedback.c.turn == turns.c.number)
    query = _TURNS.join(feedback, judged).where(turns.c.likeness.is_not(None), *conditions)
    query = query.where(feedback.c.bot_id == bot_id, feedback.c.value == -1)
    for key, text, _, intent, *rest in c.execute(query.order_by(feedback.c.created_at.desc())):
        yield Occurrence(key, text, "thumbs_down", 1.0, intent, *rest)


def _contributed(c: Connection, bot_id: int, *conditions: ColumnElement[bool]) -> Iterator[Occurrence]:
    query = (
        select(*contributions.c["likeness", "text", "created_at"], *scenarios.c["intent", "situation"])
        .join_from(contributions, scenarios)
        .where(contributions.c.bot_id == bot_id, *conditions)
        .order_by(contributions.c.created_at.desc())
    )
    for key, text, at, intent, situation in c.execute(query.limit(LATEST)):
        yield Occurrence(key, text, "contributed", 0.5, intent, at, situation=situation)


def decided(c: Connection, bot_id: int, column: str, among: Collection[int]) -> list[Decision]:
    """Newest first."""
    query = select(*decisions.c["id", "likeness", "example_id", "made_example", "decided_by"])
    query = query.add_columns(*examples.c["intent", "likeness"])
    query = query.select_from(decisions.outerjoin(examples, examples.c.id == decisions.c.example_id))
    query = query.order_by(decisions.c.id.desc())
    found = c.execute(query.where(decisions.c.bot_id == bot_id, decisions.c[column].in_(among)))
    return [Decision(*row) for row in found]


def examples_alike(c: Connection, bot_id: int, keys: Collection[int]) -> dict[int, dict[str | None, int]]:
    """For each likeness that the draft holds, its examples' ids by intent."""
    query = select(*examples.c["likeness", "intent", "id"]).filter_by(bot_id=bot_id)
    alike: dict[int, dict[str | None, int]] = {}
    for key, intent, id in c.execute(query.where(examples.c.likeness.in_(keys))):
        alike.setdefault(key, {})[intent] = id
    return alike


def has_examples(c: Connection, bot_id: int, intent: str) -> bool:
    return c.scalar(select(examples.c.id).filter_by(bot_id=bot_id, intent=intent).limit(1)) is not None


def decide(
    c: Connection,
    bot_id: int,
    key: int,
    by: str,
    example_id: int | None = None,
    *,
    made_example: bool = False,
) -> int:
    columns = {
        "bot_id": bot_id,
        "likeness": key,
        "example_id": example_id,
        "made_example": made_example,
        "decided_by": by,
        "decided_at": datetime.now(UTC),
    }
    made: int = c.execute(decisions.insert().returning(decisions.c.id), columns).scalar_one()
    return made


def undo(c: Connection, ids: Sequence[int]) -> None:
    c.execute(decisions.delete().where(decisions.c.id.in_(ids)))


def forget_dismissals(c: Connection, bot_id: int, cutoff: datetime) -> None:
    c.execute(
        decisions.delete().filter_by(bot_id=bot_id, example_id=None).where(decisions.c.decided_at < cutoff)
    )


def forget_conversation(c: Connection, bot_id: int, id: str) -> None:
    """Delete its dismissals: a likeness is only a hash, but it could confirm a guess at the text."""
    dismissals = decisions.delete().filter_by(bot_id=bot_id, example_id=None)
    for key in turns.c["likeness", "missed_key"]:
        c.execute(dismissals.where(decisions.c.likeness.in_(select(key).filter_by(conversation_id=id))))
