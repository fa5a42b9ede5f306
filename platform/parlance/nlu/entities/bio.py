"""Converts between labelled spans and BIO tags."""

from collections.abc import Sequence
from dataclasses import dataclass

from parlance.bot.definition import Example
from parlance.nlu.entities.words import Word, tokens_in
from parlance.text.languages import Language
from parlance.text.utterance import Utterance

OUTSIDE = "O"


@dataclass(frozen=True, slots=True)
class BioChunk:
    label: str
    first: int
    stop: int  # The index after its last word.
    left_out: str = ""  # The rest of its last word, when the label ends inside it.


@dataclass(frozen=True, slots=True, eq=False)
class TaggedSentence:
    intent: str
    words: Sequence[Word]
    chunks: Sequence[BioChunk] = ()

    def phrase(self, chunk: BioChunk) -> str:
        return " ".join(word.text for word in self.words[chunk.first : chunk.stop])

    @property
    def tags(self) -> list[str]:
        tags = [OUTSIDE] * len(self.words)
        for chunk in self.chunks:
            tags[chunk.first : chunk.stop] = [f"I-{chunk.label}"] * (chunk.stop - chunk.first)
            tags[chunk.first] = f"B-{chunk.label}"
        return tags


def labelled_row(
    example: Example, utterance: Utterance, words: Sequence[Word], language: Language
) -> TaggedSentence:
    """Align an example's spans to whole tokens. If two spans share a token, the earlier one gets it."""
    words = list(words)
    chunks: list[BioChunk] = []
    for span in sorted(example.entities, key=lambda span: (span.start, -span.end)):
        covered = tokens_in(utterance, span.start, span.end)
        first, last = max(covered.start, chunks[-1].stop if chunks else 0), covered.stop - 1
        if first <= last:
            left_out = language.plain(utterance.typed[span.end : utterance.tokens[last].end])
            chunks.append(BioChunk(span.entity, first, covered.stop, left_out))
            words[last] = words[last]._replace(suffix=words[last].suffix or left_out)
    return TaggedSentence(example.intent or "", words, chunks)


def tagged_chunks(tags: Sequence[str]) -> list[BioChunk]:
    chunks: list[BioChunk] = []
    for at, tag in enumerate(tags):
        if tag.startswith("I-") and at and tags[at - 1][2:] == tag[2:]:
            chunks[-1] = BioChunk(tag[2:], chunks[-1].first, at + 1)
        elif tag != OUTSIDE:
            chunks.append(BioChunk(tag[2:], at, at + 1))
    return chunks
