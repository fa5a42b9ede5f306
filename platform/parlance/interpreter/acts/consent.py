"""Whether a reply to a read-back is a clear yes, judged on the text as typed.

A linear model ignores a word that it has not seen, and that word may be the one that says no. So consent may
use only words that the corpus's yeses use, and a head of its own learns to tell a yes from everything else
that those same words can say: "that's it" from "that's the thing".
"""

import random
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from parlance.interpreter.acts.features import bag_of
from parlance.interpreter.acts.head import Head, Rows
from parlance.interpreter.acts.labels import ACTS, CONTEXTS, Scene
from parlance.interpreter.acts.words import ActWord, WordReader
from parlance.nlu.intents.mlp import log_softmax
from parlance.text.ngrams import word_ngrams

LONGEST = 24  # Words.
EPOCHS = 10
SCRAMBLED = 2500
GENERAL_VERBS = 5  # A word in the yeses of this many tasks' verbs suits any task.
_READ_BACK, _YES, _OTHER = CONTEXTS.index("read_back"), ACTS.index("affirm"), ACTS.index("hedge")

Reply = tuple[list[ActWord], Scene, bool]  # The flag is set for a yes.


@dataclass(frozen=True, eq=False)
class ConsentVocabulary:
    general: frozenset[str]  # Delexicalised.
    by_verb: Mapping[str, Sequence[str]]  # By the root of a task's verb: "paid" and "settle" for "pay".

    @classmethod
    def fit(cls, replies: Sequence[Reply], reader: WordReader) -> Self:
        general: set[str] = set()
        tasks: dict[str, set[tuple[str, ...]]] = defaultdict(set)
        for words, scene, is_yes in replies:
            for word in words if is_yes else ():
                if not scene.title or word.role != "word" or not reader.is_content(word.text):
                    general.add(word.delexicalised)
                elif not reader.controls.fullmatch(word.text):
                    tasks[word.text].add(reader.title_verbs(scene.title))
        verbs = tuple({verb for _, scene, _ in replies for verb in reader.title_verbs(scene.title)})
        by_verb = defaultdict(set)
        for text, found in tasks.items():
            if len(found) >= GENERAL_VERBS and not text.startswith(verbs):
                general.add(text)
            for verb in set().union(*found):
                by_verb[verb].add(text)
        return cls(frozenset(general), {verb: sorted(words - general) for verb, words in by_verb.items()})

    def covers(self, words: Sequence[ActWord], verbs: Sequence[str]) -> bool:
        related = [self.by_verb.get(verb, ()) for verb in verbs]
        return 0 < len(words) <= LONGEST and all(
            word.delexicalised in self.general or any(word.text in each for each in related) for word in words
        )


@dataclass(frozen=True, eq=False)
class ConsentModel:
    vocabulary: ConsentVocabulary
    head: Head

    @classmethod
    def fit(cls, written: Sequence[Reply], composed: Sequence[Reply], reader: WordReader) -> Self:
        vocabulary = ConsentVocabulary.fit(written, reader)
        replies = [
            (words, scene, is_yes)
            for words, scene, is_yes in (*written, *composed)
            if vocabulary.covers(words, reader.scene_verbs(scene))
        ]
        replies += _scrambled(written, vocabulary)
        bags = [bag_of(words, scene, vocabulary.general, by_task=False) for words, scene, _ in replies]
        acts = [_YES if is_yes else _OTHER for _, _, is_yes in replies]
        rows = Rows.of(bags, np.zeros((len(bags), 0), np.float32), [_READ_BACK] * len(bags), acts)
        return cls(vocabulary, Head.fit(rows, EPOCHS))

    def probability(self, words: Sequence[ActWord], scene: Scene, reader: WordReader) -> float:
        if not self.vocabulary.covers(words, reader.scene_verbs(scene)):
            return 0.0
        bag = bag_of(words, scene, self.vocabulary.general, by_task=False)
        return float(np.exp(log_softmax(self.head.logits(bag, None, _READ_BACK))[_YES]))


def _scrambled(written: Sequence[Reply], vocabulary: ConsentVocabulary) -> list[Reply]:
    """Make non-yeses from the words that only accompany a yes, so that those words alone do not confirm."""
    rng, yeses = random.Random(0), [words for words, _, is_yes in written if is_yes]
    whole = {" ".join(word.delexicalised for word in words) for words in yeses}
    weak = vocabulary.general - whole
    others = [word for words in yeses for word in words if word.delexicalised in weak]
    drawn = (rng.choices(others, k=rng.randint(1, 5)) for _ in range(SCRAMBLED))
    return [
        (words, Scene("read_back"), False)
        for words in drawn
        if whole.isdisjoint(word_ngrams([word.delexicalised for word in words], (2, 3)))
    ]
