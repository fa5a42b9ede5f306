"""The default corrector: a backoff n-gram model over the bot's examples and a general word list."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from parlance.text.spelling.candidates import Candidates
from parlance.text.spelling.guards import Guards
from parlance.text.spelling.message import Correction, Message
from parlance.text.spelling.reading import Reading
from parlance.text.spelling.vocabulary import Vocabulary
from parlance.text.utterance import Json


@dataclass(frozen=True, eq=False)
class BackoffCorrector:
    vocabulary: Vocabulary
    candidates: Candidates
    guards: Guards

    @classmethod
    def fit(cls, messages: Sequence[Message], guards: Guards, size: int) -> Self:
        in_full = guards.habits.abbreviations
        sentences = [[in_full.get(word, word) for word in message.words] for message in messages]
        vocabulary = Vocabulary.fit(sentences, guards.language, size)
        return cls(vocabulary, Candidates(vocabulary, guards.language), guards)

    def corrections(self, message: Message) -> list[Correction]:
        return Reading(message, self.vocabulary, self.candidates, self.guards).corrections()

    def to_json(self) -> Json:
        return self.vocabulary.to_json()

    @classmethod
    def from_json(cls, stored: Json, guards: Guards) -> Self:
        vocabulary = Vocabulary.from_json(stored)
        return cls(vocabulary, Candidates(vocabulary, guards.language), guards)
