"""Backing up, restoring, and moving to PostgreSQL. A backup is a zip of one SQLite file, from either kind."""

import time
from contextlib import closing
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import URL, Connection

from parlance.errors import ConflictError, NotFoundError, ParlanceError
from parlance.progress import Progress, unreported
from parlance.services.backups import later_changes, secrets, zip_file
from parlance.services.channels.configuration import OUTBOX_KIND, under_another_key
from parlance.services.chat.state_storage import EMPTY
from parlance.services.encryption import Cipher
from parlance.settings import Settings
from parlance.store import bots, copying, outbox, restoring
from parlance.store.chat import channel_sign_ins, channels, inbox, kept_conversations
from parlance.store.database import Database
from parlance.store.permissions import audit

ACTION_WAIT_SECONDS = 2.0  # How long a restore waits for running actions to end.


@dataclass(frozen=True, slots=True)
class BackupResult:
    rows: int
    notes: list[str]


def back_up(
    database: Database, file: Path, by: str, progress: Progress = unreported, *, cipher: Cipher | None = None
) -> BackupResult:
    """Write the database as it stood at one moment, with no usable secret in it. Nobody has to wait.

    `cipher` is by default that of the environment's settings, here and for a restore.
    """
    cipher = cipher or Cipher(Settings())
    if file.exists():
        raise ConflictError(f"{file} exists already. Name a new file.")
    if not file.parent.is_dir():
        raise NotFoundError(f"There is no folder {file.parent}.")
    _require_bots(database, "back up")
    with database.write() as c:
        audit.record(c, None, by, "began a backup", file.name)
    with TemporaryDirectory(prefix=".parlance-backup-", dir=file.parent) as scratch:
        copied, packed = Path(scratch, zip_file.MEMBER), Path(scratch, "zip")
        with closing(_opened(copied)) as copy:
            with copy.autocommit() as c:  # A write-ahead log would write every page twice.
                c.exec_driver_sql("PRAGMA journal_mode = DELETE").close()
            with copy.write() as target, database.read() as source:
                rows = copying.copy(source, target, copying.all_tables(), progress)
                notes = secrets.protect(target, cipher)
                _drop_queued_messages(target)
        progress("Compressing", 0, 0)
        zip_file.pack(copied, packed)
        packed.rename(file)
    return BackupResult(rows, notes)


def restore(
    database: Database,
    file: Path,
    home: Path,
    by: str,
    progress: Progress = unreported,
    *,
    replace: bool,
    cipher: Cipher | None = None,
) -> list[str]:
    """All or nothing. Return what the operator should know: what was kept, and what must be made again.

    The backup is unpacked under `home`. There it is migrated, and given the later changes that must be kept.
    """
    cipher = cipher or Cipher(Settings())
    with (
        TemporaryDirectory(prefix="restore-", dir=home) as scratch,
        closing(_opened(zip_file.unpack(file, Path(scratch)))) as unpacked,
    ):
        with unpacked.write(synced=False) as backup:
            # A read-back that was open then may have been confirmed since, and must not be a second time.
            restoring.end_sessions(backup, EMPTY)
        _wait_for_running_actions(database)
        with database.write() as live:
            # From here no action can start, since each is recorded before it is called.
            restoring.lock_out_writers(live)
            if not replace and restoring.is_in_use(live):
                raise ConflictError(
                    "This installation is not empty, and a restore would replace its bots and "
                    "conversations. Back it up if you may need it, then add --replace."
                )
            with unpacked.write(synced=False) as backup:
                link_notes = secrets.decrypt_links(backup, live, cipher)
                kept = later_changes.keep(backup, live, by)
                key_notes = secrets.adopt_current_key(backup, live, cipher)
                key_notes += _unreadable_channels(backup, cipher)
            with unpacked.read() as backup:
                restoring.replace(backup, live, progress)
            audit.record(live, None, by, restoring.RESTORED, file.name)
    return [*kept, *key_notes, *link_notes]


def _drop_queued_messages(backup: Connection) -> None:
    """They are not masked, and would be out of date after a restore."""
    inbox.drop_pending(backup)
    outbox.remove_all(backup, kind=OUTBOX_KIND)
    channel_sign_ins.remove_expired(backup, datetime.max.replace(tzinfo=UTC))


def _unreadable_channels(backup: Connection, cipher: Cipher) -> list[str]:
    lost = (each for each in channels.listing(backup) if cipher.decrypt(each.secret) is None)
    return [f"{each.bot}: {under_another_key(each)}" for each in lost]


def _wait_for_running_actions(database: Database) -> None:
    """An action that outlasts the wait keeps its record, but its reply is delayed by the restore."""
    deadline = time.monotonic() + ACTION_WAIT_SECONDS
    while time.monotonic() < deadline:
        with database.read() as c:
            if not kept_conversations.bots_with_running_actions(c, datetime.now(UTC)):
                return
        time.sleep(0.05)


def last_restore(database: Database) -> str | None:
    """When this changes, whatever a process remembers of the database is wrong."""
    with database.read() as c:
        return restoring.last_restore(c)


def move(database: Database, url: str, by: str, progress: Progress = unreported) -> int:
    """Copy a SQLite installation into an empty PostgreSQL database, and return the number of rows."""
    if not database.is_sqlite:
        raise ConflictError(
            "This installation is on PostgreSQL. Unset PARLANCE_DATABASE_URL until it has moved."
        )
    with closing(Database(url)) as destination:
        if destination.is_sqlite:
            raise ParlanceError("Name a PostgreSQL database, as in postgresql://user@host/name.")
        _require_bots(database, "move")
        # What a running server wrote after the copy would be left behind.
        with database.exclusive() as source, destination.write() as target:
            restoring.lock_out_writers(target)
            if restoring.is_in_use(target):
                raise ConflictError(
                    "The PostgreSQL database is not empty: it has bots, people or an audit log."
                )
            audit.record(source, None, by, "moved the database to PostgreSQL")
            return restoring.replace(source, target, progress)


def _require_bots(database: Database, verb: str) -> None:
    """A mistyped PARLANCE_HOME would otherwise give a flawless copy of nothing."""
    with database.read() as c:
        if not bots.listing(c):
            raise NotFoundError(f"There is nothing to {verb}: {database.name} has no bots.")


def _opened(file: Path) -> Database:
    return Database(URL.create("sqlite", database=str(file)))
