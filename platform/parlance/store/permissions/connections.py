"""A bot's secrets for the operator's systems. They are in no draft, version or export."""

from sqlalchemy import Column, Connection, ForeignKey, String, Table, bindparam, select

from parlance.store.schema import metadata

action_hosts = Table(
    "action_hosts",
    metadata,
    Column("bot_id", ForeignKey("bots.id", ondelete="CASCADE"), primary_key=True),
    Column("origin", String(300), primary_key=True),
    Column("secret", String(100), nullable=False),
)

identity_secrets = Table(
    "identity_secrets",
    metadata,
    Column("bot_id", ForeignKey("bots.id", ondelete="CASCADE"), primary_key=True),
    Column("secret", String(100), nullable=False),
)

_HOSTS = select(*action_hosts.c["origin", "secret"]).filter_by(bot_id=bindparam("bot")).order_by("origin")


def host_secrets(c: Connection, bot_id: int) -> dict[str, str]:
    return {row[0]: row[1] for row in c.execute(_HOSTS, {"bot": bot_id})}


def add_host(c: Connection, bot_id: int, origin: str, secret: str) -> None:
    c.execute(action_hosts.insert().values(bot_id=bot_id, origin=origin, secret=secret))


def remove_host(c: Connection, bot_id: int, origin: str) -> bool:
    return c.execute(action_hosts.delete().filter_by(bot_id=bot_id, origin=origin)).rowcount == 1


def identity_secret(c: Connection, bot_id: int) -> str | None:
    secret: str | None = c.scalar(select(identity_secrets.c.secret).filter_by(bot_id=bot_id))
    return secret


def set_identity_secret(c: Connection, bot_id: int, secret: str) -> None:
    c.execute(identity_secrets.delete().filter_by(bot_id=bot_id))
    c.execute(identity_secrets.insert().values(bot_id=bot_id, secret=secret))
