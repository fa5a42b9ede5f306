"""Approval, and imports too large for one transaction. The sentences are model-written."""

import json
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import func, select

from command_line import run
from parlance.bot.definition import Pair
from parlance.bot.files import folder_export
from parlance.errors import BotFileError
from parlance.importers.pipeline.summary import Change
from parlance.services.drafts import pair_intake
from parlance.store import bots
from parlance.store.chat import conversations
from parlance.store.chat.conversations import Line
from parlance.store.draft import replies

ROWS = """query,reply
late,Sorry to hear that. I've refunded you.
fee,Sorry to hear that. The fee is $5.
who,"Ask Oluwaseun, you idiot."
"""


def listed(*options):
    return [json.loads(line) for line in run("sentences", "shop", "--json", *options).stdout.splitlines()]


@pytest.fixture
def rows(tmp_path):
    (tmp_path / "rows.csv").write_text(ROWS)
    return tmp_path / "rows.csv"


@pytest.fixture
def many(tmp_path, monkeypatch):
    """Writes files whose pairs take several transactions."""
    monkeypatch.setattr(replies, "AT_ONCE", 4)
    monkeypatch.setattr(pair_intake, "_REPORT_EVERY", 5)

    def write(numbers, last=""):
        lines = [f"q{n},Reply {'a' * n}." for n in numbers]
        (tmp_path / "many.csv").write_text("\n".join(["query,reply", *lines, last]))
        return [tmp_path / "many.csv"]

    return write


def stored(installation):
    with installation.database.read() as c:
        return [c.scalar(select(func.count()).select_from(t)) for t in (replies.pairs, replies.approvals)]


def test_bulk_approval_holds_back_and_says_how_many_and_why(installation, rows):
    result = run("import", "shop", rows, "--approve")
    assert result.stdout.endswith("\nAdded 3 reply pairs, 1 approved sentence.\n")
    assert "Held back 3 sentences" in result.stderr
    assert all(f"1 with {why}" in result.stderr for why in ("a figure", "a name", "abuse", "a claim"))
    assert installation.editing.draft("shop").approved == ("Sorry to hear that.",)
    assert "The fee is $5.  [figure: $5]" in run("sentences", "shop").stdout
    assert [each["text"] for each in listed("--reason", "claim")] == ["I've refunded you."]


def test_sentences_are_approved_by_name_and_a_withdrawn_one_stays_out_of_bulk_approval(installation, rows):
    run("import", "shop", rows)
    assert [(each["text"], each["uses"]) for each in listed("--limit", 1)] == [("Sorry to hear that.", 2)]
    assert run("approve", "shop", "--all").stdout == "Approved 1 sentence.\n"
    assert run("approve", "shop", listed("--reason", "figure")[0]["id"]).exit_code == 0
    assert run("withdraw", "shop", "Sorry to hear that.").stdout == "Withdrew 1 sentence.\n"
    for again in (run("approve", "shop", "--all"), run("import", "shop", rows, "--approve")):
        assert "1 whose approval was withdrawn" in again.stderr
    assert installation.editing.draft("shop").approved == ("The fee is $5.",)
    run("approve", "shop", "Sorry to hear that. The fee is $5.")
    assert [each["reasons"] for each in listed("--approved")] == [{}, {"figure": ["$5"]}]


def test_one_unknown_sentence_approves_none(installation, rows):
    run("import", "shop", rows)
    result = run("approve", "shop", "The fee is $5.", "The fee is $6.")
    assert (result.exit_code, installation.editing.draft("shop").approved) == (1, ())
    assert "'The fee is $6.'" in result.stderr


def test_a_folders_own_word_outranks_bulk_approval(installation, rows, tmp_path):
    (tmp_path / "bot/replies").mkdir(parents=True)
    (tmp_path / "bot/replies/a.yml").write_text(
        "- {reply: We open at 9., queries: [a], approved: true}\n"
        "- {reply: Sorry to hear that., queries: [b], approved: false}\n"
        "- {reply: We close at 5. Come by., queries: [c]}"
    )
    run("import", "shop", rows, tmp_path / "bot", "--approve")
    assert installation.editing.draft("shop").approved == ("Come by.", "We open at 9.")


def test_a_reworded_reply_keeps_the_approval_that_another_reply_needs(installation, rows, tmp_path):
    run("import", "shop", rows)
    run("approve", "shop", "Sorry to hear that.", "The fee is $5.")
    (tmp_path / "bot/replies").mkdir(parents=True)
    (tmp_path / "bot/replies/a.yml").write_text("- {reply: It is free., queries: [fee]}")
    assert "Removed 1 reply pair, 1 approved sentence." in run("import", "shop", tmp_path / "bot").stdout
    assert installation.editing.draft("shop").approved == ("Sorry to hear that.",)


