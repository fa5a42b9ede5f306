import pytest
from pydantic import ValidationError

from parlance.errors import ParlanceError
from parlance.text.locale import Locale
from parlance.text.normalizer import Normalizer
from parlance.text.spelling.backoff import MAX_SEARCHES
from parlance.text.spelling.speller import Speller, SpellerSettings
from text.spelling_examples import ENGLISH, NOW, Bot, english, large_english, turkish


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("I'd like to trasnfer $45", "I'd like to transfer $45"),
        ("waht is my balnce?", "what is my balance?"),
        ("waht's the balance", "what's the balance"),
        ("I lsot my crad", "I lost my card"),
        ("move it to my chekcing acount", "move it to my checking account"),
        ("I dont' know my pasword", "I don't know my password"),
        ("a question about my insurnace", "a question about my insurance"),
        ("block mycard", "block my card"),
        ("checkmybalance please", "check my balance please"),
        ("I want to trans fer money", "I want to transfer money"),
        ("I forgot my pass word", "I forgot my password"),
        ("pls can u check my acct bal", "please can you check my account balance"),
        ("help me pleeeeease", "help me please"),
        ("my card is nto working", "my card is not working"),
        ("hepl", "help"),
        ("Trasnfer $40, PLS", "Transfer $40, PLS"),
        ("WHAT IS MY BALNCE", "WHAT IS MY BALANCE"),
        ("🙂  my   crad!", "🙂  my   card!"),
    ],
)
def test_slips_are_put_right_in_the_case_that_was_typed(typed, meant):
    assert english()(typed) == meant


@pytest.mark.parametrize(
    "text", ["my car is in the garage", "transfer a fern to a bigger pot", "how do I topup"]
)
def test_well_spelt_words_stay_even_if_the_examples_lack_them(text):
    assert english()(text) == large_english()(text) == text


def test_only_a_large_bot_doubts_a_real_word():
    assert large_english()("transfer $40 to Alice form my savings") == "transfer $40 to Alice from my savings"
    assert english()("transfer $40 to Alice form my savings") == "transfer $40 to Alice form my savings"


def test_the_window_decides_between_equally_near_words():
    bot = Bot(["the water is cool today", "hand me the tool please"] * 3)
    assert bot("the water is xool today") == "the water is cool today"
    assert bot("hand me the xool please") == "hand me the tool please"


@pytest.mark.parametrize(
    ("locale", "typed", "meant"),
    [
        ("en-US", "my blorvak", "my blorvaj"),
        ("en-US", "my blorvas", "my blorvad"),
        ("tr-TR", "bu blorvaş", "bu blorval"),
    ],
)
def test_a_neighbouring_key_is_the_likelier_slip(locale, typed, meant):
    bot = Bot([f"{typed.split()[0]} blorva{last}" for last in ("jd" if locale == "en-US" else "lr")], locale)
    assert bot(typed) == meant


@pytest.mark.parametrize(
    "text",
    [
        "send 40 to alise",
        "send 40 to alise from my savings",
        "send 40 to mariah from my savings",
        "send 40 to tim",
        "send 40 to Sal",
        "send 40 to bal",
        "pay carl 20",
        "alise",
        "send it to sam blok",
        "I owe my friend cass money",
        "is Balnce here",
        "it is pat's card",
        "my code is CRAD",
        "my code is crad-4471",
        "write to crad@example.com or www.crad.com",
        "I live in the u.s. now",
        "I live in the u k",
        "send it to m savings",
    ],
)
def test_names_codes_and_kept_words_stay(text):
    assert english()(text) == large_english()(text) == text


def test_a_kept_word_stays_and_a_slip_for_one_is_mended():
    assert english()("open a balanse plus chekcing account") == "open a balanse plus checking account"


def test_only_the_typo_changes_beside_an_unseen_name():
    assert english()("trasnfer 380 to velmora") == "transfer 380 to velmora"


def test_nothing_becomes_a_labelled_name():
    examples = ["where is the zarendo branch"] * 3
    assert Bot(examples)("where is the zarenod branch") == "where is the zarendo branch"
    assert (
        Bot(examples, names=["Zarendo"] * 3)("where is the zarenod branch") == "where is the zarenod branch"
    )


@pytest.mark.parametrize(
    "text",
    [
        "I need only oen of them",
        "send fourty dollars",
        "send two hundrde",
        "yse",
        "yse that is right",
        "confrim",
        "confrim the payment",
        "noo",
        "cancle",
        "my card is now working",
    ],
)
def test_no_number_word_or_consent_is_made_up(text):
    assert english()(text) == large_english()(text) == text


def test_an_ordinary_word_inside_a_labelled_name_is_no_name():
    assert Bot([*ENGLISH, "pay my landlord"], names=["my landlord"])("block ym crad") == "block my card"


def test_a_mistyped_negation_never_becomes_another_word():
    assert Bot(["what to do to send it", "it is not here"] * 3)("do nto send it") in (
        "do nto send it",
        "do not send it",
    )


def test_examples_without_diacritics_teach_the_proper_spelling():
    bot = Bot(["kartim kayboldu", "kartim kayboldu", "kartım nerede"], "tr-TR")
    assert bot("kartim kayboldu") == bot("kartım kayboldu") == "kartım kayboldu"


