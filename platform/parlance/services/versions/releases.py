"""Choosing which version customers get: publish, canary and rollback."""

from __future__ import annotations

from collections.abc import Callable, Collection
from datetime import UTC, datetime
from typing import TYPE_CHECKING

from sqlalchemy import Connection

from parlance.errors import ConflictError, ParlanceError
from parlance.phrasing import gettext, joined
from parlance.services.encryption import Cipher
from parlance.services.permissions.rights import requires
from parlance.services.versions import renamed_tasks, second_person
from parlance.services.versions.reasons import require_reason
from parlance.services.versions.second_person import SecondPersonNeeded, described
from parlance.services.webhooks.events import announce
from parlance.store import bots
from parlance.store.database import Database
from parlance.store.permissions import audit
from parlance.store.release import canaries, releases, versions
from parlance.store.release.canaries import Canary
from parlance.store.release.releases import Release
from parlance.store.release.second_person import ReleaseApprovalRequest
from parlance.store.release.versions import VersionInfo

if TYPE_CHECKING:
    from parlance.services.versions.comparisons import Comparisons, VersionComparison

SHARES = range(1, 51)  # In percent. With more, the candidate would be the live version in all but name.


class RegressionError(ConflictError):
    """The checks found the version worse than the live one, and no reason was given to go ahead."""


