import pickle
import re
from datetime import UTC, datetime

import pytest

from parlance.errors import ParlanceError
from parlance.text.languages.pack import Pack, check_phrase, shipped_pack
from parlance.text.locale import Locale, language_of
from parlance.text.masking import find_sensitive, mask, names_secret
from parlance.text.masking.detector import Detector
from parlance.text.normalizer import Normalizer
from parlance.text.redaction import MASK, redact
from small_packs import changed, small_pack

NOW = datetime(2027, 1, 13, 12, tzinfo=UTC)


def values(text, locale):
    return [value.value for value in Normalizer(locale).normalize(text, NOW).values]


def test_two_bots_may_have_different_packs_and_sentences_for_one_language():
    own = changed(small_pack("en"), "calendar.yml", "1: tomorrow", "1: tomorrow|morrow")
    one, other = Locale(pack=own, phrases=(("done", "All set."),)), Locale()
    assert (values("morrow", one), values("morrow", other)) == (["2027-01-14"], [])
    assert [each.phrasebook.responses.done for each in (one, other)] == ["All set.", "That's done."]
    assert len({one, other, pickle.loads(pickle.dumps(one)), Locale()}) == 2


def test_a_language_may_borrow_a_pack_or_have_none():
    borrowing, without = Locale("sw-KE", pack=shipped_pack("tr")), Locale("sw-KE")
    assert (values("yarın", borrowing), values("tomorrow", without)) == (["2027-01-14"], [])
    assert [each.phrasebook.responses.yes for each in (borrowing, without)] == ["Evet", "Yes"]
    assert language_of(borrowing).code == "sw"


def test_files_as_windows_saves_them_make_the_same_pack():
    pack = small_pack("de")
    saved = {name: "\ufeff" + text.replace("\n", "\r\n") for name, text in pack.files.items()}
    assert Pack.from_files("de", {**saved, "README.md": "Notes", ".hidden.yml": ":"}) == pack


@pytest.mark.parametrize(
    ("name", "text", "problem"),
    [
        ("canceled", "OK.", "no built-in sentence named 'canceled'. Did you mean 'cancelled'"),
        ("too_low", "More than {limt}.", "cannot have {limt}. It takes {limit}"),
        ("too_low", "Too low.", "needs {limit}"),
        ("cancelled", "{task.__class__}", "a brace that is no placeholder's"),
        ("widget_send", " ", "must have 1 to 1,000 characters"),
    ],
)
def test_a_wrong_rewording_is_refused(name, text, problem):
    with pytest.raises(ParlanceError, match=re.escape(problem)):
        check_phrase(name, text)


@pytest.mark.parametrize(
    ("name", "old", "new", "problem"),
    [
        ("phrases.yml", "at least {limit}", "at least {min}", "cannot have {min}"),
        ("values.yml", "  points:", "  pionts:", "unknown key 'pionts'. Did you mean 'points'"),
        ("values.yml", "euros: EUR", "euros: euro", "'euro' names no currency"),
        ("values.yml", "idioms: one", "idioms: (one", "this pattern cannot be used"),
        ("values.yml", "idioms: one", "idioms: (?:a{900}){900}|one", "its repeats come to more than"),
        ("calendar.yml", "in {duration}", "in {duraton}", "unknown field {duraton}"),
        ("calendar.yml", "in {duration}", "in {duration}?", "needs {duration}"),
        ("calendar.yml", "in {duration}", "in a.m. {duration}", "'a.m.' is not one word"),
        ("calendar.yml", "  ahead:", "  later:", "unknown key 'later'"),
        ("calendar.yml", "articles: the", "articles: the: a", "not valid YAML"),
        ("language.yml", "en-US", "de-DE", "no locale of the language 'en'"),
    ],
)
def test_a_mistake_in_a_pack_names_its_file_line_and_cause(name, old, new, problem):
    pack = small_pack("en")
    line = pack.files[name].partition(old)[0].count("\n") + 1
    with pytest.raises(ParlanceError, match=f"^en/{name}:{line}: .*{re.escape(problem)}"):
        changed(pack, name, old, new)


def test_a_missing_or_misnamed_file_is_named():
    files = dict(small_pack("en").files)
    cues = files.pop("masking/cues.yml")
    with pytest.raises(ParlanceError, match=r"lacks masking/cues\.yml"):
        Pack.from_files("en", files)
    with pytest.raises(ParlanceError, match=r"Did you mean 'masking/cues\.yml'"):
        Pack.from_files("en", {**files, "masking/cues.yaml": cues})


def test_an_operators_pattern_cannot_hang_a_turn():
    slow = changed(small_pack("en"), "values.yml", "idioms: one", r"idioms: (?:\w|\w\w|\w\w\w)+(\w)\1!|one")
    with pytest.raises(ParlanceError, match="of the language pack 'en' took too long"):
        values("5 " + "ab" * 900, Locale(pack=slow))


@pytest.mark.parametrize(
    ("code", "marked"),
    [
        ("de", "meine Geheimzahl ist «4821»"),
        ("de", "mein Kennwort lautet «Sonnenblume»"),
        ("de", "das Passwort ist «Hase2024!» aber es funktioniert nicht"),
        ("de", "ich habe «7305» als Geheimzahl eingegeben"),
        ("de", "meine Geheimzahl ist «vier acht zwei eins»"),
        ("de", "Wie lautet Ihre Geheimzahl? >> «7305»"),
        ("de", "Karte «4111 1111 1111 1111», Pruefnummer «737»"),
        ("de", "my Kennwort is «Sonnenblume»"),
        ("de", "ich habe mein Passwort vergessen"),
        ("de", "überweise 1500 Euro an Anna"),
        ("de", "meine Bestellnummer ist 48201933"),
        ("es", "mi clave es «4821»"),
        ("es", "mi contraseña es «mariposa»"),
        ("es", "el código de verificación es «482913»"),
        ("es", "mi contraseña no funciona"),
    ],
)
def test_secrets_are_masked_from_a_packs_cue_words_alone(code, marked):
    *earlier, marked = marked.split(" >> ")
    masked = re.sub("«(.*?)»", lambda secret: re.sub(r"\S", MASK, secret[1]), marked)
    assert mask(re.sub("[«»]", "", marked), earlier, expected=False, pack=small_pack(code)) == masked


def test_several_own_packs_are_all_looked_for_and_a_text_is_judged_once(monkeypatch):
    packs = [
        changed(small_pack("de"), "masking/cues.yml", "geheimzahl", "zauberzahl"),
        changed(small_pack("es"), "masking/cues.yml", "clave", "llavecita"),
    ]
    for text in ("meine Zauberzahl ist 4821", "mi llavecita es 4821"):
        assert [span.kind for span in find_sensitive(text, packs=packs)] == ["credential"]
    find, runs = Detector.find, []
    monkeypatch.setattr(Detector, "find", lambda *given, **named: runs.append(1) or find(*given, **named))
    assert len(find_sensitive("I think that my password is Tr0ub4dor", packs=packs)) == len(runs) == 1


def test_a_packs_cues_also_keep_a_secret_from_being_an_amount():
    assert redact("mi clave es 4821", small_pack("es")) == f"mi clave es {MASK * 4}"
    assert names_secret("Wie lautet Ihre Geheimzahl?", small_pack("de"))
