import pytest

from draft_bots import add_draft
from parlance.errors import ConflictError
from parlance.services.drafts import approvals


@pytest.fixture
def bot(installation, tmp_path):
    return add_draft(installation, tmp_path / "bot")


def pairs(installation, bot, words=""):
    return {row.pair.query: row for row in installation.replies.find(bot, words, 0, 50)}


def test_added_queries_are_masked_and_a_figure_still_waits_for_approval(installation, bot):
    queries = "Şaka yap\nmy card is 4111 1111 1111 1111"
    assert installation.replies.add(bot, queries, "Not today. It costs $3.", approve=True, by="ada") == 2
    assert pairs(installation, bot, "SAKA today")["Şaka yap"].waiting == ("It costs $3.",)
    assert "4111 1111" not in installation.editing.draft(bot).model_dump_json()


def test_a_sentence_keeps_its_approval_only_while_a_reply_has_it(installation, bot):
    found = pairs(installation, bot)
    installation.replies.delete(bot, [found["tell me a joke"].id], by="ada")
    assert installation.editing.draft(bot).approved == ("Ask me about money.", "I cannot joke.")
    installation.replies.delete(bot, [found["make me laugh"].id], by="ada")
    assert installation.editing.draft(bot).approved == ("Ask me about money.",)


def test_rewording_changes_every_query_of_the_reply_and_a_second_editor_gets_a_conflict(installation, bot):
    joke = pairs(installation, bot)["tell me a joke"]
    assert installation.replies.reword(bot, joke.id, "I cannot joke. Sorry.", approve=False, by="ada") == 2
    with pytest.raises(ConflictError):
        installation.replies.reword(bot, joke.id, "No.", approve=False, by="bob")
    laugh = pairs(installation, bot)["make me laugh"]
    assert (laugh.pair.reply, laugh.waiting) == ("I cannot joke. Sorry.", ("Sorry.",))


def test_sentences_are_listed_a_stretch_of_pairs_at_a_time_and_a_search_reaches_all(
    installation, bot, monkeypatch
):
    def listed(number, words="", approved=True):
        found = installation.approvals.sentence_page(
            bot, number, words, approved=approved, offset=0, limit=50
        )
        return {each.text: each.reasons for each in found.sentences}, found.has_older

    monkeypatch.setattr(approvals, "PAIRS_A_WINDOW", 1)
    assert listed(0, approved=False) == ({"The fee is $5.": {"figure": ["$5"]}, "Have a good day.": {}}, True)
    assert listed(2) == ({"I cannot joke.": {}, "Ask me about money.": {}}, False)
    assert listed(0, "CANNOT")[0] == {"I cannot joke.": {}}


def test_approval_is_audited_without_quoting_the_sentence(installation, bot):
    installation.approvals.withdraw(bot, ["I cannot joke."], by="ada")
    [sentence] = [each for each in installation.approvals.sentences(bot) if each.text == "I cannot joke."]
    entry = installation.audit.entries(bot)[0]
    assert (entry.actor, entry.action, entry.subject) == ("ada", "withdrew sentences", sentence.id)
