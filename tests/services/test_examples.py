import pytest

from draft_bots import add_draft, labels, rows, sound_draft, ticks
from parlance.bot.definition import Span
from parlance.errors import ConflictError, ParlanceError, TooLargeError
from parlance.services.drafts.examples import AllMatching
from parlance.store import bots
from parlance.store.draft import drafts
from parlance.store.draft.examples import Query


@pytest.fixture
def bot(installation, tmp_path):
    return add_draft(installation, tmp_path / "bot")


def revision(installation, bot):
    with installation.database.read() as c:
        return drafts.revision(c, bots.bot_id(c, bot))


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("IĞDIR", ["Iğdır şubesi"]),
        ("SUBESI igdir", ["Iğdır şubesi"]),
        ("izmir'E", ["İZMİR'e 40 TL"]),
        ("%", ["100% sure"]),
        ("_", []),
    ],
)
def test_a_search_ignores_case_and_diacritics_and_has_no_wildcards(installation, bot, typed, found):
    assert list(rows(installation, bot, None, everywhere=True, words=typed)) == found


def test_pasted_lines_are_added_with_their_labels_and_known_ones_are_counted(installation, bot):
    pasted = "🙂 wire [40 TL](amount)\n\n  make a payment \n🙂 wire 40 TL"
    placed = installation.examples.add(bot, "pay", pasted, by="ada")
    assert (placed.count, placed.known) == (1, 2)
    [span] = rows(installation, bot, "pay")["🙂 wire 40 TL"].example.entities
    assert (span.start, span.end) == (7, 12)
    entry = installation.audit.entries(bot)[0]
    assert (entry.actor, entry.action, entry.subject) == ("ada", "added examples", "1 to pay")


@pytest.mark.parametrize(
    ("pasted", "error", "told"),
    [
        ("fine\npay [5](ammount)", ParlanceError, "Line 2: unknown slot 'ammount'. Did you mean 'amount'"),
        ("fine\npay [](amount)", ParlanceError, "Line 2: A label is written"),
        ("x" * 2001, ParlanceError, "limit is 2,000"),
        ("x\n" * 5001, TooLargeError, "import a file"),
        (" \n ", ParlanceError, "nothing to add"),
    ],
    ids=["slot", "markup", "long", "many", "empty"],
)
def test_one_bad_line_stops_a_whole_paste(installation, bot, pasted, error, told):
    before = installation.editing.draft(bot)
    with pytest.raises(error, match=told):
        installation.examples.add(bot, "pay", pasted, by="ada")
    assert installation.editing.draft(bot) == before


def test_duplicates_and_conflicts_show_on_their_rows_in_filters_and_in_counts(installation, bot):
    hours = rows(installation, bot, "hours")
    assert {text: (row.copies, row.also_in) for text, row in hours.items()} == {
        "opening hours": (2, ()),
        "Opening hours?": (2, ()),
        "make a payment": (1, ("pay",)),
        "when do you open": (1, (None,)),  # It is also a reply pair's query.
    }
    assert set(rows(installation, bot, "hours", only="duplicates")) == {"opening hours", "Opening hours?"}
    assert set(rows(installation, bot, "hours", only="conflicts")) == {"make a payment", "when do you open"}
    assert set(rows(installation, bot, "branch", only="unlabelled")) == {"Ankara'daki şubeler", "100% sure"}
    assert installation.examples.problem_counts(bot) == {
        "conflicts": {"hours": 2, "pay": 1},
        "duplicates": {"hours": 2},
        "doubtful": {},
    }


def test_a_mislabelled_example_is_doubtful_after_training_until_it_is_moved_or_confirmed(tiny):
    things = [
        f"{kind} {thing}" for kind in ("old", "red", "gold", "blue", "work") for thing in ("card", "purse")
    ]
    wrong = "when will my new card arrive please"
    tiny.examples.add("tiny", "delivery", "\n".join(f"when will my {t} arrive" for t in things), by="ada")
    tiny.examples.add("tiny", "lost_card", "\n".join([*(f"I lost my {t}" for t in things), wrong]), by="ada")
    tiny.training.train("tiny", "softtech", by="ada")
    [row] = rows(tiny, "tiny", "lost_card", only="doubtful").values()
    assert (row.example.text, row.reads_like) == (wrong, "delivery")
    assert tiny.examples.problem_counts("tiny")["doubtful"] == {"lost_card": 1}
    tiny.examples.move("tiny", ticks(row), "delivery", drop_labels=False, by="ada")
    assert tiny.examples.problem_counts("tiny")["doubtful"] == {}

    tiny.examples.move(
        "tiny", ticks(rows(tiny, "tiny", "delivery")[wrong]), "lost_card", drop_labels=False, by="ada"
    )
    [row] = rows(tiny, "tiny", "lost_card", only="doubtful").values()
    tiny.examples.dismiss_doubt("tiny", row.id, seen=row.stamp, by="ada")
    assert rows(tiny, "tiny", "lost_card")[wrong].reads_like is None
    tiny.intents.rename("tiny", "lost_card", "lost", by="ada")
    tiny.training.train("tiny", "softtech", by="ada")
    assert tiny.examples.problem_counts("tiny")["doubtful"] == {}


