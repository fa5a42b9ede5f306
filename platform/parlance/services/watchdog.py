"""Notices a database that keeps its connections open but has stopped answering, so that no query fails."""

import logging
import threading
from contextlib import suppress

from sqlalchemy import literal, select

from parlance.store.database import Database, StoreError

STALL_SECONDS = 4
_PAUSE_SECONDS = 0.5

log = logging.getLogger(__name__)


class DatabaseWatchdog:
    def __init__(self, database: Database) -> None:
        # A pool of its own: waiting behind a burst of turns for a connection would look like a stall.
        self.database = Database(database.engine.url)
        self._stopping = threading.Event()
        self.is_stalled = False

    def start(self) -> None:
        """Call it after any fork."""
        threading.Thread(target=self._watch, name="parlance-watchdog", daemon=True).start()

    def stop(self) -> None:
        self._stopping.set()

    def _watch(self) -> None:
        while not self._stopping.wait(_PAUSE_SECONDS):
            ping = threading.Thread(target=self._ping, name="parlance-ping", daemon=True)
            ping.start()
            ping.join(STALL_SECONDS)
            if ping.is_alive() and not self.is_stalled:
                self.is_stalled = True
                log.error("The database has not answered for %d seconds.", STALL_SECONDS)
            ping.join()
        self.database.close()

    def _ping(self) -> None:
        # A query that fails is no sign of life, and whoever follows the releases logs such failures.
        with suppress(StoreError), self.database.read() as c:
            c.execute(select(literal(1))).one()
            if self.is_stalled:
                self.is_stalled = False
                log.warning("The database answers again.")
