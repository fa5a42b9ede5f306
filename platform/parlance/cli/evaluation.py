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
    from parlance.training.evaluation import EvaluationReport
    from parlance.training.metrics import ClassScores

FOLDS = 5
_json = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")


@click.command()
@click.argument("bot")
@click.argument("file", required=False, type=click.Path(path_type=Path))
@click.option(
    "--version", type=int, help="With FILE, instead of the live version; without, instead of the draft."
)
@click.option(
    "--folds", type=click.IntRange(2), help=f"How many folds to cross-validate in.  [default: {FOLDS}]"
)
@click.option("--recipe", help="The recipe to cross-validate, by name or file.")
@_json
def evaluate(
    bot: str, file: Path | None, version: int | None, folds: int | None, recipe: str | None, as_json: bool
) -> None:
    """Score a version on FILE's rows, or cross-validate the draft."""
    if file and (folds or recipe):
        raise click.UsageError("--folds and --recipe are for cross-validation, which takes no FILE.")
    report = (
        _score_file(bot, file, version) if file else _cross_validate(bot, version, folds or FOLDS, recipe)
    )
    if as_json:
        click.echo(json.dumps(report.to_json(), ensure_ascii=False))
    else:
        _print_report(report)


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


def _score_file(bot: str, file: Path, version: int | None) -> EvaluationReport:
    from parlance.importers.pipeline.discovery import read_examples
    from parlance.training.evaluation import evaluate as score

    if version is None and (versions := installation().releases.versions(bot)):
        version = next((found for found in versions if found.live), versions[-1]).number
    bundle = installation().models.get(bot, version).bundle
    examples = read_examples(file, bundle.definition.settings.conventions.language, note)
    note(f"Scoring version {version} of {bot}.")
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


def _worst_first(qualities: Mapping[str, ClassScores]) -> list[list[str]]:
    return [
        [name, *map(_percent, (own.precision, own.recall, own.f1)), str(own.support)]
        for name, own in sorted(qualities.items(), key=lambda item: item[1].f1)
    ]


def _percent(share: float | None) -> str:
    return "-" if share is None else f"{share:.1%}"
