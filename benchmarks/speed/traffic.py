"""A month of conversations, and a year of their counts.

A hundred are really held, and their rows are then copied, since a real turn for each would take too long.
The copy follows the declared tables, so it holds whatever a turn stores.
"""

import random
from collections.abc import Iterator
from datetime import UTC, date, datetime, timedelta

import sqlalchemy as sa
from caller import converse
from grown import BOT, BY, DOCUMENTS, Grown

from parlance.bot.text_keys import likeness
from parlance.services.installation import Installation
from parlance.store import bots
from parlance.store.chat import counters
from parlance.store.chat.conversations import conversations
from parlance.store.schema import UtcDateTime, metadata

HELD = 100  # Conversations.
DAYS = 28
TEAMS = ("cards", "disputes", "loans")
SCENARIOS = 299  # With its first, all that a link takes.
Rows = dict[sa.TableClause, list[dict]]


def add_conversations(installation: Installation, bot: Grown, count: int) -> None:
    for team in TEAMS:
        installation.teams.save(BOT, team, hours="always", by=BY)
    chance = random.Random(0)
    for number in range(HELD):
        _hold(installation, bot, number, chance)
    copies = max(count // HELD, 1)
    with installation.database.write() as c:
        originals = {table: list(map(dict, c.execute(table.select()).mappings())) for table in _tables()}
        for table in reversed(originals):
            c.execute(table.delete())
    for number in range(copies):
        copy = _copied(originals, number, timedelta(DAYS) * (1 - (number + 1) / copies))
        _reword(copy, bot, chance)
        with installation.database.write() as c:
            for table, rows in copy.items():
                if rows:
                    c.execute(table.insert(), rows)


def add_earlier_counts(installation: Installation) -> None:
    """Analytics outlives retention. The month's sums are repeated for a year, under a version a week."""
    with installation.database.write() as c:
        month = counters.since(c, bots.bot_id(c, BOT), date.min)
        for months in range(1, 365 // DAYS):
            for key, counts, *_ in month:
                day = key.day - timedelta(months * (DAYS + 1))
                counters.add(c, key._replace(day=day, version=100 + day.isocalendar().week), counts)


def add_scenarios(installation: Installation) -> None:
    link = installation.collecting.create(BOT, "Everything", "Ask about anything.", None, by=BY)
    for name in installation.intents.names(BOT)[:SCENARIOS]:
        installation.collecting.add_scenario(BOT, link, f"Ask about {name}.", name, by=BY)


def _hold(installation: Installation, bot: Grown, number: int, chance: random.Random) -> None:
    """About five turns. One in ten is handed off, and one in fifty still waits."""
    known = [bot.message(chance.randrange(10**6)) for _ in range(3)]
    strange = " ".join(chance.sample(bot.words, 4))
    sentence = bot.page(number % DOCUMENTS).split("\n\n")[2].partition(".")[0]
    texts = (
        (strange, known[0], bot.call_for_help, known[1]),
        bot.transfer,
        (known[0], *bot.transfer[:2], strange, strange),
        (sentence, strange, bot.small_talk, *known[:2]),
        (strange, bot.small_talk, *known),
    )[1 + number % 4 if number % 10 else 0]
    chat, desk = converse(installation, *texts), installation.hand_offs
    if number % 5 == 1:
        installation.feedback.give(BOT, chat.id, chat.token, 1, chance.choice((1, 1, -1)))
    if installation.conversations.transcript(BOT, chat.id, chat.token, 0)["hand_off"]:
        desk.transfer(BOT, chat.id, chance.choice(TEAMS[::2]), BY)
        if number % 50:
            desk.take(BOT, chat.id, BY, BY)
            desk.say(BOT, chat.id, BY, bot.small_talk)
            desk.release(BOT, chat.id, BY, seen=10**6)


def _tables() -> Iterator[sa.TableClause]:
    """Those with rows of conversations, without their serial ids. All but times stay as they are stored."""
    for table in metadata.sorted_tables:
        if table is conversations or "conversation_id" in table.c:
            columns = [
                sa.column(each.name, each.type if isinstance(each.type, UtcDateTime | sa.Date) else None)
                for each in table.c
                if each is not table.autoincrement_column
            ]
            yield sa.table(table.name, *columns)


def _copied(originals: Rows, number: int, age: timedelta) -> Rows:
    days = datetime.now(UTC).date() - (datetime.now(UTC) - age).date()

    def moved(name: str, value):
        if value is None:
            return None
        if name in ("id", "conversation_id", "key"):
            return f"{value[:-6]}{number:06x}"
        if name == "customer_id":
            return f"customer-{number}"
        if isinstance(value, date):
            return value - (age if isinstance(value, datetime) else days)
        return value

    return {
        table: [{name: moved(name, value) for name, value in row.items()} for row in rows]
        for table, rows in originals.items()
    }


def _reword(copy: Rows, bot: Grown, chance: random.Random) -> None:
    """Review merges repeats, so each message that waits there gains a word."""
    named = {table.name: rows for table, rows in copy.items()}
    lines = {(row["conversation_id"], row["number"]): row for row in named["messages"]}
    for turn in named["turns"]:
        if turn["doubt"] is not None or turn["missed_key"]:
            line = lines[turn["conversation_id"], turn["line"]]
            line["text"] += f" {chance.choice(bot.words)}"
            turn.update({key: likeness(line["text"]) for key in ("likeness", "missed_key") if turn[key]})
    for conversation in named["conversations"]:
        conversation["customer_id"] += f"-{chance.randrange(HELD // 2)}"