class Releases:
    def __init__(
        self,
        database: Database,
        cipher: Cipher,
        comparisons: Callable[[], Comparisons],
        on_release: Callable[[], None],
    ) -> None:
        self._database, self._cipher = database, cipher
        self._comparisons = comparisons  # Made on demand, so that `parlance rollback` loads no models.
        self._on_release = on_release

    @requires("view")
    def numbers(self, bot: str) -> list[int]:
        """Of the versions that are not pruned, oldest first."""
        with self._database.read() as c:
            return versions.numbers(c, bots.bot_id(c, bot))

    @requires("view")
    def versions(self, bot: str, only: Collection[int] | None = None) -> list[VersionInfo]:
        """Oldest first."""
        with self._database.read() as c:
            return versions.listing(c, bot, only)

    @requires("view")
    def version(self, bot: str, number: int) -> VersionInfo:
        with self._database.read() as c:
            return versions.info(c, bot, number)

    @requires("view")
    def history(self, bot: str, limit: int | None = None, offset: int = 0) -> list[Release]:
        """Oldest first. `limit` and `offset` count from the newest."""
        with self._database.read() as c:
            return releases.history(c, bots.bot_id(c, bot), limit, offset)[::-1]

    @requires("view")
    def current(self, bot: str) -> Release | None:
        with self._database.read() as c:
            return releases.current(c, bots.bot_id(c, bot))

    @requires("view")
    def previous(self, bot: str) -> int | None:
        """The version that a rollback would return to."""
        with self._database.read() as c:
            target = releases.before(c, bots.bot_id(c, bot))
        return target.version if target else None

    @requires("view")
    def canary(self, bot: str) -> Canary | None:
        with self._database.read() as c:
            return canaries.running(c, bots.bot_id(c, bot))

    @requires("manage")
    def publish(
        self,
        bot: str,
        version: int,
        by: str,
        *,
        reason: str | None = None,
        check: int | None = None,
        canary: int | None = None,
        on_checked: Callable[[VersionComparison], None] = lambda found: None,
    ) -> None:
        """Make a version live once it passes the checks, or despite a regression if given a `reason`.

        `check` is the id of a comparison that the caller has read, in place of running another.
        `canary` is the id of the running canary that the caller saw, or 0 for none, since a release ends it.
        Publishing the live version changes nothing.
        """
        require_reason(reason)
        with self._database.read() as c:
            if versions.info(c, bot, version).live:
                versions.verify(c, bot, version)
                return
        self._release(
            bot,
            ReleaseApprovalRequest(version, None, reason, datetime.now(UTC), by),
            check,
            canary,
            on_checked,
        )

    @requires("manage")
    def start_canary(
        self,
        bot: str,
        version: int,
        share: int,
        by: str,
        *,
        reason: str | None = None,
        check: int | None = None,
        canary: int | None = None,
        on_checked: Callable[[VersionComparison], None] = lambda found: None,
    ) -> None:
        """Give `share` percent of new conversations to a version, under the same guards as a publish.

        For the running canary's own version this changes the share. Only raising it is guarded.
        """
        require_reason(reason)
        if share not in SHARES:
            raise ParlanceError(
                gettext(
                    "A canary's share is a whole percentage from {least} to {most}.",
                    least=SHARES[0],
                    most=SHARES[-1],
                )
            )
        with self._database.write() as c:
            bot_id = bots.bot_id(c, bot, lock=True)
            if bots.live_version(c, bot_id) in (None, version):
                raise ConflictError(
                    gettext("A canary runs beside the live version, so another version must be live.")
                )
            _require_seen(running := canaries.running(c, bot_id), canary)
            if running and running.version == version and share <= running.share:
                canaries.set_share(c, running, share)
                self._announce_canary(c, bot_id, running, by)
                audit.record(
                    c,
                    bot,
                    by,
                    gettext("lowered a canary's share"),
                    gettext("version {version}: {share:d}%", version=version, share=share),
                )
                return
        self._release(
            bot,
            ReleaseApprovalRequest(version, share, reason, datetime.now(UTC), by),
            check,
            canary,
            on_checked,
        )

    @requires("manage")
    def stop_canary(self, bot: str, by: str, canary: int | None = None) -> int:
        """Its conversations get the live version from their next message. Return the candidate's number."""
        with self._database.write() as c:
            bot_id = bots.bot_id(c, bot, lock=True)
            if (running := canaries.running(c, bot_id)) is None:
                raise ConflictError(gettext("{bot} has no canary running.", bot=bot))
            _require_seen(running, canary)
            canaries.end(c, bot_id)
            self._announce_canary(c, bot_id, running, by)
            audit.record(
                c, bot, by, gettext("stopped a canary"), gettext("version {version}", version=running.version)
            )
        return running.version

    @requires("manage")
    def rollback(self, bot: str, by: str, expected_live: int | None = None) -> int:
        """Undo the latest publish in effect. `expected_live` keeps a double click from undoing two."""
        with self._database.read() as c:
            bot_id = bots.bot_id(c, bot)
            current, target = releases.current(c, bot_id), releases.before(c, bot_id)
            if current is None:
                raise ConflictError(
                    gettext("Cannot roll back {bot}: no version has been published.", bot=bot)
                )
            if expected_live not in (None, current.version):
                raise ConflictError(
                    gettext(
                        "Version {version} of {bot} is live now, not {expected_live}.",
                        version=current.version,
                        bot=bot,
                        expected_live=expected_live,
                    )
                )
            if target is None and current.returns_to:
                raise ConflictError(
                    gettext("Cannot roll back {bot}: what was live before it is pruned.", bot=bot)
                )
            if target is None:
                raise ConflictError(
                    gettext(
                        "Cannot roll back {bot}: nothing was live before version {version}.",
                        bot=bot,
                        version=current.version,
                    )
                )
            versions.verify(c, bot, target.version)  # Servers could not roll back to a corrupt one.

        with self._database.write() as c:
            if releases.current(c, bots.bot_id(c, bot, lock=True)) != current:
                raise _concurrent_release(bot)
            renamed_tasks.before_release(c, bot, bot_id, target.version, by)
            running = canaries.running(c, bot_id)
            releases.add(c, bot_id, "rollback", target.version, returns_to=target.returns_to, by=by)
            self._announce_canary(c, bot_id, running, by)
            audit.record(
                c,
                bot,
                by,
                gettext("rolled back"),
                gettext("from version {version} to {number}", version=current.version, number=target.version),
            )
            changed = {"version": target.version, "previous": current.version, "by": by}
            announce(c, self._cipher, bot_id, ("release.rolled_back", changed))
        self._on_release()
        return target.version

    def _release(
        self,
        bot: str,
        requested: ReleaseApprovalRequest,
        check: int | None,
        canary: int | None,
        on_checked: Callable[[VersionComparison], None],
    ) -> None:
        version, by, comparisons = requested.version, requested.created_by, self._comparisons()
        with self._database.read() as c:
            second_person.applies(c, bot, by)
        found = (
            comparisons.run(bot, version, by)
            if check is None
            else comparisons.current_check(bot, version, check)
        )
        on_checked(found)
        if found.summary.regressed and requested.reason is None:
            raise RegressionError(
                joined(
                    [
                        gettext(
                            "Version {version} of {bot} was not released, "
                            "as it does worse than the live version.",
                            version=version,
                            bot=bot,
                        ),
                        *found.findings.regressions,
                        gettext("To go ahead anyway, give a reason."),
                    ]
                )
            )
        with self._database.write() as c:
            bot_id = bots.bot_id(c, bot, lock=True)
            if bots.live_version(c, bot_id) != found.summary.baseline:
                raise _concurrent_release(bot)
            _require_seen(running := canaries.running(c, bot_id), canary)
            versions.info(c, bot, version)  # It may have been pruned during the checks.
            takes_two = second_person.applies(c, bot, by)
            first = second_person.matching_request(c, bot, bot_id, requested) if takes_two else None
            if first or not takes_two:
                _record_release(c, bot, bot_id, requested, first, regressed=found.summary.regressed)
                self._announce_canary(c, bot_id, running, by)
                if requested.share is None:
                    changed = {"version": version, "previous": found.summary.baseline, "by": by}
                    announce(c, self._cipher, bot_id, ("release.published", changed))
        if takes_two and not first:
            raise SecondPersonNeeded(
                gettext(
                    "You have asked to release {release}. Customers get it once another admin confirms.",
                    release=described(requested),
                )
            )
        self._on_release()

    def _announce_canary(self, c: Connection, bot_id: int, before: Canary | None, by: str) -> None:
        """Tell webhooks how the running canary differs from `before`. Any release may end or replace one."""

        def tell(change: str, canary: Canary) -> None:
            data = {"version": canary.version, "live": canary.baseline, "share": canary.share, "by": by}
            announce(c, self._cipher, bot_id, (f"release.canary_{change}", data))

        after = canaries.running(c, bot_id)
        if before and after and before.id == after.id:
            if before.share != after.share:
                tell("changed", after)
            return
        if before:
            tell("ended", before)
        if after:
            tell("started", after)


