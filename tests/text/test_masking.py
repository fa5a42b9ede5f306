import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from stdnum import luhn

from parlance.text.masking import find_sensitive, mask, may_answer, names_secret
from parlance.text.masking.corpus import Generator, read_wordings
from parlance.text.redaction import MASK

SEEDED = settings(derandomize=True, deadline=None, max_examples=150)


def typed_and_masked(marked):
    masked = re.sub(r"«(.*?)»", lambda secret: re.sub(r"\S", MASK, secret[1]), marked)
    return re.sub("[«»]", "", marked), masked


@pytest.mark.parametrize(
    "marked",
    [
        "write to «sam.o+bank@example.co.uk» please",
        "«sam@example», «sam @ example.com» or «sam@gmail,com»",
        "«sam(at)example.org» «sam at example dot com» «samgmail.com»",
        "«sam at gmail.com» or «sam＠example.com»",
        "adresim «Ayşe.Yılmaz@örnek.com.tr»'dir",
        "«ayse et gmail nokta com»",
        "«+90 532 123 45 67» ya da «0532 123 4567»",
        "«05321234567» veya «5321234567» veya «(0212) 345 67 89»",
        "call «(415) 555-0134» or «415.555.0134» or «555-0134»",
        "it is «+44 20 7946 0958», or «020 7946 095»",
        "«4 1 5 5 5 5 0 1 3 4»",
        "my phone is «5550134»",
        "«four one five five five five oh one three four»",
        "«sıfır beş yüz otuz iki yüz yirmi üç kırk beş altmış yedi»",
        "«۰۵۳۲ ۱۲۳ ۴۵ ۶۷»",
        "ssn «123-45-6789», NI QQ «12 34 56» C",
        "tc «1000000014» ve «100 000 001 47»",
        "«④①①① ①①①① ①①①① ①①①①»",
        "«４１１１ １１１１ １１１１ １１１１»",
        "«4111....1111....1111....1111»",
        "«4111\u200b1111\u200b1111\u200b1111»",
        "«4111» then «1111» then «1111» and «1111»",
        "«four 1 1 1 one 1 1 1 one 1 1 1»",
        "the first half is «4111 1111»",
        "kartım «411111111»",
        "the code is «482913»",
        "kod: «48 29 13»",
        "«482913» is the code",
        "otp «A7K29Q»",
        "my pin is «12.34»",
        "PIN:«1-2-3-4» p.i.n «4 8 2 1»",
        "my pasword is «sunshine»",
        "şifrem «kelebek» ama giremiyorum",
        "send $40 to «415 555 0134» on 2027-03-09",
        "I typed «4821» but the pin is wrong",
        "my pin, which I have used for many many years at the atm, is «4821»",
        "«482913» tek kullanımlık şifrenizdir",
        "«G-482913» is your verification code",
        "telefonuma gelen «482913» kodunu girdim",
        "send «4821» as my new pin",
        "I got a text with «482913»",
        "şfrem «1453», ccv «123», my paswd is «hunter2»",
        "the 3 digits on the back are «123»",
        "«4111 1111 1111 1111» exp 12/27 «123»",
        "I tried «Summer2024!» and «k3lebek#34x» twice",
        "«sunshine» is my password",
        "my password for online banking is «butterfly»",
        "change my password from «sunshine» to «moonbeam»",
        "my password is «purple horse staple»",
        "şifremi «kelebek» yaptım ama olmadı",
        "my order is late, reach me on «4155550134»",
        "tc «123.456.789.01», «nl91abna041716430»",
        "«o'brien@example.com» or «john.smith at acme.com»",
        "my email is «john#acme.com»",
        "my authenticator shows «640271»",
        "mother's maiden name «O'Donnell»",
        "kartın arkasında «679» yazıyor",
        "seed phrase: «otter blanket sunset pioneer maple crater lobster violet anvil meadow tulip rover»",
    ],
)
def test_personal_details_are_masked_and_nothing_else(marked):
    typed, masked = typed_and_masked(marked)
    assert mask(typed) == masked


@pytest.mark.parametrize(
    "text",
    [
        "send 1500 to Sam and 2.750,40 TL to Ali on 09.03.2027 at 14:30",
        "send 150000000 to savings, not 1 500 000",
        "between 1000 2000 in 2026 2027",
        "my reference is 4820193377",
        "referans numaram 482019337",
        "Your reference is SB-482019337.",
        "I spent 40 at amazon.com, 10 @ 5% each",
        "branch code 00418, şube kodu 00418, error code 5003",
        "the card ending in 4321",
        "the code is wrong",
        "şifrem çalışmıyor, şifrem için yardım",
        "bin iki yüz elli lira",
        "one thousand two hundred and fifty",
        "I forgot my pin in 2026 and need to send 1500 to Sam",
        "I need a password to pay 500",
        "my bus pass is 120 dollars, and my email changed at acme.com",
        "what is my password? my password is old, send a password to me",
        "şifrem sürekli hata veriyor, şifrem nerede",
        "şifresiz işlem limiti 1500 mü",
        "4321 ile biten kartımın şifresini unuttum",
        "ref no 48201933771, dekont no 20270102123456, transaction id is TX-99281736451",
        "bank code 0062, discount code WINTER25, an iPhone15",
        "Trendyol24",
        "the letter never came.Send it again/today",
        "482913",
        "ok, 4821",
        "three charges: 120 450 780",
        "see https://example.org/claims/48201933 for claim CL-2027-00412",
    ],
)
def test_amounts_dates_and_references_stay_readable(text):
    assert mask(text) == text


