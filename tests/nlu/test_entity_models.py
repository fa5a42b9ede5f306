import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from parlance.bot.definition import Example, Span
from parlance.encoder.sentence_encoder import SentenceEncoder
from parlance.errors import ParlanceError
from parlance.nlu.entities import ensemble
from parlance.nlu.entities.bilstm import BiLstmTagger, form_features, lexical_features
from parlance.nlu.entities.bilstm_training import BiLstmCrf, TaggingBatch
from parlance.nlu.entities.bio import TaggedSentence
from parlance.nlu.entities.settings import TaggerNetworkSettings, TaggerSettings
from parlance.nlu.entities.tagger import Tagger
from parlance.nlu.entities.words import _cached_description, read_words
from tagging import ACCOUNT, TEN_TRANSFERS, TRANSFER, Trained, bot, dollars

CORPUS = bot(TEN_TRANSFERS, TRANSFER, account=ACCOUNT)
BRIEF = TaggerSettings(network=TaggerNetworkSettings(members=2, hidden=8, epochs=1, least_steps=1))


@pytest.fixture(scope="module")
def encoder(encoder_cache):
    return SentenceEncoder.fetch("sentence-transformers/all-MiniLM-L6-v2", encoder_cache)


@pytest.fixture(scope="module")
def trained(encoder):
    return Trained.fit(CORPUS, TaggerSettings(), encoder)


def test_ten_examples_find_nearly_all_names_never_seen(trained):
    names = ["velmora", "kwame", "Xiomara", "dmitri petrov", "Grace Okafor", "olga", "tariq", "Wei", "yuki"]
    missed = [
        wording.format(name)
        for wording in ("send 20 to {}", "pay {} $20", "could you transfer $20 to {} please")
        for name in names
        if trained.values(wording.format(name)) != {"amount": dollars("20"), "payee": name}
    ]
    assert len(missed) <= 2, missed


def test_many_examples_that_name_few_people_find_other_names():
    rows = [
        f"{verb} [${amount}](amount) {end}"
        for verb in ("send", "transfer", "please wire")
        for amount in range(10, 40)
        for end in ("to [Amir](payee)", "to [Maria](payee)", "to someone", "to them", "now")
    ]
    recited = Trained.fit(bot(rows, TRANSFER, account=ACCOUNT))
    assert recited.values("send $380 to Olga") == {"amount": dollars("380"), "payee": "Olga"}
    assert recited.values("send $380 to someone") == {"amount": dollars("380")}


@pytest.mark.parametrize(
    "text", ["I want to send money", "make a transfer please", "can you transfer for me"]
)
def test_a_request_with_no_values_has_no_entities(trained, text):
    assert trained.entities(text) == ()


def test_stored_parts_tag_alike_from_any_thread(trained):
    texts = [f"send {n} to {name} from savings" for n in range(1, 9) for name in ("Sam", "ada king", "x")]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(trained.reloaded().entities, texts)) == list(map(trained.entities, texts))


@settings(derandomize=True, deadline=None, max_examples=60)
@given(
    st.lists(st.sampled_from(["to", "from", "savings", "$", "40", "İ", "'s", "🙂", " ", ".", "\0", "\u200b"]))
)
def test_entities_never_overlap_and_quote_the_text(trained, pieces):
    text, edge = "".join(pieces), 0
    for entity in trained.entities(text):
        assert edge <= entity.start < entity.end
        assert entity.text == text[entity.start : entity.end]
        edge = entity.end


def test_words_past_the_encoders_limit_are_still_tagged(trained):
    assert trained.entities("? " * 900 + "send $40 to Sam")[-1].text == "Sam"


def test_states_follow_words_through_a_correction_of_another_length(trained, encoder):
    clean, typed = trained.utterance("please transfer 40 to Sam"), trained.utterance("pls trnsfer 40 to Sam")
    encoding, language = encoder.encode([clean.typed])[0], trained.tagger.types.language
    expected = read_words(clean, (), encoding, language)
    words = read_words(replace(typed, corrected=clean.typed), (), encoding, language)
    assert np.allclose([word.state for word in words], [word.state for word in expected])


