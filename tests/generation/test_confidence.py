import numpy as np
import pytest
import torch

from parlance.bot.definition import Pair
from parlance.generation.candidates import ReplyCandidate
from parlance.generation.confidence import HeldOutReply, Thresholds, score_held_out
from parlance.generation.neighbours import NearestPairs
from parlance.generation.settings import GeneratorSettings
from parlance.generation.similarity import ReplySimilarity
from parlance.generation.split import Split


def candidate(confidence, closeness=0.9):
    return ReplyCandidate("Sorry.", confidence, confidence, closeness)


def fitted(scored=(), vectors=((1,),), replies=("Sorry.",)):
    neighbours = NearestPairs(torch.tensor(vectors).float(), tuple(replies))
    return Thresholds.fit(scored, neighbours, ReplySimilarity.fit(replies), min_answered=0.8)


def test_the_threshold_parts_held_out_misfits_from_fits():
    thresholds = fitted([HeldOutReply(candidate(n / 100), float(n >= 60), 0) for n in range(55, 100)])
    assert not thresholds.passes(candidate(0.59))
    assert thresholds.passes(candidate(0.6))


def test_most_held_out_pairs_pass_even_if_no_reply_matches_their_own_wording():
    scored = [HeldOutReply(candidate(n / 500), 0.1 + n % 2 / 10, 0.1) for n in range(100)]
    thresholds = fitted(scored)
    assert 80 <= sum(thresholds.passes(each.candidate) for each in scored) < 85


def test_a_generator_that_ignores_the_message_answers_only_where_the_neighbours_agree():
    replies = [f"Sorry about your {thing} number {n}." for n, thing in enumerate(["bag", "seat"] * 50)]
    said = [ReplyCandidate("Sorry about your bag.", 0.9, n / 500, 0.9) for n in range(100)]
    thresholds = fitted(score_held_out(said, replies, ReplySimilarity.fit(replies)))
    assert not any(map(thresholds.passes, said))
    assert thresholds.passes(ReplyCandidate("Sorry about your bag.", 0.9, 0.8, 0.9))


def test_silence_does_not_agree_with_a_reply_of_unknown_words():
    assert ReplySimilarity.fit(["Sorry."]).against("", ["Teşekkürler."]) == [0]


def test_far_queries_pass_only_where_far_training_queries_share_a_reply():
    vectors = np.hstack([np.full((30, 1), 0.3**0.5), np.eye(30) * 0.7**0.5])  # Every cosine is 0.3.
    assert fitted([], vectors, ["Sorry."] * 30).closeness == pytest.approx(0.3, abs=1e-3)
    assert not fitted([], vectors, [f"Answer{n}." for n in range(30)]).passes(candidate(1, closeness=0.4))


def test_a_shared_closing_line_is_little_agreement():
    replies = [f"{topic} is beyond me. Anything else?" for topic in ("Sport", "Cooking", "Law", "Art")]
    replies.append("We apologize for the long wait. Anything else?")
    same, other = ReplySimilarity.fit(replies).against(replies[-1], [replies[-1], replies[0]])
    assert same == 1
    assert other < 0.2


def test_a_held_out_query_is_hidden_in_all_its_repeats():
    pairs = [Pair(query=query, reply="Sorry.") for n in range(40) for query in (f"q{n}", f"Q{n}")]
    split = Split.draw(pairs, {"Sorry.": ["Sorry."]}, GeneratorSettings(), seed=0)
    assert len(split.held_out) == 6
    held_out = {split.pairs[row].query.lower() for row in split.held_out}
    assert {split.pairs[row].query.lower() for row in split.visible}.isdisjoint(held_out)
    assert len(split.train_rows) == 80 - 12


def test_unapproved_pairs_do_not_crowd_out_the_approved():
    pairs = [Pair(query=f"q{n}", reply="Sorry." if n < 100 else "Granted.") for n in range(5000)]
    split = Split.draw(pairs, {"Sorry.": ["Sorry."], "Granted.": []}, GeneratorSettings(), seed=0)
    assert set(split.pairs[: split.model_rows]) >= set(pairs[:100])
    assert split.model_rows == 200


def test_a_reply_without_a_word_is_never_given():
    assert not Thresholds(0, 0).passes(ReplyCandidate(".", 1, 1, 1))
