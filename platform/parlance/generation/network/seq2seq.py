"""An encoder and a decoder, as a recipe describes them."""

import torch
from torch import Tensor, nn

from parlance.generation.loss import loss_totals
from parlance.generation.network.attention import EncoderOutput
from parlance.generation.network.decoder import Decoder
from parlance.generation.network.encoders import PretrainedEncoder, TokenEncoder
from parlance.generation.settings import GeneratorSettings
from parlance.generation.vocabulary import PADDING, START


class Seq2Seq(nn.Module):
    def __init__(self, inputs: int, tokens: int, settings: GeneratorSettings) -> None:
        """`inputs` is the sentence encoder's size, or that of a from-scratch encoder's vocabulary."""
        super().__init__()
        self.inputs, encoder = inputs, settings.encoder
        self.encoder = (
            PretrainedEncoder(inputs, encoder, settings.decoder, attended=settings.attention is not None)
            if encoder.kind == "sentence"
            else TokenEncoder(encoder.kind, inputs, encoder, settings.decoder)
        )
        self.decoder = Decoder(tokens, settings.decoder, settings.attention)

    @property
    def device(self) -> torch.device:
        return self.decoder.predict.weight.device

    def read(self, source: Tensor, present: Tensor, vectors: Tensor) -> EncoderOutput:
        summary, states = self.encoder(source, present, vectors)
        attend = self.decoder.attend
        return EncoderOutput(summary, states, attend.key(states) if attend else states, present)

    def forward(self, source: Tensor, present: Tensor, vectors: Tensor, replies: Tensor) -> Tensor:
        """Return `loss_totals` for the (batch, steps) replies, with teacher forcing."""
        before = nn.functional.pad(replies[:, :-1], (1, 0), value=START)
        features = self.decoder(before, self.read(source, present, vectors))  # (batch, steps, size)
        # Skip the padding, except on a GPU, where masking forces a synchronization.
        if not replies.is_cuda:
            real = replies != PADDING
            features, replies = features[real], replies[real]
        return loss_totals(self.decoder.predict(features), replies, PADDING)
