"""Replies that need no training, against which a generator's scores can be judged."""

from collections.abc import Sequence
from random import Random

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer

from parlance.bot.definition import Pair
from parlance.generation.reply_model import Encode

NEIGHBOURS = 30


def baselines(train: Sequence[Pair], test: Sequence[Pair], encode: Encode) -> dict[str, list[str]]:
    def vectors(pairs: Sequence[Pair]) -> np.ndarray:
        return np.stack([encoding.vector for encoding in encode([pair.query for pair in pairs])])

    replies = [pair.reply for pair in train]
    nearest = np.argsort(-vectors(test) @ vectors(train).T, kind="stable")[:, :NEIGHBOURS]
    # The most typical reply shares most character n-grams with the others. Word overlap and sentence
    # vectors each made a weaker baseline on the dev split.
    counter = TfidfVectorizer(analyzer="char", ngram_range=(3, 5), binary=True, use_idf=False)
    ngrams = counter.fit_transform(replies)
    typical = [rows[(ngrams[rows] @ ngrams[rows].T).sum(axis=1).argmax()] for rows in nearest]
    return {
        "A random reply": Random(0).choices(replies, k=len(test)),
        "The nearest neighbour's reply": [replies[row] for row in nearest[:, 0]],
        f"The most typical reply among {NEIGHBOURS} neighbours": [replies[row] for row in typical],
    }
