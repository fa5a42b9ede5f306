"""The file that holds the ledger. It is the bank's and not Parlance's, so it is apart from the database."""

import os
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

FOLDER = "sample-bank"
_PATIENCE = 4  # Seconds, for this process's other calls and again for another's. A plug-in has ten.
_SCHEMA = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
PRAGMA wal_autocheckpoint = 64;  -- A log that is written over syncs sooner than one that grows.
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS entries (
    id INTEGER PRIMARY KEY, bot TEXT NOT NULL, account TEXT NOT NULL, day TEXT NOT NULL,
    description TEXT NOT NULL, cents INTEGER NOT NULL, spending INTEGER NOT NULL, balance INTEGER NOT NULL);
CREATE INDEX IF NOT EXISTS entries_by_account ON entries (bot, account);
CREATE TABLE IF NOT EXISTS blocked_cards (bot TEXT NOT NULL, card TEXT NOT NULL, PRIMARY KEY (bot, card));
CREATE TABLE IF NOT EXISTS receipts (id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, result TEXT NOT NULL);
COMMIT;
"""


class _Books:
    """Keeps the file that was last used open, since opening it takes longer than a payment."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self._connection: sqlite3.Connection | None = None
        self._identity: tuple[int, int] | None = None

    @contextmanager
    def hold(self, home: Path) -> Iterator[sqlite3.Connection]:
        """Have the books alone, so that a check of funds still stands when the payment is posted."""
        if not self.lock.acquire(timeout=_PATIENCE):
            raise TimeoutError
        try:
            with self._open(f"{home}/{FOLDER}/ledger.db") as connection:  # Commits, or rolls back.
                connection.execute("BEGIN IMMEDIATE")
                yield connection
        finally:
            self.lock.release()

    def close_for_fork(self) -> None:
        """A child that inherits an open SQLite file believes it holds locks that only its parent has."""
        self.lock.acquire()
        self._close()

    def _open(self, file: str) -> sqlite3.Connection:
        with suppress(FileNotFoundError):  # It may have been deleted, to reset the bank.
            if self._connection and self._identity == _identity(file):
                return self._connection
        self._close()
        Path(file).parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._connection = sqlite3.connect(file, _PATIENCE, isolation_level=None, check_same_thread=False)
        _set_up(self._connection)
        self._identity = _identity(file)
        return self._connection

    def _close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = self._identity = None


def _identity(file: str) -> tuple[int, int]:
    found = os.stat(file)  # noqa: PTH116 (Making a Path takes longer than this call.)
    return found.st_dev, found.st_ino


def _set_up(connection: sqlite3.Connection) -> None:
    # When two processes begin a new file's log at once, SQLite refuses one of them without waiting.
    deadline = time.monotonic() + _PATIENCE
    while True:
        try:
            connection.executescript(_SCHEMA)
        except sqlite3.OperationalError as error:
            if "locked" not in str(error) or time.monotonic() > deadline:
                raise
            time.sleep(0.02)
        else:
            return


books = _Books()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=books.close_for_fork, after_in_parent=books.lock.release, after_in_child=books.lock.release
    )
