"""A small model-written bot with a task and tests, whose versions are trained once and stored many times."""

from dataclasses import replace
from functools import cache
from uuid import uuid4

from parlance.bot.definition import BotDefinition, ConversationTest, Example, Intent, Slot, Task
from parlance.bot.merging import in_order
from parlance.bundle.recipe import load_recipe
from parlance.services.versions.version_data import replacing_replies
from parlance.settings import Settings
from parlance.store import bots
from parlance.store.draft import drafts
from parlance.store.release import versions
from parlance.training.train import train

HOURS, ORDER, GREET = "when are you open", "I want to order a cake", "hello there"
_EXAMPLES = {
    "hours": (HOURS, "opening hours", "what time do you close", "are you open on sunday", "open today"),
    "greet": (GREET, "hello", "hi there", "good morning", "hey there"),
    "order": (ORDER, "order a cake", "can I order cakes", "one cake to order please", "cake order"),
}
_TASK = Task(
    slots={"count": Slot(type="number", ask="How many?")},
    confirm="Order {{ count }}?",
    reply="Ordered.",
    public=True,
)
_TESTS = {"hours are told": ConversationTest(turns=[{"customer": HOURS, "says": "We open"}])}


def shop(hours="We open at nine.", *, confused=False, **fields):
    """A `confused` one has the examples of `hours` and `greet` the wrong way round."""
    names = {"hours": "greet", "greet": "hours"} if confused else {}
    examples = [Example(text=t, intent=names.get(n, n)) for n, texts in _EXAMPLES.items() for t in texts]
    intents = {"hours": Intent(reply=hours), "greet": Intent(reply="Hello."), "order": Intent(task=_TASK)}
    return in_order(BotDefinition(**{"intents": intents, "examples": examples, "tests": _TESTS, **fields}))


@cache
def _trained(examples):
    return train(shop(examples=examples), load_recipe("softtech"), Settings().cache)


def packed(definition):
    return replace(_trained(definition.examples), definition=definition).pack()


def set_draft(installation, bot, definition):
    with installation.database.read() as c:
        owner = bots.bot_id(c, bot)
    with (
        replacing_replies(installation.database, owner, definition) as staged,
        installation.database.write() as c,
    ):
        drafts.save_without_replies(c, owner, definition)
        staged.apply(c, owner)


def add_shop(installation, *corpora, name=None):
    """Store a version of each and publish the first. The draft is the last. Return the bot's name."""
    bot = name or f"shop-{uuid4().hex[:6]}"
    with installation.database.write() as c:
        bots.create(c, bot)
        for version in map(packed, corpora):
            versions.add(c, bot, version.manifest, version.parts, "ada")
    set_draft(installation, bot, corpora[-1])
    installation.releases.publish(bot, 1, by="ada")
    return bot


def chat(installation, bot):
    """Start a conversation, and return a function from a text to its turn."""
    started = installation.conversations.start(bot)

    def send(text):
        turn = installation.conversations.send(bot, started.id, started.token, text)
        return turn | {"said": " ".join(reply["text"] for reply in turn["replies"]), "id": started.id}

    return send
