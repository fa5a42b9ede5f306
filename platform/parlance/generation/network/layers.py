"""LSTM, GRU and convolutional layers with one interface, for both the encoder and the decoder."""

import torch
from torch import Tensor, nn
from torch.nn.functional import linear

from parlance.generation.settings import Cell

State = tuple[Tensor, ...]  # What a layer carries from one step to the next, with the batch first.

KERNEL = 3


class Recurrent(nn.Module):
    def __init__(self, kind: Cell, inputs: int, size: int) -> None:
        super().__init__()
        self.recur = (nn.LSTM if kind == "lstm" else nn.GRU)(inputs, size, batch_first=True)

    def forward(self, inputs: Tensor) -> Tensor:
        """Map (batch, steps, inputs) to (batch, steps, size)."""
        # Under autocast, cuDNN may run a recurrent layer in float16, whose small gradients vanish.
        with torch.autocast(inputs.device.type, enabled=False):
            hidden: Tensor = self.recur(inputs.float())[0]
        return hidden

    def step(self, inputs: Tensor, state: State) -> tuple[Tensor, State]:
        """Take one (batch, inputs) step with a cell, as the whole layer would repack its weights."""
        weights = self.recur.all_weights[0]
        zeros = () if state else (inputs.new_zeros(len(inputs), self.recur.hidden_size),) * 2
        if isinstance(self.recur, nn.LSTM):
            state = torch.lstm_cell(inputs, state or zeros, *weights)
        else:
            state = (torch.gru_cell(inputs, (state or zeros)[0], *weights),)
        return state[0], state


class Convolution(nn.Module):
    """A causal convolution: each step sees only itself and the steps just before it."""

    def __init__(self, inputs: int, size: int) -> None:
        super().__init__()
        self.convolve = nn.Conv1d(inputs, size, KERNEL)

    def forward(self, inputs: Tensor) -> Tensor:
        padded = nn.functional.pad(inputs.transpose(1, 2), (KERNEL - 1, 0))  # (batch, inputs, steps)
        return torch.relu(self.convolve(padded)).transpose(1, 2)

    def step(self, inputs: Tensor, state: State) -> tuple[Tensor, State]:
        window = (*(state or (torch.zeros_like(inputs),) * (KERNEL - 1)), inputs)
        joined = torch.stack(window, dim=-1).flatten(1)  # (batch, inputs * kernel)
        return torch.relu(linear(joined, self.convolve.weight.flatten(1), self.convolve.bias)), window[1:]


class Bidirectional(nn.Module):
    """A bidirectional layer that reverses each row within its own length, so it needs no packing."""

    def __init__(self, kind: Cell, inputs: int, size: int) -> None:
        super().__init__()
        self.onwards = Recurrent(kind, inputs, size - size // 2)
        self.backwards = Recurrent(kind, inputs, size // 2)

    def forward(self, inputs: Tensor, present: Tensor) -> Tensor:
        places = torch.arange(inputs.shape[1], device=inputs.device)
        mirror = (present.sum(1, keepdim=True) - 1 - places).clamp(min=0)[..., None]  # (batch, steps, 1)
        backwards = self.backwards(inputs.take_along_dim(mirror, dim=1)).take_along_dim(mirror, dim=1)
        return torch.cat([self.onwards(inputs), backwards], dim=-1)


def layer(kind: Cell, inputs: int, size: int) -> Recurrent | Convolution:
    return Convolution(inputs, size) if kind == "cnn" else Recurrent(kind, inputs, size)
