from dataclasses import replace
from itertools import product
from random import Random

import numpy as np
import pytest

from parlance.bot.definition import Example, Intent, Task
from parlance.bundle.bundle import Bundle
from parlance.bundle.recipe import Recipe, load_recipe
from parlance.encoder.sentence_encoder import SentenceEncoder
from parlance.nlu.intents import heads, mlp
from parlance.nlu.intents.svm import SparseLinearSvm
from parlance.training.data_quality import check
from parlance.training.train import train
from small_bots import NOW, UNSEEN, bot, parse

DEFAULT = load_recipe("default")
QUICK = Recipe(name="quick", encoders=DEFAULT.encoders, intents={"network": {"hidden": 32, "steps": 100}})
SUBJECTS = [
    "mortgage",
    "cheque",
    "statement",
    "pension",
    "overdraft",
    "insurance",
    "password",
    "address",
    "branch",
    "savings",
]
OPENINGS = ("tell me about", "I need help with", "a question on", "explain", "information on", "how about")
ENDINGS = ("", "please", "today", "for me", "again", "now", "thanks")
EXAMPLES = {
    subject: tuple(
        f"{opening} my {subject} {ending}".strip() for opening, ending in product(OPENINGS, ENDINGS)
    )
    for subject in SUBJECTS
}


@pytest.fixture(scope="module")
def large(encoder_cache):
    """Enough rows to show that the early exit is safe. One intent starts a task."""
    chance, words = (
        Random(0),
        ["rain", "piano", "goal", "soup", "planet", "tiger", "novel", "paint", "river", "dance"],
    )
    definition = bot({**EXAMPLES, None: tuple(" ".join(chance.sample(words, 3)) for _ in range(100))})
    intents = {**definition.intents, "cheque": Intent(task=Task(reply="Ordered."))}
    return Bundle.unpack(
        train(definition.model_copy(update={"intents": intents}), QUICK, encoder_cache).pack()
    )


@pytest.fixture
def encoded(monkeypatch):
    """The texts that reach the encoder."""
    texts, encode = [], SentenceEncoder.encode

    def noting(self, given, *rest):
        texts.extend(given)
        return encode(self, given, *rest)

    monkeypatch.setattr(SentenceEncoder, "encode", noting)
    return texts


def test_confident_ngrams_answer_as_all_the_heads_do_without_the_encoder(large, encoded):
    texts = [f"please explain my {subject}" for subject in SUBJECTS]
    quick = [parse(large, text) for text in texts]
    assert len(encoded) <= len(texts) / 2
    slow = replace(large.nlu, classifier=replace(large.nlu.classifier, early_exit=None))
    for found, analysis in zip(quick, slow.read_many(texts, NOW), strict=True):
        assert found.intent == analysis.parse.intent is not None
        assert found.scope_score == pytest.approx(analysis.parse.scope_score, abs=0.1)


@pytest.mark.parametrize(("text", "intent"), [("explain my cheque", "cheque"), ("who won the race", None)])
def test_a_task_or_a_strange_message_gets_the_encoder_once(large, encoded, text, intent):
    analysis = large.nlu.read(text, NOW)
    assert encoded == [text]
    assert (analysis.parse.intent, analysis.encoding is not None, encoded) == (intent, True, [text])


def test_a_skipped_encoding_is_made_once_for_whoever_asks(large, encoded):
    analysis = large.nlu.read("explain my mortgage", NOW)
    assert encoded == []
    assert analysis.encoding is analysis.encoding is not None
    assert encoded == ["explain my mortgage"]


def test_reading_many_keeps_skipped_and_encoded_messages_in_order(large):
    texts = ["who won the race", "explain my mortgage", "explain my cheque", "explain my pension", "zzz"]
    analyses = large.nlu.read_many(texts, NOW)
    assert [analysis.parse.to_json() for analysis in analyses] == [parse(large, t).to_json() for t in texts]


def test_after_an_edit_only_the_new_text_is_encoded_and_the_version_is_the_same(encoder_cache, encoded):
    first = train(bot(), QUICK, encoder_cache)
    assert first.nlu.classifier.early_exit is None  # Too few rows to show that one is safe.
    examples = (*bot().examples[1:], Example(text="my card is gone", intent="lost_card"))
    edited = bot().model_copy(update={"examples": examples})
    cold = train(edited, QUICK, encoder_cache).pack()
    encoded.clear()
    warm = train(edited, QUICK, encoder_cache, earlier=first.pack().parts).pack()
    assert warm.manifest == cold.manifest
    assert {example.text.lower() for example in examples} & {*encoded} == {"my card is gone"}
    encoded.clear()
    check(edited, QUICK, encoder_cache, earlier=warm.parts)
    assert not {example.text.lower() for example in examples} & {*encoded}


def test_very_many_intents_get_a_sparse_svm_that_survives_storing(encoder_cache, monkeypatch):
    monkeypatch.setattr(heads, "MANY_CLASSES", 2)
    monkeypatch.setattr(mlp, "MAX_TARGETS", 200)
    monkeypatch.setattr(mlp, "BATCH", 10)
    trained = train(bot(), QUICK, encoder_cache)
    parse(trained, "hello")
    stored = Bundle.unpack(trained.pack())
    classifier, preprocessor = stored.nlu.classifier, stored.nlu.preprocessor
    assert isinstance(classifier.heads.svm, SparseLinearSvm)
    bags = [
        classifier.ngrams.transform(preprocessor.message(preprocessor.utterance(t, NOW), None).words)
        for t in UNSEEN
    ]
    best = np.array([classifier.heads.svm.decision_function(bag).argmax() for bag in bags])
    assert [classifier.intents[number] for number in best] == list(UNSEEN.values())
    assert {text: parse(stored, text).intent for text in UNSEEN} == UNSEEN


def test_a_bot_without_an_encoder_refuses_a_message_with_no_known_word(encoder_cache):
    found = parse(train(bot(), load_recipe("softtech"), encoder_cache), "qzvrk plmmx")
    assert (found.intent, found.scope_score) == (None, 0)
