"""A small model-written bot for a bicycle workshop, for the tests of the LLM and of labelled turns."""

from functools import partial

from trained_once import add_version

BOT = "repairs"
BOOK, HOURS = "book a repair", "when are you open"
# The messages that lead up to each question.
AT_PART, AT_RIDER, AT_BUDGET, AT_READ_BACK = ((BOOK, "brakes", "Ann", "£40", "£10")[:n] for n in (1, 2, 3, 5))

_FILES = {
    "bot.yml": "locale: en-GB\n",
    "entities.yml": "part:\n  values: {brakes: [], chain: [], wheel: [tyre]}\n",
    "out_of_scope.yml": "".join(f"- other{a}{b}\n" for a in "abcdefghij" for b in "abcdefghij"),
    "intents/shop.yml": """
hours:
  title: know the opening hours
  examples: [when are you open, opening hours, what time do you close, are you open on sunday, open today]
  reply: We open at nine.
book_repair:
  title: book a repair
  examples:
    - book a repair
    - I want to book a repair
    - my bike needs a repair
    - fix my [brakes](part)
    - can you repair my [chain](part)
    - book a repair for [Ann](rider)
    - repair the [wheel](part) for [Tom Reed](rider)
    - I need my bike fixed
  task:
    public: true
    slots:
      part: {type: part, ask: "Which part?"}
      rider: {type: text, ask: "Whose bike is it?"}
      budget: {type: money, max: 500, ask: "What is your budget?"}
      deposit: {type: money, ask: "How much will you pay now?"}
    confirm: Repair the {{ part }} for {{ rider }}, for up to {{ budget }}, with {{ deposit }} down?
    reply: Booked.
collect:
  title: collect a bike
  examples:
    - collect my bike
    - I want to pick up my bike
    - collect my bike, I am member [QX71](member)
    - member [AB12](member) collecting
    - pick up for member [ZK55](member)
    - I have come to collect it
  task:
    public: true
    slots:
      part: {type: part, ask: "Which part was repaired?"}
      member: {type: text, sensitivity: personal, ask: "What is your member code?"}
      pin: {type: text, ask: "What is the locker's PIN?"}
    confirm: Open the locker?
    reply: It is open.
""",
}


def write_repair_bot(folder):
    (folder / "intents").mkdir(parents=True)
    for name, text in _FILES.items():
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def train_and_publish(installation, bot=BOT):
    version = add_version(installation, bot)
    installation.releases.publish(bot, version, by="tests")
    return version


def add_repair_bot(installation, folder, bot=BOT):
    installation.editing.import_paths(bot, [write_repair_bot(folder)], by="tests")
    train_and_publish(installation, bot)


def chat(installation, *texts, bot=BOT):
    """Return a new conversation's id, and a function that sends it more."""
    conversations = installation.conversations
    started = conversations.start(bot)
    send = partial(conversations.send, bot, started.id, started.token)
    for text in texts:
        send(text)
    return started.id, send


def label(installation, text, act, bot=BOT, **values):
    """Label the one turn that waits in Review with this text."""
    review = installation.turn_review
    [key] = [each.latest.key for each in review.queue(bot, by="tests") if each.latest.text == text]
    return review.label(bot, key, act, values, by="tests")


def words_of(answer):
    return " ".join(reply["text"] for reply in answer["replies"])
