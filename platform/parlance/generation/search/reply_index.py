"""The approved replies as tokens: a trie for constrained decoding, and references for reranking."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Self

import numpy as np
import torch
from torch import Tensor

from parlance.generation.approved_replies import compose, sentences_of
from parlance.generation.ragged import Ragged
from parlance.generation.search.trie import Trie
from parlance.generation.vocabulary import REPLY_END, SENTENCE_END, Tokens, TokenVocabulary

NEARLY_ALWAYS = 0.85


@dataclass(frozen=True, slots=True, eq=False)
class References:
    """The replies to each message's neighbours."""

    tokens: Tensor  # (batch, neighbours, width)
    weights: Tensor  # (batch, neighbours)
    letters: Tensor  # (tokens,) how long each token of the vocabulary is


@dataclass(frozen=True, eq=False)
class ReplyIndex:
    sentences: Mapping[Tokens, str]  # If several sentences have the same tokens, the first is used.
    trie: Trie
    rows: Mapping[str, int]  # A reply's text -> its row in `targets`.
    targets: Ragged
    most_sentences: int
    letters: Tensor  # (tokens,) how long each is
    closers: Tensor  # (tokens,) True if a sentence that ends with it nearly always ends the reply

    @classmethod
    def build(
        cls, approved_replies: Iterable[Sequence[str]], vocabulary: TokenVocabulary, device: torch.device
    ) -> Self:
        distinct = list(dict.fromkeys([(), *map(tuple, approved_replies)]))
        token_sequences = tokenize_all(distinct, vocabulary)
        sentences = {tokens: sentence for sentence, tokens in reversed(token_sequences.items())}
        # A sign-off or a closing line is one that nothing ever follows.
        followed = {
            token_sequences[sentence] for approved_reply in distinct for sentence in approved_reply[:-1]
        }
        endings = Counter(
            token_sequences[sentence][-2:][0] for approved_reply in distinct for sentence in approved_reply
        )
        closers = torch.zeros(len(vocabulary), dtype=torch.bool)
        for token, count in Counter(
            token_sequences[approved_reply[-1]][-2:][0] for approved_reply in distinct if approved_reply
        ).items():
            closers[token] = count >= NEARLY_ALWAYS * endings[token]
        return cls(
            sentences,
            Trie.build({tokens: tokens not in followed for tokens in sentences}, device),
            {compose(approved_reply): row for row, approved_reply in enumerate(distinct)},
            targets_of(distinct, token_sequences).to(device),
            max(1, *map(len, distinct)),
            torch.tensor(vocabulary.letters(), device=device).float(),
            closers.to(device),
        )

    def references(self, neighbours: Sequence[Mapping[str, float]], count: int) -> References:
        rows, weights = np.zeros((len(neighbours), count), np.int64), np.zeros((len(neighbours), count), "f")
        for row, near in enumerate(neighbours):
            rows[row, : len(near)] = [self.rows[text] for text in near]
            weights[row, : len(near)] = list(near.values())
        tokens, _ = self.targets.take(rows)
        return References(tokens, torch.from_numpy(weights).to(tokens.device), self.letters)

    def read(self, tokens: Sequence[int]) -> str:
        """Turn tokens into text by looking each sentence up, so that it is exactly the approved text."""
        ends = [place + 1 for place, token in enumerate(tokens) if token == SENTENCE_END]
        spans = zip([0, *ends], ends, strict=False)
        return compose([self.sentences[tuple(tokens[start:end])] for start, end in spans])


def tokenize_all(approved_replies: Iterable[Sequence[str]], vocabulary: TokenVocabulary) -> dict[str, Tokens]:
    return {sentence: vocabulary.tokenize(sentence) for sentence in sentences_of(approved_replies)}


def targets_of(approved_replies: Iterable[Sequence[str]], token_sequences: Mapping[str, Tokens]) -> Ragged:
    """Return each reply's target tokens, with the end token."""
    return Ragged.of_tokens(
        [
            (*chain.from_iterable(token_sequences[sentence] for sentence in approved_reply), REPLY_END)
            for approved_reply in approved_replies
        ]
    )
