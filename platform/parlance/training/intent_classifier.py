"""Fits the intent classifier, and calibrates and evaluates it on out-of-fold predictions."""

from dataclasses import replace

import numpy as np
from threadpoolctl import threadpool_limits

from parlance.bundle.evaluation import Evaluation
from parlance.bundle.recipe import Recipe
from parlance.corpus.definition import Corpus
from parlance.errors import ParlanceError
from parlance.nlu.intents.classifier import IntentClassifier
from parlance.nlu.intents.early_exit import EarlyExitFeatures, glance
from parlance.nlu.intents.ensemble import UNTRIED_VOTES, USUAL, Votes
from parlance.nlu.intents.heads import IntentHeads
from parlance.nlu.intents.sample import OUT_OF_SCOPE
from parlance.progress import Progress
from parlance.training import out_of_fold
from parlance.training.calibration import HeldOut, calibrate
from parlance.training.early_exit import fit_shortcut
from parlance.training.training_set import NEVER, TrainingSet

STAGE = "Learning intents"
MAX_SPECIALIST_TRIALS = 2  # Each split costs a fine-tuning run.
# For a bot with nothing to hold out. The bias is raised because an MLP alone is less confident there.
UNTRIED = replace(USUAL, scope_bias=-2)
# If a smaller share of the examples can be held out, the bot is an FAQ with a few paraphrases, and scores on
# those would be too optimistic.
LEAST_TRIED = 0.25


def fit_classifier(
    lessons: TrainingSet, corpus: Corpus, recipe: Recipe, progress: Progress
) -> tuple[IntentClassifier, Evaluation | None]:
    """Return the classifier and its held-out evaluation, which is None if too little can be held out."""
    tuning = recipe.intents.specialist
    spared = lessons.labels[(lessons.folds != NEVER) & (lessons.labels != OUT_OF_SCOPE)]
    is_tried = len(spared) >= LEAST_TRIED * sum(example.intent is not None for example in lessons.examples)
    trials = (
        out_of_fold.example_trials(lessons)[: MAX_SPECIALIST_TRIALS if tuning else None] if is_tried else []
    )
    if corpus.settings.wrong_answer_rate and not trials:
        raise ParlanceError(
            "wrong_answer_rate is measured on held-out examples: give each intent at least two."
        )
    all_trials = [*trials, *out_of_fold.intent_trials(lessons, recipe)] if trials else []

    asked = all_trials if tuning else list(map(out_of_fold.thinned, all_trials))
    # No early exit with a fine-tuned encoder, which is chosen for accuracy, or with a `wrong_answer_rate`,
    # whose threshold is measured on the whole ensemble.
    may_skip = (
        recipe.intents.shortcut
        and recipe.intents.margins
        and not (tuning or corpus.settings.wrong_answer_rate)
    )
    votes: list[Votes] = []
    glances: list[EarlyExitFeatures | None] = []
    # These matrices are small: more threads would spend their time waiting for each other.
    with threadpool_limits(1, "blas"):
        for rows, own in zip(all_trials, asked, strict=True):
            progress(STAGE, len(votes), len(all_trials) + 1)
            heads, samples = out_of_fold.heads_without(rows, lessons, recipe), lessons.samples_at(own)
            votes.append(heads.vote(samples))
            if may_skip:
                sketch = out_of_fold.sketch_without(rows, lessons)
                glances += [glance(heads.look(sample.bag), heads, sketch) for sample in samples]
        heads = IntentHeads.fit(lessons.samples, lessons.labels, recipe.intents, recipe.seed)
    progress(STAGE, len(all_trials) + 1, len(all_trials) + 1)

    specialist = None
    if tuning:
        from parlance.training.fine_tuning import specialise  # Imports torch.

        language = corpus.settings.conventions.language
        specialist, extra_scores = specialise(lessons, trials, language, tuning, recipe.seed, progress)
        for trial, extra in enumerate(extra_scores):
            votes[trial] = replace(votes[trial], scores={**votes[trial].scores, **extra})

    calibration, evaluation, shortcut = replace(UNTRIED, untried=lessons.intents), None, None
    if recipe.intents.neighbours:
        calibration = replace(calibration, vote_weights=UNTRIED_VOTES)
    if trials:
        rows = np.concatenate(asked[: len(trials)])
        held_out = HeldOut(rows, Votes.joined(votes[: len(trials)]), votes[len(trials) :])
        calibration, evaluation = calibrate(held_out, lessons, recipe.intents.scope, corpus)
        lone = np.setdiff1d(np.arange(len(lessons.intents)), spared)
        calibration = replace(calibration, untried=[lessons.intents[number] for number in lone])
        with threadpool_limits(1, "blas"):
            shortcut = fit_shortcut(glances, held_out, calibration, lessons, corpus)
    return IntentClassifier(
        lessons.intents, lessons.ngrams, heads, specialist, calibration, _settled(lessons), shortcut
    ), evaluation


def _settled(lessons: TrainingSet) -> dict[str, bool]:
    """Map each example's wording to whether it is in scope, leaving out any labelled both ways."""
    sides: dict[str, set[bool]] = {}
    for example, message in zip(lessons.examples, lessons.messages, strict=False):
        sides.setdefault(message.wording, set()).add(example.intent is not None)
    return {wording: side.pop() for wording, side in sides.items() if wording and len(side) == 1}
