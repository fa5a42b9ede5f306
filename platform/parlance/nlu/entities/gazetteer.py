"""A gazetteer of the words and phrases in the examples, with their labels. All intents share it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from parlance.nlu.entities.bio import OUTSIDE, TaggedSentence

Counts = Mapping[str, Mapping[str, int]]  # Plain text -> label -> count.
LONGEST_PHRASE = 10
UNSEEN = ("seen=0",)
RARE = (*UNSEEN, "seen=1", "seen=2")  # The features of words seen at most three times.


@dataclass(frozen=True, eq=False)
class Gazetteer:
    words: Counts
    phrases: Counts

    @classmethod
    def fit(cls, rows: Iterable[TaggedSentence]) -> "Gazetteer":
        words: dict[str, Counter[str]] = defaultdict(Counter)
        phrases: dict[str, Counter[str]] = defaultdict(Counter)
        for row in rows:
            for word, tag in zip(row.words, row.tags, strict=True):
                words[word.text][tag[2:] or OUTSIDE] += 1
            for chunk in row.chunks:
                if chunk.stop - chunk.first <= LONGEST_PHRASE:
                    phrases[row.phrase(chunk)][chunk.label] += 1
        return cls(dict(words), dict(phrases))

    def is_ordinary(self, word: str) -> bool:
        """Say whether some example has the word outside any label."""
        return OUTSIDE in self.words.get(word, ())

    def annotate_example(self, row: TaggedSentence) -> TaggedSentence:
        """Add gazetteer features to a training row, leaving out the row's own counts.

        Otherwise the models would never see an unknown name during training.
        """
        return self._annotated(row, Gazetteer.fit([row]))

    def annotate(self, row: TaggedSentence) -> TaggedSentence:
        """Add gazetteer features to a row that is not among the examples."""
        return self._annotated(row, _NOTHING)

    def _annotated(self, row: TaggedSentence, own: "Gazetteer") -> TaggedSentence:
        texts = [word.text for word in row.words]
        notes = [
            _shares(_without(self.words[text], own.words[text]))
            if text in own.words
            else self._word_notes.get(text, UNSEEN)
            for text in texts
        ]
        for first, last, phrase in self._known_phrases(texts):
            for label in _without(self.phrases[phrase], own.phrases.get(phrase, {})):
                places = ["whole"] if first == last else ["first", *["inner"] * (last - first - 1), "last"]
                for at, place in enumerate(places, first):
                    if (note := f"{place}:{label}") not in notes[at]:
                        notes[at] += (note,)
        words = [word._replace(gazetteer_features=note) for word, note in zip(row.words, notes, strict=True)]
        return TaggedSentence(row.intent, words, row.chunks)

    def _known_phrases(self, texts: Sequence[str]) -> Iterator[tuple[int, int, str]]:
        for first, phrase in enumerate(texts):
            for last in range(first, len(texts)):
                phrase = f"{phrase} {texts[last]}" if last > first else phrase
                if phrase in self.phrases:
                    yield first, last, phrase
                if phrase not in self._openings:
                    break

    @cached_property
    def _word_notes(self) -> dict[str, tuple[str, ...]]:
        return {text: _shares(counts) for text, counts in self.words.items()}

    @cached_property
    def _openings(self) -> frozenset[str]:
        split = [phrase.split(" ") for phrase in self.phrases]
        return frozenset(" ".join(words[:n]) for words in split for n in range(1, len(words)))


_NOTHING = Gazetteer({}, {})


def _shares(counts: Mapping[str, int]) -> tuple[str, ...]:
    total = sum(counts.values())
    usual = [(label, n) for label, n in counts.items() if 5 * n >= total]
    return (
        f"seen={min(total, 15).bit_length()}",
        *(f"{'mostly' if 3 * n > 2 * total else 'often'}:{label}" for label, n in usual),
    )


def _without(counts: Mapping[str, int], own: Mapping[str, int]) -> Mapping[str, int]:
    return {label: n - own.get(label, 0) for label, n in counts.items() if n > own.get(label, 0)}
