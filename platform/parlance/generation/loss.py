"""The loss and accuracy of predicted tokens, padding excluded."""

from collections.abc import Iterable

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from parlance.generation.reply_model import TokenScores


def loss_totals(logits: Tensor, targets: Tensor, padding: int) -> Tensor:
    """Return the summed cross-entropy, the token count and the correct predictions, as one (3,) tensor.

    Correct predictions are counted only in evaluation, where there is no gradient.
    """
    logits, targets = logits.flatten(0, -2), targets.flatten()
    real = targets != padding
    negative_log_likelihood = cross_entropy(logits.float(), targets, ignore_index=padding, reduction="sum")
    guessed = torch.zeros_like(real) if logits.requires_grad else real & (logits.argmax(-1) == targets)
    return torch.stack([negative_log_likelihood, real.sum().float(), guessed.sum().float()])


def add_up(totals: Iterable[Tensor]) -> TokenScores:
    negative_log_likelihood, tokens, correct = torch.stack(list(totals)).double().sum(0).tolist()
    return TokenScores(negative_log_likelihood, round(tokens), round(correct))
