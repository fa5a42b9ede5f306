"""The interface that the generator needs from a reply model, and its input and output types."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from parlance.encoder.encoding import Encoding

Encode = Callable[[Sequence[str]], Sequence[Encoding]]


@dataclass(frozen=True, slots=True, eq=False)
class ReplyPrompt:
    text: str
    context: Sequence[str] = ()  # Earlier turns, oldest first.
    encoding: Encoding | None = None  # Of `text`. The generator makes it if it is not given.
    # Set by the generator: the approved replies to the nearest training queries, nearest first, with weights
    # that sum to 1. The empty text stands for replies that are not approved.
    neighbours: Mapping[str, float] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class GeneratedReply:
    text: str  # Empty if the best reply is none.
    probability: float  # The model's own, among the replies that it was allowed.


@dataclass(frozen=True, slots=True)
class TokenScores:
    """How well given replies are predicted, each token from those before it. Padding is not counted."""

    negative_log_likelihood: float  # In nats, summed over the tokens.
    tokens: int
    correct: int

    @property
    def loss(self) -> float:
        return self.negative_log_likelihood / self.tokens

    @property
    def accuracy(self) -> float:
        return self.correct / self.tokens


class ReplyModel(Protocol):
    """Safe to share between threads."""

    def generate_constrained(self, prompts: Sequence[ReplyPrompt]) -> list[GeneratedReply]:
        """Write approved sentences only, verbatim, and none twice."""

    def generate_free(self, prompts: Sequence[ReplyPrompt]) -> list[GeneratedReply]: ...

    def score(self, prompts: Sequence[ReplyPrompt], replies: Sequence[str]) -> TokenScores: ...

    def to_parts(self) -> dict[str, bytes]: ...