def test_numpy_serves_what_torch_trained(trained, encoder):
    text = "send $40 to Sam"
    words = read_words(trained.utterance(text), (), encoder.encode([text])[0], trained.tagger.types.language)
    bags = [lexical_features(word) + form_features(word, "task") for word in words]
    features = {name: n for n, name in enumerate(sorted(set().union(*bags)), 1)}
    ids = torch.tensor([[([features[name] for name in bag] + [0] * 20)[:20] for bag in bags]])
    states = torch.tensor(np.array([[word.state for word in words]]))
    mean, spread = torch.full((encoder.size,), 0.1), torch.full((encoder.size,), 0.5)
    model = BiLstmCrf(len(features), encoder.size, 3, TaggerNetworkSettings(dropout=0), seed=0)
    with torch.no_grad():
        for weight in model.parameters():
            weight += 0.05 * torch.randn(weight.shape, generator=model.random)
        expected = model(
            TaggingBatch((states - mean) / spread, ids[..., :5], ids[..., 5:], None, ids[..., 0])
        )[0]
    weights = {name: weight.detach().numpy()[None] for name, weight in model.exported(mean, spread).items()}
    served = BiLstmTagger("abc", features, weights).scores(TaggedSentence("task", words))
    assert np.allclose(served, expected.numpy(), atol=1e-4)


def test_the_seed_decides_the_model_with_or_without_an_encoder():
    first, again, other = (Trained.fit(CORPUS, BRIEF, seed=seed) for seed in (1, 1, 2))
    assert first.tagger.to_parts() == again.tagger.to_parts() != other.tagger.to_parts()
    assert first.reloaded().values("send $40 to Sam") == {"amount": dollars("40"), "payee": "Sam"}


def test_the_network_gets_a_bounded_share_of_the_variants_and_still_knows_every_tag(monkeypatch):
    single_names = bot(
        [written for written in TEN_TRANSFERS if "Jordan Lee" not in written], TRANSFER, account=ACCOUNT
    )
    unbounded = Trained.fit(single_names, BRIEF).tagger.ensemble
    monkeypatch.setattr(ensemble, "SHARED_VARIANTS", 0)
    learnt = Trained.fit(single_names, BRIEF).tagger.ensemble
    assert "I-payee" in learnt.network.tags  # Only a variant has it.
    assert len(learnt.network.features) < len(unbounded.network.features)


def test_a_customers_own_word_is_not_cached(trained):
    trained.entities("send $20 to Sam")
    held = _cached_description.cache_info().currsize
    assert trained.values("send $20 to Quillon")["payee"] == "Quillon"
    assert _cached_description.cache_info().currsize == held


def test_the_hash_seed_does_not_change_the_model():
    script = (
        "from tagging import *; import hashlib; "
        "parts = Trained.fit(bot(TEN_TRANSFERS, TRANSFER, account=ACCOUNT)).tagger.to_parts(); "
        "print(hashlib.sha256(repr(parts).encode()).hexdigest())"
    )
    tests = Path(__file__).parents[1]
    digests = {
        subprocess.check_output(
            [sys.executable, "-c", script], cwd=tests, env={**os.environ, "PYTHONHASHSEED": n}
        )
        for n in ("1", "2")
    }
    assert len(digests) == 1


def test_a_truncated_model_is_refused_before_crfsuite_sees_it(trained):
    parts = trained.tagger.to_parts()
    with pytest.raises(ParlanceError, match="damaged"):
        Tagger.from_parts({**parts, "0.crfsuite": parts["0.crfsuite"][:-40]}, CORPUS)


@pytest.mark.parametrize(
    ("text", "spans"),
    [
        ("Sam", [(0, 3, "who")]),
        ("a b", [(1, 2, "who")]),
        ("Sam Lee", [(0, 7, "who"), (4, 7, "last")]),
        ("ab", [(0, 1, "x"), (1, 2, "y")]),
        ("Sam", [(0, 3, "O")]),
    ],
)
def test_one_odd_example_trains(encoder, text, spans):
    labels = tuple(Span(start=start, end=end, entity=name) for start, end, name in spans)
    definition = bot().model_copy(update={"examples": (Example(text=text, intent="task", entities=labels),)})
    found = Trained.fit(definition, BRIEF, encoder).reloaded().entities(text)
    assert [entity.entity for entity in found] == ([spans[0][2]] if text != "a b" else [])


def test_a_bot_with_nothing_to_learn_stores_no_models():
    empty = Trained.fit(bot(["hello"]), TaggerSettings())
    assert all(json.loads(blob) for blob in empty.tagger.to_parts().values())
    assert empty.reloaded().entities("send $40 to Sam") == ()
