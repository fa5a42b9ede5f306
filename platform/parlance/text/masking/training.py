"""Fits the masking model to the packs' wordings. The same wordings give the same model."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import count, starmap

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from sklearn.linear_model import LogisticRegression
from threadpoolctl import threadpool_limits

from parlance.text.masking.corpus import (
    CorpusLine,
    Generator,
    MaskingExample,
    own_words,
    read_cues,
    read_prose,
)
from parlance.text.masking.detector import HARMLESS, Detector, MaskingModel, Weights, model_for
from parlance.text.masking.features import STEM, features
from parlance.text.masking.lexicon import CueLexicon
from parlance.text.masking.message import COMMON

_EXAMPLES_A_WORDING = 10
_REPEATS_A_ROW = 10  # How often a wording may repeat a harmless word before the word gets another row.
_INVERSE_PENALTY, _DELEXICALISED_INVERSE_PENALTY = 1.0, 0.5
_TOLERANCE = 1e-4
_FEWEST_WORDINGS = 2  # A feature that only one wording has would merely memorise that wording.
_WORDINGS_OF_A_COMMON_WORD = 20
_SMALLEST_WEIGHT = 0.09  # Most are smaller. They decide little, and every process would load and hold them.
# The features that name a word of the language, or a part of one.
_LEXICAL = re.compile(
    r"[<>](?:1|2|12|word|ends|root|near|named) |(?:is|ends|question|opens|spelt from) |with \S+$"
    r"|[<>]group \w+ then "
)


def fit(wordings: Sequence[CorpusLine]) -> MaskingModel:
    # While it learns, a word that only one wording has counts as unknown, as a new message's rare words will.
    cues, languages = read_cues(), sorted({wording.language for wording in wordings})
    untrained = Detector(CueLexicon(cues), _vocabulary(wordings, _FEWEST_WORDINGS), {})
    rows = {"values": _Rows(), "words": _Rows()}
    numbers = {wording: number for number, wording in enumerate(wordings)}
    for language in languages:
        for wording, example in Generator(language, wordings, seed=0).examples(_EXAMPLES_A_WORDING):
            _add_candidates(rows, untrained, example, numbers[wording])
    weights, delexicalised = {}, {}
    for model, each in rows.items():
        names, matrix = each.matrix()
        weights[model] = _weights(each, names, matrix, _INVERSE_PENALTY)
        # What holds in any language: a candidate's shape, the cues near it, and which words are known.
        general = np.array([not _LEXICAL.match(name) for name in names])
        delexicalised[model] = _weights(
            each, names[general], matrix[:, general], _DELEXICALISED_INVERSE_PENALTY
        )
    return MaskingModel(languages, cues, _vocabulary(wordings, 1), weights, delexicalised)


class _Rows:
    """One model's candidates, gathered as a sparse matrix."""

    def __init__(self) -> None:
        self.labels: list[str] = []
        self.sample_weights: list[int] = []
        self._wordings: list[int] = []
        self._numbers: dict[str, int] = defaultdict(count().__next__)  # Each feature's column.
        self._columns: list[int] = []
        self._ends = [0]  # Where each row's columns end.
        self._latest: dict[tuple[int, str], int] = {}  # The last row of each wording's harmless words.

    def add(self, names: Sequence[str], label: str, wording: int) -> None:
        self._columns.extend(map(self._numbers.__getitem__, names))
        self._ends.append(len(self._columns))
        self.labels.append(label)
        self.sample_weights.append(1)
        self._wordings.append(wording)

    def absorbs(self, word: str, wording: int) -> bool:
        """Count a harmless word on the row that its wording last gave it. If False, add its row next.

        Most candidates are such repeats, which differ little and would take most of the fit's time.
        """
        row = self._latest.get((wording, word))
        if row is not None and self.sample_weights[row] < _REPEATS_A_ROW:
            self.sample_weights[row] += 1
            return True
        self._latest[wording, word] = len(self.labels)
        return False

    def matrix(self) -> tuple[NDArray[np.object_], csr_array]:
        """Return the features that enough wordings have, and each row's counts of them."""
        rows, columns = len(self.labels), np.fromiter(self._columns, np.int32, len(self._columns))
        matrix = csr_array((np.ones(len(columns)), columns, np.array(self._ends, np.int32)))
        of_wording = csr_array((np.ones(rows), (self._wordings, np.arange(rows))))
        kept = np.bincount((of_wording @ matrix).indices) >= _FEWEST_WORDINGS
        return np.array(list(self._numbers), object)[kept], matrix[:, kept]


def _vocabulary(wordings: Sequence[CorpusLine], fewest: int) -> dict[str, int]:
    """Rank the words of the wordings. A stem is listed with a hyphen after it."""
    counts: Counter[str] = Counter()
    texts = [(*wording.earlier, wording.text) for wording in wordings]
    texts += [(text,) for text in read_prose()] * _FEWEST_WORDINGS  # Several wordings share each of these.
    for words in starmap(own_words, texts):
        counts.update(words | {f"{word[:STEM]}-" for word in words if len(word) >= STEM})
    return {
        word: COMMON if uses >= _WORDINGS_OF_A_COMMON_WORD else 1
        for word, uses in sorted(counts.items())
        if uses >= fewest
    }


def _add_candidates(
    rows: dict[str, _Rows], detector: Detector, example: MaskingExample, wording: int
) -> None:
    message, _ = detector.read(example.text, example.earlier, example.expected)
    kinds: dict[int, str] = {}
    for at in message.candidates(kinds):
        token = message.tokens[at]
        overlapping = (s.kind for s in example.sensitive if s.start < token.end and token.start < s.end)
        label: str = next(overlapping, HARMLESS)
        own = rows[model_for(token)]
        is_wanted = token.form != "word" or label == "credential"
        if is_wanted or (label == HARMLESS and not own.absorbs(token.text, wording)):
            own.add(features(message, at, kinds), label, wording)
        if label != HARMLESS:
            kinds[at] = label


def _weights(rows: _Rows, names: NDArray[np.object_], matrix: csr_array, inverse_penalty: float) -> Weights:
    # Every candidate has exactly one shape feature, which serves as the intercept.
    regression = LogisticRegression(
        C=inverse_penalty, fit_intercept=False, solver="newton-cg", tol=_TOLERANCE
    )
    with threadpool_limits(1):  # The order of a sum would otherwise depend on the number of cores.
        regression.fit(matrix, rows.labels, rows.sample_weights)
    kinds, scores = regression.classes_.tolist(), regression.coef_
    if kinds == ["credential", HARMLESS]:  # Of two labels, scikit-learn keeps only the second one's weights.
        kinds, scores = ["credential"], -scores
    return {
        kind: dict(zip(names[kept], row[kept].round(2).tolist(), strict=True))
        for kind, row, kept in zip(kinds, scores, abs(scores) >= _SMALLEST_WEIGHT, strict=True)
    }
