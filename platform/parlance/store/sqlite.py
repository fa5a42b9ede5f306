"""Connections to a SQLite file."""

import sqlite3
import threading
import time

from sqlalchemy import URL, Connection, NullPool, event, exc

from parlance.store.engines import BUSY, PATIENCE, Purpose, StoreError, engine_for, straight

_MOST_IDLE = 5
_WRITES = (Purpose.WRITE, Purpose.WRITE_UNSYNCED)


class Sqlite:
    def __init__(self, address: URL) -> None:
        # Without an isolation level the driver begins no transactions of its own.
        arguments = {"timeout": PATIENCE, "isolation_level": None, "check_same_thread": False}
        self.engine = engine_for(address, poolclass=NullPool, connect_args=arguments)
        event.listen(self.engine, "connect", _configure)
        # The last one used goes out first: its pages are current, as a write by another empties its cache.
        self._idle: list[Connection] = []
        self._parents: list[Connection] = []
        # SQLite's own wait is a sleep and a retry, which starves some threads under load.
        self._writing = threading.Lock()

    def begin(self, purpose: Purpose) -> Connection:
        if purpose in _WRITES and not self._writing.acquire(timeout=PATIENCE):
            raise StoreError(BUSY)
        c = None
        try:
            c = self._take_idle() or self.engine.connect()
            if purpose is Purpose.WRITE_UNSYNCED:
                straight(c, "PRAGMA synchronous = NORMAL")
            if purpose is not Purpose.GLANCE:
                # A transaction that began as a reader would fail, not wait, on meeting another writer.
                straight(c, "BEGIN IMMEDIATE" if purpose in _WRITES else "BEGIN")
        except BaseException:
            if purpose in _WRITES:
                self._writing.release()
            if c:
                c.close()
            raise
        return c

    def finish(self, c: Connection, purpose: Purpose) -> None:
        if purpose in _WRITES:
            straight(c, "COMMIT")

    def release(self, c: Connection, purpose: Purpose) -> None:
        is_sound = False
        try:
            if not c.invalidated:
                c.connection.rollback()
                if purpose is Purpose.WRITE_UNSYNCED:
                    straight(c, "PRAGMA synchronous = FULL")
                is_sound = True
        except sqlite3.Error:
            c.invalidate()  # Closing it undoes the transaction too.
        finally:
            if is_sound and len(self._idle) < _MOST_IDLE:
                self._idle.append(c)
            else:
                c.close()
            if purpose in _WRITES:
                self._writing.release()

    def close(self) -> None:
        while c := self._take_idle():
            c.close()

    def forget_parent(self) -> None:
        self._parents += self._idle
        self._idle, self._writing = [], threading.Lock()

    def _take_idle(self) -> Connection | None:
        try:
            return self._idle.pop()
        except IndexError:
            return None


def use_write_ahead_log(c: Connection) -> None:
    # When two processes switch a new file at once, SQLite refuses one of them without waiting.
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            c.exec_driver_sql("PRAGMA journal_mode = WAL").close()
        except exc.OperationalError as error:
            if "locked" not in str(error.orig) or time.monotonic() > deadline:
                raise
            time.sleep(0.02)
        else:
            return


def _configure(connection: sqlite3.Connection, record: object) -> None:
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA secure_delete = ON")  # What is erased does not linger in free pages.
    connection.execute("PRAGMA journal_size_limit = 16777216")  # The log shrinks again after a large model.
