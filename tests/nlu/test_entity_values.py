from dataclasses import replace

import pytest

from parlance.bot.definition import EntityType, Slot
from parlance.nlu.entities.bio import BioChunk
from tagging import ACCOUNT, TEN_TRANSFERS, TRANSFER, Trained, bot, dollars

REFERENCE = EntityType(pattern=r"R-\d{4}")
HESAP = EntityType(values={"checking": ("vadesiz", "vadesiz hesap"), "savings": ("birikim",)})


@pytest.fixture(scope="module")
def transfers():
    return Trained.fit(bot(TEN_TRANSFERS, TRANSFER, account=ACCOUNT, reference=REFERENCE)).reloaded()


def test_each_type_of_slot_gets_its_own_kind_of_value(transfers):
    text = "🙂 send $2,750.40 to Velmora from my Current Account"
    assert [(e.entity, text[e.start : e.end], e.text, e.value) for e in transfers.entities(text)] == [
        ("amount", "$2,750.40", "$2,750.40", dollars("2750.40")),
        ("payee", "Velmora", "Velmora", "Velmora"),
        ("from_account", "Current Account", "Current Account", "checking"),
    ]


def test_a_label_on_part_of_an_amount_still_gives_the_whole():
    trained = Trained.fit(
        bot(["send $[40](amount)", "send [two](amount) hundred dollars"], {"amount": "money"})
    )
    (entity,) = trained.entities("send two hundred and five dollars")
    assert (entity.text, entity.value) == ("two hundred and five dollars", dollars("205"))


def test_a_bare_number_takes_the_bots_currency():
    trained = Trained.fit(bot(TEN_TRANSFERS, TRANSFER, "en-GB", "GBP", account=ACCOUNT))
    assert trained.values("send 60 to Sam")["amount"] == {"amount": "60", "currency": "GBP"}


@pytest.mark.parametrize("text", ["send lots to Sam", "send 5% to Sam", "transfer 00418 to Sam"])
def test_a_span_that_is_no_amount_is_not_an_amount(transfers, text):
    assert "amount" not in transfers.values(text)


@pytest.mark.parametrize(("tense", "day"), [("past", "2027-01-01"), ("future", "2027-01-08")])
def test_the_slot_says_which_friday_is_meant(tense, day):
    examples = ["on [Monday](day) please", "for [9 March](day)", "on [Tuesday](day)"]
    assert Trained.fit(bot(examples, {"day": Slot(type="date", tense=tense)})).values("on Friday") == {
        "day": day
    }
    as_period = Trained.fit(bot(examples, {"day": Slot(type="period", tense=tense)}))
    assert as_period.values("on Friday") == {"day": {"start": day, "end": day}}


@pytest.mark.parametrize(
    ("tense", "text", "period"),
    [
        ("past", "show after 20 December", {"start": "2026-12-21", "end": "2027-01-06"}),
        ("future", "show until Friday", {"start": "2027-01-06", "end": "2027-01-08"}),
        ("past", "show until Friday", None),
        ("future", "show after 20 December", None),
        (None, "show after 20 December", None),
    ],
)
def test_only_the_slot_s_tense_closes_a_period_with_an_open_end(tense, text, period):
    examples = ["show [Monday](days)", "show [last week](days)", "show [9 March](days)", "show [May](days)"]
    trained = Trained.fit(bot(examples, {"days": Slot(type="period", tense=tense)}))
    assert trained.values(text).get("days") == period


def test_without_a_task_a_label_has_the_type_of_its_name():
    examples = ["put [$5](money) in [savings](account) for [Sam](note)"]
    assert Trained.fit(bot(examples, account=ACCOUNT)).values("put $7 in current account for Sam") == {
        "money": dollars("7"),
        "account": "checking",
        "note": "Sam",
    }


def test_text_is_what_was_typed_and_never_the_correction(transfers):
    utterance = transfers.utterance("send $40 to Alcie")
    tokens = (*utterance.tokens[:-1], utterance.tokens[-1]._replace(text="alice"))
    corrected = replace(utterance, tokens=tokens, corrected="send $40 to Alice")
    assert transfers.tagger.tag(corrected, None, "task")[-1].value == "Alcie"


@pytest.mark.parametrize("text", ["move 60 to savings", "move 60 to my savings", "send 60 to savings please"])
def test_a_destination_is_not_taken_for_the_source(transfers, text):
    assert transfers.values(text) == {"amount": dollars("60"), "payee": "savings"}
    assert "from_account" not in transfers.values(text.replace(" to ", " into "))


def test_a_lone_source_slot_is_not_filled_by_a_destination():
    trained = Trained.fit(bot((), {"from_account": "account"}, account=ACCOUNT))
    assert trained.values("move it to savings") == {}
    assert trained.values("take it out of savings") == {"from_account": "savings"}


