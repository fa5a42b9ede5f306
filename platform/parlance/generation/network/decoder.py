"""The decoder. Attention comes after its layers, as in Luong et al., so a whole reply trains in one pass."""

from collections.abc import Sequence
from typing import cast

import torch
from torch import Tensor, nn

from parlance.generation.network.attention import Attention, EncoderOutput
from parlance.generation.network.layers import Convolution, Recurrent, State, layer
from parlance.generation.settings import AttentionSettings, DecoderSettings


class Decoder(nn.Module):
    def __init__(self, tokens: int, settings: DecoderSettings, attention: AttentionSettings | None) -> None:
        super().__init__()
        size, self.summary = settings.size, settings.summary
        self.embed = nn.Embedding(tokens, settings.embedding)
        first = settings.embedding + (0 if self.summary == "output" else size)
        widths = [first] + [size] * (settings.layers - 1)
        self.layers = nn.ModuleList(layer(settings.kind, width, size) for width in widths)
        self.attend = Attention(size, attention) if attention else None
        self.combine = nn.Linear(2 * size if attention else size, size)
        self.predict = nn.Linear(size, tokens)
        self.drop = nn.Dropout(settings.dropout)

    def forward(self, tokens: Tensor, encoder_output: EncoderOutput) -> Tensor:
        """Map (batch, steps) tokens to the (batch, steps, size) features that `predict` turns to logits."""
        hidden = self._inputs(tokens, encoder_output)
        for each in self.layers:
            hidden = each(self.drop(hidden))
        return self._features(hidden, encoder_output)

    def step(
        self, tokens: Tensor, encoder_output: EncoderOutput, states: Sequence[State]
    ) -> tuple[Tensor, list[State]]:
        """Map each hypothesis's last token, (batch, beam), to (batch * beam, tokens) logits.

        Attention treats the beam as its steps axis, so the encoder's output is never copied per hypothesis.
        """
        hidden, after = self._inputs(tokens, encoder_output).flatten(0, 1), []
        for each, state in zip(self.layers, states or [()] * len(self.layers), strict=True):
            hidden, state = cast(Recurrent | Convolution, each).step(hidden, state)
            after.append(state)
        return self.predict(
            self._features(hidden.view(*tokens.shape, -1), encoder_output).flatten(0, 1)
        ), after

    def _inputs(self, tokens: Tensor, encoder_output: EncoderOutput) -> Tensor:
        embedded: Tensor = self.embed(tokens)
        if self.summary == "output":
            return embedded
        return torch.cat([embedded, encoder_output.summary[:, None].expand(*tokens.shape, -1)], dim=-1)

    def _features(self, hidden: Tensor, encoder_output: EncoderOutput) -> Tensor:
        if self.attend:
            hidden = torch.cat([hidden, self.attend(hidden, encoder_output)], dim=-1)
        features = self.combine(hidden)
        if self.summary != "input":  # A few hundred pairs cannot teach an LSTM to carry the summary.
            features = features + encoder_output.summary[:, None]
        dropped: Tensor = self.drop(torch.tanh(features))
        return dropped
