"""Classifies a conversation into one of the frequent replies, from the sentence vectors of its turns."""

from collections.abc import Sequence
from typing import Self

import numpy as np
import safetensors.torch
import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, pad

from parlance.encoder.encoding import Floats
from parlance.generation.suggestions.replies import Numbers
from parlance.generation.suggestions.settings import SuggestionNetworkSettings
from parlance.generation.suggestions.training import count_steps, train
from parlance.progress import Progress

_GAIN = 4  # Scales the unit input vectors up to suit the initial weights.


class SuggestionNetwork(nn.Module):
    """A GRU over the exchanges, oldest first, so that it can follow what was asked and what came of it."""

    components: Tensor  # (encoder, components): the directions in which the training turns differ most.

    def __init__(self, components: Tensor, classes: int, settings: SuggestionNetworkSettings) -> None:
        super().__init__()
        kept, size = components.shape[1], settings.size
        self.register_buffer("components", components)
        self.exchange = nn.Sequential(nn.Dropout(settings.dropout / 2), nn.Linear(2 * kept, size), nn.ReLU())
        self.gru = nn.GRU(size, size, batch_first=True)
        self.output = nn.Sequential(nn.Dropout(settings.dropout), nn.Linear(2 * size, classes))

    @classmethod
    def fit(
        cls,
        vectors: Floats,
        conversations: Sequence[Sequence[int]],
        labels: Numbers,
        settings: SuggestionNetworkSettings,
        progress: Progress,
    ) -> Self:
        """Each conversation lists its turns' rows in `vectors`, newest first."""
        components = np.linalg.eigh(vectors.T @ vectors)[1][:, -settings.components :]
        network = cls(torch.tensor(components), int(labels.max()) + 1, settings)
        table = pad(torch.from_numpy(vectors) @ network.components, (0, 0, 0, 1))  # Row -1 is no turn.
        counts = torch.tensor(list(map(len, conversations)))
        longest = int(counts.max())
        turns = torch.tensor([[*rows, *[-1] * (longest - len(rows))] for rows in conversations])
        targets = torch.from_numpy(labels)

        def loss(rows: Tensor) -> Tensor:
            return cross_entropy(network(table[turns[rows]], counts[rows]), targets[rows])

        steps, batch = count_steps(len(labels), settings.trainer), settings.trainer.batch
        passes = [torch.randperm(len(labels)) for _ in range(1 + steps * batch // len(labels))]
        train(network, loss, torch.cat(passes)[: steps * batch].view(steps, -1), settings.trainer, progress)
        return network

    @classmethod
    def from_bytes(cls, blob: bytes, settings: SuggestionNetworkSettings) -> Self:
        weights = safetensors.torch.load(blob)
        network = cls(weights["components"], len(weights["output.1.bias"]), settings)
        network.load_state_dict(weights)
        return network.eval()

    def forward(self, turns: Tensor, counts: Tensor) -> Tensor:
        """Map (rows, turns, components), newest first and padded with zeros, to (rows, classes)."""
        turns = pad(turns, (0, 0, 0, turns.shape[1] % 2))
        exchanges = self.exchange(_GAIN * turns.reshape(len(turns), -1, 2 * turns.shape[2]))
        rows, last = torch.arange(len(turns)), (counts - 1) // 2
        oldest_first = (last[:, None] - torch.arange(exchanges.shape[1])).clamp(min=0)
        state = self.gru(exchanges[rows[:, None], oldest_first])[0][rows, last]  # (rows, size)
        scores: Tensor = self.output(torch.cat([state, exchanges[:, 0]], dim=1))
        return scores

    def probabilities(self, turns: Floats) -> Floats:
        """Map one conversation's (turns, encoder) to (classes,)."""
        with torch.inference_mode():
            scores = self((torch.from_numpy(turns) @ self.components)[None], torch.tensor([len(turns)]))
        result: Floats = scores[0].softmax(dim=0).numpy()
        return result
