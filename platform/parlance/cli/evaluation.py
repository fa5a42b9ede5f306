"""Commands that measure a bot and look for faults in its examples."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

import click

from parlance.cli.context import installation, note, print_table, progress_bars

if TYPE_CHECKING:
    from parlance.bundle.bundle import Bundle
    from parlance.training.evaluation import EvaluationReport
    from parlance.training.metrics import ClassScores
    from parlance.training.turn_evaluation import TurnReport

FOLDS = 5
MISTAKES_LISTED = 20
_json = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")


@click.command()
@click.argument("bot")
@click.argument("file", required=False, type=click.Path(path_type=Path))
@click.option("--turns", type=click.Path(path_type=Path), help="A file of labelled turns to score.")
@click.option(
    "--version", type=int, help="With a file, instead of the live version; without, instead of the draft."
)
@click.option(
    "--folds", type=click.IntRange(2), help=f"How many folds to cross-validate in.  [default: {FOLDS}]"
)
@click.option("--recipe", help="The recipe to cross-validate, by name or file.")
@_json
def evaluate(
    bot: str,
    file: Path | None,
    turns: Path | None,
    version: int | None,
    folds: int | None,
    recipe: str | None,
    as_json: bool,
) -> None:
    """Score a version on FILE's rows or on labelled turns, or cross-validate the draft."""
    if (file or turns) and (folds or recipe):
        raise click.UsageError(
            "--folds and --recipe are for cross-validation, which takes no FILE or --turns."
        )
    if file or turns:
        bundle = _version_to_score(bot, version)
        of_turns = _score_turns(bundle, turns) if turns else None
        report = _score_file(bundle, file) if file else None
    else:
        report, of_turns = _cross_validate(bot, version, folds or FOLDS, recipe), None
    if as_json:
        found = (report.to_json() if report else {}) | ({"turns": of_turns.to_json()} if of_turns else {})
        click.echo(json.dumps(found, ensure_ascii=False))
        return
    if report:
        _print_report(report)
    if report and of_turns:
        click.echo()
    if of_turns:
        _print_turns(of_turns)


@click.command()
@click.argument("bot")
@click.option(
    "--recipe", default="default", show_default=True, help="The recipe whose models judge the labels."
)
@_json
def check(bot: str, recipe: str, as_json: bool) -> None:
    """Find doubtful examples and intents in the draft."""
    with progress_bars() as progress:
        findings = installation().training.check(bot, recipe, progress)
    if as_json:
        click.echo(json.dumps([asdict(finding) for finding in findings], ensure_ascii=False))
        return
    for finding in findings:
        click.echo(f"{finding.kind}: {finding.message}")
    counts = ", ".join(f"{kind} {count}" for kind, count in Counter(f.kind for f in findings).items())
    note(f"Findings: {counts or 'none'}.")


def _version_to_score(bot: str, version: int | None) -> Bundle:
    if version is None and (versions := installation().releases.versions(bot)):
        version = next((found for found in versions if found.live), versions[-1]).number
    bundle = installation().models.get(bot, version).bundle
    note(f"Scoring version {version} of {bot}.")
    return bundle


def _score_turns(bundle: Bundle, file: Path) -> TurnReport:
    from parlance.training.turn_evaluation import evaluate_turns, read_turn_file

    turns = read_turn_file(file, bundle.definition, note)
    with progress_bars() as progress:
        return evaluate_turns(bundle, turns, progress)


def _score_file(bundle: Bundle, file: Path) -> EvaluationReport:
    from parlance.importers.pipeline.discovery import read_examples
    from parlance.training.evaluation import evaluate as score

    examples = read_examples(file, bundle.definition.settings.conventions.language, note)
    if unknown := sorted({e.intent for e in examples if e.intent} - set(bundle.nlu.classifier.intents)):
        shown = ", ".join(unknown[:10]) + (", ..." if len(unknown) > 10 else "")
        note(f"The version lacks these intents, so their rows count as wrong: {shown}")
    with progress_bars() as progress:
        return score(bundle, examples, progress)