@pytest.mark.parametrize(
    ("earlier", "marked"),
    [
        (["How can I help?"], "«4821»"),
        (["How can I help?"], "«four eight two one»"),
        (["Which code did we send you?", "one moment"], "sure, the one I just got is «482 913»"),
        (["What is your PIN?"], "«12.34»"),
        (["Please type your password."], "it's «sunshine»"),
        (["Please type your password."], "I think it was «Tr0ub4dor&3» last time"),
        (["my password is", "Sorry, I can't help with that."], "«sunshine»"),
        (["Şifreniz nedir?"], "«kelebek»"),
        (["SMS ile gelen kodu yazar mısınız?"], "gelen bu: «482913»"),
        (["my card is •••• ••••", "Sorry, I can't help with that."], "and then «1111» sorry"),
        (["Please type your password."], "thanks"),
        (["How can I help?"], "«hunter22»"),
        (["İşleminiz tamamlandı. Başka bir işlem var mı?"], "«4821»"),
        (["Where can we reach you?"], "«4155550134»"),
        (["To check that it is you: what was your first pet's name?"], "it was «Mittens»"),
        (["Güvenlik için annenizin kızlık soyadını yazar mısınız?"], "«Karagöz»"),
        (["Which shop was it?"], "Bargain247"),
        (["You can reset your password in the app."], "I was charged 120 in 2026"),
        (["How much was it?"], "250"),
        (["Ne kadar göndermiştiniz?"], "2500"),
        (["What is the reference?"], "4820193377"),
        (["Never share your PIN."], "I lost $250 from the card ending 4321 on 09/03/2027"),
    ],
)
def test_the_lines_before_give_a_bare_secret_away(earlier, marked):
    typed, masked = typed_and_masked(marked)
    assert mask(typed, earlier, expected=False) == masked
    assert may_answer(typed) or masked == typed


@SEEDED
@given(
    st.from_regex(r"[45][0-9]{6}[1-9][0-9]{8}", fullmatch=True),
    st.sampled_from([8, 12]),
    st.sampled_from(["", " ", "-"]),
)
def test_no_part_of_a_card_split_over_two_messages_is_kept(card, cut, gap):
    first, second = (gap.join(re.findall("....", part)) for part in (card[:cut], card[cut:]))
    stored = mask(f"my card is {first}", ["Hello."], expected=False)
    assert not re.search(r"\d", stored + mask(second, [stored, "Sorry?"], expected=False))


@SEEDED
@given(
    st.lists(
        st.sampled_from(["code", "pin", " ", " ", "4111", "05", "+", "@", ".com", "at", "İ", "one "])
        | st.text(max_size=2)
    ).map("".join),
    st.booleans(),
)
def test_masking_keeps_offsets(text, expected):
    masked = mask(text, ["What is your password?"], expected=expected)
    assert all(after in (before, MASK) for before, after in zip(text, masked, strict=True))


@pytest.mark.parametrize(
    ("marked", "kind"),
    [
        ("it was «5555 5555 5555 4444»", "card"),
        ("my account number is «4111111111111111»", "card"),
        ("the PIN I chose is «7305»", "credential"),
        ("ring me back on «07700 900461»", "contact"),
        ("beni «0544 210 98 76» numarasından arar mısınız", "contact"),
        ("write to «kim@example.org»", "contact"),
        ("pay «DE89 3704 0044 0532 0130 00» today", "account"),
        ("my account number is «31926819»", "account"),
        ("I was born on «4 July 1981»", "birth_date"),
        ("doğum tarihim «14.02.1990»", "birth_date"),
    ],
)
def test_a_span_says_what_it_holds_and_whether_it_may_be_stored(marked, kind):
    typed, _ = typed_and_masked(marked)
    (span,) = find_sensitive(typed)
    assert (f"«{typed[span.start : span.end]}»" in marked, span.kind) == (True, kind)
    assert span.is_secret == (kind in ("card", "credential"))


@SEEDED
@given(
    st.from_regex(r"[45][0-9]{14}|3[47][0-9]{12}", fullmatch=True),
    st.sampled_from([1, 2, 3, 4, 8, 16]),
    st.sampled_from([" ", "-", ".", "\n", " / ", ", "]),
    st.sampled_from(["{}", "my order number is {}", "amounts: {} thanks", "tel {}", "takip no:{}'dir"]),
)
def test_no_context_hides_a_card_number(start, group, gap, sentence):
    card = start + luhn.calc_check_digit(start)
    text = sentence.format(gap.join(re.findall(f".{{1,{group}}}", card)))
    cards = [span for span in find_sensitive(text, ["What is the reference?"]) if span.kind == "card"]
    assert re.sub(r"\D", "", "".join(text[span.start : span.end] for span in cards)) == card


@SEEDED
@given(st.lists(st.sampled_from([*"15 .,-!'(•@", "pin ", "may ", "two ", "4821", "x@y.com"])).map("".join))
def test_spans_are_in_order_and_never_overlap(text):
    edges = [edge for span in find_sensitive(text, expected=False) for edge in (span.start, span.end)]
    assert edges == sorted(edges)


def test_security_questions_ask_for_a_secret_and_public_codes_do_not():
    secret = ["card_pin", "What is your mother's maiden name?", "Gizli sorunuzun cevabı?", "Which code came?"]
    public = ["branch_code", "What is your pet's name?", "Posta kodunuz?", "Which promo code?", "How much?"]
    assert [text for text in secret + public if names_secret(text)] == secret


def test_the_model_has_learnt_the_corpus():
    wordings = read_wordings()[::5]
    examples = [each for code in ("en", "tr") for _, each in Generator(code, wordings, seed=7).examples(1)]
    right = sum(
        bool(find_sensitive(each.text, each.earlier, expected=each.expected)) == bool(each.sensitive)
        for each in examples
    )
    assert right / len(examples) > 0.95