def test_a_kept_word_gets_its_diacritics_back():
    assert (
        Bot(["kredi kartı borcu"], "tr-TR", keep=["kredi kartı"])("kredi karti borcu") == "kredi kartı borcu"
    )


def test_tokens_keep_their_offsets_through_splits_and_joins():
    fixed = english().correct("trans fer $40 from mysavings")
    shown = [
        (token.text, fixed.typed[token.start : token.end]) for token in fixed.tokens if token.kind == "word"
    ]
    assert shown == [("transfer", "trans fer"), ("from", "from"), ("my", "my"), ("savings", "savings")]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("sifremi degistirmek istiyorum", "şifremi değiştirmek istiyorum"),
        ("Islem ucreti ne kadar", "İşlem ücreti ne kadar"),
        ("SIFREMI DEGISTIRMEK ISTIYORUM", "ŞİFREMİ DEĞİŞTİRMEK İSTİYORUM"),
        ("hesaplarimdaki borclarimi goremiyorum", "hesaplarımdaki borçlarımı göremiyorum"),
        ("kredi kartımı kaybetitm", "kredi kartımı kaybettim"),
        ("fatura ödemek isiyorum", "fatura ödemek istiyorum"),
        ("kredikartımı kaybettim", "kredi kartımı kaybettim"),
        ("çoook para lütfeeen", "çok para lütfen"),
        ("mrb yardım ltfn", "merhaba yardım lütfen"),
    ],
)
def test_turkish_gets_its_diacritics_and_slips_mended(typed, meant):
    assert turkish()(typed) == meant


@pytest.mark.parametrize(
    "text",
    [
        "bakiyemi öğrenmek istiyorum",
        "kartlarımızdan biri çalındı",
        "şifrelerimi değiştiremedim",
        "ödeme planımı görmek istiyorum",
        "parayı hemen gönderme",
        "ayse'ye 40 TL gönder",
        "kartala 40 TL gönder",
    ],
)
def test_turkish_inflections_negations_and_names_stay(text):
    assert turkish()(text) == text


def test_a_word_with_two_endings_is_not_taken_for_a_near_word_of_the_examples():
    normalizer = Normalizer(Locale("tr-TR", "TRY"))
    taught, typed = (normalizer.normalize(f"nasıl {stem}abilirim", NOW) for stem in ("artır", "yatır"))
    assert Speller.fit([taught], normalizer.language, (), SpellerSettings()).correct(typed) == typed


def test_a_language_without_a_module_has_a_word_list_and_number_words():
    bot = Bot(["ich möchte geld überweisen", "ich habe zwanzig karten", "bitte nicht senden"], "de-DE")
    assert bot("ich mochte geld uberwiesen").endswith("geld überwiesen")
    assert bot("ich möchte geld überwesien") == "ich möchte geld überweisen"
    assert bot("ich habe zwanzgi karten") == "ich habe zwanzgi karten"
    assert bot("nihct") == "nihct"


def test_a_language_without_a_word_list_learns_from_its_examples():
    bot = Bot(["nataka kutuma pesa leo", "nataka kuangalia salio langu"] * 3, "sw-KE")
    assert bot("nataka kuangalai salio langu") == "nataka kuangalia salio langu"
    assert bot("nataka kununua gari") == "nataka kununua gari"


def test_the_papers_algorithm_multiplies_window_frequency_by_similarity():
    examples = ["show the fuel stations", *["show the full stations"] * 2]
    assert Bot(examples, algorithm="paper")("show the fuell stations") == "show the full stations"
    assert Bot(examples[:2], algorithm="paper")("show the fueel stations") == "show the fuel stations"


def test_the_papers_algorithm_needs_the_whole_padded_window():
    narrow, wide = (Bot(ENGLISH, algorithm="paper", window=size) for size in (3, 5))
    assert narrow("blokc my card") == wide("blokc my card") == "block my card"
    assert narrow("blokc my account") == "block my account"
    assert wide("blokc my account") == "blokc my account"
    assert narrow("now blokc my card") == "now blokc my card"


def test_a_window_is_three_or_five_words():
    assert SpellerSettings(window="5").window == 5
    assert Bot(ENGLISH, window=5)("block my crad") == "block my card"
    with pytest.raises(ValidationError, match="3 or 5"):
        SpellerSettings(window=4)


@pytest.mark.parametrize("algorithm", ["backoff", "paper"])
def test_a_stored_speller_is_the_same_speller(algorithm):
    bot = Bot(ENGLISH, algorithm=algorithm)
    blob = bot.speller.to_bytes()
    loaded = Speller.from_bytes(blob, bot.language)
    assert loaded.correct(bot.read("I lost my crad")).corrected == "I lost my card"
    assert loaded.to_bytes() == blob
    with pytest.raises(ParlanceError, match="damaged"):
        Speller.from_bytes(blob[:-9], bot.language)


def test_a_speller_can_be_learnt_from_nothing():
    assert Bot([])("a question about my insurnace") == "a question about my insurance"


def test_one_message_gets_a_limited_number_of_searches():
    assert english()("my balnce " * 150).count("balance") == MAX_SEARCHES
