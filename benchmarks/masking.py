"""Score masking, by language: python benchmarks/masking.py ROWS.jsonl... [--folds 5] [--mistakes]

A row has `text` and `language`, and any of these lists of its parts: `secret` (must be found as a secret),
`personal` (must be found, but not as a secret) and `harmless` (must stay readable). `earlier` lists the lines
before it. The secrets of a row whose `kind` is "card" are card numbers. No row counts as expected by a task.

--folds cross-validates on the detector's own corpus, keeping all the examples of a wording in one fold.
"""

import argparse
import json
import random
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from parlance.text.masking.corpus import Generator, read_wordings
from parlance.text.masking.detector import Detector
from parlance.text.masking.model import masking_model

Row = dict[str, Any]
MEASURES = ("secrets left readable", "harmless parts lost", "cards missed", "personal details missed")


def outcomes(detector: Detector, row: Row) -> Iterator[tuple[str, bool]]:
    """Yield a measure for each part of a row, and whether the detector failed on it."""
    text = row["text"]
    spans = [finding.span for finding in detector.find(text, row.get("earlier", ()), expected=False)]
    is_secret = {at: span.is_secret for span in spans for at in range(span.start, span.end)}

    def verdicts(part: str) -> set[bool | None]:
        start = text.index(part)
        return {is_secret.get(at) for at in range(start, start + len(part)) if text[at].isalnum()}

    for part in row.get("secret", ()):
        yield MEASURES[2 if row.get("kind") == "card" else 0], verdicts(part) != {True}
    for part in row.get("harmless", ()):
        yield MEASURES[1], bool(verdicts(part) - {None})
    for part in row.get("personal", ()):
        yield MEASURES[3], verdicts(part) != {False}


def cross_validated(folds: int) -> Iterator[tuple[Detector, Row]]:
    from parlance.text.masking.training import fit

    wordings = read_wordings()
    random.Random(0).shuffle(wordings)
    for fold in range(folds):
        held_out = wordings[fold::folds]
        detector = fit([wording for at, wording in enumerate(wordings) if at % folds != fold]).detector
        for language in sorted({wording.language for wording in held_out}):
            for _, example in Generator(language, held_out, seed=1).examples(3):
                if not example.expected:
                    row: Row = {"text": example.text, "language": language, "earlier": example.earlier}
                    for span in example.sensitive:
                        part = example.text[span.start : span.end]
                        row.setdefault("secret" if span.is_secret else "personal", []).append(part)
                    yield detector, row if example.sensitive else {**row, "harmless": [example.text]}


def report(title: str, rows: Iterator[tuple[Detector, Row]], show_mistakes: bool) -> None:
    parts: Counter[tuple[str, str]] = Counter()
    failures: Counter[tuple[str, str]] = Counter()
    for detector, row in rows:
        for measure, failed in outcomes(detector, row):
            parts[row["language"], measure] += 1
            failures[row["language"], measure] += failed
            if failed and show_mistakes:
                found = detector.find(row["text"], row.get("earlier", ()), expected=False)
                masked = [(row["text"][each.span.start : each.span.end], each.span.kind) for each in found]
                print(f"{measure}: {' >> '.join([*row.get('earlier', ()), row['text']])} {masked}")
    print(title)
    for key, count in sorted(parts.items()):
        print(f"  {key[0]}  {key[1]:<24} {failures[key]:>4} of {count:<5} {failures[key] / count:.1%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--folds", type=int)
    parser.add_argument("--mistakes", action="store_true", help="print each row that fails")
    arguments = parser.parse_args()
    if not (arguments.files or arguments.folds):
        parser.error("give a file of rows, or --folds")
    for path in arguments.files:
        lines = filter(str.strip, path.read_text(encoding="utf-8").split("\n"))
        report(
            str(path), ((masking_model().detector, json.loads(line)) for line in lines), arguments.mistakes
        )
    if arguments.folds:
        report("Cross-validation", cross_validated(arguments.folds), arguments.mistakes)


if __name__ == "__main__":
    main()
