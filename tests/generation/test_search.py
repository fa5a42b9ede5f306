from dataclasses import replace

import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from parlance.generation.approved_replies import approved_targets, sentences_of
from parlance.generation.device import seeded
from parlance.generation.network.reply_model import Seq2SeqReplyModel
from parlance.generation.network.seq2seq import Seq2Seq
from parlance.generation.reply_model import ReplyPrompt
from parlance.generation.search.consensus import overlap
from parlance.generation.search.reply_index import References, ReplyIndex
from parlance.generation.settings import GeneratorSettings
from parlance.generation.vocabulary import REPLY_END, SENTENCE_END, TokenVocabulary
from parlance.text.sentences import split_sentences

CPU = torch.device("cpu")


def untrained(replies, approved=None, seed=0, bias=None, kind="subwords", **search):
    chosen = GeneratorSettings(
        vocabulary={"kind": kind, "size": 400},
        encoder={"kind": "cnn"},
        decoder={"embedding": 4, "size": 4},
        trainer={"reply_length": 40},
        search=search,
    )
    approved = sentences_of(map(split_sentences, replies)) if approved is None else approved
    approved_replies = approved_targets(replies, approved, min_approved=0).values()
    vocabulary = TokenVocabulary.fit(sentences_of(approved_replies), chosen.vocabulary)
    with seeded(seed, CPU), torch.no_grad():
        network = Seq2Seq(len(vocabulary), len(vocabulary), chosen).eval()
        for token, amount in (bias or {}).items():
            network.decoder.predict.bias[token] = amount
    reply_index = ReplyIndex.build(approved_replies, vocabulary, CPU)
    return Seq2SeqReplyModel(network, vocabulary, vocabulary, reply_index, chosen, encode=None)


def held(reply_model, neighbours=None):
    return reply_model.generate_constrained([ReplyPrompt("hello", neighbours=neighbours or {})])[0].text


# Few letters, so that sentences often share a beginning, or are the beginning of one another.
SENTENCES = st.from_regex(r"[aAbİı][ab ,🙂]{0,5}[bı][!?]?", fullmatch=True)


@settings(derandomize=True, deadline=None, max_examples=50)
@given(
    st.dictionaries(SENTENCES, st.booleans(), min_size=1, max_size=6),
    st.integers(0, 99),
    st.floats(-9, 0),
    st.sampled_from(["subwords", "words"]),
)
def test_any_decoder_spells_only_approved_sentences_and_none_twice(approvals, seed, end_bias, kind):
    approved = {sentence for sentence, allowed in approvals.items() if allowed}
    reply_model = untrained(
        [*approvals, "\n".join(approvals)], approved, seed, {REPLY_END: end_bias - 3}, kind
    )
    sentences = split_sentences(held(reply_model))
    assert bool(sentences) == bool(approved)
    assert set(sentences) <= approved
    assert len(set(sentences)) == len(sentences)


def test_a_decoder_that_never_wants_to_stop_composes_each_sentence_once():
    sentences = ["Hello", "Hello there.", "Hello there, İPEK!"]
    replies = ["\n".join(sentences), "\n".join(reversed(sentences))]
    reply_model = untrained(replies, bias={REPLY_END: -50}, beam=1, reach=1)
    assert sorted(split_sentences(held(reply_model))) == sorted(sentences)


def test_nothing_follows_a_sentence_that_only_ever_closed_a_reply():
    for seed in range(6):
        reply_model = untrained(["Yes. Quite so. Bye."], seed=seed, bias={REPLY_END: -50}, beam=1, reach=1)
        assert held(reply_model).endswith("Bye.")


def test_neighbours_steer_a_decoder_that_has_no_opinion():
    reply_model = untrained([f"Call us on {number}." for number in range(100, 140)])
    assert held(reply_model, {"Call us on 127.": 1.0}) == "Call us on 127."


def test_silence_wins_only_with_most_of_the_probability():
    sentences = ["Aye.", "Nay.", "Maybe.", "Never."]
    reply_model = untrained(sentences, neighbour_share=0.99)
    assert held(reply_model, {"": 0.4, **dict.fromkeys(sentences, 0.15)}) in sentences
    assert held(reply_model, {"": 0.6, **dict.fromkeys(sentences, 0.1)}) == ""


def test_consensus_prefers_what_many_neighbours_say_to_the_likeliest_reply():
    alike = [f"{name}, we are sorry that your bag is late and will look for it now." for name in "ABCDEF"]
    neighbours = {"Hello.": 0.16, **dict.fromkeys(alike, 0.14)}
    assert held(untrained(list(neighbours), reach=1, beam=8), neighbours) == "Hello."
    assert held(untrained(list(neighbours), neighbour_share=0.05), neighbours) in alike


def test_a_likely_reply_is_not_blended_with_another_to_please_all_the_neighbours():
    neighbours = {
        "I can't check the weather. Anything else?": 0.55,
        "I have no recipes. Anything else?": 0.45,
    }
    assert held(untrained(list(neighbours), neighbour_share=0.9), neighbours) in neighbours


def test_saying_a_shared_phrase_twice_earns_nothing():
    references = References(torch.tensor([[[5, 6, 7, 8]]]), torch.ones(1, 1), torch.tensor([0.0] + [1.0] * 9))
    same, twice, other = overlap(torch.tensor([[[5, 6, 7, 8], [5, 6, 5, 6], [9, 9, 9, 0]]]), references)[0]
    assert same == 1
    assert twice.item() == pytest.approx((2 / 4 + 1 / 3) / 4)
    assert other == 0


def test_free_decoding_neither_loops_nor_says_the_unknown_word():
    reply_model = untrained(["one two three four five six seven eight"], kind="words")
    unknown, one = reply_model.vocabulary.tokenize("nine one")[:2]
    with torch.no_grad():
        reply_model.network.decoder.predict.bias[[unknown, one, SENTENCE_END]] = torch.tensor([30.0, 20, -20])
    words = reply_model.generate_free([ReplyPrompt("hello")])[0].text.split()
    runs = list(zip(words, words[1:], words[2:], strict=False))
    assert len(set(runs)) == len(runs) > 10
    assert "unknown" not in words
    looping = replace(reply_model, settings=reply_model.settings.but(search={"no_repeat": 0}))
    assert np.unique(looping.generate_free([ReplyPrompt("hello")])[0].text.split()).tolist() == ["one"]
