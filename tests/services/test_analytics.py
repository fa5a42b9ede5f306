from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from sqlalchemy import func, select

from desk_bots import DONATE, HOURS, PERSON, add_charity, converse, lose_outcome
from mock_bank import MockBank
from parlance.errors import AccessError, ParlanceError
from parlance.services.traffic import analytics
from parlance.services.traffic.counting import rounded
from parlance.services.traffic.report_metrics import Metrics
from parlance.store.chat.conversations import conversations
from parlance.store.chat.counters import Counters, counters
from trained_once import add_version


@pytest.fixture
def charity(installation, tmp_path):
    with MockBank() as mock:
        yield lambda **settings: add_charity(installation, tmp_path, mock, **settings)


def total(installation, bot):
    return installation.analytics.report(bot, 7).total


def drops(figures):
    return {awaiting: dict(endings) for awaiting, endings in figures.tasks["donate"].drops}


def test_tasks_are_counted_by_how_they_end_and_what_was_last_asked(installation, charity):
    bot = charity()
    converse(installation, bot, DONATE, "$5", "yes")
    converse(installation, bot, DONATE, "cancel")
    converse(installation, bot, DONATE, "$5", "no")
    converse(installation, bot, DONATE, PERSON, "anyone?")
    converse(installation, bot, DONATE)
    converse(installation, bot)
    figures = total(installation, bot)
    assert (figures.conversations, figures.messages, figures.answered) == (5, 12, 11)
    assert (figures.tasks_done, figures.completion_rate, figures.out_of_scope_rate) == (1, 0.25, 0)
    assert drops(figures) == {"amount": {"cancelled": 1, "handed_off": 1}, "confirmation": {"declined": 1}}
    assert (figures.hand_off_reasons, figures.hand_off_rate) == ({"request": 1}, 0.2)


def test_a_customer_who_leaves_is_counted_once_whenever_they_return(installation, charity, monkeypatch):
    bot = charity(idle_minutes="0.0000001")
    sends = [converse(installation, bot, DONATE)[1] for _ in range(3)]
    monkeypatch.setattr(analytics, "GRACE", timedelta(0))
    for step in (
        lambda: None,
        lambda: sends[0](HOURS),
        installation.analytics.roll_up,
        lambda: sends[1](HOURS),
    ):
        step()
        assert drops(total(installation, bot)) == {"amount": {"left": 3}}


def test_an_unknown_question_is_out_of_scope_but_a_message_to_an_agent_is_not(bank):
    converse(
        bank, "bank-en", "recommend a good movie", "when are your branches open?", "talk to a person", "hi"
    )
    assert total(bank, "bank-en").out_of_scope_rate == 1 / 3


def test_roll_ups_at_once_and_erasure_change_no_figure(installation, charity, monkeypatch):
    bot = charity(idle_minutes="0.0000001")
    for _ in range(8):
        converse(installation, bot, HOURS, DONATE)
    before = total(installation, bot)
    with installation.database.write() as c:
        c.execute(conversations.delete())
    monkeypatch.setattr(analytics, "GRACE", timedelta(0))
    monkeypatch.setattr(analytics, "ROWS_AT_ONCE", 3)
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda _: installation.analytics.roll_up(), range(3)))
    installation.analytics.roll_up()
    after = total(installation, bot)
    assert (after.messages, after.p95, drops(after)) == (16, before.p95, {"amount": {"left": 8}})
    with installation.database.read() as c:
        rows, days = c.execute(select(func.count(), func.count(counters.c.day.distinct()))).one()
    assert rows == days


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])  # Never on the same date.
def test_days_are_the_bots_own(installation, charity, zone):
    bot = charity(time_zone=zone)
    before = datetime.now(ZoneInfo(zone)).date()
    converse(installation, bot, HOURS)
    days = installation.analytics.report(bot, 7).days
    [busy] = [day for day, figures in days.items() if figures.messages]
    assert len(days) == 7
    assert before <= busy <= max(days) <= datetime.now(ZoneInfo(zone)).date()


