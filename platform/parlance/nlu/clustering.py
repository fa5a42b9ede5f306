"""Clusters messages by meaning, and names each cluster by its commonest content words."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from itertools import chain, combinations

import numpy as np

from parlance.encoder.encoding import Floats
from parlance.text.ngrams import character_ngrams

# Two clusters merge when their mean cosine reaches this.
ENCODER_MERGE_COSINE = 0.45
TFIDF_MERGE_COSINE = 0.2
_NAME_WORDS = 3
_PAIRED_WORDS = 6


def character_tfidf(plain_texts: Sequence[str]) -> Floats:
    """Return character n-gram TF-IDF vectors, fitted on these texts alone.

    A version's own TF-IDF would not know the words of an intent that the bot lacks.
    """
    grams = [
        {gram for word in _words(text) for gram in character_ngrams(word, (3, 4, 5))} for text in plain_texts
    ]
    counts = Counter(gram for own in grams for gram in own)
    weights = {gram: math.log(1 + len(grams) / count) for gram, count in counts.items()}
    shared = {gram: column for column, gram in enumerate(g for g, count in counts.items() if count > 1)}
    vectors = np.zeros((len(grams), len(shared)), np.float32)
    for row, own in enumerate(grams):
        length = math.sqrt(math.fsum(weights[gram] ** 2 for gram in own))
        for gram in own & shared.keys():
            vectors[row, shared[gram]] = weights[gram] / length
    return vectors


def cluster(vectors: Floats, alike: float) -> list[list[int]]:
    """Cluster unit vectors by average linkage. Clusters, and the rows in each, keep the rows' order."""
    members = {row: [row] for row in range(len(vectors))}
    near = vectors @ vectors.T
    np.fill_diagonal(near, -np.inf)
    while len(members) > 1:
        kept, gone = sorted(divmod(int(near.argmax()), len(near)))
        if near[kept, gone] < alike:
            break
        sizes = len(members[kept]), len(members[gone])
        near[kept] = near[:, kept] = (sizes[0] * near[kept] + sizes[1] * near[gone]) / sum(sizes)
        near[gone] = near[:, gone] = -np.inf
        members[kept] += members.pop(gone)
    return [sorted(rows) for rows in members.values()]


def estimate_cluster_sizes(plain_texts: Sequence[str], fillers: frozenset[str]) -> list[int]:
    """For each text, count the most texts that share a pair of its content words.

    This estimates the size of its cluster without running the encoder.
    """
    content = (sorted(_content_words(text, fillers)[:_PAIRED_WORDS]) for text in plain_texts)
    pairs = [list(map(" ".join, combinations(words, 2))) for words in content]
    counts = Counter(chain.from_iterable(pairs))
    return [max(map(counts.__getitem__, own), default=1) for own in pairs]


def name_for(plain_texts: Sequence[str], fillers: frozenset[str]) -> str:
    """Join the content words that most of the texts share."""
    common = Counter(word for text in plain_texts for word in _content_words(text, fillers)).most_common(
        _NAME_WORDS
    )
    return "_".join(word for word, count in common if count >= 0.6 * common[0][1])


def _content_words(text: str, fillers: frozenset[str]) -> list[str]:
    return [word for word in dict.fromkeys(_words(text)) if len(word) > 2 and word not in fillers]


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", text)
