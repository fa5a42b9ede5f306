"""The training loop, with teacher forcing, for any model whose `forward` returns `loss_totals`."""

import math
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from hashlib import sha256
from itertools import islice

import torch
from torch import Tensor, nn

from parlance.errors import ParlanceError
from parlance.generation.batches import Rows, batch_size, bucketed, count_steps, in_batches
from parlance.generation.checkpoints import TrainerState
from parlance.generation.curves import Curve, Point
from parlance.generation.device import has_bfloat16, seeded
from parlance.generation.loss import add_up
from parlance.generation.settings import TrainerSettings
from parlance.generation.training_context import TrainingContext

WARM_UP = 10
MIN_JUDGES = 20  # With fewer held-out rows, the loss is too noisy for early stopping.


@dataclass(frozen=True, slots=True, eq=False)
class TrainingData:
    taught: Rows
    held_out: Rows
    lengths: Rows  # Of every row's reply.
    take: Callable[[Rows], tuple[Tensor, ...]]  # Gives a batch's arguments for the model, on its device.


def train(
    model: nn.Module, lessons: TrainingData, settings: TrainerSettings, workshop: TrainingContext, name: str
) -> Curve:
    """Train in place, and leave the weights that did best on the held-out rows.

    Batches and dropout follow from the seed and the step, so a resumed run ends as an unbroken one does.
    """
    team = workshop.team
    weights: dict[str, Tensor] = {key: w for key, w in model.named_parameters() if w.requires_grad}
    device = next(iter(weights.values())).device
    standing = TrainerState(weights, _optimizer(weights.values(), settings), torch.zeros(3, device=device))
    file = f"{sha256(name.encode()).hexdigest()[:16]}.safetensors"
    path = workshop.checkpoints / file if workshop.checkpoints and team.leads else None
    stage = f"Generator: {name}"
    if saved := team.follow(path.read_bytes() if path and path.exists() else b""):
        standing.restore(saved, path)
        stage += f", resumed at step {standing.record.step}"
    record = standing.record

    size = batch_size(len(lessons.taught), settings, gpu=device.type == "cuda")
    steps = count_steps(len(lessons.taught), size * team.size, settings)
    everyones = bucketed(lessons.taught, lessons.lengths, size, workshop.seed)
    batches = islice(everyones, record.step * team.size + team.rank, None, team.size)
    shared = nn.parallel.DistributedDataParallel(model) if team.size > 1 else model
    half = has_bfloat16(device) if settings.precision == "auto" else settings.precision == "bfloat16"
    started, saved_at = time.process_time() - record.seconds, time.monotonic()

    def done() -> float:
        return min(1.0, max(record.step / steps, record.seconds / (settings.max_seconds or math.inf)))

    model.train()
    with seeded(workshop.seed, device):
        while not record.over:
            _reseed(hash((workshop.seed, record.step, team.rank)), device)
            with torch.autocast(device.type, torch.bfloat16, enabled=half):
                tallied = shared(*lessons.take(next(batches)))
            decay = min((record.step + 1) / WARM_UP, 1, 2 * (1 - done()))
            _descend(
                standing, tallied, settings.learning_rate * (decay if settings.schedule == "decay" else 1)
            )
            record.step += 1
            if settings.max_seconds:
                record.seconds = team.follow_number(time.process_time() - started)
            if (checks := int(done() * settings.checks)) > record.checks:
                record.checks = checks
                _check(model, standing, lessons, size, workshop)
                record.over = _judge(standing, lessons, settings) or done() == 1
            if path and (record.over or time.monotonic() - saved_at >= settings.checkpoint_seconds):
                standing.save(path)
                saved_at = time.monotonic()
            workshop.progress(stage, 1000 if record.over else int(1000 * done()), 1000)
    standing.set_weights(standing.best)
    model.eval()
    return Curve(name=name, points=tuple(record.points), kept=record.kept)


class DivergedError(ParlanceError):
    """The loss is no longer a number."""


def _optimizer(weights: Iterable[Tensor], settings: TrainerSettings) -> torch.optim.Optimizer:
    match settings.optimizer:
        case "adamw":
            return torch.optim.AdamW(weights, betas=(0.9, 0.98), fused=True)
        case "adam":
            return torch.optim.Adam(weights, fused=True)
        case "rmsprop":
            return torch.optim.RMSprop(weights, alpha=0.9)
        case "adagrad":
            return torch.optim.Adagrad(weights)
        case "sgd":
            return torch.optim.SGD(weights, momentum=0.9)


def _reseed(seed: int, device: torch.device) -> None:
    torch.default_generator.manual_seed(seed % 2**32)
    if device.type == "cuda":
        torch.cuda.manual_seed(seed % 2**32)


def _descend(standing: TrainerState, tallied: Tensor, rate: float) -> None:
    """Take one optimizer step. No tensor's value is read, so there is no GPU synchronization."""
    optimizer = standing.optimizer
    optimizer.param_groups[0]["lr"] = rate
    torch.autograd.backward(tallied[0] / tallied[1].detach())
    nn.utils.clip_grad_norm_(standing.weights.values(), 1.0)
    optimizer.step()
    optimizer.zero_grad()
    standing.tally += tallied.detach()


def _check(
    model: nn.Module, standing: TrainerState, lessons: TrainingData, size: int, workshop: TrainingContext
) -> None:
    """Validate, and add a point to the curve. All processes use rank 0's losses, so they stop together."""
    follow = workshop.team.follow_number
    loss, held_out_loss, accuracy = follow(add_up([standing.tally]).loss), None, None
    standing.tally.zero_()
    if len(lessons.held_out):
        model.eval()
        with torch.no_grad():
            scores = add_up(model(*lessons.take(rows)) for rows in in_batches(lessons.held_out, size))
        model.train()
        held_out_loss, accuracy = follow(scores.loss), scores.accuracy
    if not math.isfinite(loss + (held_out_loss or 0)):
        raise DivergedError("The generator's loss is no longer a number. Lower its `learning_rate`.")
    standing.record.points.append(
        Point(step=standing.record.step, loss=loss, held_out_loss=held_out_loss, held_out_accuracy=accuracy)
    )


def _judge(standing: TrainerState, lessons: TrainingData, settings: TrainerSettings) -> bool:
    """Keep the weights if they are the best so far, and say whether patience has run out."""
    if settings.patience is None or len(lessons.held_out) < MIN_JUDGES:
        standing.keep()
        return False
    losses = [point.held_out_loss or 0.0 for point in standing.record.points]
    since_best = len(losses) - 1 - losses.index(min(losses))
    if since_best == 0:
        standing.keep()
    return since_best >= settings.patience
