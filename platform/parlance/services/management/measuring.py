"""Runs tests and labelled files against one version, and finds its actions that cannot run."""

import time
from collections.abc import Mapping
from pathlib import Path

from parlance.bot.definition import BotDefinition, ConversationTest
from parlance.progress import Progress
from parlance.services.drafts.task_actions import ActionUse, action_warnings, actions_of
from parlance.services.loaded_version import LoadedVersion
from parlance.services.management.models import ConversationTestResult, Scores
from parlance.services.playground.conversation_tests import run_test
from parlance.services.versions.stored_definitions import written_definition
from parlance.store import bots
from parlance.store.database import Database

NAMED = 10  # Unknown intents, in a note.


def play_tests(loaded: LoadedVersion, tests: Mapping[str, ConversationTest]) -> list[ConversationTestResult]:
    results = []
    for name, test in tests.items():
        began, failure = time.perf_counter(), run_test(loaded, test)
        results.append(
            ConversationTestResult(
                name=name,
                seconds=round(time.perf_counter() - began, 3),
                problems=list(failure.problems) if failure else [],
                turn=failure.turn if failure else None,
                transcript=list(failure.transcript) if failure else [],
            )
        )
    return results


def actions_in(database: Database, bot: str, version: int) -> list[ActionUse]:
    """It reads the version's definition, and none of its models."""
    with database.read() as c:
        definition = BotDefinition.model_validate(dict(written_definition(c, bot, version)))
        return actions_of(c, bots.bot_id(c, bot), definition.intents, definition.settings)


def unconnected_actions(database: Database, bot: str, version: int) -> dict[str, str]:
    actions = actions_in(database, bot, version)
    return {action.name: warning for action in actions for warning in action_warnings([action])}


def score(loaded: LoadedVersion, file: Path | None, turns: Path | None, progress: Progress) -> Scores:
    from parlance.importers.pipeline.discovery import read_examples
    from parlance.training.evaluation import evaluate
    from parlance.training.turn_evaluation import evaluate_turns, read_turn_file

    bundle, of_rows, of_turns = loaded.bundle, None, None
    notes = [f"Scoring version {loaded.version} of {loaded.bot}."]
    if turns:
        labelled = read_turn_file(turns, bundle.definition, notes.append)
        of_turns = evaluate_turns(bundle, labelled, progress).to_json()
    if file:
        examples = read_examples(file, bundle.definition.settings.conventions.language, notes.append)
        if unknown := sorted({e.intent for e in examples if e.intent} - set(bundle.nlu.classifier.intents)):
            shown = ", ".join(unknown[:NAMED]) + (", ..." if len(unknown) > NAMED else "")
            notes.append(f"The version lacks these intents, so their rows count as wrong: {shown}")
        of_rows = evaluate(bundle, examples, progress).to_json()
    return Scores(rows=of_rows, turns=of_turns, notes=notes)
