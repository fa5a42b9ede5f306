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

from parlance.corpus.likeness import searchable

MIN_QUERIES = 4  # For the average reply. With fewer, as in transcripts, the nearest queries decide.
MAX_PAIRS, MAX_REPLIES = 5000, 500  # The fit inverts a matrix of pairs by pairs.
SHARPNESS, LETTERS, RIDGE = 2.0, 0.4, 0.3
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
        rarity = 1 + ((1 + len(texts)) / (1 + counts.count_nonzero(dim=0))).log()
        letters, wanted = _weighed(counts, rarity), torch.eye(len(numbers))[labels]
        columns = letters.T.contiguous()  # (BUCKETS, pairs), nearly all zeros.
        kernel = _likeness(vectors @ vectors.T) + LETTERS * (letters.to_sparse() @ columns)
        kernel.diagonal().add_(RIDGE)
        inverse = torch.cholesky_inverse(torch.linalg.cholesky(kernel))
        weights = inverse @ wanted
        # Leave-one-out predictions have a closed form. They are used for temperature scaling.
        left_out = wanted - weights / inverse.diagonal()[:, None]
        scale = min(
            SCALES, key=lambda each: torch.nn.functional.cross_entropy(each * left_out, labels).item()
        )
        by_query = (scale * weights).contiguous()
        return cls(by_query, LETTERS * (columns @ by_query), rarity)

    def scores(self, texts: Sequence[str], cosines: Tensor) -> Tensor:
        """Map messages, with their (messages, pairs) cosines, to (messages, replies) logits."""
        return _likeness(cosines) @ self.by_query + _weighed(_counts(texts), self.rarity) @ self.by_letters


def _likeness(cosines: Tensor) -> Tensor:
    """An RBF kernel over unit vectors. The classifier always runs on the CPU."""
    return (SHARPNESS * (cosines.cpu() - 1)).exp()


def _counts(texts: Sequence[str]) -> Tensor:
    counts = np.zeros((len(texts), BUCKETS), np.float32)
    for row, text in zip(counts, texts, strict=True):
        words = [f" {word} " for word in searchable(text).split()]
        pieces = (
            word[at : at + size] for word in words for size in (3, 4, 5) for at in range(len(word) - size + 1)
        )
        np.add.at(row, [zlib.crc32(piece.encode(errors="replace")) % BUCKETS for piece in pieces], 1)
    return torch.from_numpy(counts)


def _weighed(counts: Tensor, rarity: Tensor) -> Tensor:
    return torch.nn.functional.normalize(counts.log1p() * rarity)
