"""The hashed n-grams of a message in its context."""

import re
from collections.abc import Container, Sequence
from functools import lru_cache
from hashlib import blake2b
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from parlance.interpreter.acts.labels import CONTEXTS, Context, Scene
from parlance.interpreter.acts.words import ActWord
from parlance.text.ngrams import character_ngrams, word_ngrams

Ids = NDArray[np.uint32]
Bag = tuple[Ids, NDArray[np.float32]]  # Features and their weights.

MOST_WORDS = 60
CHARACTER_WEIGHT, TOPIC_WEIGHT = 0.8, 0.7
_ANSWERS = ("<number>", "<date>", "<name>", "<code>")
_LETTERS = re.compile(r"[^\W\d]{3,}")
_LENGTHS = (1, 2, 3, 4, 6, 8, 11, 15, 22)


def bag_of(words: Sequence[ActWord], scene: Scene, common: Container[str], *, by_task: bool = True) -> Bag:
    """Each word feature occurs twice: once shared by all contexts, and once for this context alone."""
    words, context = words[:MOST_WORDS], scene.context
    marked = [word.delexicalised for word in words]
    # At a read-back the task's own words say nothing about the act, so they are hidden: "yes, <task> it".
    hidden = ("task", "control", "object") if context == "read_back" else ()
    texts = [mark if word.role in hidden else word.text for word, mark in zip(words, marked, strict=True)]
    shapes = [_shape(word, at, common) for at, word in enumerate(words)]
    grams = {*texts, *shapes, *word_ngrams(["^", *texts, "$"], (2, 3))}
    if shapes != texts:
        grams.update(word_ngrams(["^", *shapes, "$"], (2, 3)))
    grams.update(f"<control> {word.text}" for word in words if word.role == "control")
    if context != "read_back":  # Which kind of value answers which question: "many <number>".
        kinds = {shape for shape in shapes if shape in _ANSWERS}
        grams.update(
            f"{asked}? {kind}" for kind in kinds for asked in _LETTERS.findall(scene.question.lower())
        )
    shared = np.fromiter((crc32(gram.encode()) for gram in sorted(grams)), np.uint32, len(grams))
    length = sum(len(words) > most for most in _LENGTHS)
    whole = [crc32(f"<{context}>".encode()), crc32(f"<{context} {length}>".encode())]
    # Which words are on the task's own topic. Only a bot's own turns can teach this.
    topic = (
        [crc32(f"{scene.title}: {text}".encode()) for text in sorted(set(texts))]
        if scene.title and by_task
        else []
    )
    letters = [each for text in texts if text[0] != "<" for each in _character_ids(text)]
    salt = np.uint32(0x9E3779B1 * (CONTEXTS.index(context) + 1) % 2**32)
    ids = np.concatenate([shared, shared ^ salt, np.array(letters + topic + whole, np.uint32)])
    weights = np.ones(len(ids), np.float32)
    weights[: 2 * len(shared)] = len(shared) ** -0.5
    weights[2 * len(shared) : -2] = CHARACTER_WEIGHT * max(len(letters), 1) ** -0.5
    weights[len(ids) - 2 - len(topic) : -2] = TOPIC_WEIGHT * max(len(topic), 1) ** -0.5
    weights[-2:] = 0.3
    return ids, weights


def exact_key(words: Sequence[ActWord], context: Context, title: str | None = None) -> int:
    """Hash a message for look-up. With a title, the key holds for that task and those very values alone."""
    if title is None:
        parts = [word.text + word.delexicalised if word.role != "word" else word.text for word in words]
    else:
        parts = [title, *(word.typed.lower() if word.role == "value" else word.text for word in words)]
    return int.from_bytes(blake2b("\n".join([context, *parts]).encode(), digest_size=7).digest())


def _shape(word: ActWord, at: int, common: Container[str]) -> str:
    if word.role != "word" or word.text in common:
        return word.delexicalised
    if any(map(str.isdigit, word.text)):
        return "<code>"
    return "<name>" if at and word.typed.istitle() else "<rare>"


@lru_cache(maxsize=20_000)
def _character_ids(word: str) -> tuple[int, ...]:
    return tuple(crc32(gram.encode(), 1) for gram in character_ngrams(word[:24], (3, 4)))
