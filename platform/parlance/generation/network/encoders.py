"""The two encoders: a projection of the frozen sentence encoder, and one trained from scratch on tokens."""

import torch
from torch import Tensor, nn

from parlance.generation.network.layers import Bidirectional, layer
from parlance.generation.settings import Cell, DecoderSettings, EncoderSettings

# Inputs are scaled to these norms, as sentence encoders differ in scale. Larger norms overfit sooner.
VECTOR_LENGTH, STATE_LENGTH = 3.0, 1.5


class PretrainedEncoder(nn.Module):
    """Projects the frozen sentence encoder's output. Earlier turns come as one vector each."""

    def __init__(self, inputs: int, settings: EncoderSettings, decoder: DecoderSettings, attended: bool):
        super().__init__()
        self.summarize = nn.Linear((1 + settings.turns) * inputs, decoder.size)
        self.project = nn.Linear(inputs, decoder.size) if attended else None
        self.drop = nn.Dropout(settings.dropout)

    def forward(self, source: Tensor, present: Tensor, vectors: Tensor) -> tuple[Tensor, Tensor]:
        """Return the (batch, size) summary and the (batch, source, size) states."""
        summary = self.summarize(self.drop(vectors.flatten(1).float() * VECTOR_LENGTH))
        if self.project is None:
            return summary, source
        states = source.float()  # (batch, source, encoder)
        lengths = torch.linalg.vector_norm(states, dim=-1, keepdim=True).clamp(min=1)
        # Dropout takes the same features from all of a query's states, or attention would average it away.
        kept = self.drop(torch.ones_like(states[:, :1]))  # (batch, 1, encoder)
        return summary, self.project(states.mul_(kept).mul_(STATE_LENGTH / lengths))


class TokenEncoder(nn.Module):
    """Embeds tokens and runs them through layers of its own. Earlier turns come before the message."""

    def __init__(self, kind: Cell, tokens: int, settings: EncoderSettings, decoder: DecoderSettings) -> None:
        super().__init__()
        self.kind, self.bidirectional = kind, settings.bidirectional
        self.embed = nn.Embedding(tokens, decoder.embedding)
        make = Bidirectional if settings.bidirectional else layer
        widths = [decoder.embedding] + [decoder.size] * (settings.layers - 1)
        self.layers = nn.ModuleList(make(kind, width, decoder.size) for width in widths)
        self.drop = nn.Dropout(settings.dropout)

    def forward(self, source: Tensor, present: Tensor, vectors: Tensor) -> tuple[Tensor, Tensor]:
        states = self.embed(source)
        for each in self.layers:
            states = each(self.drop(states), present) if self.bidirectional else each(self.drop(states))
        if self.kind == "cnn":
            return (states * present[..., None]).amax(dim=1), states
        summary = states.take_along_dim(present.sum(1)[:, None, None] - 1, dim=1)[:, 0]
        if self.bidirectional:  # The backward half ends at the first token.
            half = states.shape[-1] - states.shape[-1] // 2
            summary = torch.cat([summary[:, :half], states[:, 0, half:]], dim=-1)
        return summary, states
