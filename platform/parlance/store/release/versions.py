"""Trained versions. A row is written once, whole, and stays when its parts are pruned."""

import json
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from hashlib import sha256
from typing import Any

from sqlalchemy import (
    JSON,
    Column,
    Connection,
    ForeignKey,
    Integer,
    Row,
    String,
    Table,
    Text,
    UniqueConstraint,
    func,
    select,
)

from parlance.errors import ConflictError, NotFoundError
from parlance.phrasing import gettext, joined
from parlance.store import bots
from parlance.store.chat.conversations import turns
from parlance.store.release import parts
from parlance.store.schema import UtcDateTime, metadata

versions = Table(
    "versions",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("bot_id", Integer, ForeignKey("bots.id", ondelete="CASCADE"), nullable=False),
    Column("number", Integer, nullable=False),
    Column("manifest", JSON, nullable=False),
    Column("created_at", UtcDateTime, nullable=False),
    Column("created_by", Text, nullable=False),
    Column("origin", Text),
    Column("pruned_at", UtcDateTime),
    UniqueConstraint("bot_id", "number"),
)
version_parts = Table(
    "version_parts",
    metadata,
    Column("version_id", Integer, ForeignKey("versions.id", ondelete="CASCADE"), primary_key=True),
    Column("name", Text, primary_key=True),
    Column("sha256", String(64), nullable=False),
)


_STANDING = versions.c.pruned_at.is_(None)


@dataclass(frozen=True, slots=True)
class VersionInfo:
    number: int
    recipe: str
    scores: dict[str, float]
    created_at: datetime
    created_by: str
    origin: str | None  # Where one that came as a file was trained, and by whom.
    live: bool
    trained_on: str  # Names the devices. Empty in a version from before they were recorded.


def add(
    c: Connection,
    bot: str,
    manifest: Mapping[str, Any],
    contents: Mapping[str, bytes],
    by: str,
    origin: str | None = None,
) -> int:
    bot_id = bots.bot_id(c, bot, lock=True)
    number = _latest(c, bot_id) + 1
    row = {"number": number, "manifest": manifest, "created_at": datetime.now(UTC), "created_by": by}
    version = c.scalar(versions.insert().values(bot_id=bot_id, origin=origin, **row).returning(versions.c.id))
    parts.lock(c)
    for name, content in contents.items():
        digest = sha256(content).hexdigest()
        parts.put(c, digest, content)
        c.execute(version_parts.insert().values(version_id=version, name=name, sha256=digest))
    return number


def read(
    c: Connection, bot: str, number: int, only: Collection[str] | None = None
) -> tuple[dict[str, Any], dict[str, bytes]]:
    """Return a version's manifest and its parts, or `only` those named, each checked against its hash."""
    version = _row(c, bot, number)
    hashes = {name: digest for name, digest in _hashes(c, version.id).items() if only is None or name in only}
    by_hash = {}  # A version may hold the same encoder under two names.
    for name, digest in hashes.items():
        if digest not in by_hash:
            by_hash[digest] = parts.get(c, digest)
            if sha256(by_hash[digest]).hexdigest() != digest:
                raise _corrupt(bot, number, name)
    return version.manifest, {name: by_hash[digest] for name, digest in hashes.items()}


def verify(c: Connection, bot: str, number: int) -> None:
    """Check a version as `read` does, without keeping its parts."""
    names = {digest: name for name, digest in _hashes(c, _row(c, bot, number).id).items()}
    for digest, name in names.items():
        if not parts.is_intact(c, digest):
            raise _corrupt(bot, number, name)


def fingerprint(c: Connection, bot: str, number: int) -> str:
    """The same for any two versions that have the same manifest and parts. It reads no part."""
    version = _row(c, bot, number)
    return sha256(json.dumps([version.manifest, _hashes(c, version.id)], sort_keys=True).encode()).hexdigest()


def replace_part(c: Connection, bot: str, number: int, name: str, content: bytes) -> None:
    """For erasure, and only for a part that no answer depends on: a version must always answer alike."""
    version, digest = _row(c, bot, number), sha256(content).hexdigest()
    hashes = version.manifest["parts"]
    parts.lock(c)
    parts.put(c, digest, content)
    c.execute(version_parts.update().filter_by(version_id=version.id, name=name).values(sha256=digest))
    manifest = {**version.manifest, "parts": {**hashes, name: digest}}
    c.execute(versions.update().filter_by(id=version.id).values(manifest=manifest))
    _remove_unused(c, {hashes[name]})


