"""Each bot's colours and texts for the widget."""

from sqlalchemy import JSON, Column, Connection, ForeignKey, Table, select

from parlance.store.schema import metadata
from parlance.text.utterance import Json

widget_looks = Table(
    "widget_looks",
    metadata,
    Column("bot_id", ForeignKey("bots.id", ondelete="CASCADE"), primary_key=True),
    Column("look", JSON, nullable=False),
)


def read(c: Connection, bot_id: int) -> Json:
    return c.scalar(select(widget_looks.c.look).filter_by(bot_id=bot_id)) or {}


def save(c: Connection, bot_id: int, theme: Json) -> None:
    c.execute(widget_looks.delete().filter_by(bot_id=bot_id))
    c.execute(widget_looks.insert(), {"bot_id": bot_id, "look": theme})
