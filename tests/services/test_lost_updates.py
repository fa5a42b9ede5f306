"""No import or stale form loses work without saying so."""

import pytest
from openpyxl import load_workbook

from draft_bots import add_draft, rows
from foreign_bots import write
from parlance.errors import ConflictError
from parlance.services.drafts.examples import AllMatching
from parlance.store.draft.examples import Query


@pytest.fixture
def bot(installation, tmp_path):
    return add_draft(installation, tmp_path / "bot")


@pytest.fixture
def load(installation, bot, tmp_path):
    folders = (tmp_path / str(number) for number in range(99))
    return lambda files: installation.editing.import_paths(bot, [write(next(folders), files)], by="ada")


def answer(installation, bot, name, **fields):
    installation.intents.change(bot, name, fields, seen=installation.intents.show(bot, name).stamp, by="bob")


def test_a_bot_yml_adds_to_the_actions_and_kept_words_and_the_report_names_them(installation, bot, load):
    outcome = load({"bot.yml": "keep_words: [BACS]\nactions: {refund: {url: 'https://bank.example/r'}}"})
    assert outcome.summary() == {"added": "1 action", "updated": "1 setting"}
    assert outcome.details == ("Settings: changed keep_words; added actions > refund > url.",)
    outcome = load({"bot.yml": "actions: {pay: {url: 'https://bank.example/v2?key=k'}}"})
    assert (outcome.overwritten, outcome.details) == (
        {"action": ["pay"]},
        ("Settings: changed actions > pay > url.",),
    )
    settings = installation.editing.draft(bot).settings
    assert (list(settings.actions), settings.actions["pay"].timeout) == (["pay", "refund"], 5)
    assert settings.keep_words == ("IBAN", "BACS")


def test_an_intent_without_an_answer_keeps_the_drafts_and_a_replaced_one_names_its_losses(
    installation, bot, load
):
    task = installation.editing.draft(bot).intents["pay"].task
    outcome = load(
        {"intents/payments.yml": "pay: {hand_off: true}", "intents/branches.yml": "hours: {reply: Ten.}"}
    )
    assert installation.editing.draft(bot).intents["pay"].task == task
    assert outcome.details == (
        "Intent hours: removed title, variants, buttons, payloads > Pay now; changed reply.",
        "Intent pay: added hand_off.",
    )


def test_a_sheets_rows_add_to_a_list_and_spare_its_edits(installation, bot, load):
    sheet = "entity,value,synonyms,pattern,fuzzy\naccount,pension,,,\naccount,isa,,,"
    load({"lists.csv": sheet})
    installation.entities.add_values(bot, "account", "isa: tax free", by="bob")
    outcome = load({"lists.csv": sheet.replace("pension,", "pension,sipp").replace("isa,", "isa,cash isa")})
    values = installation.editing.draft(bot).entities["account"].values
    assert list(values) == ["checking", "savings", "joint", "pension", "isa"]
    assert (values["pension"], values["isa"]) == (("sipp",), ("tax free",))
    assert ["own value 'isa'" in remark.what for remark in outcome.remarks] == [True]


def test_an_exported_workbook_brings_back_only_the_cells_that_were_edited_in_it(installation, bot, tmp_path):
    installation.editing.export(bot, file := tmp_path / "bot.xlsx", "xlsx", by="ada")
    answer(installation, bot, "hours", reply="We open at ten.", title="see the hours")
    installation.entities.add_values(bot, "account", "pension\njoint: shared", by="bob")
    book, edits = load_workbook(file), {"see our hours": "read our hours", "send money": "pay someone"}
    for cell in (cell for cells in book["Examples"].rows for cell in cells if cell.value in edits):
        cell.value = edits[cell.value]
    book.save(file)
    outcome = installation.editing.import_paths(bot, [file], by="ada")
    draft = installation.editing.draft(bot)
    assert (draft.intents["hours"].reply, draft.intents["hours"].title) == (
        "We open at ten.",
        "see the hours",
    )
    assert draft.entities["account"].values["joint"] == ("shared",)
    assert outcome.details == ("Intent pay: changed title.",)


def test_an_export_in_between_does_not_let_another_sheet_overwrite_an_edit(installation, bot, load, tmp_path):
    sheet = "text,intent,answer\nbye,leave,Goodbye."
    load({"rows.csv": sheet})
    answer(installation, bot, "leave", reply="See you.")
    installation.editing.export(bot, tmp_path / "bot.xlsx", "xlsx", by="ada")
    assert load({"rows.csv": sheet.replace("Goodbye", "Farewell")}).changes == {}


def reword(installation, bot):
    row = rows(installation, bot, "branch")["100% sure"]
    installation.examples.change(bot, row.id, "100% Sure", [], seen=row.stamp, by="bob")


def add_test_example(installation, bot):
    installation.test_examples.add(bot, "branch", ["nearest branch"], "bob")


@pytest.mark.parametrize("colleague", [reword, add_test_example])
def test_merge_and_delete_notice_a_colleagues_change(installation, bot, colleague):
    seen = installation.intents.show(bot, "branch").whole_stamp
    colleague(installation, bot)
    with pytest.raises(ConflictError, match="changed after"):
        installation.intents.delete(bot, "branch", keep_examples=False, seen=seen, by="ada")
    with pytest.raises(ConflictError, match="changed after"):
        installation.intents.merge(
            bot, "branch", "hours", keep="target", drop_labels=False, seen=seen, by="ada"
        )


def test_a_merge_does_not_replace_an_answer_that_has_changed_unseen(installation, bot):
    intents = installation.intents
    seen = {
        "seen": intents.show(bot, "branch").whole_stamp,
        "seen_answers": intents.overview(bot).answers_stamp,
    }
    answer(installation, bot, "hours", reply="We open at ten.")
    with pytest.raises(ConflictError, match="The answer of 'hours'"):
        intents.merge(bot, "branch", "hours", keep="source", drop_labels=False, **seen, by="ada")
    intents.merge(bot, "branch", "hours", keep="target", drop_labels=False, **seen, by="ada")


def test_deleting_all_examples_or_a_list_notices_a_rewording(installation, bot, load):
    query = Query("branch", words="sure")
    everything = AllMatching(query, installation.examples.find(bot, query, 0, 1).stamp)
    reword(installation, bot)
    with pytest.raises(ConflictError, match="changed after"):
        installation.examples.delete(bot, everything, by="ada")
    installation.entities.create(bot, "town", pasted="Leeds", by="ada")
    seen = installation.entities.show(bot, "town", "", 0, 1)[0].whole_stamp
    installation.entities.add_values(bot, "town", "Leeds: LS1", by="bob")
    with pytest.raises(ConflictError, match="changed after"):
        installation.entities.delete(bot, "town", seen=seen, by="ada")
