"""The entity tagger."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from parlance.bot.definition import BotDefinition, Example
from parlance.encoder.encoding import Encoding
from parlance.nlu.entities.augmentation import Augmenter
from parlance.nlu.entities.bio import TaggedSentence, labelled_row
from parlance.nlu.entities.ensemble import SequenceEnsemble
from parlance.nlu.entities.entity_types import EntityTypes
from parlance.nlu.entities.gazetteer import Gazetteer
from parlance.nlu.entities.roles import RoleModel
from parlance.nlu.entities.settings import TaggerSettings
from parlance.nlu.entities.span_merging import merge_spans
from parlance.nlu.entities.span_resolution import SpanResolver
from parlance.nlu.entities.stems import StemBoundaries
from parlance.nlu.entities.words import Word, read_words
from parlance.progress import Progress, unreported
from parlance.text.parse import Entity
from parlance.text.utterance import Utterance

FILLER_ROWS = 300  # About this many examples without entities supply filler words for augmentation.


@dataclass(frozen=True, eq=False)
class Tagger:
    types: EntityTypes
    gazetteer: Gazetteer
    ensemble: SequenceEnsemble
    roles: RoleModel
    stems: StemBoundaries

    @classmethod
    def fit(
        cls,
        definition: BotDefinition,
        utterances: Sequence[Utterance],
        encodings: Mapping[int, Encoding],
        settings: TaggerSettings,
        seed: int,
        progress: Progress = unreported,
    ) -> "Tagger":
        """`utterances` starts with the examples'. `encodings` is empty, or covers `rows_to_encode`."""
        types, labelled = EntityTypes(definition), _labelled_intents(definition.examples)
        read = set(rows_to_encode(definition.examples))

        def row_of(number: int) -> TaggedSentence:
            example, utterance = definition.examples[number], utterances[number]
            if number in read:
                mentions = types.mentions(utterance) if example.intent in labelled else ()
                words = read_words(utterance, mentions, encodings.get(number), types.language)
            else:  # Only the gazetteer uses this row, and it needs only the text.
                words = [Word(types.language.plain(token.text), (), "", "") for token in utterance.tokens]
            return labelled_row(example, utterance, words, types.language)

        every = list(map(row_of, range(len(definition.examples)))) if labelled or definition.entities else []
        gazetteer = Gazetteer.fit(every)
        gazetteer_features = [gazetteer.annotate_example(every[number]) for number in sorted(read)]
        others = [row for row in gazetteer_features if row.intent not in labelled]
        rows = [row for row in gazetteer_features if row.intent in labelled and row.words]
        ensemble = SequenceEnsemble.fit(
            rows, Augmenter(rows, others, types, seed), types, settings, seed, progress
        )
        return cls(types, gazetteer, ensemble, RoleModel.fit(rows, types), StemBoundaries.fit(rows))

    def needs_encoding(self, intent: str) -> bool:
        return intent in self.ensemble.crfs and self.ensemble.needs_states

    def tag(self, utterance: Utterance, encoding: Encoding | None, intent: str) -> tuple[Entity, ...]:
        """Find the entities of a message, taking it to have this intent. They never overlap."""
        mentions = self.types.mentions(utterance)
        labelled = intent in self.ensemble.crfs
        if not utterance.tokens or not (labelled or mentions or self.types.slots(intent)):
            return ()
        encoded = self.needs_encoding(intent)
        if encoded and encoding is None:
            raise ValueError("This tagger was trained with encodings, and needs one.")
        language, known = self.types.language, self.gazetteer.words
        row = TaggedSentence(
            intent, read_words(utterance, mentions, encoding if encoded else None, language, known)
        )
        chunks = self.ensemble.label(self.gazetteer.annotate(row)) if labelled else []
        return merge_spans(
            SpanResolver(self.roles, self.gazetteer, self.stems, utterance, row, mentions), chunks
        )

    def to_parts(self) -> dict[str, bytes]:
        learnt = {
            "memory": {"words": self.gazetteer.words, "phrases": self.gazetteer.phrases},
            "roles": self.roles.seen,
            "stems": {"endings": self.stems.endings, "names": self.stems.names},
        }
        return {"tagger.json": json.dumps(learnt).encode(), **self.ensemble.to_parts()}

    @classmethod
    def from_parts(cls, parts: Mapping[str, bytes], definition: BotDefinition) -> "Tagger":
        learnt, types = json.loads(parts["tagger.json"]), EntityTypes(definition)
        return cls(
            types,
            Gazetteer(**learnt["memory"]),
            SequenceEnsemble.from_parts(parts, types),
            RoleModel(types, learnt["roles"]),
            StemBoundaries(**learnt["stems"]),
        )


def rows_to_encode(examples: Sequence[Example]) -> list[int]:
    """The examples whose token states the tagger learns from."""
    labelled, stride = _labelled_intents(examples), len(examples) // FILLER_ROWS + 1
    return [n for n, e in enumerate(examples) if e.intent in labelled or (labelled and n % stride == 0)]


def _labelled_intents(examples: Sequence[Example]) -> set[str | None]:
    return {example.intent for example in examples if example.entities} - {None}
