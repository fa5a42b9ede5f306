"""Backing up, restoring, and moving to PostgreSQL. A backup is a zip of one SQLite file, from either kind."""

import os
import shutil
import zlib
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from sqlalchemy import URL

from parlance.errors import ConflictError, NotFoundError, ParlanceError
from parlance.progress import Progress, unreported
from parlance.services.chat.sealing import EMPTY
from parlance.store import bots, copying, restoring
from parlance.store.database import Database
from parlance.store.permissions import audit

MEMBER = "parlance.db"


def back_up(database: Database, file: Path, by: str, progress: Progress = unreported) -> int:
    """Write the database as it stood at one moment, and return the number of rows. Nobody has to wait."""
    if file.exists():
        raise ConflictError(f"{file} exists already. Name a new file.")
    if not file.parent.is_dir():
        raise NotFoundError(f"There is no folder {file.parent}.")
    _require_bots(database, "back up")
    with database.write() as c:
        audit.record(c, None, by, "began a backup", file.name)
    with TemporaryDirectory(prefix=".parlance-backup-", dir=file.parent) as scratch:
        copied, packed = Path(scratch, MEMBER), Path(scratch, "zip")
        with closing(_opened(copied)) as copy, copy.write() as target, database.read() as source:
            rows = copying.copy(source, target, copying.all_tables(), progress)
        packed.touch(mode=0o600)
        with packed.open("wb") as stream:
            with ZipFile(stream, "w", ZIP_DEFLATED, compresslevel=1) as archive:
                archive.write(copied, MEMBER)
            stream.flush()
            os.fsync(stream.fileno())
        packed.rename(file)
    return rows


def restore(
    database: Database, file: Path, home: Path, by: str, progress: Progress = unreported, *, replace: bool
) -> None:
    """All or nothing. A backup from an earlier release is brought up to date, in a copy under `home`."""
    with (
        TemporaryDirectory(prefix="restore-", dir=home) as scratch,
        closing(_opened(_unpacked(file, Path(scratch)))) as backup,
    ):
        with backup.write() as c:
            # A read-back that was open then may have been confirmed since, and must not be a second time.
            restoring.end_sessions(c, EMPTY)
        with backup.read() as source, database.write() as target:
            restoring.shut_out_writers(target)
            if not replace and restoring.is_in_use(target):
                raise ConflictError(
                    "This installation is not empty, and a restore would replace all that it holds. "
                    "Back it up if you may need it, then add --replace."
                )
            restoring.replace(source, target, progress)
            audit.record(target, None, by, "restored a backup", file.name)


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
        with database.alone() as source, destination.write() as target:
            restoring.shut_out_writers(target)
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


def _unpacked(file: Path, folder: Path) -> Path:
    try:
        with ZipFile(file) as archive, archive.open(MEMBER) as packed, (folder / MEMBER).open("wb") as plain:
            shutil.copyfileobj(packed, plain)
            whole = plain.tell() > 0  # SQLite would take an empty file for a new database.
    except (BadZipFile, KeyError, EOFError, RuntimeError, zlib.error):
        whole = False
    if not whole:
        raise ParlanceError(f"{file} is damaged, or was not made by 'parlance backup'. Nothing was changed.")
    return folder / MEMBER
