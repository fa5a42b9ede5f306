"""The BiLSTM tagger's inference in NumPy, over each word's encoder state and sparse features."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate

import numpy as np

from parlance.encoder.encoding import Floats
from parlance.nlu.entities.bio import TaggedSentence
from parlance.nlu.entities.words import Word


def lexical_features(word: Word) -> tuple[str, ...]:
    return (*[f"w={word.text}"] * bool(word.text), *word.spelling, *word.ending, *word.gazetteer_features)


def form_features(word: Word, intent: str) -> tuple[str, ...]:
    return (f"intent={intent}", f"shape={word.shape}", f"kind={word.kind}", *word.marks)


@dataclass(frozen=True, eq=False)
class BiLstmTagger:
    """Each weight's first axis is the ensemble's member. Gates run input, forget, output, cell."""

    tags: Sequence[str]
    features: Mapping[str, int]  # To a row of the embeddings.
    weights: Mapping[str, Floats]

    def scores(self, row: TaggedSentence) -> Floats:
        """Return (words, tags) scores. The row's intent must be one that the network was trained on."""
        w, known = self.weights, self.features
        bags = [
            [
                known[name]
                for name in lexical_features(word) + form_features(word, row.intent)
                if name in known
            ]
            for word in row.words
        ]
        starts = list(accumulate(map(len, bags[:-1]), initial=0))
        inputs = np.add.reduceat(w["embeddings"][:, [n for bag in bags for n in bag]], starts, axis=1)
        if "projection" in w:
            projected = np.array([word.state for word in row.words]) @ w["projection"] + w["projection_bias"]
            inputs = np.concatenate([projected, inputs], axis=2)
        hidden = _bidirectional_lstm(inputs[:, None] @ w["input"] + w["bias"], w["recurrent"])
        scores: Floats = (hidden @ w["output"] + w["output_bias"]).mean(axis=0)
        return scores


def _bidirectional_lstm(gates: Floats, recurrent: Floats) -> Floats:
    """Run the LSTM from (members, 2, words, 4 size) gate inputs to (members, words, 2 size) outputs."""
    members, _, length, _ = gates.shape
    size = recurrent.shape[2]
    gates[:, 1] = gates[:, 1, ::-1]
    outputs = np.empty((members, 2, length, size), np.float32)
    hidden: Floats = np.zeros((members, 2, 1, size), np.float32)
    cell = hidden
    for at in range(length):
        # The three sigmoid gates' weights are stored halved, so one tanh serves all four.
        squashed: Floats = np.tanh(hidden @ recurrent + gates[:, :, at : at + 1])
        opened: Floats = squashed[..., : 3 * size] * 0.5 + 0.5
        cell = opened[..., size : 2 * size] * cell + opened[..., :size] * squashed[..., 3 * size :]
        outputs[:, :, at : at + 1] = hidden = opened[..., 2 * size :] * np.tanh(cell)
    return np.concatenate([outputs[:, 0], outputs[:, 1, ::-1]], axis=2)
