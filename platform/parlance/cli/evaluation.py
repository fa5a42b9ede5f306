"""Commands that measure a bot and look for faults in its examples."""

import json
from collections import Counter
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from parlance.cli.context import installation, management, note, print_table, progress_bars

Report = Mapping[str, Any]  # As --json prints it.

MISTAKES_LISTED = 20
_json = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")


@click.command()
@click.argument("bot")
@click.argument("file", required=False, type=click.Path(path_type=Path))
@click.option("--turns", type=click.Path(path_type=Path), help="A file of labelled turns to score.")
@click.option(
    "--version", type=int, help="With a file, instead of the live version; without, instead of the draft."
)
@click.option("--folds", type=click.IntRange(2), help="How many folds to cross-validate in.  [default: 5]")
@click.option("--recipe", help="The recipe to cross-validate, by name or file.")
@_json
def evaluate(bot: str, file: Path | None, turns: Path | None, as_json: bool, **options: Any) -> None:
    """Score a version on FILE's rows or on labelled turns, or cross-validate the draft."""
    from parlance.services.management.models import CrossValidationOptions, EvaluateOptions

    given = {name: value for name, value in options.items() if value is not None}
    if (file or turns) and given.keys() & {"folds", "recipe"}:
        raise click.UsageError(
            "--folds and --recipe are for cross-validation, which takes no FILE or --turns."
        )
    with progress_bars() as progress:
        if file or turns:
            scores = management().evaluate(bot, file, turns, EvaluateOptions(**given), progress)
        else:
            scores = management().cross_validate(bot, CrossValidationOptions(**given), progress)
    for message in scores.notes:
        note(message)
    report, of_turns = scores.rows, scores.turns
    if as_json:
        found = (report or {}) | ({"turns": of_turns} if of_turns else {})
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
    "--recipe", default="default", show_default=True, help="Its encoder and n-grams judge the labels."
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


def _print_report(report: Report) -> None:
    figures = {
        "Right intent ranked first": report["accuracy"],
        "Macro F1": report["macro_f1"],
        "All rows right": report["all_rows_right"],
        "In-scope rows answered": report["coverage"],
        "Out-of-scope rows refused": report["out_of_scope_recall"],
        "Answers that are wrong": report["wrong_answer_rate"],
        "Scope AUROC": report["scope_auroc"],
        "Calibration error": report["calibration_error"],
        "Slot F1": report["slot_f1"],
    }
    print_table(
        ["Rows", f"{report['rows']:,} ({report['in_scope_rows']:,} in scope)"],
        [[name, _percent(figure)] for name, figure in figures.items() if figure is not None],
    )
    if report["trained_on_rows"]:
        click.echo(
            f"The version was trained on {report['trained_on_rows']:,} of these rows, which flatters it."
        )
    tables = {
        ("Intent", "Precision", "Recall", "F1", "Rows"): _worst_first(report["intents"]),
        ("Expected", "Taken for", "Rows", "Such as"): [
            [c["expected"], c["found"], str(c["count"]), repr(c["text"])] for c in report["confused"]
        ],
        ("Entity", "Precision", "Recall", "F1", "Spans"): _worst_first(report["entities"]),
        ("Threshold", "In scope answered", "Out of scope refused", "Wrong answers", "All rows right"): [
            [
                f"{p['threshold']:.2f}",
                *map(
                    _percent,
                    (p["coverage"], p["out_of_scope_recall"], p["wrong_answer_rate"], p["all_rows_right"]),
                ),
            ]
            for p in report["scope_curve"]
        ],
        ("Confidence", "Right", "Rows"): [
            [_percent(b["confidence"]), _percent(b["accuracy"]), str(b["count"])]
            for b in report["calibration"]
        ],
    }
    for headings, rows in tables.items():
        if rows:
            click.echo()
            print_table(headings, rows)


def _print_turns(report: Report) -> None:
    groups = (report["held_out"], report["trained_on"])
    print_table(
        ["Turns", "Held out", "Trained on"],
        [
            ["Rows", *(f"{group['rows']:,}" for group in groups)],
            ["Right act", *(_percent(group["act_accuracy"]) for group in groups)],
            ["Right values", *(_percent(group["value_accuracy"]) for group in groups)],
            ["Clear yeses accepted", *(_percent(group["yeses_accepted"]) for group in groups)],
            ["Other replies taken for consent", *(f"{group['false_consents']:,}" for group in groups)],
        ],
    )
    if report["trained_on"]["rows"]:
        click.echo("Only the held-out rows say how new replies will be read.")
    if report["mistakes"]:
        click.echo()
        print_table(
            ["Task", "Expected", "Taken for", "Reply"],
            [
                [
                    m["task"],
                    m["expected"],
                    m["found"] + ", wrong values" * (m["values_right"] is False),
                    repr(m["text"]),
                ]
                for m in report["mistakes"][:MISTAKES_LISTED]
            ],
        )
    if len(report["mistakes"]) > MISTAKES_LISTED:
        click.echo(f"And {len(report['mistakes']) - MISTAKES_LISTED:,} more, which --json lists.")


def _worst_first(qualities: Mapping[str, Report]) -> list[list[str]]:
    return [
        [name, *map(_percent, (own["precision"], own["recall"], own["f1"])), str(own["support"])]
        for name, own in sorted(qualities.items(), key=lambda item: item[1]["f1"])
    ]


def _percent(share: float | None) -> str:
    return "-" if share is None else f"{share:.1%}"
