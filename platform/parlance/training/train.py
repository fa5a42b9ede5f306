"""Makes a version's models from a corpus and a recipe."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from parlance.bundle.bundle import Bundle
from parlance.bundle.nearest import trace
from parlance.bundle.reading import encode_with
from parlance.bundle.recipe import Recipe
from parlance.corpus.definition import Corpus
from parlance.encoder.encoding import Floats
from parlance.generation.team import ALONE, Team
from parlance.generation.workshop import Workshop
from parlance.nlu.entities.tagger import Tagger, rows_to_encode
from parlance.nlu.parts import nested
from parlance.nlu.understanding import Reader, Understanding
from parlance.progress import Progress, unreported
from parlance.training.classifying import fit_classifier
from parlance.training.generating import obtain_generator
from parlance.training.lessons import lessons
from parlance.training.preparation import prepare
from parlance.training.vectors import encode_examples

if TYPE_CHECKING:
    from parlance.generation.suggestions.suggester import Suggester


def train(
    corpus: Corpus,
    recipe: Recipe,
    cache: Path,
    progress: Progress = unreported,
    *,
    checkpoints: Path | None = None,
    earlier: Mapping[str, bytes] | None = None,
    team: Team = ALONE,
) -> Bundle:
    """The same corpus and recipe give the same bundle. `cache` keeps converted encoders.

    Parts of an `earlier` version save work: see `obtain_generator` and `encode_examples`.
    `checkpoints` and `team` concern the generator: see `Workshop`.
    """
    progress("Reading the examples", 0, 0)
    prepared = prepare(corpus, recipe, cache)
    reader = prepared.reader
    # The generator comes first, so that the rest of a team is not kept waiting.
    workshop = Workshop(recipe.seed, progress, checkpoints=checkpoints, team=team)
    generator = obtain_generator(corpus, recipe, reader, workshop, earlier or {})
    whole = rows_to_encode(corpus.examples)
    encoded = encode_examples(reader, prepared.utterances, progress, whole=whole, earlier=earlier)
    classifier, evaluation = fit_classifier(
        lessons(prepared, encoded.vectors, corpus, recipe), corpus, recipe, progress
    )
    tagger = Tagger.fit(
        corpus, prepared.utterances, encoded.encodings, recipe.entities, recipe.seed, progress
    )
    known = {
        e.text: vector
        for e, vector in zip(prepared.examples, encoded.vectors, strict=True)
        if vector is not None
    }
    suggester = _fit_suggester(corpus, recipe, reader, progress, known)
    neighbours = classifier.heads.neighbours
    sources = trace(neighbours, corpus, known) if neighbours else None
    digests = encoded.digests_of(neighbours) if neighbours else b""
    understanding = Understanding(reader, classifier, tagger, digests)
    return Bundle(corpus, recipe, understanding, generator, evaluation, suggester, sources)


def train_generator(
    corpus: Corpus, recipe: Recipe, cache: Path, progress: Progress, checkpoints: Path | None
) -> dict[str, bytes]:
    """Train the generator alone, and return what `train` takes as `earlier` on another machine."""
    reader = prepare(corpus, recipe, cache).reader
    generator = obtain_generator(
        corpus, recipe, reader, Workshop(recipe.seed, progress, checkpoints=checkpoints), {}
    )
    if not (generator and reader.encoder) or isinstance(generator, dict):
        return {}
    return nested("generator", generator.to_parts()) | nested("encoder", reader.encoder.to_parts())


def assist(corpus: Corpus, recipe: Recipe, cache: Path, team: Team) -> None:
    """Do the share of a process that does not lead its team: the generator's batches, and nothing else."""
    workshop = Workshop(recipe.seed, team=team)
    obtain_generator(corpus, recipe, prepare(corpus, recipe, cache).reader, workshop, {})


def _fit_suggester(
    corpus: Corpus, recipe: Recipe, reader: Reader, progress: Progress, known: Mapping[str, Floats]
) -> "Suggester | None":
    if not (recipe.suggestions and reader.encoder and corpus.pairs and corpus.approved):
        return None
    from parlance.generation.suggestions.suggester import Suggester  # Imports torch.

    return Suggester.fit(corpus, recipe.suggestions, encode_with(reader), recipe.seed, progress, known=known)
