"""The examples that lie closest to a message, which show an editor why it was understood as it was."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import fuzz, process

from parlance.corpus.definition import Corpus
from parlance.encoder.encoding import Floats
from parlance.nlu.intents.neighbours import NearestExamples
from parlance.nlu.pipeline import Analysis, NluPipeline

SOURCES_PART = "neighbour_sources.safetensors"
ADDED = -1  # A vector of training's own, such as an intent's name.

Sources = NDArray[np.int32]  # For each neighbour, its place among the examples and then the pairs.


@dataclass(frozen=True, slots=True)
class NearestExample:
    text: str
    intent: str | None
    is_query: bool  # Of one of the generator's pairs.
    closeness: float  # At most 1.
    by_meaning: bool  # Or else by wording, under a recipe that keeps no vectors.


def trace(neighbours: NearestExamples, corpus: Corpus, vectors: Mapping[str, Floats]) -> Sources:
    """The classifier keeps its examples' vectors without their texts. Find the text behind each."""
    places: dict[bytes, list[int]] = {}
    for place, text in enumerate([*(e.text for e in corpus.examples), *(p.query for p in corpus.pairs)]):
        if text in vectors:
            places.setdefault(vectors[text].tobytes(), []).append(place)
    found = (places.get(row.tobytes()) for row in neighbours.vectors)
    return np.array([own.pop(0) if own else ADDED for own in found], np.int32)


def nearest(
    corpus: Corpus, nlu: NluPipeline, sources: Sources | None, reading: Analysis, count: int
) -> list[NearestExample]:
    examples, neighbours = corpus.examples, nlu.classifier.heads.neighbours

    def near(place: int, closeness: float, *, by_meaning: bool) -> NearestExample:
        if place < len(examples):
            return NearestExample(examples[place].text, examples[place].intent, False, closeness, by_meaning)
        return NearestExample(corpus.pairs[place - len(examples)].query, None, True, closeness, by_meaning)

    if neighbours is None or sources is None or reading.encoding is None:
        texts, text = [example.text for example in examples], reading.parse.corrected
        fold = nlu.normalizer.language.fold
        matches = process.extract(text, texts, scorer=fuzz.token_sort_ratio, processor=fold, limit=count)
        return [near(place, score / 100, by_meaning=False) for _, score, place in matches]
    cosines = np.vecdot(neighbours.vectors, reading.encoding.vector)
    rows = np.flatnonzero(sources != ADDED)
    best = rows[np.argsort(-cosines[rows], kind="stable")[:count]]
    return [near(sources[row], min(float(cosines[row]), 1), by_meaning=True) for row in best]
