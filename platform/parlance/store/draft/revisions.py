"""A count of the changes to each draft, by which anything derived from one knows that it is out of date."""

from sqlalchemy import Column, Connection, ForeignKey, Integer, Table, select

from parlance.store.schema import metadata

draft_revisions = Table(
    "draft_revisions",
    metadata,
    Column(
        "bot_id", Integer, ForeignKey("bots.id", ondelete="CASCADE"), primary_key=True, autoincrement=False
    ),
    Column("number", Integer, nullable=False),
)


def revision(c: Connection, bot: int) -> int:
    return c.scalar(select(draft_revisions.c.number).filter_by(bot_id=bot)) or 0


def touch(c: Connection, bot: int) -> None:
    """The caller holds the bot's lock."""
    rise = draft_revisions.update().filter_by(bot_id=bot).values(number=draft_revisions.c.number + 1)
    if not c.execute(rise).rowcount:
        c.execute(draft_revisions.insert().values(bot_id=bot, number=1))
