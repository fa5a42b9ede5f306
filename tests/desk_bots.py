"""A small bot with a task that calls a bank, for the tests of the desk, the widget and Analytics."""

from datetime import UTC, datetime, timedelta
from functools import partial
from uuid import uuid4

from parlance.store.chat.open_tasks import open_tasks
from trained_once import add_version

_SETTINGS = """
locale: en-US
time_zone: {time_zone}
idle_minutes: {idle_minutes}
actions:
  donate: {{url: "{bank}/donate", timeout: {timeout}}}
"""
_INTENTS = """
hours:
  examples: [when are you open, opening hours, what time do you close, are you open on sunday, open today]
  reply: We open at nine.
donate:
  examples: [I want to donate, make a donation, donate some money, give to charity, donate please]
  task:
    public: true
    slots:
      amount: {type: money, ask: "How much?"}
    confirm: Donate {{ amount }}?
    action: donate
    reply: Thank you.
"""
HOURS, DONATE, PERSON = "when are you open", "I want to donate", "talk to a person"


def add_charity(installation, folder, bank, *, time_zone="UTC", idle_minutes=15, timeout=2):
    """Publish it as version 1, and return its name."""
    bot = f"charity-{uuid4().hex[:6]}"
    (folder / bot / "intents").mkdir(parents=True)
    settings = _SETTINGS.format(
        bank=bank.url, time_zone=time_zone, idle_minutes=idle_minutes, timeout=timeout
    )
    (folder / bot / "bot.yml").write_text(settings)
    (folder / bot / "intents" / "charity.yml").write_text(_INTENTS)
    installation.editing.import_paths(bot, [folder / bot], by="tests")
    installation.releases.publish(bot, add_version(installation, bot), by="tests")
    installation.connections.allow_host(bot, bank.url, by="tests")
    return bot


def converse(installation, bot, *texts):
    """Start a conversation with these messages. Return it, and a function that sends more."""
    started = installation.conversations.start(bot)
    send = partial(installation.conversations.send, bot, started.id, started.token)
    for text in texts:
        send(text)
    return started, send


def close_for_a_week(installation, bot, team=None):
    today = datetime.now(UTC).date()
    holidays = f"{today - timedelta(2)}..{today + timedelta(7)}"
    installation.teams.save(bot, team, hours="mon-sun 09:00-17:00", holidays=holidays, by="tests")


def lose_outcome(installation, bot, bank):
    """Return a conversation whose donation the bank answered with a server error."""
    bank.status = 500
    started, _ = converse(installation, bot, DONATE, "$5", "yes")
    bank.status = 200
    return started


def expire_tasks(installation):
    with installation.database.write() as c:
        c.execute(open_tasks.update().values(expires_at=datetime.now(UTC) - timedelta(hours=1)))
