"""Attention from the decoder's states to the encoder's."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn

from parlance.generation.settings import AttentionSettings


@dataclass(frozen=True, slots=True, eq=False)
class EncoderOutput:
    """The encoder's output for a batch of messages, as the decoder uses it."""

    summary: Tensor  # (batch, size)
    states: Tensor  # (batch, source, size)
    keys: Tensor  # (batch, source, size or attention), the states projected for attention
    present: Tensor  # (batch, source), False at padding


class Attention(nn.Module):
    """Scores a decoder state h against an encoder state s:

    dot h·s, multiplicative h·Ws, additive v·tanh(Uh + Ws). The scaled kinds divide by the root of the
    decoder's size; scaled dot has the W as well, as in the transformer.
    """

    def __init__(self, size: int, settings: AttentionSettings) -> None:
        super().__init__()
        self.additive = settings.kind.endswith("additive")
        self.scale = size**-0.5 if settings.kind.startswith("scaled") else 1.0
        width = settings.size if self.additive else size
        self.key = nn.Identity() if settings.kind == "dot" else nn.Linear(size, width, bias=False)
        if self.additive:
            self.ask = nn.Linear(size, width)
            self.weigh = nn.Linear(width, 1, bias=False)
        self.drop = nn.Dropout(settings.dropout)

    def forward(self, hidden: Tensor, encoder_output: EncoderOutput) -> Tensor:
        """Map (batch, steps, size) decoder states to their (batch, steps, size) contexts."""
        if self.additive:
            both = (
                self.ask(hidden)[:, :, None] + encoder_output.keys[:, None]
            )  # (batch, steps, source, attention)
            scores = self.weigh(both.tanh_())[..., 0]
        else:
            scores = hidden @ encoder_output.keys.transpose(1, 2)  # (batch, steps, source)
        weights = torch.where(encoder_output.present[:, None], scores * self.scale, -torch.inf).softmax(
            dim=-1
        )
        context: Tensor = self.drop(weights) @ encoder_output.states
        return context
