"""Score the speller beside the paper's algorithm and SymSpell: python benchmarks/spelling.py DATA

A word of the clean text is an error if the noisy text lacks it. "Fixed" is the share of errors that are right
after correction, and "broken" the share of the other words that no longer are. Case is ignored.
SymSpell is given only the words that neither the examples nor its general list hold.
"""

import argparse
import csv
import json
import re
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from datetime import UTC, datetime
from difflib import SequenceMatcher
from functools import cache
from importlib.resources import files
from pathlib import Path

import wordfreq
from symspellpy import SymSpell, Verbosity

from parlance.text.locale import Locale
from parlance.text.normalizer import Normalizer
from parlance.text.spelling.speller import Speller, SpellerSettings
from parlance.text.utterance import Utterance

NOW = datetime(2027, 1, 1, tzinfo=UTC)
WORD = re.compile(r"[\w']+")
RECIPES = {
    "Parlance": SpellerSettings(),
    "The paper's algorithm, window 3": SpellerSettings(algorithm="paper", window=3),
    "The paper's algorithm, window 5": SpellerSettings(algorithm="paper", window=5),
}

Correct = Callable[[Utterance], str]
Row = dict[str, str]


def read_rows(path: Path) -> list[Row]:
    with path.open(encoding="utf-8", newline="") as lines:
        return list(csv.DictReader(lines) if path.suffix == ".csv" else map(json.loads, lines))


def right_places(clean: list[str], words: list[str]) -> set[int]:
    """Find which of the clean words stand, in their order, among `words`."""
    blocks = SequenceMatcher(None, clean, words, autojunk=False).get_matching_blocks()
    aligned = {start + step for start, _, size in blocks for step in range(size)}
    in_place = {at for at, (wanted, word) in enumerate(zip(clean, words, strict=False)) if wanted == word}
    return max(in_place, aligned, key=len)


def symspell_of(counts: dict[str, int]) -> SymSpell:
    checker = SymSpell(max_dictionary_edit_distance=2)
    for word, count in counts.items():
        checker.create_dictionary_entry(word, count)
    return checker


@cache
def general_symspell(code: str) -> SymSpell:
    if code != "en":
        return symspell_of(
            {word: round(share * 1e9) for word, share in wordfreq.get_frequency_dict(code).items()}
        )
    fields = (
        (files("symspellpy") / "frequency_dictionary_en_82_765.txt").read_text(encoding="utf-8-sig").split()
    )
    return symspell_of(dict(zip(fields[::2], map(int, fields[1::2]), strict=True)))


def systems(examples: Sequence[str], normalizer: Normalizer) -> Iterator[tuple[str, Correct]]:
    language = normalizer.language
    utterances = [normalizer.normalize(text, NOW) for text in examples]
    own = Counter(word for text in examples for word in WORD.findall(language.fold(text)))
    general = general_symspell(language.code)

    def with_speller(speller: Speller) -> Correct:
        return lambda utterance: speller.correct(utterance).corrected

    def with_symspell(checker: SymSpell) -> Correct:
        def nearest(found: re.Match[str]) -> str:
            if found[0] in own or found[0] in general.words:
                return found[0]
            return str(
                checker.lookup(found[0], Verbosity.TOP, include_unknown=True, ignore_token=r".*\d")[0].term
            )

        return lambda utterance: WORD.sub(nearest, language.fold(utterance.typed))

    for name, settings in RECIPES.items():
        yield name, with_speller(Speller.fit(utterances, language, (), settings))
    yield "SymSpell, general words", with_symspell(general)
    yield "SymSpell, the examples' words", with_symspell(symspell_of(own))


def score(correct: Correct, rows: Sequence[Row], normalizer: Normalizer) -> Counter[str]:
    utterances = [normalizer.normalize(row["noisy"], NOW) for row in rows]
    started = time.process_time_ns()
    outputs = list(map(correct, utterances))
    tally = Counter(nanoseconds=time.process_time_ns() - started)
    for row, output in zip(rows, outputs, strict=True):
        clean, noisy, corrected = (
            WORD.findall(normalizer.language.fold(text)) for text in (row["clean"], row["noisy"], output)
        )
        before, after = right_places(clean, noisy), right_places(clean, corrected)
        tally.update(good=len(before), errors=len(clean) - len(before))
        tally.update(fixed=len(after - before), broken=len(before - after))
    return tally


def report(title: str, locale: Locale, runs: Sequence[tuple[Sequence[str], Sequence[Row]]]) -> None:
    """Each run is the examples to learn from and the rows to correct."""
    normalizer = Normalizer(locale)
    counters: dict[str, Counter[str]] = {}
    for examples, rows in runs:
        for name, correct in systems(examples, normalizer):
            counters.setdefault(name, Counter()).update(score(correct, rows, normalizer))
    print(f"### {title}\n\n| | Fixed | Broken | Words a CPU second |\n|---|---|---|---|")
    for name, tally in counters.items():
        fixed, broken = tally["fixed"] / tally["errors"], tally["broken"] / tally["good"]
        speed = (tally["good"] + tally["errors"]) / tally["nanoseconds"] * 1e9
        print(f"| {name} | {fixed:.1%} | {broken:.2%} | {round(speed, -2):,.0f} |")
    print(flush=True)


def halves(rows: list[Row]) -> list[tuple[list[str], list[Row]]]:
    first, second = rows[: len(rows) // 2], rows[len(rows) // 2 :]
    return [
        ([row["clean"] for row in learnt], scored) for learnt, scored in ((first, second), (second, first))
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds intents/ and spelling/")
    data = parser.parse_args().data
    typos, holbrook, tweets = (
        read_rows(data / "spelling" / name / "test.jsonl")
        for name in ("banking77_typos", "holbrook", "tr_tweets")
    )
    banking = [row["text"] for row in read_rows(data / "intents/banking77/train.csv")]
    english, turkish = Locale(), Locale("tr-TR", "TRY")
    report("BANKING77 with typos, learnt from its training set", english, [(banking, typos)])
    report("Holbrook, each half learnt from the other's clean text", english, halves(holbrook))
    report("Turkish tweets, each half learnt from the other's clean text", turkish, halves(tweets))


if __name__ == "__main__":
    main()
