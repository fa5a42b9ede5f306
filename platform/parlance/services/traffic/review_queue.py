"""Review's order: repeats folded, the most informative first, and grouped by meaning."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from weakref import WeakKeyDictionary

import numpy as np

from parlance.encoder.encoding import Floats
from parlance.nlu import clustering
from parlance.services.loaded_version import LoadedVersion
from parlance.store.chat.review import Occurrence, Reason
from parlance.text.languages import Language

SUGGESTIONS = 3
SMALLEST_GROUP = 3
READ_AT_ONCE = 35  # Wordings that the models read in about a tenth of a second.
_LONGEST_READ = 300  # Characters of a message that decide its group.
_REMEMBERED = 3000  # Messages for each version.


@dataclass(frozen=True, slots=True)
class Waiting:
    """One wording, however many people used it."""

    latest: Occurrence
    count: int
    reasons: tuple[Reason, ...]
    worth: float
    situation: str | None
    meant: str | None  # The intent of the scenario that it was written for.


@dataclass(frozen=True, slots=True)
class ReviewItem:
    waiting: Waiting
    suggestions: list[str]
    examples_of: tuple[str | None, ...]  # The intents under which the draft has it already.


@dataclass(frozen=True, slots=True)
class Group:
    items: list[ReviewItem]
    name: str | None  # For an intent made of them. None for a message that stands alone.


@dataclass(frozen=True, slots=True, eq=False)
class _Read:
    vector: Floats | None
    ranking: tuple[str, ...]


_reads: WeakKeyDictionary[LoadedVersion, dict[int, _Read]] = WeakKeyDictionary()


def folded(repeats: Iterable[list[Occurrence]]) -> list[Waiting]:
    return sorted(map(_fold, repeats), key=lambda w: (w.worth, w.latest.at), reverse=True)


def _fold(repeats: list[Occurrence]) -> Waiting:
    count = len({(s.conversation_id, s.line, s.situation) for s in repeats})
    people = len({s.conversation_id for s in repeats})  # One customer who insists is not a crowd.
    written = next((s for s in repeats if s.situation), None)
    return Waiting(
        max(repeats, key=lambda s: (s.reason == "thumbs_down", s.at)),
        count,
        tuple(dict.fromkeys(s.reason for s in repeats)),
        max(s.doubt for s in repeats) * (1 + math.log(people)),
        written.situation if written else None,
        written.intent if written else None,
    )


def most_telling(waiting: Sequence[Waiting], language: Language, count: int) -> list[Waiting]:
    """Choose those to show. A missing intent's wordings are each worth little, but they share words."""
    if len(waiting) <= count:
        return list(waiting)
    plain = [language.plain(each.latest.text[:_LONGEST_READ]) for each in waiting]
    crowds = clustering.estimate_cluster_sizes(plain, _fillers(language))
    rows = sorted(range(len(waiting)), key=lambda row: -waiting[row].worth * (1 + math.log(crowds[row]) / 2))
    return [waiting[row] for row in sorted(rows[:count])]


def _fillers(language: Language) -> frozenset[str]:
    return frozenset([*language.closed_classes, *language.plain(language.wording.lexicon.fillers).split()])


def grouped(
    waiting: Sequence[Waiting],
    loaded: LoadedVersion | None,
    language: Language,
    intents: set[str],
    in_draft: Mapping[int, Iterable[str | None]],
) -> list[Group]:
    """The group that is worth most comes first."""
    reads = _read(loaded, waiting) if loaded else [_Read(None, ())] * len(waiting)
    items = []
    for each, read in zip(waiting, reads, strict=True):
        offered = [name for name in dict.fromkeys((each.meant, *read.ranking)) if name in intents]
        items.append(ReviewItem(each, offered[:SUGGESTIONS], tuple(in_draft.get(each.latest.likeness, ()))))
    plain = [language.plain(each.latest.text[:_LONGEST_READ]) for each in waiting]
    if vectors := [read.vector for read in reads if read.vector is not None]:
        found = clustering.cluster(np.stack(vectors), clustering.ENCODER_MERGE_COSINE)
    else:
        found = clustering.cluster(clustering.character_tfidf(plain), clustering.TFIDF_MERGE_COSINE)
    groups, fillers = [], _fillers(language)
    for rows in sorted(found, key=lambda rows: -sum(waiting[row].worth for row in rows)):
        name = (
            clustering.name_for([plain[row] for row in rows], fillers)
            if len(rows) >= SMALLEST_GROUP
            else None
        )
        members = [items[row] for row in rows]
        meant = {item.waiting.meant for item in members} & intents
        groups.append(Group(members, meant.pop() if len(meant) == 1 and name is not None else name))
    return groups


def read_ahead(loaded: LoadedVersion, waiting: Sequence[Waiting]) -> bool:
    """Do a part of the models' work for `grouped`, if it is too much for one request. Say whether it was."""
    new = [each for each in waiting if each.latest.likeness not in _reads.get(loaded, {})]
    if len(new) > READ_AT_ONCE:
        _read(loaded, new[:READ_AT_ONCE])
    return len(new) > READ_AT_ONCE


def _read(loaded: LoadedVersion, waiting: Sequence[Waiting]) -> list[_Read]:
    before = _reads.get(loaded, {})
    new = [each.latest for each in waiting if each.latest.likeness not in before]
    texts = [sighting.text.strip()[:_LONGEST_READ] for sighting in new]
    known = dict(list(before.items())[-_REMEMBERED:]) | {
        each.latest.likeness: before[each.latest.likeness]
        for each in waiting
        if each.latest.likeness in before
    }
    for sighting, (vector, ranking) in zip(new, _meanings(loaded, texts), strict=True):
        known[sighting.likeness] = _Read(vector, ranking)
    _reads[loaded] = known
    return [known[each.latest.likeness] for each in waiting]


def _meanings(loaded: LoadedVersion, texts: Sequence[str]) -> Iterable[tuple[Floats | None, tuple[str, ...]]]:
    nlu, now = loaded.bundle.nlu, datetime.now(UTC)
    preprocessor = nlu.preprocessor
    utterances = [preprocessor.utterance(text, now) for text in texts]
    for utterance, encoding in zip(utterances, preprocessor.encode(utterances) if texts else (), strict=True):
        ranking = nlu.classifier.classify(preprocessor.message(utterance, encoding)).ranking
        yield encoding.vector if encoding else None, tuple(ranked.intent for ranked in ranking)
