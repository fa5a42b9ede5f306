"""Which conversations Analytics takes as resolved, and which tasks as completed."""

from datetime import date, timedelta

import pytest

from desk_bots import converse, expire_tasks
from parlance.dialogue import interruptions
from parlance.services.traffic.figures import Figure, Scope

INTENTS = """
hours:
  examples: [when are you open, what time do you close, are you open on sunday, are you open today]
  reply: We open at nine.
thanks:
  examples: [thanks, thank you, many thanks, thanks a lot]
  reply: You're welcome.
order:
  examples: [where is my order, track my order, has my order shipped, status of my order]
  task:
    slots: {number: {type: number, ask: "Which order?"}}
    reply: It is on its way.
reset:
  examples: [reset my password, I forgot my password, change my password, my password is lost]
  task:
    public: true
    slots: {helped: {type: boolean, passing: true, ask: "Use the link below the form. Did that help?"}}
    reply: Noted.
"""
HOURS, RESET, MISS = "when are you open", "reset my password", "qzvrk plmm"


@pytest.fixture
def bot(installation, tmp_path):
    (tmp_path / "shop" / "intents").mkdir(parents=True)
    (tmp_path / "shop" / "bot.yml").write_text("locale: en-US")
    (tmp_path / "shop" / "intents" / "shop.yml").write_text(INTENTS)
    installation.editing.import_paths("shop", [tmp_path / "shop"], by="tests")
    version = installation.training.train("shop", "softtech", by="tests")
    installation.releases.publish("shop", version, by="tests")
    return "shop"


def listed(installation, bot, figure):
    return installation.history.counted_in(bot, Figure(figure), Scope(date.min), 0, 50, by="Ada")


def test_only_an_answer_or_a_completed_task_resolves_a_conversation(installation, bot):
    resolved = [(HOURS,), (HOURS, "thanks"), (MISS, HOURS), (HOURS, MISS, HOURS), (RESET,), (RESET, "yes")]
    unresolved = [
        ("thanks",),
        ("cancel",),
        (MISS, "thanks"),
        (MISS, MISS, MISS, "no"),  # A person is offered.
        (HOURS, MISS),
        (HOURS, "where is my order"),  # A guest is asked to sign in.
    ]
    chats = {converse(installation, bot, *texts)[0].id: texts for texts in resolved + unresolved}
    for figure, expected in (("resolved", resolved), ("unresolved", unresolved)):
        assert {chats[hit.id] for hit, _ in listed(installation, bot, figure).hits} == set(expected)


def test_a_task_left_at_a_passing_question_is_completed_once(installation, bot, monkeypatch):
    converse(installation, bot, RESET, HOURS)
    _, returns_late = converse(installation, bot, RESET)
    expire_tasks(installation)
    installation.analytics.roll_up()
    _, returns_sooner = converse(installation, bot, RESET)
    converse(installation, bot, RESET)
    expire_tasks(installation)
    monkeypatch.setattr(interruptions, "timedelta", lambda minutes: timedelta(0))  # The idle time.
    returns_late(HOURS)
    returns_sooner(HOURS)
    total = installation.analytics.report(bot, 2).total
    assert (total.tasks_done, total.tasks_ended) == (4, 4)
    assert [(hit.text, count) for hit, count in listed(installation, bot, "tasks_done").hits] == [
        (RESET, 1)
    ] * 4
