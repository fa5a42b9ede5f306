"""The margin by which a correction must beat the typed word. It grows with the harm of being wrong."""

from dataclasses import dataclass
from math import inf

from parlance.text.spelling.candidates import SpellingCandidate
from parlance.text.spelling.names import NameDetector, NameLikelihood
from parlance.text.spelling.word_model import FREQUENT, WordModel

NAME = 3.0
DICTIONARY_WORD = 1.5
_OWN_WORD = 0.5
_OFF_TOPIC = 0.4  # For each of the first two ordinary words that the examples lack.
_SAME_STEM = 4.0  # Changing only an ending seldom helps the intent, and n-grams judge grammar poorly.
_NEW_PAIR = 0.5
_FITTING_PAIR = 0.5
_LIKENESS = 0.7  # The weight of `GeneralWords.likeness`.
_SHORT_LIKENESS = 0.4  # Any three letters look like a word.
_FUNCTION_WORD_COST = 7.0  # Words with a lower cost are function words, which carry no topic.
_LONG = 6  # In letters. A name this long is seldom one edit from one of the bot's words.


@dataclass(frozen=True, slots=True)
class WordContext:
    """A typed word and its surroundings."""

    before: str
    word: str
    after: str
    name_likelihood: NameLikelihood
    off_topic: int  # How many other words of the message are ordinary but not the bot's.


@dataclass(frozen=True, eq=False)
class CorrectionMargin:
    vocabulary: WordModel
    names: NameDetector

    def margin(self, place: WordContext, best: SpellingCandidate) -> float:
        if not best.edits:
            return NAME * (place.name_likelihood is NameLikelihood.LIKELY)
        vocabulary, stem = self.vocabulary, self.names.language.stem
        pairs = (place.before, best.words[0]), (best.words[-1], place.after)
        new_pairs = sum(not vocabulary.has_pair(*pair) for pair in pairs)
        if place.name_likelihood is NameLikelihood.LIKELY and not self._is_plainly_a_typo(
            place, best, new_pairs
        ):
            return inf
        total = (
            NAME * bool(place.name_likelihood) + _OFF_TOPIC * min(place.off_topic, 2) + _NEW_PAIR * new_pairs
        )
        same_stem = stem(place.word) == stem(best.words[0])
        if vocabulary.is_ordinary(place.word):
            return inf if same_stem else total + self._for_word(place, best.words[0])
        doubt = 1.0 if place.off_topic else new_pairs / 2
        weight = doubt * (_LIKENESS if len(place.word) > 3 else _SHORT_LIKENESS)
        return total + _SAME_STEM * same_stem + weight * vocabulary.general.likeness(place.word)

    def _for_word(self, place: WordContext, meant: str) -> float:
        vocabulary, general, word = self.vocabulary, self.vocabulary.general, place.word
        if word not in general.ordinary and len(word) > 2:  # It is the examples' own jargon or spelling.
            return inf
        pairs = (place.before, word), (word, place.after)
        if (
            vocabulary.counts.get(word, 0) < FREQUENT
            and vocabulary.is_everyday(word)
            and general.cost(meant) > _FUNCTION_WORD_COST
            and any(general.has_pair(*pair) for pair in pairs)
        ):  # An everyday word that fits its neighbours is off topic, not a typo.
            return inf
        if word not in vocabulary.counts:
            return DICTIONARY_WORD
        return _OWN_WORD + _FITTING_PAIR * sum(vocabulary.has_pair(*p) or general.has_pair(*p) for p in pairs)

    def _is_plainly_a_typo(self, place: WordContext, best: SpellingCandidate, new_pairs: int) -> bool:
        """Apply stricter tests where a name is likely, as a rare name is as improbable as a typo."""
        vocabulary, word, meant = self.vocabulary, place.word, best.words[0]
        listed = word in vocabulary.general.doubtful or vocabulary.is_ordinary(word)
        if meant not in vocabulary.counts:
            return False
        if not listed and len(word) >= _LONG + best.edits:
            return True
        if self.names.language.plain(meant) in self.names.suspected:
            return False
        if not new_pairs and place.after[:1].isalpha():
            return best.edits == 1 or len(word) >= _LONG
        return best.edits == 1 and (len(word) >= _LONG or (not listed and sorted(word) == sorted(meant)))
