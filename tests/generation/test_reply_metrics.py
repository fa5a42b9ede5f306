import math

import pytest

from generation_metrics import meaning_scores, word_scores
from parlance.bundle.recipe import load_recipe
from parlance.encoder.sentence_encoder import SentenceEncoder
from parlance.errors import ParlanceError


def test_a_reply_that_differs_only_in_case_scores_full_marks():
    scores = word_scores(["WE’RE sorry about the delay."], ["We're sorry about the delay."])
    assert [scores.bleu, scores.chrf, scores.rouge_2, scores.rouge_l] == pytest.approx([100] * 4)


def test_overlap_scores_match_a_worked_example():
    scores = word_scores(["a b c d x"], ["a b c d e f"])
    brevity = 100 * math.exp(1 - 6 / 5)
    assert scores.bleu_1 == pytest.approx(brevity * 4 / 5)
    assert scores.bleu_2 == pytest.approx(brevity * (4 / 5 * 3 / 4) ** (1 / 2))
    assert scores.bleu_3 == pytest.approx(brevity * (4 / 5 * 3 / 4 * 2 / 3) ** (1 / 3))
    assert scores.bleu == pytest.approx(brevity * (4 / 5 * 3 / 4 * 2 / 3 * 1 / 2) ** (1 / 4))
    assert (scores.rouge_1, scores.rouge_2) == pytest.approx((100 * 8 / 11, 100 * 6 / 9))


def test_rouge_l_minds_the_order_of_words():
    scores = word_scores(["three two one"], ["one two three"])
    assert (scores.rouge_1, scores.rouge_l) == pytest.approx((100, 100 / 3))


def test_turkish_letters_are_folded_and_kept():
    assert word_scores(["IŞIK İÇİN"], ["ışık için"], "tr").rouge_2 == 100
    assert word_scores(["çöp"], ["şöp"], "tr").rouge_1 == 0


def test_variety_is_counted_over_all_replies_and_silence_adds_none():
    scores = word_scores(["Thank you", "thank you", "thank them", ""], ["x"] * 4)
    assert (scores.distinct_1, scores.distinct_2) == pytest.approx((50, 200 / 3))
    assert scores.distinct_replies == 50


def test_meaning_scores_rank_a_paraphrase_above_another_subject(encoder_cache):
    encode = SentenceEncoder.fetch(load_recipe("default").encoders["en"], encoder_cache).encode
    reference = "We are sorry that your bag is lost."
    replies = (reference, "Apologies for the missing luggage.", "Dinner is at eight.", "")
    same, near, far, silent = (meaning_scores([reply], [reference], encode) for reply in replies)
    assert (same.cosine, same.bert_score) == pytest.approx((100, 100), abs=0.01)
    assert same.cosine > near.cosine > far.cosine + 20
    assert same.bert_score > near.bert_score > far.bert_score + 20
    assert (silent.cosine, silent.bert_score) == (0, 0)


@pytest.mark.parametrize(("replies", "references"), [([], []), (["a"], ["a", "b"])])
def test_replies_and_references_must_pair_up(replies, references):
    with pytest.raises(ParlanceError, match="one reply for each reference"):
        word_scores(replies, references)
