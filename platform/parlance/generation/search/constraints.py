"""Decoding constraints: masks of the tokens that may come next. Each instance serves one search."""

from collections.abc import Sequence
from typing import Protocol

import torch
from torch import Tensor

from parlance.generation.search.trie import ROOT, Trie
from parlance.generation.vocabulary import REPLY_END, SENTENCE_END

NOTHING = -1


class DecodingConstraint(Protocol):
    length: int  # The most tokens in a reply.

    def allowed(self, written: Tensor) -> Tensor:
        """Map (hypotheses, steps) tokens so far to a (hypotheses, tokens) mask."""

    def advance(self, parents: Tensor, tokens: Tensor) -> None:
        """Follow the beam: each new hypothesis extends the one at `parents` by one of `tokens`."""


class TrieConstraint:
    """Allows only approved sentences, and none of them twice."""

    def __init__(self, trie: Trie, hypotheses: int, tokens: int, sentences: int, length: int) -> None:
        self.length, self._trie = length, trie
        self._nodes = trie.token.new_full((hypotheses,), ROOT)
        self._closed = torch.zeros_like(self._nodes, dtype=torch.bool)
        self._said = trie.token.new_full((hypotheses, sentences), NOTHING)  # The latest first.
        self._next = trie.token.new_empty(hypotheses, tokens, dtype=torch.int32)

    def allowed(self, written: Tensor) -> Tensor:
        rows, children, unspent = self._trie.branches(self._nodes, self._said)
        self._next.fill_(ROOT)[rows, self._trie.token.take(children)] = (children * unspent).int()
        allowed = self._next.bool()
        allowed[:, REPLY_END] = (self._nodes == ROOT) | self._closed
        return allowed

    def advance(self, parents: Tensor, tokens: Tensor) -> None:
        nodes, said, ended = self._next[parents, tokens].long(), self._said[parents], tokens == SENTENCE_END
        longer = torch.cat([self._trie.first.take(nodes)[:, None], said[:, :-1]], dim=1)
        self._said = torch.where(ended[:, None], longer, said)
        # A reply is closed after a closing sentence, or when it has as many sentences as the longest training
        # reply. It then stays at its leaf, where only the end token is allowed.
        self._closed = ended & (self._trie.closing.take(nodes).bool() | (self._said[:, -1] != NOTHING))
        self._nodes = nodes.masked_fill(ended & ~self._closed, ROOT)


class NoRepeatConstraint:
    """Forbids unknown words, empty sentences, text after a sign-off, and repeated `no_repeat`-grams."""

    def __init__(self, closers: Tensor, forbidden: Sequence[int], no_repeat: int, length: int) -> None:
        self.length, self._closers, self._forbidden, self._run = (
            length,
            closers,
            list(forbidden),
            no_repeat,
        )

    def allowed(self, written: Tensor) -> Tensor:
        hypotheses, steps = written.shape
        allowed = torch.ones(hypotheses, len(self._closers), dtype=torch.bool, device=written.device)
        if 0 < self._run <= steps:
            runs = written.unfold(1, self._run, 1)  # (hypotheses, runs, run)
            again = (runs[..., :-1] == written[:, None, steps - self._run + 1 :]).all(dim=-1)
            allowed.scatter_(1, runs[..., -1] * again, False)  # The others fall on the padding.
        between = written[:, -1] == SENTENCE_END if steps else allowed.new_ones(hypotheses)
        if steps > 1:
            allowed &= ~(between & self._closers[written[:, -2]])[:, None]
        allowed[:, self._forbidden] = False
        allowed[:, SENTENCE_END] = ~between
        allowed[:, REPLY_END] = between
        return allowed

    def advance(self, parents: Tensor, tokens: Tensor) -> None:
        """Do nothing: this constraint has no state."""