def test_two_slots_of_one_list_are_told_apart_even_with_no_examples():
    trained = Trained.fit(bot((), {"from_account": "account", "to_account": "account"}, account=ACCOUNT))
    assert trained.values("to my savings from checking") == {
        "to_account": "savings",
        "from_account": "checking",
    }
    assert trained.values("savings") == {}


def test_two_candidates_for_one_slot_are_left_for_the_dialogue():
    assert Trained.fit(bot((), {"account": "account"}, account=ACCOUNT)).entities("savings or checking") == ()


def test_a_bot_with_no_labels_still_gets_its_lists_and_patterns():
    trained = Trained.fit(bot(["my balance"], account=ACCOUNT, reference=REFERENCE)).reloaded()
    assert trained.values("is R-0042 in chekcing", "other") == {"reference": "R-0042", "account": "checking"}


def test_a_word_that_the_examples_use_is_not_a_mistyped_list_value():
    trained = Trained.fit(bot(["famous sayings"], account=ACCOUNT))
    assert trained.values("sayings") == {}
    assert trained.values("savngs") == {"account": "savings"}


def test_a_code_is_neither_an_amount_nor_part_of_a_name(transfers):
    assert transfers.values("send 60 to Sam R-1234") == {
        "amount": dollars("60"),
        "payee": "Sam",
        "reference": "R-1234",
    }


def test_a_pattern_slot_takes_only_what_matches():
    examples = ["track [R-1111](code)", "track [R-2222](code) please"]
    trained = Trained.fit(bot(examples, {"code": "reference"}, reference=REFERENCE))
    assert trained.values("track R-0042") == {"code": "R-0042"}
    assert trained.values("track R-004") == {}


def test_a_longer_name_is_not_the_listed_one():
    examples = ["pay [Sam](who)", "pay [Ann Lee](who) now", "pay [Tom Ray](who)", "pay [Bo Kim](who)"]
    people = EntityType(values=dict.fromkeys(["Sam", "Ann Lee", "Tom"], ()))
    assert Trained.fit(bot(examples, {"who": "person"}, person=people)).values("pay Sam Jones") == {
        "who": "Sam Jones"
    }


def test_a_label_may_end_at_an_apostrophe_or_inside_a_word():
    examples = [
        "[Ankara](city)'daki şubeler",
        "[İzmir](city)'deki şubeler nerede",
        "[bursa](city)daki şubeleri göster",
        "en yakın şubeler",
    ]
    trained = Trained.fit(bot(examples, locale="tr-TR")).reloaded()
    assert trained.values("Ankara'daki şubeler") == {"city": "Ankara"}
    assert trained.values("Muş'taki şubeler") == {"city": "Muş"}
    assert trained.values("ankaradaki şubeler") == {"city": "ankara"}
    assert trained.values("edirnedeki şubeler") == {"city": "edirne"}


@pytest.mark.parametrize(
    "text",
    [
        "Birikim'den Vadesiz'e 50 TL aktar",
        "vadesize birikimden 50 TL aktar",
        "birikim hesabımdan vadesiz hesabıma 50 TL aktar",
    ],
)
def test_turkish_suffixes_give_the_roles_with_or_without_an_apostrophe(text):
    examples = [
        "[vadesiz](kaynak)den [birikim](hedef)e [100 TL](tutar) aktar",
        "[Birikim](hedef)'e [20 lira](tutar) gönder",
        "[Vadesiz](kaynak)'den para aktar",
        "[5 TL](tutar) [birikim](hedef) hesabıma [vadesiz](kaynak) hesabımdan geçsin",
    ]
    slots = {"kaynak": "hesap", "hedef": "hesap", "tutar": "money"}
    assert Trained.fit(bot(examples, slots, "tr-TR", "TRY", hesap=HESAP)).values(text) == {
        "kaynak": "savings",
        "hedef": "checking",
        "tutar": {"amount": "50", "currency": "TRY"},
    }


@pytest.mark.parametrize(
    ("named", "payee"), [("Velmora tomorow", "Velmora"), ("Ruby Tuesday", "Ruby Tuesday")]
)
def test_a_name_gives_back_a_closing_date_that_the_task_has_a_slot_for(monkeypatch, named, payee):
    trained = Trained.fit(bot(TEN_TRANSFERS, {**TRANSFER, "date": "date"}, account=ACCOUNT))
    monkeypatch.setattr(trained.tagger.ensemble, "label", lambda row: [(BioChunk("payee", 2, 4), 0.99)])
    assert trained.values(f"send to {named}")["payee"] == payee