def info(c: Connection, bot: str, number: int) -> VersionInfo:
    row = _row(c, bot, number)
    return _info(row, bots.live_version(c, row.bot_id))


def latest_with(c: Connection, bot: str, field: str, value: str) -> int | None:
    """Find the newest version whose manifest has this value."""
    own, matches = versions.c.bot_id == bots.bot_id(c, bot), versions.c.manifest[field].as_string() == value
    number: int | None = c.scalar(select(func.max(versions.c.number)).where(own, matches, _STANDING))
    return number


def part_hashes(c: Connection, bot_id: int, name: str) -> dict[int, str]:
    """The hash of one part in each version, oldest first."""
    query = select(versions.c.number, version_parts.c.sha256).join_from(versions, version_parts)
    query = query.where(versions.c.bot_id == bot_id, version_parts.c.name == name).order_by(versions.c.number)
    return dict(c.execute(query).all())


def numbers(c: Connection, bot_id: int) -> list[int]:
    """The numbers of the versions that are not pruned, oldest first."""
    query = select(versions.c.number).where(versions.c.bot_id == bot_id, _STANDING)
    return list(c.scalars(query.order_by(versions.c.number)))


def listing(c: Connection, bot: str, only: Collection[int] | None = None) -> list[VersionInfo]:
    """Those not pruned, oldest first."""
    bot_id = bots.bot_id(c, bot)
    live = bots.live_version(c, bot_id)
    query = select(versions).where(versions.c.bot_id == bot_id, _STANDING).order_by(versions.c.number)
    rows = c.execute(query if only is None else query.where(versions.c.number.in_(only)))
    return [_info(row, live) for row in rows]


def answering(c: Connection, bot_id: int, since: datetime) -> set[int]:
    lately = select(turns.c.model_version).where(turns.c.bot_id == bot_id, turns.c.created_at >= since)
    return set(c.scalars(lately.distinct()))


def prune(c: Connection, bot_id: int, gone: Collection[int]) -> int:
    """Delete the parts that no other version of any bot has, and return their size in bytes."""
    parts.lock(c)
    named = (versions.c.bot_id == bot_id) & versions.c.number.in_(gone)
    theirs = version_parts.c.version_id.in_(select(versions.c.id).where(named))
    hashes = set(c.scalars(select(version_parts.c.sha256).where(theirs)))
    c.execute(version_parts.delete().where(theirs))
    c.execute(versions.update().where(named).values(pruned_at=datetime.now(UTC)))
    return _remove_unused(c, hashes)


def _hashes(c: Connection, version_id: int) -> dict[str, str]:
    query = select(version_parts.c.name, version_parts.c.sha256).filter_by(version_id=version_id)
    return dict(c.execute(query).all())


def _corrupt(bot: str, number: int, name: str) -> ConflictError:
    return ConflictError(
        gettext(
            "Version {number} of {bot} is corrupt: its part {name!r} does not match its hash. "
            "Train again, or restore the database from a backup.",
            number=number,
            bot=bot,
            name=name,
        )
    )


def _remove_unused(c: Connection, hashes: set[str]) -> int:
    return parts.remove(c, hashes - set(c.scalars(select(version_parts.c.sha256).distinct())))


def _row(c: Connection, bot: str, number: int) -> Row[*tuple[Any, ...]]:
    bot_id = bots.bot_id(c, bot)
    latest = _latest(c, bot_id)
    query = select(versions).where(versions.c.bot_id == bot_id, versions.c.number == number)
    version = c.execute(query).first() if 0 < number <= latest else None
    if version is None:
        hint = (
            gettext("The latest is {latest}.", latest=latest)
            if latest
            else gettext("Run `parlance train {bot}` to make the first.", bot=bot)
        )
        raise NotFoundError(joined([gettext("{bot} has no version {number}.", bot=bot, number=number), hint]))
    if version.pruned_at:
        raise NotFoundError(
            gettext(
                "Version {number} of {bot} was pruned on {date}.",
                number=number,
                bot=bot,
                date=f"{version.pruned_at:%Y-%m-%d}",
            )
        )
    return version


def _info(row: Row[*tuple[Any, ...]], live: int | None) -> VersionInfo:
    recipe, scores = row.manifest["recipe"], row.manifest["scores"]
    return VersionInfo(
        row.number,
        recipe,
        scores,
        row.created_at,
        row.created_by,
        row.origin,
        row.number == live,
        row.manifest.get("trained_on", ""),
    )


def _latest(c: Connection, bot_id: int) -> int:
    return c.scalar(select(func.max(versions.c.number)).where(versions.c.bot_id == bot_id)) or 0
