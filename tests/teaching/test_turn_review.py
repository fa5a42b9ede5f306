"""Review of replies inside tasks, and what a label there teaches. The replies are model-written."""

import pytest

from parlance.errors import ConflictError, ParlanceError
from parlance.services.privacy.subject_data import DataSubject
from repair_bot import (
    AT_BUDGET,
    AT_PART,
    AT_READ_BACK,
    AT_RIDER,
    BOT,
    HOURS,
    chat,
    label,
    train_and_publish,
    words_of,
)
from stored_data import stored

LEAVING, AGREEING, NAMING = (
    "that grommit can go to the moon",
    "onward we go then",
    "these days it is only sunny that has been getting around on it if you must know",
)


def waiting(shop):
    return {each.latest.text: each for each in shop.turn_review.queue(BOT, by="Bo")}


def answer_to(shop, earlier, text):
    return chat(shop, *earlier)[1](text)


def test_missed_turns_are_understood_once_labelled_and_trained(shop):
    turns = [(AT_BUDGET, LEAVING), (AT_READ_BACK, AGREEING), (AT_RIDER, NAMING)]
    before = [answer_to(shop, *turn)["task"]["awaiting"] for turn in turns]
    assert before == ["budget", "confirmation", "rider"]
    label(shop, LEAVING, "cancel")
    label(shop, AGREEING, "affirm")
    label(shop, NAMING, "inform", rider="Sunny")
    assert not waiting(shop)

    train_and_publish(shop)
    left, agreed, named = (answer_to(shop, *turn) for turn in turns)
    assert (left["task"], "dropped" in words_of(left)) == (None, True)
    assert words_of(agreed) == "Booked."
    assert named["task"]["slots"]["rider"] == "sunny"
    assert answer_to(shop, AT_PART, "that grommit can go to the moon then")["task"] is None


def test_a_marked_value_leaves_the_intent_classifier_as_it_was(shop):
    chat(shop, *AT_RIDER, NAMING)
    label(shop, NAMING, "inform", rider="sunny")
    old, new = (shop.models.get(BOT, version).parse(NAMING) for version in (1, train_and_publish(shop)))
    assert (new.ranking, new.scope_score) == (old.ranking, old.scope_score)
    assert [entity.text for entity in new.entities_for("book_repair")] == ["sunny"]


def test_no_label_makes_a_condition_consent(shop):
    chat(shop, *AT_READ_BACK, text := "yes if it is ready")
    label(shop, text, "affirm")
    train_and_publish(shop)
    assert answer_to(shop, AT_READ_BACK, text)["task"] is not None


def test_only_replies_that_got_nowhere_wait_and_repeats_are_one_row(shop):
    chat(shop, "sing a song", *AT_PART, "one moment", HOURS, "brakes", "Ann", "£900", "£40", "£10", "yes")
    chat(shop, *AT_BUDGET, LEAVING)
    chat(shop, *AT_BUDGET, latest := "That grommit can go to the moon!")
    chat(shop, *AT_READ_BACK, AGREEING)
    found = waiting(shop)
    assert [(text, each.conversations) for text, each in found.items()] == [
        (latest, 2),
        (AGREEING, 1),
        (HOURS, 1),
    ]
    assert (found[latest].latest.question, found[latest].was_not_understood) == ("What is your budget?", True)
    assert found[latest].slots[0] == "budget"
    assert found[AGREEING].latest.question.startswith("Repair the brakes for Ann")
    assert ("skip" in found[latest].acts, "skip" in found[AGREEING].acts) == (True, False)
    assert shop.audit.entries(BOT)[0].action == "read Review"


def test_a_reply_that_ends_in_the_offer_of_a_person_waits_unless_it_is_a_stock_phrase(shop):
    for text in ("I don't know", unusual := "i have no earthly way of knowing that"):
        assert "talk to a person" in words_of(answer_to(shop, AT_BUDGET, text))
    assert list(waiting(shop)) == [unusual]


def test_a_label_holds_the_masked_text_and_a_secret_never_waits(shop):
    chat(shop, *AT_BUDGET, "my zebra at zed@example.com has the purse")
    chat(shop, "collect my bike", "chain", "QX71", "hunter two I think")
    [text] = waiting(shop)
    label(shop, text, "cannot_provide")
    [turn] = shop.editing.draft(BOT).labelled_turns
    assert (turn.text.startswith("my zebra at •"), "zed@" in stored(shop)) == (True, False)


@pytest.mark.parametrize(
    ("act", "values", "problem"),
    [
        ("complaint", {}, "not an act of the context"),
        ("inform", {"rider": "Priya"}, "does not have the words"),
        ("inform", {"rider": "•••"}, "Masked words"),
        ("inform", {"ridr": "sunny"}, "Did you mean 'rider'"),
        ("inform", {"rider": "sunny", "part": "only sunny"}, "overlaps"),
        ("cancel", {"rider": "sunny"}, "cannot have labelled values"),
    ],
)
def test_a_label_that_cannot_be_is_refused(shop, act, values, problem):
    chat(shop, *AT_RIDER, NAMING)
    with pytest.raises(ParlanceError, match=problem):
        label(shop, NAMING, act, **values)
    assert list(waiting(shop)) == [NAMING]


def test_the_editor_is_told_of_a_value_that_its_list_lacks(shop):
    chat(shop, *AT_PART, "the stoppers")
    [note] = label(shop, "the stoppers", "inform", part="stoppers")
    assert "The list part lacks “stoppers”" in note


def test_the_first_reviewer_decides_and_a_removed_label_s_turn_waits_again(shop):
    review = shop.turn_review
    chat(shop, *AT_BUDGET, LEAVING)
    key = waiting(shop)[LEAVING].latest.key
    review.label(BOT, key, "cancel", by="Ada")
    with pytest.raises(ConflictError, match="no longer waits"):
        review.dismiss(BOT, key, by="Bo")
    assert review.remove(BOT, list(review.labelled(BOT)), by="Bo") == 1
    assert list(waiting(shop)) == [LEAVING]


def test_a_dismissal_holds_for_repeats_until_its_conversation_is_erased(shop):
    id, _ = chat(shop, *AT_BUDGET, LEAVING)
    shop.turn_review.dismiss(BOT, waiting(shop)[LEAVING].latest.key, by="Bo")
    chat(shop, *AT_BUDGET, LEAVING)
    assert not waiting(shop)
    shop.privacy.erase(BOT, DataSubject(id), by="Ada")
    assert list(waiting(shop)) == [LEAVING]
