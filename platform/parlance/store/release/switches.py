"""Tasks that are switched off. A switch belongs to the bot, so no publish or rollback touches it."""

from dataclasses import asdict, dataclass
from datetime import UTC, datetime

from sqlalchemy import Column, Connection, ForeignKey, Integer, Table, Text, bindparam, select

from parlance.store.schema import UtcDateTime, metadata

task_switches = Table(
    "task_switches",
    metadata,
    Column("bot_id", Integer, ForeignKey("bots.id", ondelete="CASCADE"), primary_key=True),
    Column("task", Text, primary_key=True),
    Column("notice", Text, nullable=False),
    Column("created_at", UtcDateTime, nullable=False),
    Column("created_by", Text, nullable=False),
)
_READ = select(*list(task_switches.c)[1:]).filter_by(bot_id=bindparam("bot")).order_by(task_switches.c.task)


@dataclass(frozen=True, slots=True)
class Switch:
    task: str
    notice: str  # For customers. If empty, they get the language's own.
    created_at: datetime
    created_by: str


def listing(c: Connection, bot: int) -> list[Switch]:
    return [Switch(*row) for row in c.execute(_READ, {"bot": bot})]


def add(c: Connection, bot: int, task: str, notice: str, by: str) -> None:
    put(c, bot, Switch(task, notice, datetime.now(UTC), by))


def put(c: Connection, bot: int, switch: Switch) -> None:
    remove(c, bot, switch.task)
    c.execute(task_switches.insert().values(bot_id=bot, **asdict(switch)))


def remove(c: Connection, bot: int, task: str) -> None:
    c.execute(task_switches.delete().filter_by(bot_id=bot, task=task))


def copy(c: Connection, bot: int, task: str, new_name: str) -> bool:
    """Keep a task off under another name too. Say whether that name was on."""
    off = {switch.task: switch for switch in listing(c, bot)}
    if needed := task in off and new_name not in off:
        add(c, bot, new_name, off[task].notice, off[task].created_by)
    return needed
