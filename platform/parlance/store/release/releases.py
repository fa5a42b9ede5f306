"""The history of what was live. Rows are only added, and each one moves the bot's pointer."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Literal

from sqlalchemy import Column, Connection, ForeignKey, Integer, String, Table, Text, select

from parlance.store.release import canaries, second_person, versions
from parlance.store.schema import UtcDateTime, bots, metadata

ReleaseKind = Literal["publish", "rollback"]

releases = Table(
    "releases",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("bot_id", Integer, ForeignKey("bots.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("kind", String(16), nullable=False),
    Column("version", Integer, nullable=False),
    Column("returns_to", Integer, ForeignKey("releases.id")),
    Column("reason", Text),
    Column("created_at", UtcDateTime, nullable=False),
    Column("created_by", Text, nullable=False),
    Column("asked_by", Text),
)
_READ = select(*(column for column in releases.c if column.name != "bot_id"))


@dataclass(frozen=True, slots=True)
class Release:
    id: int
    kind: ReleaseKind
    version: int
    returns_to: int | None  # The id of the release that a rollback from this one restores.
    reason: str | None
    created_at: datetime
    created_by: str
    asked_by: str | None  # The first of the two, under the second-person rule.


def add(
    c: Connection,
    bot: int,
    kind: ReleaseKind,
    version: int,
    *,
    returns_to: int | None,
    by: str,
    reason: str | None = None,
    asked_by: str | None = None,
) -> None:
    """A canary or a waiting request was judged beside the version that was live, so they end here."""
    row = {"kind": kind, "version": version, "returns_to": returns_to, "reason": reason, "created_by": by}
    c.execute(releases.insert().values(bot_id=bot, created_at=datetime.now(UTC), asked_by=asked_by, **row))
    c.execute(bots.update().where(bots.c.id == bot).values(live_version=version, staged_version=None))
    canaries.end(c, bot)
    second_person.set_request(c, bot, None)


def current(c: Connection, bot: int) -> Release | None:
    row = c.execute(_READ.where(releases.c.bot_id == bot).order_by(releases.c.id.desc()).limit(1)).first()
    return Release(*row) if row else None


def before(c: Connection, bot: int) -> Release | None:
    """The release that a rollback restores. It passes over pruned versions."""
    live = release = current(c, bot)
    standing = set(versions.numbers(c, bot))
    while live and release and release.returns_to is not None:
        release = Release(*c.execute(_READ.where(releases.c.id == release.returns_to)).one())
        if release.version in standing and release.version != live.version:
            return release
    return None


def history(c: Connection, bot: int, limit: int | None = None, offset: int = 0) -> list[Release]:
    """Newest first."""
    query = _READ.where(releases.c.bot_id == bot).order_by(releases.c.id.desc()).limit(limit).offset(offset)
    return [Release(*row) for row in c.execute(query)]
