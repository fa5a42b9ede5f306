"""What was found when one version was run beside another, kept so that a page need load no model."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from sqlalchemy import JSON, Boolean, Column, Connection, ForeignKey, Integer, String, Table, Text, select

from parlance.store.chat.conversations import conversations
from parlance.store.schema import UtcDateTime, metadata
from parlance.text.utterance import Json

KEPT = 50  # For each bot.

comparisons = Table(
    "comparisons",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("bot_id", Integer, ForeignKey("bots.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("version", Integer, nullable=False),
    Column("baseline", Integer),
    Column("regressed", Boolean, nullable=False),
    Column("created_at", UtcDateTime, nullable=False),
    Column("created_by", Text, nullable=False),
    Column("findings", JSON, nullable=False),
    sqlite_autoincrement=True,  # A form names the comparison that its admin read.
)
# These quote a customer, so each goes with its conversation when that is erased or expires.
changed_answers = Table(
    "changed_answers",
    metadata,
    Column("comparison_id", Integer, ForeignKey("comparisons.id", ondelete="CASCADE"), primary_key=True),
    Column("position", Integer, primary_key=True),
    Column(
        "conversation_id",
        String(32),
        ForeignKey("conversations.id", ondelete="CASCADE"),
        nullable=False,
        index=True,
    ),
    Column("change", JSON, nullable=False),
)
_SUMMARIES = select(*(column for column in comparisons.c if column.name not in ("bot_id", "findings")))


@dataclass(frozen=True, slots=True)
class ComparisonSummary:
    id: int
    version: int
    baseline: int | None  # None while nothing was live.
    regressed: bool
    created_at: datetime
    created_by: str


def add(
    c: Connection, bot: int, version: int, baseline: int | None, findings: Json, by: str, *, regressed: bool
) -> ComparisonSummary:
    """It takes the place of an earlier one of the same two versions."""
    own = {"bot_id": bot, "version": version, "baseline": baseline}
    c.execute(comparisons.delete().filter_by(**own))
    made = {"regressed": regressed, "created_at": datetime.now(UTC), "created_by": by, "findings": findings}
    c.execute(comparisons.insert().values(**own, **made))
    newest_first = summaries(c, bot)
    c.execute(
        comparisons.delete().where(comparisons.c.id.in_([summary.id for summary in newest_first[KEPT:]]))
    )
    return newest_first[0]


def add_changes(c: Connection, summary: ComparisonSummary, changes: Sequence[tuple[str, Json]]) -> None:
    """Take each change with its conversation's id. One that was erased meanwhile is left out."""
    named = select(conversations.c.id).where(conversations.c.id.in_({id for id, _ in changes}))
    standing = set(c.scalars(named.with_for_update(read=True, key_share=True)))
    rows = [
        {"comparison_id": summary.id, "position": position, "conversation_id": id, "change": change}
        for position, (id, change) in enumerate(changes)
        if id in standing
    ]
    if rows:
        c.execute(changed_answers.insert(), rows)


def summaries(c: Connection, bot: int) -> list[ComparisonSummary]:
    """Newest first."""
    query = _SUMMARIES.where(comparisons.c.bot_id == bot).order_by(comparisons.c.id.desc())
    return [ComparisonSummary(*row) for row in c.execute(query)]


def findings(c: Connection, summary: ComparisonSummary) -> Json:
    return c.scalar(select(comparisons.c.findings).filter_by(id=summary.id))


def changes(c: Connection, summary: ComparisonSummary) -> list[Json]:
    query = select(changed_answers.c.change).filter_by(comparison_id=summary.id)
    return list(c.scalars(query.order_by(changed_answers.c.position)))


def forget_all(c: Connection, bot: int) -> None:
    c.execute(comparisons.delete().filter_by(bot_id=bot))


def forget(c: Connection, bot: int, numbers: Collection[int]) -> None:
    """Delete those of these versions, whose examples they quote."""
    either = comparisons.c.version.in_(numbers) | comparisons.c.baseline.in_(numbers)
    c.execute(comparisons.delete().where(comparisons.c.bot_id == bot, either))
