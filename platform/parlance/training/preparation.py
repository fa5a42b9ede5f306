"""Checks that a bot can be trained, fits its spellers, and preprocesses its examples as serving will."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from typing import Self

from parlance.bot.definition import BotDefinition, Example
from parlance.bundle.encoding import READ_AT
from parlance.bundle.recipe import Recipe
from parlance.encoder.sentence_encoder import SentenceEncoder
from parlance.errors import ParlanceError
from parlance.nlu.intents.settings import encoder_for, encoder_key
from parlance.nlu.pipeline import Preprocessor
from parlance.phrasing import gettext
from parlance.text.locale import language_of
from parlance.text.normalizer import Normalizer
from parlance.text.spelling.speller import Speller
from parlance.text.utterance import Utterance

MAX_QUERIES = 3000  # Each out-of-scope example costs time in every parse.


@dataclass(frozen=True, eq=False)
class PreparedExamples:
    """The corpus's examples, followed by the pairs' queries as out-of-scope examples."""

    preprocessors: Mapping[str | None, Preprocessor]  # By language, as an example names it.
    intents: tuple[str, ...]
    examples: Sequence[Example]
    utterances: Sequence[Utterance]

    @property
    def preprocessor(self) -> Preprocessor:
        """The default language's. All share its encoder."""
        return self.preprocessors[None]

    def preprocessor_for(self, language: str | None) -> Preprocessor:
        return self.preprocessors.get(language, self.preprocessor)

    @property
    def encoder_texts(self) -> list[str]:
        read = zip(self.examples, self.utterances, strict=True)
        return [self.preprocessor_for(e.language).encoder_text(utterance) for e, utterance in read]

    def in_scope(self) -> Self:
        rows = [row for row, example in enumerate(self.examples) if example.intent is not None]
        return replace(
            self, examples=[self.examples[r] for r in rows], utterances=[self.utterances[r] for r in rows]
        )


def prepare(definition: BotDefinition, recipe: Recipe, cache: Path) -> PreparedExamples:
    intents, settings = _trainable_intents(definition, recipe), definition.settings
    name = encoder_for(encoder_key(settings.codes), recipe.encoders) if recipe.encoders else None
    encoder = SentenceEncoder.fetch(name, cache) if name else None
    views = {settings.stored_code(tag): definition.in_language(tag) for tag in settings.languages}
    examples = [
        *definition.examples,
        *(q for c, view in views.items() for q in _queries(view, c, recipe.seed)),
    ]

    preprocessors: dict[str | None, Preprocessor] = {}
    utterances: dict[int, Utterance] = {}
    for code, view in views.items():
        own = {n: each for n, each in enumerate(examples) if settings.stored_code(each.language) == code}
        normalizer = Normalizer(view.settings.conventions)
        typed = [normalizer.normalize(example.text, READ_AT) for example in own.values()]
        keep = list(_words_to_keep(view))
        listed = set(map(normalizer.language.fold, keep))
        names = [name for name in _names(view, typed) if normalizer.language.fold(name) not in listed]
        speller = Speller.fit(typed, normalizer.language, keep, recipe.speller, names=names)
        preprocessors[code] = Preprocessor(normalizer, speller, encoder)
        utterances.update(zip(own, map(speller.correct, typed), strict=True))
    return PreparedExamples(preprocessors, intents, examples, [utterances[n] for n in range(len(examples))])


def _trainable_intents(definition: BotDefinition, recipe: Recipe) -> tuple[str, ...]:
    intents = sorted({example.intent for example in definition.examples if example.intent is not None})
    if not (intents or definition.documents):
        raise ParlanceError(
            gettext("The bot has no examples of any intent. Import or write some, then train.")
        )
    if empty := sorted(definition.intents.keys() - intents):
        raise ParlanceError(
            gettext(
                "These intents have no examples: {names}. Add some, or remove them.", names=", ".join(empty)
            )
        )
    # Only the ensemble has an out-of-scope class, from which a lone intent can be told.
    if len(intents) == 1 and not (definition.documents and recipe.intents.neighbours):
        raise ParlanceError(
            gettext("The bot has only one intent, {name!r}. Training needs at least two.", name=intents[0])
        )
    return tuple(intents)


def _queries(definition: BotDefinition, language: str | None, seed: int) -> list[Example]:
    """Turn the pairs' queries into out-of-scope examples, except those that are already examples."""
    fold = language_of(definition.settings.conventions).fold
    taken = {fold(example.text) for example in definition.examples}
    pairs = definition.generator_pairs
    queries = list({fold(p.query): p.query for p in pairs if fold(p.query) not in taken}.values())
    if len(queries) > MAX_QUERIES:
        queries = Random(seed).sample(queries, MAX_QUERIES)
    return [Example(text=query, intent=None, language=language) for query in queries]


def _words_to_keep(definition: BotDefinition) -> Iterator[str]:
    yield from definition.settings.keep_words
    for entity in definition.entities.values():
        for value, synonyms in entity.values.items():
            yield from (value, *synonyms)


def _names(definition: BotDefinition, utterances: Sequence[Utterance]) -> Iterator[str]:
    """The labelled spans that are not built-in values."""
    for example, utterance in zip(definition.examples, utterances, strict=False):
        for span in example.entities:
            if not any(value.start < span.end and span.start < value.end for value in utterance.values):
                yield example.text[span.start : span.end]