def test_a_changed_thumb_counts_once_and_for_the_version_that_answered(installation, charity):
    bot = charity()
    started, _ = converse(installation, bot, HOURS, HOURS, PERSON, "anyone?")
    installation.releases.publish(bot, add_version(installation, bot), by="tests")
    converse(installation, bot, HOURS)
    for turn, value in ((1, 1), (1, -1), (1, -1), (2, 1), (2, 0)):
        installation.feedback.give(bot, started.id, started.token, turn, value)
    report = installation.analytics.report(bot, 7, version=2)
    assert [(number, f.up, f.down) for number, f in report.versions.items()] == [(2, 0, 0), (1, 0, 1)]
    assert (report.total.messages, report.total.helpful_rate) == (1, None)
    lines = installation.conversations.transcript(bot, started.id, started.token)["messages"]
    assert {line["turn"]: line["feedback"] for line in lines if "turn" in line} == {1: -1, 2: 0, 3: 0, 4: 0}

    installation.hand_offs.take(bot, started.id, "ada", by="ada")
    installation.conversations.send(bot, started.id, started.token, "hello")
    for unanswered in (5, 6):
        with pytest.raises(ParlanceError, match="gave no answer"):
            installation.feedback.give(bot, started.id, started.token, unanswered, 1)
    with pytest.raises(AccessError):
        installation.feedback.give(bot, started.id, converse(installation, bot)[0].token, 1, 1)


def test_a_canary_is_compared_with_the_live_version(installation, charity):
    bot = charity()
    assert installation.analytics.compare(bot) is None
    installation.releases.start_canary(bot, add_version(installation, bot), 50, by="tests")
    answered = [converse(installation, bot)[1](HOURS)["model_version"] for _ in range(16)]
    compared = installation.analytics.compare(bot)
    assert (compared.baseline.messages, compared.candidate.messages) == (answered.count(1), answered.count(2))


def test_times_are_kept_to_two_digits_and_read_by_nearest_rank():
    tally = Counters()
    tally["milliseconds"].update(map(rounded, [*range(1, 19), 1249, 30_400]))
    assert (Metrics(tally).median, Metrics(tally).p95) == (10, 1200)
    assert Metrics(Counters()).median is None


def test_a_task_that_an_agent_cleared_away_is_still_counted(installation, tmp_path):
    with MockBank() as mock:
        bot = add_charity(installation, tmp_path, mock)
        started = lose_outcome(installation, bot, mock)
    installation.conversations.send(bot, started.id, started.token, DONATE)
    installation.hand_offs.take(bot, started.id, "ada", by="ada")
    installation.hand_offs.release(bot, started.id, by="ada")
    installation.conversations.send(bot, started.id, started.token, DONATE)
    assert drops(total(installation, bot)) == {"confirmation": {"unknown": 1}, "amount": {"handed_off": 1}}


def test_a_canary_is_compared_only_from_its_start_to_its_end(installation, charity):
    bot = charity()
    earlier, _ = converse(installation, bot, HOURS)
    installation.releases.start_canary(bot, add_version(installation, bot), 50, by="tests")
    canary = installation.releases.canary(bot)
    converse(installation, bot, HOURS)
    installation.feedback.give(bot, earlier.id, earlier.token, 1, 1)
    installation.releases.stop_canary(bot, by="tests")
    converse(installation, bot, HOURS)
    installation.analytics.roll_up()
    compared = installation.analytics.compare(bot, canary.id)
    assert (compared.baseline.messages + compared.candidate.messages, compared.baseline.up) == (1, 0)
    assert (total(installation, bot).messages, total(installation, bot).up) == (3, 1)


def test_a_settled_outcome_is_counted_as_what_it_was(installation, tmp_path):
    with MockBank() as mock:
        bot = add_charity(installation, tmp_path, mock)
        for _ in range(2):
            lose_outcome(installation, bot, mock)
    assert drops(total(installation, bot)) == {"confirmation": {"unknown": 2}}
    for entry, status in zip(installation.hand_offs.queue(bot, "tests"), ("done", "failed"), strict=True):
        installation.hand_offs.settle(bot, entry["unknown_actions"][0]["key"], status, "ada")
    figures = total(installation, bot)
    assert (figures.tasks_done, figures.tasks_ended) == (1, 2)
    assert drops(figures) == {"confirmation": {"failed": 1}}
