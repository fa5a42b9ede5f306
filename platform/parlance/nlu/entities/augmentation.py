"""Data augmentation for the tagger, so that it learns from context instead of memorizing values.

Variants swap entity values, mask words, add filler and change case. Each word keeps its encoder state, so no
variant has to be encoded.
"""

from collections import defaultdict
from collections.abc import Sequence
from random import Random

from parlance.nlu.entities.bio import OUTSIDE, BioChunk, TaggedSentence
from parlance.nlu.entities.entity_types import EntityTypes
from parlance.nlu.entities.gazetteer import RARE, UNSEEN
from parlance.nlu.entities.words import Word

MAX_VARIANTS = 20  # Per example.


class Augmenter:
    def __init__(
        self, rows: Sequence[TaggedSentence], others: Sequence[TaggedSentence], types: EntityTypes, seed: int
    ) -> None:
        """Collect entity values from `rows`, and filler words from both `rows` and `others`."""
        self._types = types
        self._random = Random(seed)
        self._values: dict[str, list[Sequence[Word]]] = defaultdict(list)
        self._ordinary: list[Word] = []
        for row in rows:
            for chunk in row.chunks:
                self._values[self._pool(row.intent, chunk.label)].append(_split_suffix(row, chunk)[0])
        for row in (*rows, *others):
            self._ordinary += [
                word
                for word, tag in zip(row.words, row.tags, strict=True)
                if tag == OUTSIDE and not word.marks and word.kind not in ("ADP", "suffix")
            ]
        self._rare = [word for word in self._ordinary if word.gazetteer_features[0] in RARE]
        self._open_pools = {  # Free-text labels whose values seldom repeat, such as names.
            pool
            for pool, values in self._values.items()
            if pool.startswith("text ") and 2 * len({value[0].text for value in values}) > len(values)
        }
        # Text slots whose examples repeat a few values, although any value must be accepted.
        self._repetitive_pools = {
            f"text {name}"
            for intent in {row.intent for row in rows}
            for name, slot in types.slots(intent).items()
            if slot.type == "text"
        } - self._open_pools

    def variants(self, rows: Sequence[TaggedSentence], wanted: int) -> list[TaggedSentence]:
        """Make variants of one intent's rows, to reach `wanted` rows in all.

        Rows that fill a text slot get variants even if there are enough, as they may all use the same few
        names.
        """
        intent = rows[0].intent
        labels = {chunk.label for row in rows for chunk in row.chunks}
        # If a task has both a list slot and a text slot, list values are sometimes put in the text slot, so
        # that the model learns to tell the two apart by context.
        slots = self._types.slots(intent)
        listed = [s.type for name, s in slots.items() if name in labels and s.type in self._types.definitions]
        count = min(wanted - len(rows), MAX_VARIANTS * len(rows))
        free = {name for name, slot in slots.items() if slot.type == "text"}
        named = [row for row in rows if any(chunk.label in free for chunk in row.chunks)]
        if named and count < min(len(named), wanted):
            count = min(len(named), wanted)
            rows = self._random.sample(named, count)
        return [self._variant(self._cropped(rows[n % len(rows)]), listed) for n in range(count)]

    def _pool(self, intent: str, label: str) -> str:
        """Return the key of the pool of values that can replace this label's."""
        kind = self._types.slot(intent, label).type
        return f"text {label}" if kind == "text" else kind

    def _chance(self, probability: float) -> bool:
        return self._random.random() < probability

    def _cropped(self, row: TaggedSentence) -> TaggedSentence:
        """Sometimes end the row after one of its entities."""
        if len(row.chunks) < 2 or not self._chance(0.2):
            return row
        kept = row.chunks[: self._random.randrange(1, len(row.chunks))]
        return (
            row
            if row.words[kept[-1].stop - 1].suffix
            else TaggedSentence(row.intent, row.words[: kept[-1].stop], kept)
        )

    def _variant(self, row: TaggedSentence, listed: Sequence[str]) -> TaggedSentence:
        words, chunks, done = self._filler(), [], 0
        for chunk in row.chunks:
            words += self._context(row.words[done : chunk.first])
            own, suffix = _split_suffix(row, chunk)
            value, done = self._value(own, self._pool(row.intent, chunk.label), listed), chunk.stop
            if value[-1].suffix and self._chance(0.4):  # As if typed with no apostrophe.
                value[-1], suffix = value[-1]._replace(text="", gazetteer_features=UNSEEN), []
                done += done < len(row.words) and row.words[done].kind == "suffix"
            chunks.append(BioChunk(chunk.label, len(words), len(words) + len(value) + len(suffix)))
            words += [*value, *suffix]
        words += self._context(row.words[done:]) + self._filler()
        if self._chance(0.5):
            words = [word._replace(shape=word.shape.lower().replace("xx", "x")) for word in words]
        elif self._chance(0.1):
            words = [word._replace(shape=word.shape.upper().replace("XX", "X")) for word in words]
        elif self._chance(0.3) and words[0].shape == "x":
            words[0] = words[0]._replace(shape="Xx")
        return TaggedSentence(row.intent, words, chunks)

    def _value(self, own: Sequence[Word], pool: str, listed: Sequence[str]) -> list[Word]:
        if pool.startswith("text ") and listed and self._chance(0.15):
            pool = self._random.choice(listed)
        value = list(self._random.choice(self._values[pool]) if self._chance(0.8) else own)
        if pool in self._open_pools and len(value) == 1 and self._chance(0.2):
            first = self._random.choice(self._values[pool])[0]
            if not first.marks and not value[0].marks:  # Two names make a full name.
                value.insert(0, _masked(first)._replace(ending=(), suffix=""))
        if self._chance(0.4):
            value = [_masked(word) for word in value]
        if pool in self._repetitive_pools and self._rare and self._chance(0.6):
            value = list(map(self._fully_masked, value))
        if value[-1].suffix or own[-1].suffix:  # The suffix marks the role, so keep the original one.
            ending = own[-1].ending if own[-1].suffix else ()
            value[-1] = value[-1]._replace(text="", ending=ending, suffix=own[-1].suffix)
        return value

    def _fully_masked(self, word: Word) -> Word:
        """Mask a word, its ending and its encoder state, any of which would identify it among few names.

        It takes a rare word's gazetteer features, since a real name may occur unlabelled in another example.
        """
        other = self._random.choice(self._rare)
        return _masked(word)._replace(
            ending=(), state=other.state, gazetteer_features=other.gazetteer_features
        )

    def _context(self, words: Sequence[Word]) -> list[Word]:
        """Mask some context words, but no preposition or suffix: those are closed classes, never unknown."""
        return [_masked(w) if w.kind not in ("ADP", "suffix") and self._chance(0.1) else w for w in words]

    def _filler(self) -> list[Word]:
        """Sometimes return one or two random words, to imitate extras such as a greeting."""
        if not self._ordinary or not self._chance(0.25):
            return []
        words = self._random.choices(self._ordinary, k=self._random.randint(1, 2))
        return [_masked(word) if self._chance(0.15) else word for word in words]


def _split_suffix(row: TaggedSentence, chunk: BioChunk) -> tuple[Sequence[Word], Sequence[Word]]:
    """Split a chunk into its words and its final suffix token, if the label includes one."""
    words = row.words[chunk.first : chunk.stop]
    return (words[:-1], words[-1:]) if len(words) > 1 and words[-1].kind == "suffix" else (words, [])


def _masked(word: Word) -> Word:
    return word._replace(text="", spelling=(), gazetteer_features=UNSEEN)
