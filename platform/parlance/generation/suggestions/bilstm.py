"""The classifier of Kampati, Muppidi and Vijaya Lakshmi, "Smart Reply Prediction using LSTM"."""

import json
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain
from typing import Self

import babel.dates
import numpy as np
import safetensors.torch
import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy
from torch.nn.utils.rnn import pad_sequence

from parlance.encoder.encoding import Floats
from parlance.generation.suggestions.replies import SuggestionData
from parlance.generation.suggestions.settings import BilstmSettings
from parlance.generation.suggestions.training import count_steps, train, weight_bytes
from parlance.generation.suggestions.turns import latest
from parlance.progress import Progress
from parlance.text.languages import Language, language_for
from parlance.text.redaction import redact

_PADDING, _UNKNOWN = _MARKS = range(2)
_MOST_STOP_WORDS = 20


class _Layers(nn.Module):
    def __init__(self, words: int, classes: int, settings: BilstmSettings) -> None:
        super().__init__()
        self.words = nn.Embedding(len(_MARKS) + words, settings.embedding, padding_idx=_PADDING)
        self.stop_words, self.days = nn.Embedding(1 + _MOST_STOP_WORDS, 4), nn.Embedding(2, 2)
        self.lstm = nn.LSTM(
            settings.embedding, settings.size, settings.layers, batch_first=True, bidirectional=True
        )
        self.output = nn.Sequential(
            nn.BatchNorm1d(2 * settings.size + 6),
            nn.Dropout(settings.dropout),
            nn.Linear(2 * settings.size + 6, 2 * settings.size),
            nn.ReLU(),
            nn.BatchNorm1d(2 * settings.size),
            nn.Dropout(settings.dropout),
            nn.Linear(2 * settings.size, classes),
        )

    def forward(self, rows: Tensor) -> Tensor:
        """Map (rows, 2 + words) to (rows, classes). First come a count of stop words and a flag for days."""
        words = rows[:, 2:]
        states = self.lstm(self.words(words))[0]  # (rows, words, 2 * size)
        read = states.masked_fill((words == _PADDING)[..., None], -1).amax(dim=1)
        scores: Tensor = self.output(torch.cat([read, self.stop_words(rows[:, 0]), self.days(rows[:, 1])], 1))
        return scores


@dataclass(frozen=True, eq=False)
class BiLstmClassifier:
    layers: _Layers  # Its classes are the first replies, which are the most frequent.
    stems: Mapping[str, int]
    language: Language
    replies: int
    settings: BilstmSettings

    @classmethod
    def fit(
        cls, data: SuggestionData, language: Language, settings: BilstmSettings, progress: Progress
    ) -> Self:
        classes = data.frequent(2, settings.classes) or data.frequent(1, settings.classes)
        train_rows = np.flatnonzero(data.labels < classes).tolist()
        words = [_words(data.pairs[r].query, data.pairs[r].context, language, settings) for r in train_rows]
        commonest = Counter(map(language.stem, chain(*words))).most_common(settings.vocabulary)
        # Stems seen once are left out, so that the unknown word is trained too.
        stems = _numbered([stem for stem, count in commonest if count > 1])
        model = cls(_Layers(len(stems), classes, settings), stems, language, len(data.replies), settings)
        inputs, targets = model._rows(words), torch.from_numpy(data.labels[train_rows])

        def loss(rows: Tensor) -> Tensor:
            return cross_entropy(model.layers(inputs[rows]), targets[rows])

        steps = count_steps(len(train_rows), settings.trainer)
        chances = targets.bincount()[targets].double() ** -settings.oversampling
        batches = torch.multinomial(chances, steps * settings.trainer.batch, replacement=True)
        train(model.layers, loss, batches.view(steps, -1), settings.trainer, progress)
        return model

    def probabilities(self, text: str, context: Sequence[str]) -> Floats:
        """Return (replies,), with 0 for each that is not a class."""
        with torch.inference_mode():
            scores = self.layers(self._rows([_words(text, context, self.language, self.settings)]))[0]
        return np.pad(scores.softmax(dim=0).numpy(), (0, self.replies - len(scores)))

    def _rows(self, messages: Sequence[Sequence[str]]) -> Tensor:
        """Pad to one fixed length, as the paper does, so that the LSTM reads alike in and out of a batch."""
        language, rows = self.language, [torch.zeros(2 + self.settings.words, dtype=torch.long)]
        for words in messages:
            stop_words = sum(language.plain(word) in language.closed_classes for word in words)
            has_day = not _days(language.code).isdisjoint(words)
            stems = [self.stems.get(language.stem(word), _UNKNOWN) for word in words] or [_UNKNOWN]
            rows.append(torch.tensor([min(stop_words, _MOST_STOP_WORDS), has_day, *stems]))
        return pad_sequence(rows, batch_first=True, padding_value=_PADDING)[1:]

    def to_parts(self) -> dict[str, bytes]:
        description = {"stems": list(self.stems), "language": self.language.code, "replies": self.replies}
        return {
            "bilstm.json": json.dumps(description).encode(),
            "bilstm.safetensors": weight_bytes(self.layers),
        }

    @classmethod
    def from_parts(cls, parts: Mapping[str, bytes], settings: BilstmSettings) -> Self:
        found, weights = json.loads(parts["bilstm.json"]), safetensors.torch.load(parts["bilstm.safetensors"])
        layers = _Layers(len(found["stems"]), len(weights["output.6.bias"]), settings)
        layers.load_state_dict(weights)
        language = language_for(found["language"])
        return cls(layers.eval(), _numbered(found["stems"]), language, found["replies"], settings)


def _numbered(stems: Sequence[str]) -> dict[str, int]:
    return {stem: number for number, stem in enumerate(stems, len(_MARKS))}


def _words(text: str, context: Sequence[str], language: Language, settings: BilstmSettings) -> list[str]:
    joined = " ".join(map(redact, reversed(latest(text, context, settings.turns))))
    return re.findall(r"\w+", language.fold(language.written_out(joined)))[-settings.words :]


@cache
def _days(code: str) -> frozenset[str]:
    return frozenset(map(language_for(code).fold, babel.dates.get_day_names(locale=code).values()))
