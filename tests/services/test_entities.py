import pytest

from draft_bots import add_draft, labels, rows, sound_draft
from parlance.errors import ConflictError, ParlanceError
from parlance.services.drafts.matching import try_pattern


@pytest.fixture
def bot(installation, tmp_path):
    return add_draft(installation, tmp_path / "bot")


def values(installation, bot, words=""):
    """Each value's id and stamp."""
    _, found, _ = installation.entities.show(bot, "account", words, 0, 50)
    return {row.value: (row.id, stamp) for stamp, row in found.items()}


def test_values_are_pasted_as_lines_or_as_a_spreadsheets_rows(installation, bot):
    pasted = (
        "savings: rainy day, nest egg\nAltın, gram\tgold\t\t1,5 gr\n12:30\nchecking: main account, current"
    )
    assert installation.entities.add_values(bot, "account", pasted, by="ada") == (2, 2)
    assert list(sound_draft(installation, bot).entities["account"].values.items()) == [
        ("checking", ("main account", "current")),
        ("savings", ("rainy day", "nest egg")),
        ("joint", ()),
        ("Altın, gram", ("gold", "1,5 gr")),
        ("12:30", ()),
    ]
    assert list(values(installation, bot, "ALTIN GOLD")) == ["Altın, gram"]


@pytest.mark.parametrize(
    ("name", "given", "told"),
    [
        ("money", {"pasted": "a"}, "built-in type"),
        ("account", {"pasted": "a"}, "already an entity"),
        ("kind", {"pasted": "a\n: b"}, "Line 2: a value or synonym is empty"),
        ("kind", {"pattern": "(a"}, "cannot be used"),
    ],
)
def test_an_unusable_entity_is_not_created(installation, bot, name, given, told):
    with pytest.raises(ParlanceError, match=told):
        installation.entities.create(bot, name, **given, by="ada")
    assert set(sound_draft(installation, bot).entities) == {"account", "code"}


def test_defaults_and_conditions_follow_a_value_and_keep_it_from_being_deleted(installation, bot):
    entities, seen = installation.entities, values(installation, bot)
    for old, new in (("savings", "deposit"), ("checking", "current")):
        with pytest.raises(ConflictError, match="of 'pay' names the value"):
            entities.delete_values(bot, "account", dict([seen[old]]), by="ada")
        entities.change_value(bot, "account", seen[old][0], new, [old], seen=seen[old][1], by="ada")
    slots = sound_draft(installation, bot).intents["pay"].task.slots
    assert (slots["source"].default, slots["day"].when) == ("current", {"source": "deposit"})
    with pytest.raises(ConflictError, match="changed after"):
        entities.change_value(bot, "account", seen["savings"][0], "x", [], seen=seen["savings"][1], by="bob")
    with pytest.raises(ConflictError, match="at least one value"):
        entities.delete_values(bot, "account", dict(values(installation, bot).values()), by="ada")
    assert entities.delete_values(bot, "account", dict([seen["joint"]]), by="ada") == 1


def test_slots_and_labels_follow_a_renamed_entity_and_one_in_use_stays(installation, bot):
    installation.entities.rename(bot, "account", "hesap", by="ada")
    assert sound_draft(installation, bot).intents["pay"].task.slots["source"].type == "hesap"
    assert labels(rows(installation, bot, "branch")["my joint branch"].example) == [("joint", "hesap")]
    code, hesap = installation.entities.listing(bot)
    with pytest.raises(ConflictError, match="Slots of pay"):
        installation.entities.delete(bot, "hesap", seen=hesap.whole_stamp, by="ada")
    installation.entities.delete(bot, "code", seen=code.whole_stamp, by="ada")
    assert list(sound_draft(installation, bot).entities) == ["hesap"]


def test_the_tester_matches_as_a_version_would(installation, bot):
    found, cut = try_pattern(r"\d{5}", "🙂 00418\n\n004189")
    assert ([(span.start, span.end) for span in found.matches], cut.matches) == ([(2, 7)], [])
    [tried] = installation.entities.try_list(bot, "account", "my chekcing")
    assert [span.entity for span in tried.matches] == ["checking"]


def test_the_tester_tells_a_slow_pattern_from_one_that_matches_nothing():
    with pytest.raises(ParlanceError, match="more than 50 ms"):
        try_pattern(r"(a|aa)+(a|aa)+b", "a" * 200 + "cb")


def test_the_tester_sees_a_change_to_the_list_at_once(installation, bot):
    def matches():
        return installation.entities.try_list(bot, "account", "my pension")[0].matches

    assert matches() == []
    installation.entities.add_values(bot, "account", "pension", by="ada")
    assert [match.entity for match in matches()] == ["pension"]
