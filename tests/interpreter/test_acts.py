from functools import cache

import pytest

from parlance import fit_cache
from parlance.bot.definition import BotDefinition, Example, Intent, Slot, Task
from parlance.encoder.sentence_encoder import SentenceEncoder
from parlance.interpreter.acts.classifier import ActClassifier
from parlance.interpreter.acts.general import NOW
from parlance.interpreter.acts.labels import ALLOWED, LabelledTurn, Scene
from parlance.interpreter.acts.veto import veto
from parlance.nlu.pipeline import Preprocessor
from parlance.text.languages.pack import shipped_pack
from parlance.text.locale import Locale
from parlance.text.normalizer import Normalizer
from parlance.text.spelling.speller import Speller, SpellerSettings

SEND = Scene("read_back", "send money", "Send $5.00 to Sam from savings?")
CANCEL = Scene("read_back", "cancel an order", "Cancel order 123?")
RESET = Scene("read_back", "reset a password", "Reset your password?")
BLOCK = Scene("read_back", "block a card", "Block your card? You need to cancel its payments yourself.")
ROOMS = Scene("read_back", "book a hotel", "Book 2 rooms for 3 nights?")
FEED = Scene("read_back", "feed the cat", "Feed Tom?")
GONDER = Scene("read_back", "para göndermek", "Vadesiz hesabınızdan Ali adlı alıcıya 50 TL gönderilsin mi?")
IPTAL = Scene("read_back", "siparişi iptal etmek", "123 numaralı sipariş iptal edilsin mi?")
SULA = Scene("read_back", "bahçeyi sulamak", "Bahçe sulansın mı?")
OPEN = Scene("open")

EXAMPLES = {
    "ship": ["dispatch my crate", "please dispatch a crate", "why did you hold my crate", "cancel the hold"],
    "agree": ["yes", "yes please", "sure", "sounds good"],
    "human": ["talk to a person", "I want a human", "get me an agent"],
}
SHIP = Task(slots={"port": Slot(ask="Which port?")}, confirm="Ship it to {{ port }}?", reply="Done.")
BOT = BotDefinition(
    intents={
        "ship": Intent(title="ship a crate", task=SHIP),
        "agree": Intent(),
        "human": Intent(hand_off=True),
    },
    examples=tuple(Example(text=text, intent=name) for name, texts in EXAMPLES.items() for text in texts),
)


@cache
def preprocessor(tag="en-US", encoder=None):
    normalizer = Normalizer(Locale(tag))
    speller = Speller.fit([normalizer.normalize("yes", NOW)], normalizer.language, (), SpellerSettings())
    return Preprocessor(normalizer, speller, encoder)


def predict(text, scene, classifier=None, tag="en-US", encoder=None):
    steps = preprocessor(tag, encoder)
    utterance = steps.utterance(text, NOW)
    classifier = classifier or ActClassifier.general(steps.normalizer.language.dialogue_pack, None)
    return classifier.classify(utterance, scene, lambda: steps.encode([utterance])[0])


@pytest.mark.parametrize(
    ("text", "scene"),
    [
        ("Sure, that's exactly right, thanks a lot", SEND),
        ("sounds good, thanks", BLOCK),
        ("YESSS!!", SEND),
        ("yes, send it to Sam", SEND),
        ("yes, cancel it", CANCEL),
        ("yes, reset it", RESET),
        ("ok feed him, thanks", FEED),
    ],
)
def test_a_clear_yes_is_consent(text, scene):
    assert predict(text, scene).act == "affirm"


def test_a_stock_phrase_keeps_its_act_under_a_task_with_the_same_verb():
    assert predict("hang on", Scene("read_back", "hang a picture", "Hang it on Friday?")).act == "wait"


@pytest.mark.parametrize(
    ("text", "scene"),
    [
        ("yes, cancel it", SEND),
        ("yes, cancel it", BLOCK),
        ("yes, reset it", SEND),
        ("yes, feed him", SEND),
        ("yes, send it", CANCEL),
        ("yes, order it", CANCEL),
        ("yes freeze it", SEND),
        ("cancel", CANCEL),
        ("thanks ever so much", SEND),
        ("yes. Thinking it over, I regret saying that", SEND),
        ("yes, annuler", SEND),
        ("yes " * 30, SEND),
        ("yes qzx", SEND),
        ("...", SEND),
        (",", SEND),
    ],
)
def test_anything_else_is_not(text, scene):
    found = predict(text, scene)
    assert found.act != "affirm"
    assert max(found.scores, key=found.scores.get) == found.act


@pytest.mark.parametrize(
    ("text", "scene", "consent"),
    [
        ("evet gönderin lütfen", GONDER, True),
        ("evet iptal edin", IPTAL, True),
        ("tamam sulayın", SULA, True),
        ("tamam sulamayın", SULA, False),
        ("evet gönderme", GONDER, False),
        ("evet iptal edin", GONDER, False),
        ("evet gönderin", IPTAL, False),
        ("ücretsizse gönder", GONDER, False),
        ("evet vadesize gönder", GONDER, False),
    ],
)
def test_turkish_verbs_come_from_the_task_with_their_suffixes(text, scene, consent):
    assert (predict(text, scene, tag="tr-TR").act == "affirm") == consent


