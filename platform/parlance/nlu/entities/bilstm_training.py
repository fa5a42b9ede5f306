"""Trains the BiLSTM-CRF tagger in torch."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from math import ceil
from typing import NamedTuple, cast

import numpy as np
import torch
from torch import Tensor, nn
from torch.optim.adamw import adamw

from parlance.nlu.entities.bilstm import BiLstmTagger, form_features, lexical_features
from parlance.nlu.entities.bio import OUTSIDE, TaggedSentence
from parlance.nlu.entities.settings import TaggerNetworkSettings
from parlance.nlu.torch_threads import one_thread
from parlance.phrasing import gettext
from parlance.progress import Progress

BATCH_ROWS = 64
WIDTH = 96  # Of the projected state, and of the summed embeddings.
STATE_SCALE = 0.3  # Scales the encoder states down, so that they do not dominate the feature embeddings.
MIN_COUNT = 4  # A lexical feature seen less often gets no embedding.


class TaggingBatch(NamedTuple):
    """Sentences of equal length, so that only the bags of features need padding."""

    states: Tensor  # (rows, words, size); size is 0 with no encoder
    lexical: Tensor  # (rows, words, bag)
    form: Tensor  # (rows, words, bag)
    barred: Tensor  # (rows, 1, tags): a large negative score for other intents' tags
    tags: Tensor  # (rows, words)


class BiLstmCrf(nn.Module):
    def __init__(
        self, features: int, size: int, tags: int, settings: TaggerNetworkSettings, seed: int
    ) -> None:
        super().__init__()  # Independent of torch's global generator.
        self.random = torch.Generator().manual_seed(seed)  # Its own, whatever else trains in the process.
        self.dropout = settings.dropout
        self.embeddings = nn.EmbeddingBag(features + 1, WIDTH, mode="sum", padding_idx=0)
        self.projection = nn.Linear(size, WIDTH) if size else None
        self.lstm = nn.LSTM(WIDTH * (2 if size else 1), settings.hidden, batch_first=True, bidirectional=True)
        self.output = nn.Linear(2 * settings.hidden, tags)
        for weight in self.parameters():
            bound = weight.shape[1] ** -0.5 if weight.dim() > 1 else 0
            nn.init.uniform_(weight, -bound, bound, generator=self.random)
        self.transitions = nn.Parameter(torch.zeros(tags, tags))

    def forward(self, batch: TaggingBatch) -> Tensor:
        lexical = batch.lexical * self._kept((*batch.tags.shape, 1), self.dropout / 4)
        inputs = self.embeddings(torch.cat([lexical, batch.form], 2).flatten(0, 1)).unflatten(
            0, batch.tags.shape
        )
        if self.projection:
            projected = self.projection(self._with_dropout(batch.states, self.dropout / 2))
            inputs = torch.cat([STATE_SCALE * projected, inputs], 2)
        hidden, _ = self.lstm(self._with_dropout(inputs, self.dropout))
        scores: Tensor = self.output(self._with_dropout(hidden, self.dropout))
        return scores

    def loss(self, batch: TaggingBatch) -> Tensor:
        """Return the negative log likelihood of the rows' tags, by the forward algorithm."""
        scores, tags = self(batch) + batch.barred, batch.tags
        transitions, paths = self.transitions.exp(), scores[:, 0]
        for at in range(1, scores.shape[1]):
            best = paths.amax(1, keepdim=True).detach()
            paths = ((paths - best).exp() @ transitions).log() + best + scores[:, at]
        taken = nn.functional.one_hot(tags[:, :-1], len(transitions)).float() @ self.transitions
        right = scores.gather(2, tags[..., None]).sum() + taken.gather(2, tags[:, 1:, None]).sum()
        total: Tensor = paths.logsumexp(1).sum() - right
        return total

    def _kept(self, shape: Sequence[int], rate: float) -> Tensor:
        return torch.rand(shape, generator=self.random) >= rate

    def _with_dropout(self, values: Tensor, rate: float) -> Tensor:
        """Apply variational dropout: the same units are dropped at every word of a sentence."""
        return values * (self._kept((len(values), 1, values.shape[2]), rate) / (1 - rate))

    def exported(self, mean: Tensor, spread: Tensor) -> dict[str, Tensor]:
        """Lay the weights out as `BiLstmTagger` reads them, with the states' scaling folded in."""

        def gates(name: str) -> Tensor:
            both = torch.stack([getattr(self.lstm, f"{name}_l0{way}") for way in ("", "_reverse")])
            i, f, cell, o = both.reshape(2, 4 * self.lstm.hidden_size, -1).mT.chunk(4, dim=2)
            return torch.cat([i / 2, f / 2, o / 2, cell], dim=2)

        weights = {
            "embeddings": self.embeddings.weight,
            "input": gates("weight_ih"),
            "recurrent": gates("weight_hh"),
            "bias": gates("bias_ih") + gates("bias_hh"),
            "output": self.output.weight.T,
            "output_bias": self.output.bias[None],
            "transitions": self.transitions,
        }
        if self.projection:
            weights["projection"] = STATE_SCALE * (self.projection.weight / spread).T
            weights["projection_bias"] = (STATE_SCALE * self.projection(-mean / spread))[None]
        return weights