def _record_release(
    c: Connection,
    bot: str,
    bot_id: int,
    requested: ReleaseApprovalRequest,
    first: ReleaseApprovalRequest | None,
    *,
    regressed: bool,
) -> None:
    by, asked_by = requested.created_by, first.created_by if first else None
    reason = (
        "; ".join(dict.fromkeys(each.reason for each in (first, requested) if each and each.reason)) or None
    )
    current, running = releases.current(c, bot_id), canaries.running(c, bot_id)
    renamed_tasks.before_release(c, bot, bot_id, requested.version, by)
    if requested.share is None:
        returns_to = current.id if current else None
        releases.add(
            c,
            bot_id,
            "publish",
            requested.version,
            returns_to=returns_to,
            by=by,
            reason=reason,
            asked_by=asked_by,
        )
    elif running and running.version == requested.version:
        canaries.set_share(c, running, requested.share)
    elif current:
        canaries.end(c, bot_id)
        canaries.start(c, bot_id, requested.version, current.version, requested.share, by)
    subject = described(requested)
    subject = gettext("{detail}, as {name} asked", detail=subject, name=asked_by) if asked_by else subject
    subject = gettext("{detail}, despite a regression", detail=subject) if regressed else subject
    action = gettext("published") if requested.share is None else gettext("ran a canary")
    audit.record(c, bot, by, action, f"{subject}, {reason}" if reason else subject)


def _require_seen(running: Canary | None, seen: int | None) -> None:
    if running and seen not in (None, running.id):
        raise ConflictError(
            gettext(
                "{started_by} started a canary of version {version} after you opened this page, so "
                "nothing was changed. Reload the page to see it.",
                started_by=running.started_by,
                version=running.version,
            )
        )


def _concurrent_release(bot: str) -> ConflictError:
    return ConflictError(
        gettext("Someone else has just changed the live version of {bot}. Look again.", bot=bot)
    )
