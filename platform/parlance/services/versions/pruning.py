"""Deleting old versions' models and data. Their numbers and their place in the history stay."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from sqlalchemy import Connection

from parlance.errors import ConflictError, ParlanceError
from parlance.services.permissions.rights import requires
from parlance.store import bots
from parlance.store.chat import origins
from parlance.store.database import Database
from parlance.store.permissions import audit
from parlance.store.release import canaries, comparisons, releases, second_person, versions

IN_USE_MINUTES = 5  # A server that could not load the live version answers on with an older one.


@dataclass(frozen=True, slots=True)
class Pruned:
    versions: list[int]
    freed: int  # Bytes.
    spared: dict[int, str]

    def __str__(self) -> str:
        listed = ", ".join(map(str, self.versions[:20])) + (", …" if len(self.versions) > 20 else "")
        plural = "s" if len(self.versions) > 1 else ""
        done = f"Pruned version{plural} {listed}, which freed {self.freed / 1e6:,.1f} MB."
        kept = (f"Kept version {number}, which {why}." for number, why in self.spared.items())
        return " ".join([done if self.versions else "Nothing was pruned.", *kept])


@dataclass(frozen=True, slots=True)
class Pruning:
    database: Database

    @requires("view")
    def protected(self, bot: str) -> dict[int, str]:
        """The versions that have a role, such as "is live", which keeps them. One in use is kept as well."""
        with self.database.read() as c:
            return _roles(c, bots.bot_id(c, bot))

    @requires("view")
    def due(self, bot: str) -> list[int]:
        """The versions that hold a customer's words which have been erased."""
        with self.database.read() as c:
            return origins.to_prune(c, bots.bot_id(c, bot))

    @requires("manage")
    def prune(self, bot: str, numbers: Collection[int], by: str) -> Pruned:
        """Prune all of these, or none."""
        with self.database.write() as c:
            owner = bots.bot_id(c, bot, lock=True)
            protected = _protected(c, owner)
            for number in numbers:
                versions.info(c, bot, number)
                if number in protected:
                    raise ConflictError(
                        f"Version {number} of {bot} {protected[number]}, so nothing was pruned."
                    )
            return _prune(c, bot, owner, sorted(set(numbers)), {}, by)

    @requires("manage")
    def prune_old(self, bot: str, keep: int, by: str) -> Pruned:
        """Prune all but the newest `keep` and those that are protected."""
        if keep < 1:
            raise ParlanceError("Keep at least the newest version.")
        with self.database.write() as c:
            owner = bots.bot_id(c, bot, lock=True)
            return prune_unprotected(c, bot, owner, versions.numbers(c, owner)[:-keep], by)

    @requires("manage")
    def prune_due(self, bot: str, by: str) -> Pruned:
        """Prune the versions that hold erased words, except those that are protected."""
        with self.database.write() as c:
            owner = bots.bot_id(c, bot, lock=True)
            return prune_unprotected(c, bot, owner, origins.to_prune(c, owner), by)


def prune_unprotected(c: Connection, bot: str, owner: int, numbers: list[int], by: str) -> Pruned:
    protected = _protected(c, owner)
    spared = {number: protected[number] for number in numbers if number in protected}
    return _prune(c, bot, owner, [number for number in numbers if number not in spared], spared, by)


def _prune(c: Connection, bot: str, owner: int, gone: list[int], spared: dict[int, str], by: str) -> Pruned:
    if gone:
        comparisons.forget(c, owner, gone)
        audit.record(c, bot, by, "pruned versions", ", ".join(map(str, gone)))
    return Pruned(gone, versions.prune(c, owner, gone), spared)


def _protected(c: Connection, owner: int) -> dict[int, str]:
    since = datetime.now(UTC) - timedelta(minutes=IN_USE_MINUTES)
    in_use = versions.answering(c, owner, since).difference(origins.to_prune(c, owner))
    why = f"is in use: it answered a customer in the last {IN_USE_MINUTES} minutes"
    return dict.fromkeys(in_use, why) | _roles(c, owner)


def _roles(c: Connection, owner: int) -> dict[int, str]:
    """A version that holds erased words is not kept for a rollback: it may go as soon as it is replaced."""
    previous = releases.before(c, owner)
    if previous and previous.version in origins.to_prune(c, owner):
        previous = None
    holders = (
        (second_person.request(c, owner), "waits for a second person"),
        (canaries.running(c, owner), "is the canary"),
        (previous, "is the one that a rollback returns to"),
        (releases.current(c, owner), "is live"),
    )
    return {holder.version: reason for holder, reason in holders if holder}
