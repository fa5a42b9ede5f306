"""Interpolates the decoder's next-token probabilities with the neighbours' replies, as in kNN-MT."""

from torch import Tensor

from parlance.generation.search.reply_index import References
from parlance.generation.settings import SearchSettings

# Below this total weight, matching neighbours get a smaller share, or a distant one would be copied.
MIN_WEIGHT = 0.25
LONG_WORD = 16
POWER = 0.25  # A token in one reply of sixteen gets half the bonus of a token in all of them.


class KnnInterpolation:
    """Tracks which neighbours' replies still match each hypothesis. Each instance serves one search."""

    def __init__(self, references: References, settings: SearchSettings) -> None:
        replies, letters = references.tokens, references.letters
        self._share, self._step = settings.neighbour_share, 0
        self._replies = replies[:, None].expand(-1, settings.beam, -1, -1)
        # (batch, beam, neighbours): the weights of those whose reply begins as the hypothesis does.
        self._weights = references.weights[:, None].repeat(1, settings.beam, 1)
        places = (references.weights[..., None] * (replies > 0)).flatten(1)
        self.length = places.sum(dim=1, keepdim=True)  # (batch, 1), the mean of their replies' lengths.
        shares = places.new_zeros(len(replies), len(letters)).scatter_add_(1, replies.flatten(1), places)
        nats = settings.favour * letters.clamp(max=LONG_WORD) * shares.clamp(max=1) ** POWER
        # (batch, beam, tokens): the beam's bonus factor for a neighbour's token that a hypothesis has not
        # used.
        self.favour = nats.exp()[:, None].repeat(1, settings.beam, 1)

    def mix(self, own: Tensor) -> Tensor:
        """Mix the neighbours' next tokens into the (batch, beam, tokens) probabilities, in place."""
        total = self._weights.sum(dim=-1, keepdim=True)
        scale = self._share / total.clamp(min=MIN_WEIGHT)
        return own.mul_(1 - scale * total).scatter_add_(2, self._next_tokens(), self._weights * scale)

    def advance(self, parents: Tensor, tokens: Tensor) -> None:
        """`parents` are (batch * beam,) rows, and `tokens` are (batch, beam)."""
        last = tokens[..., None]
        self._weights = _inherit(self._weights, parents) * (self._next_tokens() == last)
        self.favour = _inherit(self.favour, parents).scatter_(2, last, 1)
        self._step += 1

    def _next_tokens(self) -> Tensor:
        return self._replies[..., min(self._step, self._replies.shape[-1] - 1)]


def _inherit(values: Tensor, parents: Tensor) -> Tensor:
    return values.flatten(0, 1).index_select(0, parents).view_as(values)
