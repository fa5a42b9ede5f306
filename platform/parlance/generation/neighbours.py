"""The training pairs whose queries are nearest to a message."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import torch
from torch import Tensor

from parlance.generation.reply_classifier import ReplyClassifier
from parlance.generation.settings import SearchSettings

SAME_QUERY = 0.97  # From this cosine up, two queries differ in little but case and punctuation.
SAMPLE = 1000
CHUNK = 256  # Messages compared with all the queries at once.


@dataclass(frozen=True, slots=True)
class Neighbourhood:
    closeness: float  # The cosine of the nearest query.
    replies: Sequence[str]  # Nearest first.
    weights: Sequence[float]  # They sum to 1.

    def votes(self, texts: Mapping[str, str]) -> dict[str, float]:
        """Sum the weights by `texts[reply]`, the approved text of each reply."""
        votes: dict[str, float] = {}
        for reply, weight in zip(self.replies, self.weights, strict=True):
            votes[texts[reply]] = votes.get(texts[reply], 0.0) + weight
        return votes


@dataclass(frozen=True, eq=False)
class NearestPairs:
    vectors: Tensor  # (pairs, encoder), the queries'
    replies: tuple[str, ...]  # (pairs,)
    # If set, it weights the replies instead of the queries' cosines.
    reply_classifier: ReplyClassifier | None = None

    @cached_property
    def _choices(self) -> tuple[str, ...]:
        """The reply that each column of scores stands for."""
        return tuple(dict.fromkeys(self.replies)) if self.reply_classifier else self.replies

    def around(self, texts: Sequence[str], vectors: Tensor, settings: SearchSettings) -> list[Neighbourhood]:
        replies, found = self._choices, []
        for start in range(0, len(texts), CHUNK):
            chunk = vectors[start : start + CHUNK].to(self.vectors.device)
            cosines = chunk @ self.vectors.T  # (messages, pairs)
            if self.reply_classifier:
                scores = self.reply_classifier.scores(texts[start : start + CHUNK], cosines)
            else:
                scores = cosines / settings.temperature
            best, rows = scores.topk(min(settings.neighbours, len(replies)))
            columns = (cosines.amax(dim=1), rows, best.softmax(dim=1))
            for nearest, near, shares in zip(*(column.tolist() for column in columns), strict=True):
                found.append(Neighbourhood(nearest, [replies[row] for row in near], shares))
        return found

    def left_out(self) -> Iterator[tuple[str, str, float]]:
        """Leave-one-out over a sample: yield a pair's reply, the nearest other one's, and their cosine."""
        for rows in torch.split(torch.arange(0, len(self.replies), 1 + len(self.replies) // SAMPLE), CHUNK):
            cosines = self.vectors[rows] @ self.vectors.T  # (sample, pairs)
            closest, others = cosines.masked_fill(cosines >= SAME_QUERY, -2).max(dim=1)
            for row, other, cosine in zip(rows.tolist(), others.tolist(), closest.tolist(), strict=True):
                if cosine > -2:
                    yield self.replies[row], self.replies[other], cosine
