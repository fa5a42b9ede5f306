"""A draft's labelled turns."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

from sqlalchemy import JSON, BigInteger, Column, Connection, ForeignKey, Index, Integer, Table, func, select

from parlance.bot.definition import TurnLabel
from parlance.bot.labelled_turns import key_of
from parlance.store.draft.revisions import touch
from parlance.store.schema import metadata

table = Table(
    "labelled_turns",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("bot_id", Integer, ForeignKey("bots.id", ondelete="CASCADE"), nullable=False),
    Column("turn_key", BigInteger, nullable=False),  # Stored turns with this key no longer wait in Review.
    Column("definition", JSON, nullable=False),
    Index(None, "bot_id", "turn_key"),
    sqlite_autoincrement=True,  # Forms hold ids.
)
_ROWS = select(table.c.id, table.c.definition)


def load(c: Connection, bot: int) -> dict[int, TurnLabel]:
    """By id, oldest first."""
    rows = c.execute(_ROWS.filter_by(bot_id=bot).order_by(table.c.id))
    return {id: TurnLabel.model_validate(definition) for id, definition in rows}


def newest(c: Connection, bot: int, limit: int, offset: int) -> dict[int, TurnLabel]:
    rows = c.execute(_ROWS.filter_by(bot_id=bot).order_by(table.c.id.desc()).limit(limit).offset(offset))
    return {id: TurnLabel.model_validate(definition) for id, definition in rows}


def count(c: Connection, bot: int) -> int:
    return c.scalar(select(func.count()).select_from(table).filter_by(bot_id=bot)) or 0


def add(c: Connection, bot: int, new: Iterable[TurnLabel]) -> None:
    if rows := [{"bot_id": bot, **_row(turn)} for turn in new]:
        c.execute(table.insert(), rows)
        touch(c, bot)


def replace(c: Connection, bot: int, changed: Mapping[int, TurnLabel]) -> None:
    for id, turn in changed.items():
        c.execute(table.update().filter_by(bot_id=bot, id=id).values(_row(turn)))
    if changed:
        touch(c, bot)


def remove(c: Connection, bot: int, ids: Collection[int]) -> int:
    """Return how many of them the bot had."""
    removed = sum(c.execute(table.delete().filter_by(bot_id=bot, id=id)).rowcount for id in ids)
    if removed:
        touch(c, bot)
    return removed


def save(c: Connection, bot: int, wanted: Iterable[TurnLabel]) -> None:
    """Make them equal to these, touching only the rows that differ."""
    stored, given = load(c, bot), {key_of(turn): turn for turn in wanted}
    kept = {id: given.pop(key) for id, turn in stored.items() if (key := key_of(turn)) in given}
    remove(c, bot, stored.keys() - kept.keys())
    replace(c, bot, {id: turn for id, turn in kept.items() if turn != stored[id]})
    add(c, bot, given.values())


def _row(turn: TurnLabel) -> dict[str, Any]:
    return {"turn_key": key_of(turn), "definition": turn.model_dump(mode="json", exclude_defaults=True)}
