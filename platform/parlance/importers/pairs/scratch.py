"""Room on disk for rows that refer to each other, so that memory does not grow with the file."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from parlance.errors import ParlanceError


@contextmanager
def scratch_database() -> Iterator[sqlite3.Connection]:
    """A private SQLite file in the temporary folder, which goes when it is closed or the process dies."""
    try:
        with closing(sqlite3.connect("")) as scratch:
            scratch.execute("PRAGMA journal_mode = OFF")
            scratch.execute("PRAGMA cache_size = -65536")  # Kilobytes.
            yield scratch
    except sqlite3.OperationalError as error:
        raise ParlanceError(
            f"Cannot use the temporary folder: {error}. Set TMPDIR to one with room for a copy of the file."
        ) from error
