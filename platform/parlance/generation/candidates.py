"""Generates each message's best reply, with the scores that decide whether it is given."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
import torch

from parlance.encoder.encoding import Floats
from parlance.generation.approved_replies import ApprovedTargets, compose
from parlance.generation.neighbours import NearestPairs, Neighbourhood
from parlance.generation.reply_model import Encode, ReplyModel, ReplyPrompt
from parlance.generation.settings import SearchSettings
from parlance.generation.similarity import ReplySimilarity


@dataclass(frozen=True, slots=True)
class ReplyCandidate:
    text: str  # Empty if the best reply is none.
    probability: float  # Under the reply model, among the replies that it was allowed.
    agreement: float  # Its similarity to the neighbours' whole replies, unapproved sentences included.
    closeness: float  # The cosine of the nearest training query.

    @property
    def confidence(self) -> float:
        return (self.probability + self.agreement) / 2


class CandidateGenerator:
    def __init__(
        self,
        reply_model: ReplyModel,
        neighbours: NearestPairs,
        approved_replies: ApprovedTargets,
        settings: SearchSettings,
        encode: Encode,
    ) -> None:
        self.reply_model, self.neighbours, self.approved_replies = reply_model, neighbours, approved_replies
        self.agreement = ReplySimilarity.fit(neighbours.replies)
        self._settings, self._encode = settings, encode
        self._texts: Mapping[str, str] = {
            reply: compose(approved_reply) for reply, approved_reply in approved_replies.items()
        }

    def encoded(self, prompts: Sequence[ReplyPrompt]) -> tuple[list[ReplyPrompt], Floats]:
        """Return the prompts, each with its encoding, and their (prompts, encoder) vectors."""
        missing = [prompt.text for prompt in prompts if prompt.encoding is None]
        made = iter(self._encode(missing) if missing else ())
        encodings = [prompt.encoding or next(made) for prompt in prompts]
        whole = [replace(prompt, encoding=own) for prompt, own in zip(prompts, encodings, strict=True)]
        return whole, np.stack([encoding.vector for encoding in encodings])

    def with_neighbours(
        self, prompts: Sequence[ReplyPrompt]
    ) -> tuple[list[ReplyPrompt], list[Neighbourhood]]:
        """Encode the prompts and find their nearest training pairs."""
        prompts, vectors = self.encoded(prompts)
        around = self.neighbours.around(
            [prompt.text for prompt in prompts], torch.from_numpy(vectors), self._settings
        )
        both = zip(prompts, around, strict=True)
        return [replace(prompt, neighbours=near.votes(self._texts)) for prompt, near in both], around

    def propose(self, prompts: Sequence[ReplyPrompt]) -> list[ReplyCandidate]:
        prompts, around = self.with_neighbours(prompts)
        candidates = []
        for written, near in zip(self.reply_model.generate_constrained(prompts), around, strict=True):
            agreement = float(np.dot(self.agreement.against(written.text, near.replies), near.weights))
            candidates.append(ReplyCandidate(written.text, written.probability, agreement, near.closeness))
        return candidates
