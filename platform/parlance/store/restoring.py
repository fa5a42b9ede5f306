"""Puts one database's contents in place of another's, in a transaction that servers may be waiting on."""

import time
from dataclasses import dataclass
from secrets import token_urlsafe

from sqlalchemy import Connection, exc, select, text

from parlance.progress import Progress
from parlance.store import copying
from parlance.store.chat.conversations import conversations
from parlance.store.engines import LOCK_TIMEOUT
from parlance.store.permissions import accounts
from parlance.store.permissions.audit import AuditEntry, audit_log
from parlance.store.schema import bots

RESTORED = "restored a backup"  # An action in the audit log.
_MARK = "restore"
# Without their ids, which differ between two logs that have been merged.
_ENTRIES = select(*(column for column in audit_log.c if not column.primary_key)).order_by(audit_log.c.id)


@dataclass(frozen=True, slots=True)
class AuditLogDiff:
    """What the audit logs of a backup and of the live database say has happened to only one of them."""

    only_live: list[AuditEntry]
    only_backup: list[AuditEntry]  # Empty, unless the live database was itself restored from an older backup.
    is_same_installation: bool


def last_restore(c: Connection) -> str | None:
    """A text that changes with each restore."""
    return accounts.server_value(c, _MARK)


def end_sessions(c: Connection, empty_state: str) -> None:
    """End every open task and every sign-in."""
    under_way = conversations.c.state != empty_state
    c.execute(conversations.update().where(under_way).values(state=empty_state, sealed_until=None))
    accounts.forget_sign_ins(c)


def lock_out_writers(c: Connection) -> None:
    """Until the transaction ends. Readers go on seeing what was there before it."""
    if c.dialect.name == "sqlite":
        return
    names = ", ".join(f'"{table.name}"' for table in copying.all_tables())
    deadline = time.monotonic() + LOCK_TIMEOUT
    while True:
        try:
            # Writers take their tables in any order, so give way before PostgreSQL finds a deadlock.
            with c.begin_nested():
                c.execute(text("SET LOCAL lock_timeout = '250ms'"))
                c.execute(text(f"LOCK TABLE {names} IN EXCLUSIVE MODE"))
                c.execute(text("SET LOCAL lock_timeout TO DEFAULT"))
        except exc.OperationalError as error:
            if getattr(error.orig, "sqlstate", None) != "55P03" or time.monotonic() > deadline:
                raise
        else:
            return


def is_in_use(c: Connection) -> bool:
    """Migrations and an idle server write a few rows, but none of these."""
    return any(copying.has_rows(c, table) for table in (bots, accounts.users, audit_log))


def compare_logs(backup: Connection, live: Connection) -> AuditLogDiff:
    theirs, ours = (dict.fromkeys(c.execute(_ENTRIES)) for c in (backup, live))
    return AuditLogDiff(
        only_live=[AuditEntry(0, *row) for row in ours if row not in theirs],
        only_backup=[AuditEntry(0, *row) for row in theirs if row not in ours],
        is_same_installation=not ours.keys().isdisjoint(theirs),
    )


def replace(source: Connection, target: Connection, progress: Progress) -> int:
    """An audit log only grows: it keeps its entries, and gains those that only the source has."""
    tables = copying.all_tables()
    if copying.has_rows(target, audit_log):
        tables = [table for table in tables if table is not audit_log]
        _merge_audit_logs(source, target)
    rows = copying.copy(source, target, tables, progress)
    accounts.set_server_value(target, _MARK, token_urlsafe(16))
    return rows


def _merge_audit_logs(source: Connection, target: Connection) -> None:
    known = set(target.execute(_ENTRIES))
    if missing := [row._asdict() for row in source.execute(_ENTRIES) if row not in known]:
        target.execute(audit_log.insert(), missing)
