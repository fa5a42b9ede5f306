"""Merges the models' spans with list, pattern and value matches into entities that do not overlap."""

from collections.abc import Iterable, Iterator, Sequence

from parlance.nlu.entities.bio import BioChunk
from parlance.nlu.entities.entity_types import EntityMention
from parlance.nlu.entities.span_resolution import SpanResolver, overlapping
from parlance.nlu.entities.words import tokens_in
from parlance.text.parse import Entity

CONFIDENT = 0.9  # A slot gets a second value from the models only above this confidence.
FUZZY_CONFIDENCE = 0.5


def merge_spans(spans: SpanResolver, chunks: Sequence[tuple[BioChunk, float]]) -> tuple[Entity, ...]:
    """Take, in order of priority: roles forced by a cue, the models' spans, and matches that they missed."""
    slots = spans.roles.types.slots(spans.row.intent)
    taken: list[Entity] = []

    def take(candidates: Iterable[Entity]) -> None:
        for candidate in candidates:
            if not overlapping(taken, candidate.start, candidate.end):
                taken.append(candidate)

    tagged = [entity for chunk, confidence in chunks if (entity := spans.resolve(chunk, confidence))]
    take(_forced_by_cues(spans, tagged))
    for entity in sorted(tagged, key=lambda entity: -entity.confidence):
        if (
            entity.entity not in slots
            or entity.confidence >= CONFIDENT
            or all(entity.entity != t.entity for t in taken)
        ):
            take([entity])
    missed = [entity for entity in _missed(spans) if not overlapping(taken, entity.start, entity.end)]
    missed.sort(
        key=lambda entity: (entity.entity not in slots, -entity.confidence, entity.start - entity.end)
    )
    labels = [entity.entity for entity in taken + missed]
    # Of two candidates for one slot, neither is safe to guess.
    take(entity for entity in missed if entity.entity not in slots or labels.count(entity.entity) == 1)
    return tuple(sorted(taken, key=lambda entity: entity.start))


def _forced_by_cues(spans: SpanResolver, tagged: Sequence[Entity]) -> Iterator[Entity]:
    """Yield list matches whose cue ("from X") forces a slot other than the one that the models chose."""
    for match in spans.mentions:
        label = spans.roles.forced_label(spans.row.intent, match.type, spans.cues(match.start, match.end))
        found = overlapping(tagged, match.start, match.end)
        if label and match.exact and found and all(entity.entity != label for entity in found):
            yield spans.entity(label, match, match.value, 1.0)


def _missed(spans: SpanResolver) -> Iterator[Entity]:
    intent, roles = spans.row.intent, spans.roles
    slots = roles.types.slots(intent)
    for match in spans.mentions:
        if not match.exact and _is_ordinary(spans, match):
            continue
        label: str | None = match.type  # A match that the intent has no use for goes under its list's name.
        if roles.labels(intent, match.type) or match.type in slots:
            label = roles.choose(intent, match.type, spans.cues(match.start, match.end))
        if label:
            yield spans.entity(label, match, match.value, 1.0 if match.exact else FUZZY_CONFIDENCE)
    for value in spans.utterance.values if slots else ():
        label = roles.choose(intent, value.type, spans.cues(value.start, value.end))
        # If the examples label this slot, trust the models' decision not to tag the value.
        if (
            label
            and not roles.has_examples(intent, label)
            and (read := spans.read(value, slots[label])) is not None
        ):
            yield spans.entity(label, value, read, 1.0)


def _is_ordinary(spans: SpanResolver, match: EntityMention) -> bool:
    """Say whether a fuzzy match consists of words that the examples use outside entities, so is no typo."""
    plain, utterance = spans.roles.types.language.plain, spans.utterance
    places = tokens_in(utterance, match.start, match.end)
    return all(spans.gazetteer.is_ordinary(plain(utterance.quote(at, at))) for at in places)
