"""Trains all of a version's models: the generator, the intent classifier, the tagger and smart reply."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from parlance.bot.definition import BotDefinition
from parlance.bot.labelled_turns import with_answers
from parlance.bundle.bundle import Bundle, generator_key
from parlance.bundle.encoding import READ_AT, encode_with
from parlance.bundle.languages import LanguageModels, document_parts, of_language, parts_of, under_language
from parlance.bundle.nearest import source_indices
from parlance.bundle.recipe import Recipe
from parlance.encoder.encoding import Encoding, Floats
from parlance.errors import ParlanceError
from parlance.generation.distributed import SINGLE_PROCESS, ProcessGroup
from parlance.generation.training_context import TrainingContext
from parlance.interpreter.models import fit_interpreter, tone_judge
from parlance.nlu.entities.tagger import Tagger, rows_to_encode
from parlance.nlu.intents.no_intents import NoIntents
from parlance.nlu.intents.settings import encoder_key
from parlance.nlu.pipeline import NluPipeline, Preprocessor
from parlance.nlu.serialization import nested, within
from parlance.phrasing import gettext
from parlance.progress import Progress, unreported
from parlance.text.masking import prepare_masking
from parlance.text.utterance import Utterance
from parlance.training.devices import trained_on
from parlance.training.documents import fit_documents
from parlance.training.embeddings import encode_examples
from parlance.training.further_languages import further_parts
from parlance.training.intent_classifier import fit_classifier
from parlance.training.preparation import PreparedExamples, prepare
from parlance.training.second_opinions import with_second_opinions
from parlance.training.training_set import build_training_set

if TYPE_CHECKING:
    from parlance.generation.generator import ReplyGenerator
    from parlance.generation.suggestions.suggester import Suggester


def obtain_generators(
    definition: BotDefinition,
    recipe: Recipe,
    prepared: PreparedExamples,
    cache: Path,
    training_context: TrainingContext,
    earlier: Mapping[str, bytes],
) -> "dict[str | None, ReplyGenerator | dict[str, bytes] | None]":
    """Train each language's generator, or reuse those of `earlier`: a version with the same `generator_key`.

    Under torchrun every process calls this. If rank 0 has nothing to train, the others get None.
    """
    encoder, folder, generators = prepared.preprocessor.encoder, training_context.checkpoints, {}
    is_reusable = bool(encoder and within("encoder", earlier) == encoder.to_parts())
    for code, preprocessor in prepared.preprocessors.items():
        view = definition.in_language(code or definition.settings.locale)
        context = replace(training_context, checkpoints=folder / code if folder and code else folder)
        reused = within("generator", of_language(code, earlier)) if is_reusable else None
        generators[code] = _obtain_generator(view, recipe, preprocessor, cache, context, reused)
    return generators


def _obtain_generator(
    definition: BotDefinition,
    recipe: Recipe,
    preprocessor: Preprocessor,
    cache: Path,
    training_context: TrainingContext,
    reused: dict[str, bytes] | None,
) -> "ReplyGenerator | dict[str, bytes] | None":
    key, group = generator_key(definition, recipe) or "", training_context.group
    wanted = group.broadcast(key.encode() if reused is None else b"").decode()
    if wanted and wanted != key:
        raise ParlanceError(
            gettext(
                "Process {number} has other pairs, approvals or settings than process 0.", number=group.rank
            )
        )
    if reused:
        training_context.progress(gettext("Reusing the generator of an earlier version"), 1, 1)
        return reused
    if not (wanted and recipe.generator):
        return None
    from parlance.generation.fitting import fit_generator

    return fit_generator(
        definition.generator_pairs,
        definition.approved,
        recipe.generator,
        encode_with(preprocessor),
        replace(training_context, cache=cache),
        tone_judge(preprocessor, cache),
    )


def train(
    definition: BotDefinition,
    recipe: Recipe,
    cache: Path,
    progress: Progress = unreported,
    *,
    checkpoints: Path | None = None,
    earlier: Mapping[str, bytes] | None = None,
    group: ProcessGroup = SINGLE_PROCESS,
    nlu_only: bool = False,
) -> Bundle:
    """The same corpus and recipe give the same bundle. `cache` keeps converted encoders.

    Parts of an `earlier` version save work: see `obtain_generators`, `encode_examples` and `fit_documents`.
    `checkpoints` and `group` concern the generator: see `TrainingContext`.
    With `nlu_only` the bundle can parse, as it otherwise would, and do nothing else.
    """
    progress(gettext("Reading the examples"), 0, 0)
    prepared, earlier = prepare(definition, recipe, cache), earlier or {}
    # The generators come first, so that the other processes of a distributed run are not kept waiting.
    training_context = TrainingContext(recipe.seed, progress, checkpoints=checkpoints, group=group)
    generators = {}
    if not nlu_only:
        generators = obtain_generators(definition, recipe, prepared, cache, training_context, earlier)
        prepare_masking(cache, progress)  # No part of the version, but whatever serves it needs the model.
    for_tagger = with_answers(definition)
    whole = [row for row in rows_to_encode(for_tagger.examples) if row < len(definition.examples)]
    encoded = encode_examples(prepared, progress, whole=whole, earlier=earlier)
    classifier, evaluation = None, None
    if prepared.intents:  # Otherwise the bot consists of documents.
        training_set = build_training_set(prepared, encoded.vectors, definition, recipe)
        classifier, evaluation = fit_classifier(training_set, definition, recipe, progress, cache)
    utterances, encodings = _tagger_inputs(definition, for_tagger, prepared, encoded.encodings)
    tagger = Tagger.fit(for_tagger, utterances, encodings, recipe.entities, recipe.seed, progress)
    known = {
        e.text: vector
        for e, vector in zip(prepared.examples, encoded.vectors, strict=True)
        if vector is not None
    }
    neighbours = classifier.heads.neighbours if classifier else None
    sources = source_indices(neighbours, definition, known) if neighbours else None
    digests = encoded.digests_of(neighbours) if neighbours else b""
    nlu = NluPipeline(prepared.preprocessor, classifier or NoIntents(), tagger, digests)
    nlu = with_second_opinions(nlu, prepared, definition, recipe, cache)

    models, own = encoder_key(definition.settings.codes), {}
    for code, preprocessor in prepared.preprocessors.items():
        if nlu_only:
            own[code] = LanguageModels({}, None, None, None)
            continue
        view = definition.in_language(code or definition.settings.locale)
        suggester = _fit_suggester(view, recipe, preprocessor, progress, known)
        progress(gettext("Training the interpreter"), 0, 0)
        interpreter = fit_interpreter(view, preprocessor, cache, known, progress)
        indexed = document_parts(code, earlier)
        documents = fit_documents(view, recipe, preprocessor.encoder, cache, progress, indexed, models)
        own[code] = LanguageModels(interpreter, generators[code], suggester, documents)
    generator = next(filter(None, generators.values()), None)
    return Bundle(
        definition,
        recipe,
        nlu,
        own[None].interpreter,
        own[None].generator,
        evaluation,
        own[None].suggester,
        sources,
        None,
        own[None].documents,
        trained_on(generator, recipe.intents.specialist if classifier else None),
        further_parts=further_parts(definition, prepared, nlu, own) if len(own) > 1 else {},
    )


def train_generator(
    definition: BotDefinition, recipe: Recipe, cache: Path, progress: Progress, checkpoints: Path | None
) -> dict[str, bytes]:
    """Train the generators alone, and return what `train` takes as `earlier` on another machine."""
    prepared = prepare(definition, recipe, cache)
    training_context = TrainingContext(recipe.seed, progress, checkpoints=checkpoints)
    parts: dict[str, bytes] = {}
    for code, each in obtain_generators(definition, recipe, prepared, cache, training_context, {}).items():
        parts |= under_language(code, nested("generator", parts_of(each)))
    encoder = prepared.preprocessor.encoder
    return parts | nested("encoder", encoder.to_parts()) if parts and encoder else {}


def train_as_worker(definition: BotDefinition, recipe: Recipe, cache: Path, group: ProcessGroup) -> None:
    """Run a process other than rank 0 of a distributed run. It only helps to train the generators."""
    training_context = TrainingContext(recipe.seed, group=group)
    obtain_generators(definition, recipe, prepare(definition, recipe, cache), cache, training_context, {})


def _tagger_inputs(
    definition: BotDefinition,
    for_tagger: BotDefinition,
    prepared: PreparedExamples,
    encodings: Mapping[int, Encoding],
) -> tuple[list[Utterance], dict[int, Encoding]]:
    """Add the labelled turns' answers, which follow the examples and which no other model has read."""
    count = len(definition.examples)
    utterances, all_encodings = list(prepared.utterances[:count]), dict(encodings)
    for row, answer in enumerate(for_tagger.examples[count:], count):
        preprocessor = prepared.preprocessor_for(answer.language)
        utterances.append(preprocessor.utterance(answer.text, READ_AT))
        if found := preprocessor.encode(utterances[-1:])[0]:
            all_encodings[row] = found
    return utterances, all_encodings


def _fit_suggester(
    definition: BotDefinition,
    recipe: Recipe,
    preprocessor: Preprocessor,
    progress: Progress,
    known: Mapping[str, Floats],
) -> "Suggester | None":
    if not (recipe.suggestions and preprocessor.encoder and definition.pairs and definition.approved):
        return None
    from parlance.generation.suggestions.suggester import Suggester  # Imports torch.

    return Suggester.fit(
        definition, recipe.suggestions, encode_with(preprocessor), recipe.seed, progress, known=known
    )
