"""Models' bytes, stored once under their hash however many versions and bots share them."""

import hashlib
from collections.abc import Collection, Iterable
from io import BytesIO

from sqlalchemy import Column, Connection, Integer, LargeBinary, String, Table, func, select

from parlance.store.postgresql import BINARY_RESULTS
from parlance.store.schema import metadata

# Each connection to PostgreSQL keeps, for good, a buffer four times the largest row that it has read.
CHUNK = 2**18
_LOCK = int.from_bytes(b"parts")

parts = Table(
    "parts",
    metadata,
    Column("sha256", String(64), primary_key=True),
    Column("position", Integer, primary_key=True, autoincrement=False),
    Column("content", LargeBinary, nullable=False),
)


def lock(c: Connection) -> None:
    """Call before `put` or `remove`, so that pruning cannot delete a part that a new version shares."""
    if c.dialect.name == "postgresql":
        c.execute(select(func.pg_advisory_xact_lock(_LOCK)))


def get(c: Connection, sha256: str) -> bytes:
    """Return whatever is stored under the hash, unchecked. A missing part is empty."""
    whole = BytesIO()
    whole.writelines(_chunks(c, sha256))
    return whole.getvalue()


def is_intact(c: Connection, sha256: str) -> bool:
    digest = hashlib.sha256()
    for chunk in _chunks(c, sha256):
        digest.update(chunk)
    return digest.hexdigest() == sha256


def put(c: Connection, sha256: str, content: bytes) -> None:
    """Store a part, or mend the stored copy: a damaged encoder must not spoil every later version."""
    if get(c, sha256) == content:
        return
    c.execute(parts.delete().where(parts.c.sha256 == sha256))
    for position, start in enumerate(range(0, len(content), CHUNK)):
        row = {"sha256": sha256, "position": position, "content": content[start : start + CHUNK]}
        c.execute(parts.insert(), row)


def remove(c: Connection, hashes: Collection[str]) -> int:
    """Return how many bytes that freed."""
    named = parts.c.sha256.in_(hashes)
    size: int | None = c.scalar(select(func.sum(func.length(parts.c.content))).where(named))
    c.execute(parts.delete().where(named))
    return size or 0


def _chunks(c: Connection, sha256: str) -> Iterable[bytes]:
    query = select(parts.c.content).where(parts.c.sha256 == sha256).order_by(parts.c.position)
    return c.scalars(query, execution_options=BINARY_RESULTS)
