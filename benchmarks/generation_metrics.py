"""How near a generator's replies come to people's, and how much they vary.

Every score is out of 100 and ignores case. Perplexity needs the model, so each generator reports its own.
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from rapidfuzz.distance import LCSseq
from sacrebleu.metrics.bleu import BLEU
from sacrebleu.metrics.chrf import CHRF

from parlance.encoder.encoding import Encoding, Floats
from parlance.errors import ParlanceError
from parlance.generation.reply_model import Encode
from parlance.text.languages import language_for

Words = Sequence[str]


@dataclass(frozen=True, slots=True)
class WordScores:
    bleu_1: float  # sacreBLEU's corpus scores, over n-grams up to this length.
    bleu_2: float
    bleu_3: float
    bleu: float
    chrf: float
    rouge_1: float  # The mean F1 of a reply, without stemming.
    rouge_2: float
    rouge_l: float
    distinct_1: float  # Different n-grams as a share of all n-grams, over all replies.
    distinct_2: float
    distinct_replies: float  # Different replies as a share of the queries. Silence is not a reply.


@dataclass(frozen=True, slots=True)
class MeaningScores:
    cosine: float
    bert_score: float


def word_scores(replies: Sequence[str], references: Sequence[str], locale: str = "en") -> WordScores:
    """An empty reply stands for a query that was not answered, and matches nothing."""
    replies, references = _folded(replies, references, locale)
    said, wanted = [_words(reply) for reply in replies], [_words(reference) for reference in references]
    pairs = list(zip(said, wanted, strict=True))
    counted = BLEU(force=True).corpus_score(replies, [references])

    def bleu(order: int) -> float:
        matches, totals = counted.counts[:order], counted.totals[:order]
        lengths = counted.sys_len, counted.ref_len
        return BLEU.compute_bleu(matches, totals, *lengths, "exp", max_ngram_order=order).score

    return WordScores(
        bleu_1=bleu(1),
        bleu_2=bleu(2),
        bleu_3=bleu(3),
        bleu=counted.score,
        chrf=CHRF().corpus_score(replies, [references]).score,
        rouge_1=100 * fmean(_rouge_n(*pair, 1) for pair in pairs),
        rouge_2=100 * fmean(_rouge_n(*pair, 2) for pair in pairs),
        rouge_l=100 * fmean(_rouge_l(*pair) for pair in pairs),
        distinct_1=100 * _distinct(said, 1),
        distinct_2=100 * _distinct(said, 2),
        distinct_replies=100 * len(set(replies) - {""}) / len(replies),
    )


def meaning_scores(
    replies: Sequence[str], references: Sequence[str], encode: Encode, locale: str = "en"
) -> MeaningScores:
    """Score the sentence vectors' cosine, and BERTScore's F1 over the same encoder's last layer.

    There is no IDF weighting and no rescaling, so only scores from one encoder can be compared.
    """
    replies, references = _folded(replies, references, locale)
    cosine = bert_score = 0.0
    for reply, said, wanted in zip(replies, encode(replies), encode(references), strict=True):
        if reply:
            cosine += float(said.vector @ wanted.vector)
            bert_score += _bert_score(said, wanted)
    return MeaningScores(100 * cosine / len(replies), 100 * bert_score / len(replies))


def _folded(replies: Sequence[str], references: Sequence[str], locale: str) -> tuple[list[str], list[str]]:
    if not references or len(replies) != len(references):
        raise ParlanceError(
            f"Scoring needs one reply for each reference, and at least one: got {len(replies)} replies "
            f"for {len(references)}."
        )
    fold = language_for(locale).fold
    return [fold(text).strip() for text in replies], [fold(text).strip() for text in references]


def _words(text: str) -> Words:
    return re.findall(r"[^\W_]+", text)


def _ngrams(words: Words, size: int) -> list[Words]:
    return [tuple(words[start : start + size]) for start in range(len(words) - size + 1)]


def _rouge_n(said: Words, wanted: Words, size: int) -> float:
    ours, theirs = Counter(_ngrams(said, size)), Counter(_ngrams(wanted, size))
    return 2 * (ours & theirs).total() / max(1, ours.total() + theirs.total())


def _rouge_l(said: Words, wanted: Words) -> float:
    return 2 * LCSseq.similarity(said, wanted) / max(1, len(said) + len(wanted))


def _distinct(replies: Sequence[Words], size: int) -> float:
    ngrams = [ngram for words in replies for ngram in _ngrams(words, size)]
    return len(set(ngrams)) / max(1, len(ngrams))


def _bert_score(said: Encoding, wanted: Encoding) -> float:
    ours, theirs = _unit_states(said), _unit_states(wanted)
    if not len(ours) or not len(theirs):
        return 0.0
    cosines = ours @ theirs.T  # (said, wanted)
    precision, recall = float(cosines.max(axis=1).mean()), float(cosines.max(axis=0).mean())
    return 2 * precision * recall / (precision + recall) if min(precision, recall) > 0 else 0.0


def _unit_states(encoding: Encoding) -> Floats:
    """Return the states of the text's own subwords, without the special tokens."""
    states = encoding.states[[start < end for start, end in encoding.offsets]]
    unit: Floats = states / (states**2).sum(axis=1, keepdims=True) ** 0.5
    return unit
