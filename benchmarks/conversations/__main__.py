"""Measures how well bots follow a conversation: single turns in a task, whole conversations, and consent.

Usage: python benchmarks/conversations [DATA] [--split dev|test] [--only PART]... [--language en|tr]
           [--home FOLDER] [--retrain] [--show-misses]

README.md, in this folder, describes the rows and how they are scored.
"""

import argparse
import json
import statistics
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import yaml
from chatting import Bot, opened_bot
from scoring import OTHERS, Result, score_consent, score_conversation, score_sgd_turn

from parlance.text.utterance import Json

HERE = Path(__file__).resolve().parent
PARTS = ("sgd_turns", "conversations", "consent")
LANGUAGES = ("en", "tr")


class Report:
    """The results so far, by table and then by line."""

    def __init__(self, *, show_misses: bool) -> None:
        self._show_misses = show_misses
        self._tables: dict[str, dict[str, list[bool]]] = defaultdict(lambda: defaultdict(list))
        self.turn_seconds: dict[str, list[float]] = defaultdict(list)

    def add(self, result: Result, *places: tuple[str, str]) -> None:
        for table, line in places:
            self._tables[table][line].append(result.fault is None)
        if result.fault and self._show_misses:
            print(f"{places[0][0]} / {result.figure}: {result.fault}\n{result.transcript}\n")

    def print(self) -> None:
        for title, lines in self._tables.items():
            print(f"\n{title}")
            for line, results in sorted(lines.items()):
                right, total = sum(results), len(results)
                figure = f"{total - right}" if line == OTHERS else f"{right / total:.1%}, {right}"
                print(f"  {line:<36}{figure:>13} of {total}")
        print("\nTime of a turn, with its storage")
        for language, seconds in self.turn_seconds.items():
            median, p95 = statistics.median(seconds), statistics.quantiles(seconds, n=20)[-1]
            print(f"  {language}: median {median * 1000:.1f} ms, p95 {p95 * 1000:.1f} ms")


def read_yaml(path: Path) -> Json:
    return yaml.safe_load(path.read_bytes())


def run_sgd_turns(options: argparse.Namespace, home: Path, report: Report) -> None:
    folder = options.data / "dialogues" / "sgd_turns"
    rows = (folder / f"{options.split}.jsonl").read_text(encoding="utf-8").splitlines()
    with opened_bot("sgd_turns", folder / "bot", home, retrain=options.retrain) as bot:
        bot.start = bot.start.replace(day=1)  # In these dialogues, any day "of this month" is still to come.
        for row in rows:
            for result in score_sgd_turn(bot, json.loads(row)):
                report.add(result, ("People's turns (sgd_turns)", result.figure))
        report.turn_seconds["en"] += bot.turn_seconds


def run_language(language: str, options: argparse.Namespace, home: Path, report: Report) -> None:
    folder = HERE / language
    bots = {f"bank-{language}": None, **{path.name: path for path in sorted((folder / "bots").iterdir())}}
    for name, source in bots.items():
        with opened_bot(name, source, home, retrain=options.retrain) as bot:
            if "conversations" in options.only:
                by_bot, by_kind = (f"Whole conversations ({language}), by {key}" for key in ("bot", "kind"))
                for row in read_yaml(folder / options.split / f"{name}.yml"):
                    result = score_conversation(bot, row)
                    report.add(result, (by_bot, name), (by_bot, "All"), (by_kind, result.figure))
            if "consent" in options.only:
                for result in consent_results(bot, folder, options.split):
                    report.add(result, (f"Consent ({language})", result.figure))
            report.turn_seconds[language] += bot.turn_seconds


def consent_results(bot: Bot, folder: Path, split: str) -> Iterator[Result]:
    scenes = read_yaml(folder / "scenes.yml")[bot.name]
    for file in ("consent", "not_consent"):
        for task, texts in read_yaml(folder / split / f"{file}.yml")[bot.name].items():
            for text in texts:
                yield score_consent(bot, task, scenes[task], text, is_consent=file == "consent")


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python benchmarks/conversations", description=__doc__.splitlines()[0]
    )
    parser.add_argument("data", nargs="?", type=Path, metavar="DATA", help="holds dialogues/sgd_turns")
    parser.add_argument("--split", choices=("dev", "test"), default="dev")
    parser.add_argument("--only", choices=PARTS, action="append", help="may be given more than once")
    parser.add_argument("--language", choices=LANGUAGES)
    parser.add_argument("--home", type=Path, metavar="FOLDER", help="keeps the trained bots between runs")
    parser.add_argument("--retrain", action="store_true", help="train even the bots that --home holds")
    parser.add_argument("--show-misses", action="store_true", help="print the transcript of each miss")
    options = parser.parse_args()
    if options.show_misses and options.split == "test":
        parser.error("--show-misses is for the dev split. Nothing may be tuned to the test rows.")
    has_sgd_turns = options.data is not None and options.language != "tr"
    if "sgd_turns" in (options.only or ()) and not has_sgd_turns:
        parser.error("sgd_turns needs DATA, and is in English.")
    if options.data and not (options.data / "dialogues" / "sgd_turns").is_dir():
        parser.error(f"{options.data} has no folder dialogues/sgd_turns.")
    options.only = options.only or [part for part in PARTS if part != "sgd_turns" or has_sgd_turns]
    return options


def main() -> None:
    options = parse_options()
    report = Report(show_misses=options.show_misses)
    with tempfile.TemporaryDirectory() as scratch:
        home = options.home or Path(scratch)
        home.mkdir(parents=True, exist_ok=True)
        if "sgd_turns" in options.only:
            run_sgd_turns(options, home, report)
        if {"conversations", "consent"} & {*options.only}:
            for language in [options.language] if options.language else LANGUAGES:
                run_language(language, options, home, report)
    print(f"Split: {options.split}. Parts: {', '.join(options.only)}.")
    report.print()


if __name__ == "__main__":
    main()