def test_the_second_editor_of_an_example_gets_a_conflict(installation, bot):
    examples, row = installation.examples, rows(installation, bot, "pay")["🙂 send 40 TL"]
    amount = [Span(start=7, end=12, entity="amount")]
    examples.change(bot, row.id, row.example.text, amount, seen=row.stamp, by="ada")
    for late in (
        lambda: examples.change(bot, row.id, "send it", [], seen=row.stamp, by="bob"),
        lambda: examples.delete(bot, ticks(row), by="bob"),
        lambda: examples.move(bot, ticks(row), None, drop_labels=True, by="bob"),
    ):
        with pytest.raises(ConflictError, match="changed after you opened"):
            late()
    assert labels(rows(installation, bot, "pay")["🙂 send 40 TL"].example) == [("40 TL", "amount")]


def test_an_edit_cannot_repeat_another_example_or_reach_another_bot(installation, bot, tmp_path):
    row = rows(installation, bot, "pay")["🙂 send 40 TL"]
    with pytest.raises(ConflictError, match="already an example"):
        installation.examples.change(bot, row.id, "make a payment", [], seen=row.stamp, by="ada")
    other = add_draft(installation, tmp_path / "other")
    with pytest.raises(ConflictError):
        installation.examples.delete(other, ticks(row), by="ada")
    assert row.example.text in rows(installation, bot, "pay")


def test_a_move_keeps_ids_joins_twins_and_drops_labels_only_when_told(installation, bot):
    city, twin = (
        rows(installation, bot, "branch")["Iğdır şubesi"],
        rows(installation, bot, "hours")["make a payment"],
    )
    with pytest.raises(ConflictError, match="no slot for 'city'"):
        installation.examples.move(bot, ticks(city, twin), "pay", drop_labels=False, by="ada")
    placed = installation.examples.move(bot, ticks(city, twin), "pay", drop_labels=True, by="ada")
    assert (placed.count, placed.known, placed.labels_dropped) == (1, 1, 1)
    assert rows(installation, bot, "pay")["Iğdır şubesi"].id == city.id
    assert [e.intent for e in sound_draft(installation, bot).examples if e.text == "make a payment"] == [
        "pay"
    ]


def test_all_that_a_search_finds_can_be_deleted_unless_more_have_arrived(installation, bot):
    examples, query = installation.examples, Query(everywhere=True, words="open")
    seen = examples.find(bot, query, 0, 1).stamp
    examples.add(bot, "branch", "open a branch", by="bob")
    with pytest.raises(ConflictError):
        examples.delete(bot, AllMatching(query, seen), by="ada")
    assert examples.delete(bot, AllMatching(query, examples.find(bot, query, 0, 1).stamp), by="ada") == 4


def test_an_intent_cannot_lose_its_last_example(installation, bot):
    every = ticks(*rows(installation, bot, "hours").values())
    with pytest.raises(ConflictError, match="'hours' with no examples"):
        installation.examples.delete(bot, every, by="ada")
    with pytest.raises(ConflictError, match="'hours' with no examples"):
        installation.examples.move(bot, every, None, drop_labels=False, by="ada")
    assert len(rows(installation, bot, "hours")) == 4


def test_the_id_of_a_deleted_example_is_never_given_again(installation, bot):
    installation.examples.add(bot, None, "first", by="ada")
    first = rows(installation, bot, None)["first"]
    installation.examples.delete(bot, ticks(first), by="ada")
    installation.examples.add(bot, None, "second", by="ada")
    assert rows(installation, bot, None)["second"].id > first.id


def test_the_revision_rises_with_changes_and_with_nothing_else(installation, bot, tmp_path):
    seen = [revision(installation, bot)]
    installation.editing.import_paths(bot, [tmp_path / "bot"], by="tests")
    installation.examples.add(bot, "pay", "make a payment", by="ada")
    assert revision(installation, bot) == seen[0]
    for change in (
        lambda: installation.examples.add(bot, "pay", "settle up", by="ada"),
        lambda: installation.entities.add_values(bot, "account", "gold", by="ada"),
        lambda: installation.approvals.approve(bot, ["Have a good day."], by="ada"),
        lambda: installation.editing.import_paths(bot, [tmp_path / "bot"], replace=True, by="tests"),
    ):
        change()
        seen.append(revision(installation, bot))
    assert seen == sorted(set(seen))