@pytest.mark.parametrize(
    ("text", "scene", "reason"),
    [
        ("yes?", SEND, "question"),
        ("yes, is it free", SEND, "question"),
        ("yes, don't", SEND, "negation"),
        ("yes if it's free", SEND, "condition"),
        ("yes $50", SEND, "value"),
        ("yes tomorrow", SEND, "value"),
        ("yes, to savings", SEND, "value"),
        ("yes, 3 rooms", ROOMS, "value"),
        ("yes, from my savings", SEND, None),
        ("yes, 2 rooms", ROOMS, None),
    ],
)
def test_the_veto(text, scene, reason):
    reader, utterance = (
        ActClassifier.general(shipped_pack("en"), None).model.reader,
        preprocessor().utterance(text, NOW),
    )
    assert veto(utterance, reader.read(utterance, scene), scene.question, reader) == reason


def test_consent_is_judged_before_spelling_correction():
    utterance = preprocessor().normalizer.normalize("yet", NOW)
    corrected = type(utterance)("yet", (utterance.tokens[0]._replace(text="yes"),), (), ((0, 3),), "yes")
    assert (
        ActClassifier.general(shipped_pack("en"), None).classify(corrected, SEND, lambda: None).act
        != "affirm"
    )


@pytest.mark.parametrize(
    ("text", "scene", "act"),
    [
        ("no, make it 14 instead", SEND, "inform"),
        ("hang on, let me find that", Scene("value", "send money", "How much?"), "wait"),
        (
            "the shop was closed during opening hours",
            Scene("free_text", "complain", "What went wrong?"),
            "inform",
        ),
        ("I really do not need a human", OPEN, "negated"),
        ("cancel my hotel booking", OPEN, "request"),
        ("oh, I don't need the agent any more", Scene("waiting"), "cancel"),
    ],
)
def test_acts_without_an_encoder(text, scene, act):
    found = predict(text, scene)
    assert found.act == act
    assert set(found.scores) == set(ALLOWED[scene.context])
    assert sum(found.scores.values()) == pytest.approx(1, abs=1e-4)


def test_a_language_with_no_corpus_understands_english():
    assert [predict(text, SEND, tag="sw-KE").act == "affirm" for text in ("yes", "hapana")] == [True, False]


def test_a_bot_teaches_its_requests_and_verbs_but_not_its_own_yes(encoder_cache):
    fitted = ActClassifier.fit(BOT, preprocessor(), encoder_cache)
    shipping = Scene("read_back", "ship a crate", "Ship it to Oslo?")
    assert predict("why did you hold my crate", OPEN).act == "complaint"
    assert predict("why did you hold my crate", OPEN, fitted).act == "request"
    assert predict("yes, dispatch it", shipping).act != "affirm"
    assert predict("yes, dispatch it", shipping, fitted).act == "affirm"
    assert predict("yes, dispatch it", BLOCK, fitted).act != "affirm"
    assert [predict(text, OPEN, fitted).act for text in ("sure", "I want a human")] == ["affirm", "person"]


def test_an_operators_labels_win_but_never_past_the_veto(encoder_cache):
    labels = {"wagons roll": "affirm", "yes if you must": "affirm", "fine": "hedge"}
    labelled = [LabelledTurn(text, SEND, act) for text, act in labels.items()]
    fitted = ActClassifier.fit(BOT, preprocessor(), encoder_cache, labelled)
    assert [predict(text, SEND, fitted).act for text in labels] == ["affirm", "hedge", "hedge"]
    assert predict("wagons roll", CANCEL, fitted).act != "affirm"
    assert not any(b"wagons" in blob for blob in fitted.to_parts().values())


def test_the_cache_gives_the_same_model_and_a_damaged_one_is_replaced(tmp_path, monkeypatch):
    first = ActClassifier.fit(BOT, preprocessor(), tmp_path).to_parts()
    [stored] = tmp_path.glob("acts-*.safetensors")
    good = stored.read_bytes()
    for content in (good, good[:100]):
        stored.write_bytes(content)
        monkeypatch.setattr(fit_cache, "_fitted", {})
        assert ActClassifier.fit(BOT, preprocessor(), tmp_path).to_parts() == first
        assert stored.read_bytes() == good


def test_a_stored_classifier_with_an_encoder_behaves_the_same(encoder_cache):
    encoder = SentenceEncoder.fetch("sentence-transformers/all-MiniLM-L6-v2", encoder_cache)
    steps = preprocessor("en-US", encoder)
    fitted = ActClassifier.fit(BOT, steps, encoder_cache)
    loaded = ActClassifier.from_parts(fitted.to_parts(), steps)
    for text, scene in [
        ("lovely, please go ahead", SEND),
        ("and what about Sundays", OPEN),
        ("stop", CANCEL),
    ]:
        assert predict(text, scene, loaded, encoder=encoder) == predict(text, scene, fitted, encoder=encoder)
    exact = loaded.classify(steps.utterance("Yes!", NOW), SEND, lambda: pytest.fail("It was encoded."))
    assert (exact.act, exact.confidence) == ("affirm", 1)
