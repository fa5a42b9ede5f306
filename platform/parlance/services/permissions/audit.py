"""Reading the audit log, and noting what changes nothing, such as a read or an export."""

from dataclasses import dataclass

from parlance.services.permissions.rights import operator_only, requires
from parlance.store import bots
from parlance.store.database import Database
from parlance.store.permissions import audit
from parlance.store.permissions.audit import AuditEntry


@dataclass(frozen=True, slots=True)
class Audit:
    database: Database

    @operator_only
    def note(self, bot: str | None, by: str, action: str, subject: str = "") -> None:
        with self.database.write() as c:
            audit.record(c, bot, by, action, subject)

    @requires("manage")
    def entries(
        self, bot: str | None, *, actor: str = "", before: int | None = None, limit: int | None = None
    ) -> list[AuditEntry]:
        """Newest first. Without a bot, the whole installation's."""
        with self.database.read() as c:
            if bot is not None:
                bots.bot_id(c, bot)
            return audit.entries(c, bot, actor=actor, before=before, limit=limit)
