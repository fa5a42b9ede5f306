"""Hashes of what imports last gave a draft, for the three-way merge. They are always read together."""

import struct
from collections.abc import Mapping
from itertools import starmap

from sqlalchemy import Column, Connection, ForeignKey, Integer, LargeBinary, Table, select

from parlance.store.schema import metadata

import_marks = Table(
    "import_marks",
    metadata,
    Column(
        "bot_id", Integer, ForeignKey("bots.id", ondelete="CASCADE"), primary_key=True, autoincrement=False
    ),
    Column("marks", LargeBinary, nullable=False),
)

_PAIR = struct.Struct("8s8s")


def load(c: Connection, bot: int) -> dict[bytes, bytes]:
    return dict(_PAIR.iter_unpack(c.scalar(select(import_marks.c.marks).filter_by(bot_id=bot)) or b""))


def save(c: Connection, bot: int, marks: Mapping[bytes, bytes]) -> None:
    c.execute(import_marks.delete().filter_by(bot_id=bot))
    c.execute(import_marks.insert(), {"bot_id": bot, "marks": b"".join(starmap(_PAIR.pack, marks.items()))})
