"""A figure of Analytics and the list of its conversations agree."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from desk_bots import DONATE, HOURS, PERSON, add_charity, converse, expire_tasks, lose_outcome
from parlance.services.chat import turn_writing
from parlance.services.traffic.figures import Figure, Scope
from parlance.store.chat import retention

ZONE = ZoneInfo("Pacific/Kiritimati")  # Fourteen hours ahead, so that a day in UTC would not do.


def today():
    return datetime.now(ZONE).date()


def listed(installation, bot, figure, scope=None, **narrowed):
    """What each conversation adds to a figure, read in pages of two."""
    found, scope = {}, scope or Scope(today() - timedelta(6))
    for skip in range(0, 100, 2):
        page = installation.history.counted_in(bot, Figure(figure, **narrowed), scope, skip, 2, by="Ada")
        assert not found.keys() & {hit.id for hit, _ in page.hits}
        found |= {hit.id: amount for hit, amount in page.hits}
        if not page.has_more:
            break
    assert sum(found.values()) == page.total - page.unlisted
    return found


def shown(installation, bot, figure, scope=None):
    page = installation.history.counted_in(bot, Figure(figure), scope or Scope(today()), 0, 9, by="Ada")
    return [hit.text for hit, _ in page.hits]


def test_lists_agree_with_counts_before_and_after_a_roll_up(installation, tmp_path, mock, monkeypatch):
    bot = add_charity(installation, tmp_path, mock, time_zone=ZONE.key)
    midnight = datetime.combine(today(), datetime.min.time(), ZONE)

    class BeforeMidnight(datetime):
        @classmethod
        def now(cls, zone):
            return midnight - timedelta(seconds=1)

    with monkeypatch.context() as patch:
        patch.setattr(turn_writing, "datetime", BeforeMidnight)
        late, send = converse(installation, bot, HOURS)
    send(PERSON)
    done, left, missed, rated = (
        converse(installation, bot, *texts)[0]
        for texts in ((DONATE, "$5", "yes"), (HOURS, DONATE), (HOURS, "qzvrk", "plmmx"), ("qzvrk", HOURS))
    )
    lost = lose_outcome(installation, bot, mock)
    installation.feedback.give(bot, rated.id, rated.token, 2, 1)
    installation.analytics.roll_up()
    installation.feedback.give(bot, rated.id, rated.token, 2, -1)
    [action] = installation.history.read(bot, lost.id, 0, 9, by="Ada").actions
    installation.hand_offs.settle(bot, action["key"], "done", "ada")
    expire_tasks(installation)
    yesterday = Scope(today() - timedelta(1), today() - timedelta(1))

    for _ in range(2):
        figures = {
            "resolved": {done.id: 1, rated.id: 1},
            "unresolved": {left.id: 1, missed.id: 1},
            "with_person": {late.id: 1, lost.id: 1},
            "out_of_scope": {missed.id: 2, rated.id: 1},
            "tasks_done": {done.id: 1, lost.id: 1},
            "tasks_dropped": {left.id: 1},
            "thumbs_up": {},
            "thumbs_down": {rated.id: 1},
        }
        assert {name: listed(installation, bot, name) for name in figures} == figures
        assert listed(installation, bot, "tasks_dropped", of="donate", asked="amount", ending="left")
        assert not listed(installation, bot, "tasks_dropped", of="donate", asked="confirmation")
        assert listed(installation, bot, "messages")[late.id] == 2
        assert shown(installation, bot, "tasks_dropped") == [DONATE]
        assert shown(installation, bot, "tasks_done") == ["yes", "yes"]
        assert shown(installation, bot, "with_person", yesterday) == [HOURS]
        for name in ("conversations", "messages", "with_person"):
            assert listed(installation, bot, name, yesterday) == {late.id: 1}
        assert late.id not in listed(installation, bot, "conversations", Scope(today()))
        assert listed(installation, bot, "hand_offs", Scope(today()), of="request") == {late.id: 1}
        assert installation.analytics.report(bot, 7).total.resolved_rate == 2 / 6
        installation.analytics.roll_up()

    unmerged, _ = converse(installation, bot, "qzvrk")
    with installation.database.write() as c:
        for gone in (missed, unmerged):
            retention.remove(c, gone.id)
    for _ in range(2):
        page = installation.history.counted_in(bot, Figure("out_of_scope"), Scope(today()), 0, 9, by="Ada")
        assert (page.total, page.unlisted, [hit.text for hit, _ in page.hits]) == (4, 3, ["qzvrk"])
        installation.analytics.roll_up()
