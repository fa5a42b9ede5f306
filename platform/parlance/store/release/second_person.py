"""The installation's rule that a release takes two people, and the releases that wait for the second."""

from dataclasses import asdict, dataclass
from datetime import datetime

from sqlalchemy import Boolean, Column, Connection, ForeignKey, Integer, Table, Text, select

from parlance.store.schema import UtcDateTime, metadata

_rule = Table(
    "second_person_rule",  # One row, which the migration adds.
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("is_on", Boolean, nullable=False),
    Column("lift_asked_by", Text),
)
_requests = Table(
    "release_requests",
    metadata,
    Column(
        "bot_id", Integer, ForeignKey("bots.id", ondelete="CASCADE"), primary_key=True, autoincrement=False
    ),
    Column("version", Integer, nullable=False),
    Column("share", Integer),
    Column("reason", Text),
    Column("created_at", UtcDateTime, nullable=False),
    Column("created_by", Text, nullable=False),
)


@dataclass(frozen=True, slots=True)
class Rule:
    is_on: bool
    lift_asked_by: str | None = None


@dataclass(frozen=True, slots=True)
class ReleaseApprovalRequest:
    version: int
    share: int | None  # A canary's. None asks for a publish.
    reason: str | None
    created_at: datetime
    created_by: str


def rule(c: Connection, *, lock: bool = False) -> Rule:
    query = select(_rule.c.is_on, _rule.c.lift_asked_by)
    return Rule(*c.execute(query.with_for_update() if lock else query).one())


def set_rule(c: Connection, new: Rule) -> None:
    c.execute(_rule.update().values(asdict(new)))
    if not new.is_on:
        c.execute(_requests.delete())


def request(c: Connection, bot: int) -> ReleaseApprovalRequest | None:
    row = c.execute(select(*list(_requests.c)[1:]).filter_by(bot_id=bot)).first()
    return ReleaseApprovalRequest(*row) if row else None


def set_request(c: Connection, bot: int, new: ReleaseApprovalRequest | None) -> None:
    c.execute(_requests.delete().filter_by(bot_id=bot))
    if new:
        c.execute(_requests.insert().values(bot_id=bot, **asdict(new)))
