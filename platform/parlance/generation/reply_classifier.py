"""Classifies a message into one of the replies, for bots where a few replies each have many queries.

Nearest neighbours do badly there: "my dog died" is nearer to questions about dogs than to other bad news.
Kernel ridge regression over sentence vectors and character n-grams learns what sets each reply's queries
apart. The n-grams capture suffixes, which carry much of the meaning in languages such as Turkish.

Recipes and stored versions call it the `catalogue`. The field names are stored keys.
"""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
import torch
from torch import Tensor

from parlance.bot.text_keys import searchable
from parlance.text.ngrams import character_ngrams, smoothed_idf

MIN_QUERIES = 4  # For the average reply. With fewer, as in transcripts, the nearest queries decide.
MAX_PAIRS, MAX_REPLIES = 5000, 500  # The fit inverts a matrix of pairs by pairs.
GAMMA, NGRAM_WEIGHT, RIDGE = 2.0, 0.4, 0.3
BUCKETS = 2**13
SCALES = range(2, 31)


@dataclass(frozen=True, eq=False)
class ReplyClassifier:
    by_query: Tensor  # (pairs, replies), with the replies in the order of their first pairs.
    by_letters: Tensor  # (BUCKETS, replies): the weights of the hashed character n-grams.
    rarity: Tensor  # (BUCKETS,): their inverse document frequencies.

    @staticmethod
    def suits(replies: Sequence[str]) -> bool:
        distinct = len(set(replies))
        return 1 < distinct <= MAX_REPLIES and MIN_QUERIES * distinct <= len(replies) <= MAX_PAIRS

    @classmethod
    def fit(cls, texts: Sequence[str], vectors: Tensor, replies: Sequence[str]) -> Self:
        numbers = {reply: number for number, reply in enumerate(dict.fromkeys(replies))}
        labels, counts = torch.tensor([numbers[reply] for reply in replies]), _counts(texts)
        rarity = torch.from_numpy(smoothed_idf(counts.count_nonzero(dim=0).numpy(), len(texts)))
        ngrams, wanted = _tfidf(counts, rarity), torch.eye(len(numbers))[labels]
        columns = ngrams.T.contiguous()  # (BUCKETS, pairs), nearly all zeros.
        kernel = _rbf_kernel(vectors @ vectors.T) + NGRAM_WEIGHT * (ngrams.to_sparse() @ columns)
        kernel.diagonal().add_(RIDGE)
        inverse = torch.cholesky_inverse(torch.linalg.cholesky(kernel))
        weights = inverse @ wanted
        # Leave-one-out predictions have a closed form. They are used for temperature scaling.
        left_out = wanted - weights / inverse.diagonal()[:, None]
        scale = min(
            SCALES, key=lambda each: torch.nn.functional.cross_entropy(each * left_out, labels).item()
        )
        by_query = (scale * weights).contiguous()
        return cls(by_query, NGRAM_WEIGHT * (columns @ by_query), rarity)

    def scores(self, texts: Sequence[str], cosines: Tensor) -> Tensor:
        """Map messages, with their (messages, pairs) cosines, to (messages, replies) logits."""
        return _rbf_kernel(cosines) @ self.by_query + _tfidf(_counts(texts), self.rarity) @ self.by_letters


def _rbf_kernel(cosines: Tensor) -> Tensor:
    """An RBF kernel over unit vectors. The classifier always runs on the CPU."""
    return (GAMMA * (cosines.cpu() - 1)).exp()


def _counts(texts: Sequence[str]) -> Tensor:
    counts = np.zeros((len(texts), BUCKETS), np.float32)
    for row, text in zip(counts, texts, strict=True):
        pieces = (gram for word in searchable(text).split() for gram in character_ngrams(word, (3, 4, 5)))
        np.add.at(row, [zlib.crc32(piece.encode(errors="replace")) % BUCKETS for piece in pieces], 1)
    return torch.from_numpy(counts)


def _tfidf(counts: Tensor, rarity: Tensor) -> Tensor:
    return torch.nn.functional.normalize(counts.log1p() * rarity)