def _cross_validate(bot: str, version: int | None, folds: int, recipe_name: str | None) -> EvaluationReport:
    from parlance.bundle.recipe import load_recipe
    from parlance.training.cross_validation import cross_validate

    if version is None:
        definition, recipe = installation().editing.draft(bot), load_recipe(recipe_name or "default")
    else:
        bundle = installation().models.get(bot, version).bundle
        definition = installation().version_data.quotable(bot, version, bundle.definition)
        recipe = load_recipe(recipe_name) if recipe_name else bundle.recipe
        if definition != bundle.definition:
            note(f"Version {version} holds erased words, so what the draft no longer has is left out.")
    with progress_bars() as progress:
        return cross_validate(definition, recipe, installation().settings.encoder_cache, folds, progress)


def _print_report(report: EvaluationReport) -> None:
    figures = {
        "Right intent ranked first": report.accuracy,
        "Macro F1": report.macro_f1,
        "All rows right": report.all_rows_right,
        "In-scope rows answered": report.coverage,
        "Out-of-scope rows refused": report.out_of_scope_recall,
        "Answers that are wrong": report.wrong_answer_rate,
        "Scope AUROC": report.scope_auroc,
        "Calibration error": report.calibration_error,
        "Slot F1": report.slot_f1,
    }
    print_table(
        ["Rows", f"{report.rows:,} ({report.in_scope_rows:,} in scope)"],
        [[name, _percent(figure)] for name, figure in figures.items() if figure is not None],
    )
    if report.trained_on_rows:
        click.echo(f"The version was trained on {report.trained_on_rows:,} of these rows, which flatters it.")
    tables = {
        ("Intent", "Precision", "Recall", "F1", "Rows"): _worst_first(report.intents),
        ("Expected", "Taken for", "Rows", "Such as"): [
            [c.expected, c.found, str(c.count), repr(c.text)] for c in report.confused
        ],
        ("Entity", "Precision", "Recall", "F1", "Spans"): _worst_first(report.entities),
        ("Threshold", "In scope answered", "Out of scope refused", "Wrong answers", "All rows right"): [
            [
                f"{p.threshold:.2f}",
                *map(_percent, (p.coverage, p.out_of_scope_recall, p.wrong_answer_rate, p.all_rows_right)),
            ]
            for p in report.scope_curve
        ],
        ("Confidence", "Right", "Rows"): [
            [_percent(b.confidence), _percent(b.accuracy), str(b.count)] for b in report.calibration
        ],
    }
    for headings, rows in tables.items():
        if rows:
            click.echo()
            print_table(headings, rows)


def _print_turns(report: TurnReport) -> None:
    groups = (report.held_out, report.trained_on)
    print_table(
        ["Turns", "Held out", "Trained on"],
        [
            ["Rows", *(f"{group.rows:,}" for group in groups)],
            ["Right act", *(_percent(group.act_accuracy) for group in groups)],
            ["Right values", *(_percent(group.value_accuracy) for group in groups)],
            ["Clear yeses accepted", *(_percent(group.yeses_accepted) for group in groups)],
            ["Other replies taken for consent", *(f"{group.false_consents:,}" for group in groups)],
        ],
    )
    if report.trained_on.rows:
        click.echo("Only the held-out rows say how new replies will be read.")
    if report.mistakes:
        click.echo()
        print_table(
            ["Task", "Expected", "Taken for", "Reply"],
            [
                [m.task, m.expected, m.found + ", wrong values" * (m.values_right is False), repr(m.text)]
                for m in report.mistakes[:MISTAKES_LISTED]
            ],
        )
    if len(report.mistakes) > MISTAKES_LISTED:
        click.echo(f"And {len(report.mistakes) - MISTAKES_LISTED:,} more, which --json lists.")


def _worst_first(qualities: Mapping[str, ClassScores]) -> list[list[str]]:
    return [
        [name, *map(_percent, (own.precision, own.recall, own.f1)), str(own.support)]
        for name, own in sorted(qualities.items(), key=lambda item: item[1].f1)
    ]


def _percent(share: float | None) -> str:
    return "-" if share is None else f"{share:.1%}"
