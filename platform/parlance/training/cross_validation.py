"""K-fold cross-validation of a bot's examples under a recipe."""

from pathlib import Path

from joblib import Parallel, cpu_count, delayed

from parlance.bot.definition import BotDefinition, Example
from parlance.bundle.recipe import Recipe
from parlance.errors import ParlanceError
from parlance.progress import Progress, unreported
from parlance.training.evaluation import EvaluationReport, predictions
from parlance.training.metrics import Prediction
from parlance.training.preparation import prepare
from parlance.training.train import train
from parlance.training.training_set import assign_folds

STAGE = "Cross-validating"


def cross_validate(
    definition: BotDefinition,
    recipe: Recipe,
    cache: Path,
    folds: int = 5,
    progress: Progress = unreported,
    *,
    scored: int | None = None,
) -> EvaluationReport:
    """`scored` stops after that many folds: one fold of five is an 80/20 split."""
    if folds < 2:
        raise ParlanceError("Cross-validation needs at least two folds.")
    # Preparing here reports a bad corpus or an unreachable hub once, and fills the cache for the workers.
    prepared = prepare(definition, recipe, cache)
    examples = definition.examples
    wordings = [
        prepared.preprocessor_for(example.language).message(utterance, None).wording
        for example, utterance in zip(examples, prepared.utterances, strict=False)
    ]
    fold_of = assign_folds(wordings, [example.intent for example in examples], folds, recipe.seed)

    jobs = []
    for fold in range(folds)[:scored]:
        if held := [example for example, own in zip(examples, fold_of, strict=True) if own == fold]:
            kept = tuple(example for example, own in zip(examples, fold_of, strict=True) if own != fold)
            jobs.append(
                delayed(_score_fold)(definition.model_copy(update={"examples": kept}), held, recipe, cache)
            )
    if not jobs:
        raise ParlanceError("Cross-validation needs an intent with at least two differently worded examples.")

    found: list[Prediction] = []
    progress(STAGE, 0, len(jobs))
    for done, own in enumerate(Parallel(min(len(jobs), cpu_count()), return_as="generator")(jobs), 1):
        found += own
        progress(STAGE, done, len(jobs))
    return EvaluationReport.of(found)


def _score_fold(
    definition: BotDefinition, held: list[Example], recipe: Recipe, cache: Path
) -> list[Prediction]:
    return predictions(train(definition, recipe, cache, nlu_only=True), held)
