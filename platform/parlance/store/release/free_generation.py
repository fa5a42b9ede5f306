"""The bots whose admin lets the generator answer customers in its own words. No version holds this."""

from sqlalchemy import Column, Connection, ForeignKey, Table, select

from parlance.store.schema import metadata

free_generation = Table(
    "free_generation", metadata, Column("bot_id", ForeignKey("bots.id", ondelete="CASCADE"), primary_key=True)
)


def is_on(c: Connection, bot_id: int) -> bool:
    return c.scalar(select(free_generation).filter_by(bot_id=bot_id)) is not None


def switch(c: Connection, bot_id: int, *, on: bool) -> None:
    c.execute(free_generation.delete().filter_by(bot_id=bot_id))
    if on:
        c.execute(free_generation.insert().values(bot_id=bot_id))