def test_during_a_large_import_others_write_at_once_and_see_none_of_it(installation, many):
    editing, seen = installation.editing, []
    editing.import_paths("a", many([1]), by="tests")

    def meanwhile(stage, done, total):
        with closing(sqlite3.connect(installation.home / "parlance.db", timeout=0)) as other:
            other.execute("BEGIN IMMEDIATE")
        seen.append((len(editing.draft("a").pairs), stored(installation)[0] > 1))

    editing.import_paths("a", many(range(1, 21)), approve=True, progress=meanwhile, by="tests")
    assert seen == [(1, True)] * 4
    assert [pair.query for pair in editing.draft("a").pairs] == [f"q{n}" for n in range(1, 21)]


@pytest.mark.parametrize("bot", ["a", "new"])
def test_a_large_import_that_fails_late_leaves_nothing(installation, many, bot):
    installation.editing.import_paths("a", many([1]), approve=True, by="tests")
    with pytest.raises(BotFileError, match="the reply is empty"):
        installation.editing.import_paths(
            bot, many(range(2, 30), "last,"), approve=True, replace=True, by="tests"
        )
    assert stored(installation) == [1, 1]
    assert [
        (each.name, len(installation.editing.draft("a").pairs)) for each in installation.editing.bots()
    ] == [("a", 1)]


def test_replacing_clears_away_the_old_pairs_and_those_of_a_killed_import(installation, many):
    installation.editing.import_paths("a", many(range(1, 31)), approve=True, by="tests")
    with installation.database.write() as c:
        for hours in (0, 7):  # One import is still running.
            then = datetime.now(UTC) - timedelta(hours=hours)
            replies.fill(c, replies.open_batch(c, then), [Pair(query="a", reply="b")], [], then)
    changes = installation.editing.import_paths("a", many(range(26, 36)), replace=True, by="tests").changes
    assert changes == {"reply pair": Change(5, 0, 25), "approved sentence": Change(0, 0, 30)}
    assert stored(installation) == [11, 0]


def test_what_agents_answered_is_imported_once_and_unapproved(installation):
    now = datetime.now(UTC)
    for bot, answer in (("shop", "It is blocked."), ("other", "Not this one.")):
        installation.editing.create(bot, "blank", by="tests")
        with installation.database.write() as c:
            owner = {"bot_id": bots.bot_id(c, bot), "token_digest": "", "trusted": False, "state": ""}
            conversations.create(c, id=bot, created_at=now, **owner)
            conversations.add_lines(c, bot, [Line("customer", "card ••••"), Line("agent", answer)], now)
    assert run("import", "shop", "--hand-offs", "--approve").exit_code == 2
    assert run("import", "shop", "--hand-offs").stdout == "Added 1 reply pair.\n"
    assert run("import", "shop", "--hand-offs").stdout.startswith("Nothing changed")
    draft = installation.editing.draft("shop")
    assert (draft.pairs, draft.approved) == ((Pair(query="card ••••", reply="It is blocked."),), ())


def test_secrets_in_imported_pairs_are_masked_and_the_banks_own_iban_is_not(installation, tmp_path):
    iban = "Pay into GB82 WEST 1234 5698 7654 32."
    (tmp_path / "rows.csv").write_text(
        f"query,reply\nmy pin is 4821,Do not share it.\nwhich card,It is 4111 1111 1111 1111.\nwhere,{iban}\n"
    )
    installation.editing.import_paths("shop", [tmp_path / "rows.csv"], by="tests")
    assert {pair.query: pair.reply for pair in installation.editing.draft("shop").pairs} == {
        "my pin is ••••": "Do not share it.",
        "which card": "It is •••• •••• •••• ••••.",
        "where": iban,
    }


def test_a_withdrawal_travels_with_an_export_of_several_files(installation, rows, tmp_path, monkeypatch):
    monkeypatch.setattr(folder_export, "REPLIES_A_FILE", 2)
    installation.editing.import_paths("shop", [rows], approve=True, by="tests")
    installation.approvals.withdraw("shop", ["Sorry to hear that."], by="ada")
    installation.editing.export("shop", tmp_path / "bot", by="tests")
    assert len(list((tmp_path / "bot/replies").iterdir())) == 2
    installation.editing.import_paths("copy", [tmp_path / "bot"], by="tests")
    installation.approvals.approve_all("copy", by="ada")
    assert installation.editing.draft("copy") == installation.editing.draft("shop")
    assert installation.editing.draft("copy").approved == ()


def test_a_replacing_folder_that_refuses_a_sentence_withdraws_it(installation, rows, tmp_path):
    installation.editing.import_paths("shop", [rows], approve=True, by="tests")
    (tmp_path / "bot/replies").mkdir(parents=True)
    (tmp_path / "bot/replies/r.yml").write_text(
        "- {reply: Sorry to hear that., approved: no, queries: [late]}"
    )
    installation.editing.import_paths("shop", [tmp_path / "bot"], replace=True, by="tests")
    installation.editing.import_paths("shop", [rows], approve=True, by="tests")
    assert installation.editing.draft("shop").approved == ()