class _AdamW:
    """`torch.optim.AdamW` imports torch's compiler, which takes as long as training a small bot's tagger."""

    def __init__(self, model: nn.Module) -> None:
        self._weights: list[Tensor] = list(model.parameters())
        self._means = [torch.zeros_like(weight) for weight in self._weights]
        self._squares = [torch.zeros_like(weight) for weight in self._weights]
        self._steps = [torch.zeros(()) for _ in self._weights]

    @torch.no_grad()
    def step(self, rate: float) -> None:
        """Every weight must have a gradient."""
        adamw(
            self._weights,
            [cast(Tensor, weight.grad) for weight in self._weights],
            self._means,
            self._squares,
            [],
            self._steps,
            fused=True,
            amsgrad=False,
            beta1=0.9,
            beta2=0.999,
            lr=rate,
            weight_decay=0.05,
            eps=1e-8,
            maximize=False,
        )


def fit_network(
    rows: Sequence[TaggedSentence], settings: TaggerNetworkSettings, seed: int, progress: Progress
) -> BiLstmTagger:
    counts = Counter(name for row in rows for word in row.words for name in lexical_features(word))
    names = {name for name, count in counts.items() if count >= MIN_COUNT}
    names.update(name for row in rows for word in row.words for name in form_features(word, row.intent))
    features = {name: n for n, name in enumerate(sorted(names), 1)}
    tags = sorted({OUTSIDE, *(tag for row in rows for tag in row.tags)})
    with one_thread():
        groups = _grouped(rows, features, tags)
        sample = torch.cat([group.states[::4].flatten(0, 1) for group in groups]).numpy()
        mean, spread = torch.tensor(sample.mean(axis=0)), torch.tensor(sample.std(axis=0) + 0.01)
        for group in groups:
            group.states.sub_(mean).div_(spread)
        members = []
        for n in range(settings.members):
            model = BiLstmCrf(len(features), len(mean), len(tags), settings, seed + n)
            for done, epochs in _train(model, groups, settings):
                progress(
                    gettext("Learning entities in context"), n * epochs + done, settings.members * epochs
                )
            members.append(model.exported(mean, spread))
    weights = {
        name: torch.stack([m[name] for m in members]).detach().contiguous().numpy() for name in members[0]
    }
    return BiLstmTagger(tags, features, weights)


def _train(
    model: BiLstmCrf, groups: Sequence[TaggingBatch], settings: TaggerNetworkSettings
) -> Iterator[tuple[int, int]]:
    """Train, yielding (epochs done, epochs in all) after each epoch."""
    shares = [ceil(len(group.tags) / BATCH_ROWS) for group in groups]
    epochs = max(settings.epochs, ceil(settings.least_steps / sum(shares)))
    optimizer, steps = _AdamW(model), epochs * sum(shares)
    schedule = (min((step + 1) / (0.08 * steps), (steps - step) / (0.92 * steps), 1) for step in range(steps))
    for epoch in range(epochs):
        picks = [
            (group, chosen)
            for group, share in zip(groups, shares, strict=True)
            for chosen in torch.randperm(len(group.tags), generator=model.random).tensor_split(share)
        ]
        for n in torch.randperm(len(picks), generator=model.random).tolist():
            group, chosen = picks[n]
            model.zero_grad()
            torch.autograd.backward(model.loss(TaggingBatch(*(part[chosen] for part in group))) / BATCH_ROWS)
            nn.utils.clip_grad_norm_(model.parameters(), 2, foreach=True)
            optimizer.step(settings.learning_rate * next(schedule))
        yield epoch + 1, epochs


def _grouped(
    rows: Sequence[TaggedSentence], features: Mapping[str, int], tags: Sequence[str]
) -> list[TaggingBatch]:
    places = {tag: n for n, tag in enumerate(tags)}
    barred: dict[str, np.ndarray] = defaultdict(lambda: np.full((1, len(tags)), -1e4, np.float32))
    by_length = defaultdict(list)
    for row in rows:
        barred[row.intent][0, [places[tag] for tag in (OUTSIDE, *row.tags)]] = 0
        by_length[len(row.words)].append(row)

    def bags(alike: Sequence[TaggedSentence], names: Callable[..., Sequence[str]]) -> Tensor:
        found = [[features.get(name, 0) for name in names(w, row.intent)] for row in alike for w in row.words]
        width = max(map(len, found))
        return torch.tensor([bag + [0] * (width - len(bag)) for bag in found]).view(len(alike), -1, width)

    return [
        TaggingBatch(
            torch.from_numpy(
                np.array(
                    [[() if w.state is None else w.state for w in row.words] for row in alike], np.float32
                )
            ),
            bags(alike, lambda word, _: lexical_features(word)),
            bags(alike, form_features),
            torch.from_numpy(np.array([barred[row.intent] for row in alike])),
            torch.tensor([[places[tag] for tag in row.tags] for row in alike]),
        )
        for alike in by_length.values()
    ]
