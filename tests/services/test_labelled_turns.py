"""Labelled turns as a part of the draft: in files, through edits, in versions and under erasure."""

import json

import pytest

from command_line import run
from parlance.bot.definition import BotDefinition
from parlance.bot.diff import compare
from parlance.services.privacy.subject_data import DataSubject
from repair_bot import AT_PART, BOT, add_repair_bot, chat, label, train_and_publish, write_repair_bot
from stored_data import stored

TURNS = """
- task: book_repair
  context: value
  slot: rider
  question: Whose bike is it?
  text: the [chain](part) of [Kofi](rider), \\[really\\]
  act: inform
- {task: book_repair, context: value, slot: budget, text: bin it, act: cancel}
- {task: book_repair, context: read_back, text: crack on, act: affirm}
- {task: collect, context: read_back, text: pop it open, act: affirm}
"""
ZEBRA = "the zebrawick has the purse"


@pytest.fixture
def folder(installation, tmp_path):
    folder = write_repair_bot(tmp_path / "bot")
    (folder / "labelled_turns.yml").write_text(TURNS, encoding="utf-8")
    installation.editing.import_paths(BOT, [folder], by="tests")
    return folder


def outline(installation):
    turns = installation.editing.draft(BOT).labelled_turns
    return [(turn.task, turn.slot, *(span.entity for span in turn.entities)) for turn in turns]


def test_a_definition_without_any_is_stored_as_it_always_was():
    keys = ["settings", "intents", "examples", "entities", "pairs", "approved", "tests", "test_examples"]
    assert list(json.loads(BotDefinition().model_dump_json())) == keys


def test_they_survive_an_export_and_a_second_import_replaces_a_label(installation, folder, tmp_path):
    editing, before = installation.editing, installation.editing.draft(BOT)
    assert before.labelled_turns[0].text == "the chain of Kofi, [really]"
    editing.export(BOT, tmp_path / "out", by="tests")
    editing.import_paths("copy", [tmp_path / "out"], by="tests")
    assert editing.draft("copy").labelled_turns == before.labelled_turns
    assert "labelled turns" in " ".join(editing.export(BOT, tmp_path / "out.xlsx", "xlsx", by="tests"))

    (folder / "labelled_turns.yml").write_text(TURNS.replace("act: cancel", "act: skip"), encoding="utf-8")
    assert editing.import_paths(BOT, [folder], by="tests").summary() == {"updated": "1 labelled turn"}
    [difference] = compare(before, editing.draft(BOT))
    assert (str(difference), difference.things[0].name) == (
        "labelled turns: 1 changed",
        "book_repair > budget: bin it",
    )


def test_they_follow_a_task_and_its_slots(installation, folder):
    installation.intents.rename(BOT, "book_repair", "repair", by="Bo")
    shown = installation.tasks.show(BOT, "repair")
    slots = {"owner": shown.task.slots["rider"], "budget": shown.task.slots["deposit"]}
    task = shown.task.model_copy(update={"slots": slots, "confirm": "Repair it?"})
    # The old budget goes, and the deposit takes its name.
    kept = {"rider": "owner", "deposit": "budget"}
    installation.tasks.save(BOT, "repair", task, kept, drop_labels=True, seen=shown.stamp, by="Bo")
    assert outline(installation) == [("repair", "owner", "owner"), ("repair", None), ("collect", None)]

    installation.tasks.delete(BOT, "repair", seen=installation.tasks.show(BOT, "repair").stamp, by="Bo")
    assert outline(installation) == [("collect", None)]
    seen = installation.intents.show(BOT, "collect").whole_stamp
    installation.intents.delete(BOT, "collect", keep_examples=False, seen=seen, by="Bo")
    assert outline(installation) == []


@pytest.mark.parametrize(("keep", "left"), [("source", ["pop it open"]), ("target", ["bin it", "crack on"])])
def test_a_merge_keeps_those_of_the_task_that_stays(installation, folder, keep, left):
    seen = installation.intents.show(BOT, "collect").whole_stamp
    installation.intents.merge(BOT, "collect", "book_repair", keep=keep, drop_labels=True, seen=seen, by="Bo")
    turns = installation.editing.draft(BOT).labelled_turns
    assert [(turn.task, turn.text) for turn in turns if not turn.entities] == [
        ("book_repair", t) for t in left
    ]


def test_an_import_that_takes_a_slot_away_says_that_its_turns_go(installation, folder):
    (folder / "labelled_turns.yml").unlink()
    file = folder / "intents" / "shop.yml"
    file.write_text(file.read_text().replace("budget", "ceiling"))
    assert (
        installation.editing.import_paths(BOT, [folder], by="tests").summary()["removed"] == "1 labelled turn"
    )


def test_a_version_and_a_backup_hold_them(installation, folder, tmp_path):
    review, before = installation.turn_review, installation.editing.draft(BOT).labelled_turns
    version = train_and_publish(installation)
    assert run("backup", tmp_path / "backup.zip").exit_code == 0
    for restore in (
        lambda: installation.version_data.restore(BOT, version, "Bo", discard=True),
        lambda: run("restore", tmp_path / "backup.zip", "--replace"),
    ):
        assert review.remove(BOT, list(review.labelled(BOT)), by="Bo") == len(before)
        restore()
        assert installation.editing.draft(BOT).labelled_turns == before


def test_an_erasure_takes_them_from_the_draft_and_from_whatever_quotes_a_version(installation, tmp_path):
    add_repair_bot(installation, tmp_path / "bot")
    id, _ = chat(installation, *AT_PART, ZEBRA)
    label(installation, ZEBRA, "cannot_provide")
    installation.intents.rename(BOT, "book_repair", "repair", by="Bo")
    holder = train_and_publish(installation)
    assert ZEBRA in str(installation.comparisons.run(BOT, holder, "Ada", against=1))
    exported = installation.privacy.export(BOT, DataSubject(id), by="Ada")
    assert exported["labelled_turns"] == [{"task": "repair", "text": ZEBRA, "act": "cannot_provide"}]

    erased = installation.privacy.erase(BOT, DataSubject(id), by="Ada")
    assert (erased.what.endswith("and 1 labelled turn"), erased.versions) == (True, [holder])
    assert installation.editing.draft(BOT).labelled_turns == ()
    again = installation.comparisons.run(BOT, holder, "Ada", against=1)
    assert ("labelled turns" in str(again), ZEBRA in str(again)) == (True, False)
    train_and_publish(installation)
    installation.pruning.prune(BOT, [holder], by="Ada")
    installation.privacy.scrub()
    assert "zebrawick" not in stored(installation)
