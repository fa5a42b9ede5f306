"""Fine-tunes a checkpoint on the pairs, with the trainer that every recipe uses."""

from collections.abc import Sequence
from typing import Any, Self

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from parlance.generation.batches import Rows
from parlance.generation.curves import LossCurve
from parlance.generation.loss import loss_totals
from parlance.generation.settings import TrainerSettings
from parlance.generation.trainer import TrainingData, train
from parlance.generation.training_context import TrainingContext

Texts = Sequence[Sequence[int]]  # As subword ids.


class FineTunedModel(nn.Module):
    def __init__(self, model: Any, dropout: bool) -> None:
        super().__init__()
        self.model, self.dropout = model, dropout
        # Freeze the embeddings: they are two fifths of a small T5's weights, and a batch touches few rows.
        for module in model.modules():
            if isinstance(module, nn.Embedding) or module is model.get_output_embeddings():
                module.requires_grad_(False)

    def train(self, mode: bool = True) -> Self:
        return super().train(mode and self.dropout)

    def forward(self, queries: Tensor, replies: Tensor) -> Tensor:
        padding = self.model.config.pad_token_id
        logits = self.model(
            input_ids=queries,
            attention_mask=queries != padding,
            decoder_input_ids=self.model.prepare_decoder_input_ids_from_labels(replies),
            use_cache=False,
        ).logits  # (batch, steps, subwords)
        return loss_totals(logits, replies, padding)


def fine_tune(
    model: FineTunedModel,
    queries: Texts,
    replies: Texts,
    train_rows: int,
    settings: TrainerSettings,
    training_context: TrainingContext,
) -> LossCurve:
    """Train in place on the first `train_rows` rows, and hold out the rest."""
    device = training_context.group.device(settings.device)

    def take(rows: Rows) -> tuple[Tensor, ...]:
        padding = model.model.config.pad_token_id
        sides = ([torch.tensor(side[row]) for row in rows] for side in (queries, replies))
        return tuple(pad_sequence(side, batch_first=True, padding_value=padding).to(device) for side in sides)

    rows = np.arange(len(replies))
    lengths = np.array([len(reply) for reply in replies])
    data = TrainingData(train_rows=rows[:train_rows], held_out=rows[train_rows:], lengths=lengths, take=take)
    return train(model.to(device), data, settings, training_context, "training")
