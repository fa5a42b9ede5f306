import pytest

from draft_bots import add_draft, labels, rows, sound_draft
from parlance.bot.definition import Example, Intent
from parlance.errors import ConflictError, ParlanceError
from parlance.store import bots
from parlance.store.draft import test_examples
from parlance.store.release import switches


@pytest.fixture
def bot(installation, tmp_path):
    return add_draft(installation, tmp_path / "bot")


def merge(installation, bot, name, target, keep=None, drop_labels=False):
    seen = installation.intents.show(bot, name).whole_stamp
    return installation.intents.merge(
        bot, name, target, keep=keep, drop_labels=drop_labels, seen=seen, by="ada"
    )


def delete(installation, bot, name, keep_examples=False):
    seen = installation.intents.show(bot, name).whole_stamp
    return installation.intents.delete(bot, name, keep_examples=keep_examples, seen=seen, by="ada")


@pytest.mark.parametrize(
    ("name", "examples", "told"),
    [
        ("fees", " ", "at least one example"),
        ("hours", "hi", "already an intent"),
        ("a\nb", "hi", "cannot name an intent"),
        ("fees", "hi\n[](x)", "Line 2"),
    ],
)
def test_an_intent_that_could_not_be_trained_is_not_created(installation, bot, name, examples, told):
    with pytest.raises(ParlanceError, match=told):
        installation.intents.create(bot, name, Intent(), examples, by="ada")
    assert set(sound_draft(installation, bot).intents) == {"pay", "hours", "branch"}


def test_the_second_editor_of_a_reply_gets_a_conflict(installation, bot):
    intents, seen = installation.intents, installation.intents.show(bot, "hours").stamp
    installation.examples.add(bot, "hours", "a new example is no conflict", by="bob")
    intents.change(bot, "hours", {"reply": "At ten."}, seen=seen, by="ada")
    with pytest.raises(ConflictError):
        intents.change(bot, "hours", {"reply": "At eight."}, seen=seen, by="bob")
    assert intents.show(bot, "hours").intent.reply == "At ten."


def test_examples_buttons_tests_and_switches_follow_a_rename(installation, bot):
    ids = {row.id for row in rows(installation, bot, "pay").values()}
    installation.switches.switch_off(bot, "pay", "Back soon.", by="ada")
    with installation.database.write() as c:
        test_examples.save(c, bots.bot_id(c, bot), [Example(text="wire it", intent="pay")])
    installation.intents.rename(bot, "pay", "ödeme", by="ada")
    installation.intents.rename(bot, "hours", "saat", by="ada")
    draft = sound_draft(installation, bot)
    assert {row.id for row in rows(installation, bot, "ödeme").values()} == ids
    assert draft.intents["saat"].response.payloads == {"Pay now": '/ödeme{"amount": "5"}'}
    assert draft.intents["ödeme"].task.slots["source"].response.payloads == {"Help": "/saat"}
    assert (draft.tests["paying"].turns[0].task, draft.test_examples[0].intent) == ("ödeme", "ödeme")
    with installation.database.read() as c:
        assert "ödeme" in {switch.task for switch in switches.listing(c, bots.bot_id(c, bot))}
    with pytest.raises(ConflictError, match="Merge"):
        installation.intents.rename(bot, "saat", "branch", by="ada")


def test_a_merge_loses_no_answer_or_label_unless_told_to(installation, bot):
    before = installation.editing.draft(bot)
    with pytest.raises(ConflictError, match="whose answer stays"):
        merge(installation, bot, "pay", "branch")
    with pytest.raises(ConflictError, match="no slot for"):
        merge(installation, bot, "pay", "branch", keep="source")
    assert installation.editing.draft(bot) == before

    placed = merge(installation, bot, "pay", "branch", keep="source", drop_labels=True)
    draft = sound_draft(installation, bot)
    assert (placed.count, placed.labels_dropped) == (5, 2)
    assert draft.intents["branch"] == before.intents["pay"].model_copy(update={"domain": "branches"})
    assert draft.tests["paying"].turns[0].task == "branch"
    assert labels(rows(installation, bot, "branch")["pay 5 dollars"].example) == [("5 dollars", "amount")]


@pytest.mark.parametrize(("keep", "off"), [("source", {"pay", "hours"}), ("target", {"pay"})])
def test_a_switch_goes_where_its_task_goes_in_a_merge(installation, bot, keep, off):
    installation.switches.switch_off(bot, "pay", "", by="ada")
    merge(installation, bot, "pay", "hours", keep=keep)
    with installation.database.read() as c:
        assert {switch.task for switch in switches.listing(c, bots.bot_id(c, bot))} == off


def test_a_merge_into_an_intent_with_no_answer_brings_the_answer_along(installation, bot):
    installation.intents.create(bot, "times", Intent(), "opening hours\nclosing time", by="ada")
    placed = merge(installation, bot, "hours", "times", keep="target")
    assert (placed.count, placed.known) == (3, 1)
    assert sound_draft(installation, bot).intents["times"].reply == "We open at nine."


def test_deleting_stops_for_unseen_examples_and_for_buttons_that_lead_there(installation, bot):
    seen = installation.intents.show(bot, "branch").whole_stamp
    installation.examples.add(bot, "branch", "just written", by="bob")
    with pytest.raises(ConflictError, match="changed after"):
        installation.intents.delete(bot, "branch", keep_examples=False, seen=seen, by="ada")
    with pytest.raises(ConflictError, match="button 'Pay now' of 'hours'"):
        delete(installation, bot, "pay")


def test_a_deleted_intent_can_leave_its_examples_out_of_scope_and_names_its_tests(installation, bot):
    seen = installation.intents.show(bot, "hours").stamp
    installation.intents.change(bot, "hours", {"payloads": {}}, seen=seen, by="ada")
    assert delete(installation, bot, "pay") == ["paying"]
    assert delete(installation, bot, "branch", keep_examples=True) == []
    assert list(sound_draft(installation, bot).intents) == ["hours"]
    assert len(rows(installation, bot, None)) == 5
