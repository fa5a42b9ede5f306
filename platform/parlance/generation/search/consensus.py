"""Consensus (minimum Bayes risk) reranking: picks the reply that overlaps most with the neighbours'.

The likeliest reply is usually the shortest and blandest. Overlap is measured against the neighbours' expected
n-gram counts (DeNero, Chiang and Knight's fast consensus decoding), so it costs one lookup per n-gram.
"""

from collections.abc import Iterator

import torch
from torch import Tensor

from parlance.generation.search.beam import Hypotheses
from parlance.generation.search.reply_index import References

ORDERS = 4
BUCKETS, PRIME = 2**15, 1_000_003
RECALL = 4.0  # As in chrF, leaving something out counts this much more than adding something.
CANDIDATES = 32


def choose(found: Hypotheses, references: References) -> Hypotheses:
    """Return one hypothesis for each message."""
    found = found.pick(found.score.topk(min(CANDIDATES, found.score.shape[1])).indices)
    merit = overlap(found.tokens, references)
    return found.pick(merit.masked_fill(found.score.isinf(), -1).argmax(dim=1, keepdim=True))


def overlap(tokens: Tensor, references: References) -> Tensor:
    """Map (batch, candidates, steps) tokens to their (batch, candidates) mean n-gram F-score."""
    weights = references.weights[..., None]
    scores = weights.new_zeros(tokens.shape[:2])
    for (grams, sizes), (theirs, their_sizes) in zip(
        _grams(tokens, references.letters), _grams(references.tokens, references.letters), strict=True
    ):
        counts = (weights * (their_sizes > 0)).flatten(1)
        expected = weights.new_zeros(len(tokens), BUCKETS).scatter_add_(1, theirs.flatten(1), counts)
        ordered, places = (grams * (sizes > 0)).sort(dim=-1)  # An n-gram earns its credit once.
        first = ordered.diff(dim=-1, prepend=torch.zeros_like(ordered[..., :1])) != 0
        credit = expected.gather(1, ordered.flatten(1)).view_as(ordered).clamp(max=1) * first
        shared = (credit * sizes.gather(2, places)).sum(dim=-1)
        both = RECALL * (weights * their_sizes).sum(dim=(1, 2))[:, None] + sizes.sum(dim=-1)
        scores += (1 + RECALL) * shared / both.clamp(min=1)
    return scores / ORDERS


def _grams(tokens: Tensor, letters: Tensor) -> Iterator[tuple[Tensor, Tensor]]:
    """For each order, yield the n-grams' hashes and their last tokens' lengths, which are 0 for padding."""
    hashes = torch.zeros_like(tokens)
    for order in range(ORDERS):
        ends = tokens[..., order:]
        hashes = (hashes[..., : ends.shape[-1]] * PRIME + ends) % BUCKETS
        yield hashes, letters[ends]
