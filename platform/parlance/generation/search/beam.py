"""Batched beam search, with the decoder's probabilities interpolated with the neighbours' replies."""

import math
from dataclasses import dataclass
from typing import Self

import torch
from torch import Tensor, inf
from torch.nn.functional import pad

from parlance.generation.network.attention import EncoderOutput
from parlance.generation.network.decoder import Decoder
from parlance.generation.network.layers import State
from parlance.generation.search.constraints import DecodingConstraint
from parlance.generation.search.knn_interpolation import KnnInterpolation
from parlance.generation.search.reply_index import References
from parlance.generation.settings import SearchSettings
from parlance.generation.vocabulary import REPLY_END, START

TINY = 1e-20  # Keeps every allowed token possible, so that a sentence that is begun can be finished.
# Above this, a reply is a stock one, and less likely ones are not kept for reranking.
KNOWN = math.log(0.01)
LIKELY = 200  # A bonus in nats, times its probability, that keeps a likely hypothesis in the beam.


@dataclass(frozen=True, slots=True, eq=False)
class Hypotheses:
    tokens: Tensor  # (batch, hypotheses, steps)
    score: Tensor  # (batch, hypotheses) log probability under the decoder and the neighbours; -inf if none

    def only(self, kept: Tensor) -> Self:
        return type(self)(self.tokens, self.score.where(kept, -inf))

    def pick(self, chosen: Tensor) -> Self:
        return type(self)(self.tokens.take_along_dim(chosen[..., None], dim=1), self.score.gather(1, chosen))

    @classmethod
    def join(cls, groups: list[Self]) -> Self:
        width = max(group.tokens.shape[2] for group in groups)
        tokens = [pad(group.tokens, (0, width - group.tokens.shape[2])) for group in groups]
        return cls(torch.cat(tokens, dim=1), torch.cat([group.score for group in groups], dim=1))


def search(
    decoder: Decoder,
    encoder_output: EncoderOutput,
    constraint: DecodingConstraint,
    references: References,
    settings: SearchSettings,
) -> tuple[Hypotheses, Hypotheses]:
    """Return the finished replies that score near the best, and those cut off by the length limit.

    A token that the constraint forces still costs its probability, or a sentence would be chosen by its first
    words alone. A message gets no reply if the empty reply is likelier than all the others together.
    """
    batch, width, device = len(encoder_output.summary), settings.beam, encoder_output.summary.device
    knn = KnnInterpolation(references, settings)
    last = torch.full((batch, width), START, device=device)
    written = last.new_empty(batch * width, 0)
    score = torch.full((batch, width), -inf, device=device)
    boosted = pad(score[:, 1:], (1, 0))  # The score plus the neighbours' bonus. The beam is pruned by this.
    finished, best = [Hypotheses(last[..., None], score)], score[:, :1]
    score, bar, states = boosted, best, list[State]()
    offsets = torch.arange(batch, device=device)[:, None] * width
    # Past this length, only hypotheses that beat the best go on.
    longest = settings.stretch * knn.length

    def finish(tokens: Tensor, scores: Tensor) -> tuple[Tensor, Tensor]:
        """Record finished hypotheses. Return the best score so far, and the lowest score worth keeping."""
        likeliest = scores.amax(dim=1, keepdim=True)
        if likeliest.max() == -inf:
            return best, bar
        finished.append(Hypotheses(tokens.view(batch, width, -1), scores))
        likeliest = likeliest.maximum(best)
        return likeliest, likeliest.where(likeliest > KNOWN, settings.reach * likeliest)

    for step in range(constraint.length):
        logits, states = decoder.step(last, encoder_output, states)
        probabilities = knn.mix(logits.softmax(dim=-1).add_(TINY).view(batch, width, -1))
        probabilities *= constraint.allowed(written).view_as(probabilities)
        if step == 0:
            boosted = score = score.where(probabilities[..., REPLY_END] < probabilities.sum(dim=-1) / 2, -inf)
            probabilities[..., REPLY_END] = 0
        if settings.reach > 1:  # For consensus, a reply may end wherever it can, even if the beam goes on.
            best, bar = finish(written, score + probabilities[..., REPLY_END].log())
            probabilities[..., REPLY_END] = 0
        favoured, tokens = (probabilities * knn.favour).topk(
            min(width, probabilities.shape[-1])
        )  # (batch, beam, beam)
        all_boosted = (boosted[..., None] + favoured.log()).flatten(1)
        scores = (score[..., None] + probabilities.gather(2, tokens).log()).flatten(1)
        chosen = all_boosted.add(scores.exp(), alpha=LIKELY).topk(width).indices
        boosted, score = all_boosted.gather(1, chosen), scores.gather(1, chosen)
        last = tokens.flatten(1).gather(1, chosen)
        parents = (chosen // tokens.shape[-1] + offsets).flatten()
        written = torch.cat([written.index_select(0, parents), last.view(-1, 1)], dim=1)
        ended = last == REPLY_END
        if settings.reach == 1:
            best, bar = finish(written, score.where(ended, -inf))
        going = (score > torch.where(longest > step, bar, best)) & ~ended
        boosted, score = boosted.where(going, -inf), score.where(going, -inf)
        if not going.any():
            break
        constraint.advance(parents, last.flatten())
        knn.advance(parents, last)
        states = [tuple(part.index_select(0, parents) for part in state) for state in states]
    whole, beam = Hypotheses.join(finished), Hypotheses(written.view(batch, width, -1), score)
    return whole.only(whole.score >= bar), beam
