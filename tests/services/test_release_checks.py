import pytest

from parlance.bot.definition import ConversationTest, Example
from parlance.errors import ConflictError, ParlanceError
from parlance.services.versions.findings import ExamplesScored, Replayed
from parlance.services.versions.releases import RegressionError
from parlance.store.chat.conversations import conversations
from parlance.store.release import parts
from shop_versions import GREET, HOURS, ORDER, add_shop, chat, packed, shop
from trained_once import add_version

UNSEEN = (
    Example(text="what time do you open", intent="hours"),
    Example(text="hi, good morning", intent="greet"),
)


def test_a_broken_conversation_test_stops_a_publish_until_a_reason_is_given(installation):
    bot, releases = add_shop(installation, shop(), shop(confused=True)), installation.releases
    with pytest.raises(RegressionError, match=r"fails 1 of the conversation tests.*hours are told"):
        releases.publish(bot, 2, by="tests")
    with pytest.raises(RegressionError):
        releases.start_canary(bot, 2, 10, by="tests")
    with pytest.raises(ParlanceError, match="one line"):
        releases.publish(bot, 2, reason=" ", by="tests")
    assert (releases.current(bot).version, releases.canary(bot)) == (1, None)

    releases.publish(bot, 2, by="bo", reason="Agreed with the branch")
    entry = installation.audit.entries(bot)[0]
    assert (entry.actor, entry.subject) == ("bo", "version 2, despite a regression, Agreed with the branch")


def test_a_rollback_is_not_stopped_by_the_regression_that_it_brings(installation):
    bot = add_shop(installation, shop(confused=True), shop())
    installation.releases.publish(bot, 2, by="tests")
    with pytest.raises(RegressionError):
        installation.releases.publish(bot, 1, by="tests")
    assert installation.releases.rollback(bot, by="tests") == 1


def test_a_test_that_fails_on_both_versions_is_shown_and_stops_nothing(installation):
    tests = {"wishful": ConversationTest(turns=[{"customer": HOURS, "says": "never close"}])}
    bot, seen = add_shop(installation, shop(), shop("We open at ten.", tests=tests)), []
    installation.releases.publish(bot, 2, on_checked=seen.append, by="tests")
    assert [(test.name, test.passed_before) for test in seen[0].findings.tests.failed] == [("wishful", False)]


def test_lost_test_examples_stop_a_publish_and_are_never_trained_on(installation):
    bot = add_shop(installation, shop(), shop(confused=True, tests={}, test_examples=UNSEEN))
    with pytest.raises(RegressionError, match="clearly wrong on 2 of the test examples"):
        installation.releases.publish(bot, 2, by="tests")
    trained = installation.models.get(bot, add_version(installation, bot)).bundle
    assert trained.definition.test_examples == UNSEEN
    assert not {example.text for example in UNSEEN} & set(trained.nlu.classifier.exact_matches)


@pytest.mark.parametrize(
    ("total", "lost", "gained", "clearly", "regressed"),
    [
        (20, 2, 0, 0, False),
        (20, 3, 0, 0, True),
        (500, 19, 4, 0, False),
        (500, 20, 4, 0, True),
        (500, 1, 9, 1, True),
    ],
)
def test_borderline_examples_count_only_when_the_losses_outweigh_the_gains(
    total, lost, gained, clearly, regressed
):
    assert bool(ExamplesScored(total, total - lost, lost, gained, clearly, ()).regression) == regressed


def test_changed_answers_regress_only_when_many_messages_fall_out_of_scope():
    found = [
        Replayed(100, 100, 0, 0),
        Replayed(100, 20, 20, 0),
        Replayed(12, 9, 9, 0),
        Replayed(100, 21, 21, 0),
    ]
    assert [bool(each.regression) for each in found] == [False, False, False, True]


def test_recent_messages_are_replayed_and_go_with_their_conversation(installation):
    bot, comparisons = add_shop(installation, shop(), shop("We open at ten.")), installation.comparisons
    send = chat(installation, bot)
    for text in (HOURS, GREET, HOURS, "opening hours", ORDER, "3"):
        id = send(text)["id"]

    found = comparisons.run(bot, 2, by="tests")
    [change] = comparisons.changed_answers(bot, found.summary, by="bo")
    assert change.messages == {HOURS: 2, "opening hours": 1}
    assert (change.before.says, change.after.says) == ("We open at nine.", "We open at ten.")
    assert (found.findings.replay.total, found.summary.regressed) == (4, False)
    assert installation.audit.entries(bot, actor="bo")[0].action == "read replayed messages"
    assert send("yes")["said"] == "Ordered."

    with installation.database.write() as c:
        c.execute(conversations.delete().filter_by(id=id))
    assert comparisons.changed_answers(bot, found.summary, by="tests") == []


def test_any_two_versions_are_compared_in_their_data(installation):
    bot = add_shop(installation, shop(), shop("We open at ten."), shop(confused=True))
    intents, examples = installation.comparisons.run(bot, 3, against=2, by="tests").findings.data
    [field] = intents.things[0].fields
    assert (field.name, field.before, field.after) == ("reply", "We open at ten.", "We open at nine.")
    assert str(examples) == "examples: 10 changed"
    assert installation.comparisons.find(bot, 3, 2).findings.data == (intents, examples)


def test_a_check_that_was_read_stands_until_the_tests_or_the_live_version_change(installation):
    bot, releases = add_shop(installation, shop(), shop("We open at ten."), shop()), installation.releases
    second, third = (installation.comparisons.run(bot, number, by="tests").summary.id for number in (2, 3))
    with pytest.raises(ConflictError, match="out of date"):
        releases.publish(bot, 3, check=second, by="tests")
    releases.publish(bot, 2, check=second, by="tests")
    with pytest.raises(ConflictError, match="out of date"):
        releases.publish(bot, 3, check=third, by="tests")
    third = installation.comparisons.run(bot, 3, by="tests").summary.id
    installation.test_examples.add(bot, "hours", ["open late?"], by="tests")
    with pytest.raises(ConflictError, match="out of date"):
        releases.publish(bot, 3, check=third, by="tests")


def test_a_damaged_live_version_can_be_replaced_but_a_damaged_candidate_cannot_be_forced(installation):
    bot, seen = add_shop(installation, shop(), shop("We open at ten.")), []
    with installation.database.write() as c:
        first = parts.parts.c.sha256 == packed(shop()).manifest["parts"]["corpus.json"]
        c.execute(parts.parts.update().where(first).values(content=b"{"))
    installation.releases.publish(bot, 2, on_checked=seen.append, by="tests")
    assert "The live version will not load" in seen[0].findings.notes[0]
    with pytest.raises(ConflictError, match="corrupt"):
        installation.releases.publish(bot, 1, reason="I insist", by="tests")


def test_test_examples_keep_to_known_intents_and_to_their_own_bot(installation):
    bot, other, tests = (
        add_shop(installation, shop()),
        add_shop(installation, shop()),
        installation.test_examples,
    )
    assert tests.add(bot, "order", ["[3](count) cakes", "", "[3](count) cakes"], "ada") == 1
    for intent, line, cause in (
        ("ordre", "cakes", "Did you mean 'order'"),
        ("order", "[3](size) cakes", "nknown slot"),
        (None, "3 cakes", "already expects order"),
    ):
        with pytest.raises(ParlanceError, match=cause):
            tests.add(bot, intent, [line], "ada")
    ids = list(tests.listing(bot, 10).examples)
    assert (tests.remove(other, ids, "ada"), tests.remove(bot, ids, "ada")) == (0, 1)
