"""Turns a message's tokens into `Word`s: the per-token features that the CRF and the BiLSTM share."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Container, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import Levenshtein

from parlance.encoder.encoding import Encoding, Floats
from parlance.nlu.entities.entity_types import EntityMention
from parlance.text.languages import Language
from parlance.text.utterance import Utterance

_RUNS = re.compile(r"(.)\1+")


class Word(NamedTuple):
    text: str  # In plain form; empty if augmentation masked it.
    spelling: tuple[str, ...]  # Stem and prefix, or for a number its layout.
    shape: str
    kind: str  # The token's kind, or for a word its part of speech.
    ending: tuple[str, ...] = ()  # The last letters, alike for "Ali'den" and "aliden".
    suffix: str = ""  # What follows a name or a list's value in the word, where that is known.
    marks: tuple[str, ...] = ()  # B: and I: tags for the values, lists and patterns that match it.
    gazetteer_features: tuple[str, ...] = ()  # How the examples labelled it.
    state: Floats | None = None


def read_words(
    utterance: Utterance,
    mentions: Sequence[EntityMention],
    encoding: Encoding | None,
    language: Language,
    known: Container[str] = (),
) -> list[Word]:
    """Describe each token. Only `known` words are cached, so that no customer's word stays in memory."""
    tokens = utterance.tokens
    marks: list[tuple[str, ...]] = [()] * len(tokens)
    suffixes = [""] * len(tokens)
    spans = [(f"<{value.type}>", value.start, value.end) for value in utterance.values]
    for name, start, end in spans + [(m.type, m.start, m.end) for m in mentions]:
        covered = tokens_in(utterance, start, end)
        for at in covered:
            marks[at] += (f"{'B' if at == covered[0] else 'I'}:{name}",)
            suffixes[at] = suffixes[at] or language.plain(utterance.typed[end : tokens[at].end])
    states = [None] * len(tokens) if encoding is None else _token_states(utterance, encoding)
    words = []
    for at, (token, state) in enumerate(zip(tokens, states, strict=True)):
        apart = tokens[at + 1].text if at + 1 < len(tokens) and tokens[at + 1].kind == "suffix" else ""
        apart = language.plain(apart).lstrip("'") if apart else ""
        typed = utterance.typed[token.start : token.end]
        describe = _cached_description if not apart and language.plain(typed) in known else _description
        described = describe(token.text, typed, apart, token.kind, language)
        words.append(Word(*described, suffixes[at] + apart, marks[at], (), state))
    return words


def tokens_in(utterance: Utterance, start: int, end: int) -> range:
    """Return the indices of the tokens that overlap a span of the typed text."""
    first = bisect_right(utterance.tokens, start, key=lambda token: token.end)
    return range(first, bisect_left(utterance.tokens, end, key=lambda token: token.start))


def _description(
    text: str, typed: str, suffix: str, kind: str, language: Language
) -> tuple[str, tuple[str, ...], str, str, tuple[str, ...]]:
    plain = language.plain(text)
    shape = "".join("X" if c.isupper() else "x" if c.isalpha() else "9" if c.isdigit() else c for c in typed)
    spelling: tuple[str, ...]
    if "9" in shape:
        spelling, whole = (f"digits={shape[:20]}",), f" {suffix}"
    else:
        stem = language.plain(language.stem(text))
        spelling, whole = (f"stem={stem}", f"start={plain[:3]}"), plain + suffix
    ending = tuple(f"end={whole[-n:]}" for n in (1, 2, 3) if len(whole) > n)
    kind = language.part_of_speech(text) if kind == "word" else kind
    return plain, spelling, _RUNS.sub(r"\1", shape), kind, ending


_cached_description = lru_cache(maxsize=20_000)(_description)


def _token_states(utterance: Utterance, encoding: Encoding) -> Floats:
    """Average each token's subwords. A token past the encoder's length limit gets zeros."""
    spans = np.array([(token.start, token.end) for token in utterance.tokens], np.intp).reshape(-1, 2)
    if utterance.corrected != utterance.typed:
        moved = np.full(len(utterance.typed) + 1, len(utterance.corrected))
        for edit in Levenshtein.opcodes(utterance.typed, utterance.corrected):
            kept = edit.dest_start + np.arange(edit.src_end - edit.src_start)
            moved[edit.src_start : edit.src_end] = np.minimum(kept, edit.dest_end)
        spans = moved[spans]
    subwords = np.array(encoding.offsets)
    shared = ((subwords[:, 0] < spans[:, 1:]) & (subwords[:, 1] > spans[:, :1])).astype(np.float32)
    shared /= np.maximum(shared.sum(axis=1, keepdims=True), 1)
    # Subtract most of the mean state: it carries the sentence's topic, which hides what each word is.
    states: Floats = shared @ (encoding.states - 0.7 * encoding.states.mean(axis=0))
    return states
