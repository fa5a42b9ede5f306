"""Collect: shareable links, their scenarios, and the sentences that contributors wrote for them."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Connection,
    ForeignKey,
    Index,
    Integer,
    String,
    Table,
    Text,
    UniqueConstraint,
    func,
    select,
)

from parlance.bot.text_keys import likeness
from parlance.store.schema import UtcDateTime, bots, metadata

links = Table(
    "collect_links",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("bot_id", ForeignKey("bots.id", ondelete="CASCADE"), nullable=False),
    Column("token", String(64), nullable=False, unique=True),  # Shown again to editors; it reads nothing.
    Column("name", Text, nullable=False),
    Column("is_open", Boolean, nullable=False),
    Column("created_at", UtcDateTime, nullable=False),
    sqlite_autoincrement=True,
)
scenarios = Table(
    "scenarios",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("link_id", ForeignKey("collect_links.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("situation", Text, nullable=False),
    Column("intent", Text),  # What Review suggests first.
    sqlite_autoincrement=True,
)
contributions = Table(
    "contributions",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("bot_id", Integer, nullable=False),
    Column("scenario_id", ForeignKey("scenarios.id", ondelete="CASCADE"), nullable=False),
    Column("text", Text, nullable=False),  # Masked.
    Column("likeness", BigInteger, nullable=False),
    Column("created_at", UtcDateTime, nullable=False),
    UniqueConstraint("scenario_id", "likeness"),
    Index(None, "bot_id", "created_at"),
)


@dataclass(frozen=True, slots=True)
class Scenario:
    id: int
    situation: str
    intent: str | None
    sentences: int


@dataclass(frozen=True, slots=True)
class CollectLink:
    id: int
    bot_id: int
    token: str
    name: str
    is_open: bool
    created_at: datetime
    bot: str
    scenarios: tuple[Scenario, ...]

    @property
    def sentences(self) -> int:
        return sum(scenario.sentences for scenario in self.scenarios)


def find_links(c: Connection, **matching: object) -> list[CollectLink]:
    """Newest first."""
    chosen = select(links).filter_by(**matching).subquery()
    written = select(func.count()).where(contributions.c.scenario_id == scenarios.c.id).scalar_subquery()
    query = select(*scenarios.c["link_id", "id", "situation", "intent"], written).order_by(scenarios.c.id)
    by_link: dict[int, list[Scenario]] = {}
    for link_id, *scenario in c.execute(query.where(scenarios.c.link_id.in_(select(chosen.c.id)))):
        by_link.setdefault(link_id, []).append(Scenario(*scenario))
    named = select(chosen, bots.c.name.label("bot")).join_from(chosen, bots).order_by(chosen.c.id.desc())
    return [
        CollectLink(**row, scenarios=tuple(by_link.get(row["id"], ()))) for row in c.execute(named).mappings()
    ]


def add_link(c: Connection, bot_id: int, token: str, name: str, now: datetime) -> int:
    row = {"bot_id": bot_id, "token": token, "name": name, "is_open": True, "created_at": now}
    created: int = c.execute(links.insert().returning(links.c.id), row).scalar_one()
    return created


def set_open(c: Connection, link_id: int, is_open: bool) -> None:
    c.execute(links.update().filter_by(id=link_id).values(is_open=is_open))


def remove_link(c: Connection, link_id: int) -> None:
    c.execute(links.delete().filter_by(id=link_id))


def add_scenario(c: Connection, link_id: int, situation: str, intent: str | None) -> None:
    c.execute(scenarios.insert(), {"link_id": link_id, "situation": situation, "intent": intent})


def rename_intent(c: Connection, bot_id: int, old: str, new: str) -> None:
    own = scenarios.c.link_id.in_(select(links.c.id).filter_by(bot_id=bot_id))
    c.execute(scenarios.update().where(own, scenarios.c.intent == old).values(intent=new))


def remove_scenario(c: Connection, scenario_id: int) -> None:
    c.execute(scenarios.delete().filter_by(id=scenario_id))


def add(c: Connection, bot_id: int, scenario_id: int, texts: Sequence[str], now: datetime) -> None:
    """Leave out what the scenario has already. Call it with the bot's lock."""
    new = {likeness(text): text for text in texts}
    known = select(contributions.c.likeness).filter_by(scenario_id=scenario_id)
    for key in c.scalars(known.where(contributions.c.likeness.in_(new))).all():
        del new[key]
    if new:
        shared = {"bot_id": bot_id, "scenario_id": scenario_id, "created_at": now}
        c.execute(contributions.insert(), [{"text": t, "likeness": key, **shared} for key, t in new.items()])


def remove_older(c: Connection, bot_id: int, cutoff: datetime, limit: int) -> int:
    old = select(contributions.c.id).filter_by(bot_id=bot_id).where(contributions.c.created_at < cutoff)
    return c.execute(contributions.delete().where(contributions.c.id.in_(old.limit(limit)))).rowcount
