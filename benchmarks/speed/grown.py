"""A starter bot with synthetic additions made of its own words, and messages for it."""

import csv
import json
import random
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import cycle, islice
from pathlib import Path

from bot_folders import starter_without_documents
from parlance.bot.definition import BotDefinition
from parlance.bot.files.folder_export import dump_yaml
from parlance.text.claims import details
from parlance.text.normalizer import MAX_LENGTH, Normalizer

BOT, BY = "bot", "benchmark"
SENTENCES_A_REPLY = 4
LONG_TASK = "long_task"
FURTHER_LANGUAGES = ("de", "es")
# For each unit of size. The starter counts as the first unit of list values and sentences.
VALUES = SENTENCES = 1000
DOCUMENTS, LABELLED_TURNS, QUESTIONS = 20, 100, 5
MOST_QUESTIONS = 160  # Each takes three of the 500 steps that a task may have.
_SAID = {
    "en": (("I want to send money", "Sam", "$1", "checking", "yes"), "tell me a joke", "agent", "About"),
    "tr": (
        ("para göndermek istiyorum", "Sam", "1 TL", "vadesiz", "evet"),
        "bana bir fıkra anlat",
        "temsilci",
        "Yani",
    ),
}


@dataclass(frozen=True)
class Grown:
    language: str
    size: int  # In multiples of the starter.

    def __str__(self) -> str:
        return f"{self.language} ×{self.size}"

    @property
    def transfer(self) -> tuple[str, ...]:
        return _SAID[self.language][0]

    @property
    def small_talk(self) -> str:
        return _SAID[self.language][1]

    @property
    def call_for_help(self) -> str:
        return _SAID[self.language][2]

    @cached_property
    def starter(self) -> BotDefinition:
        return starter_without_documents(f"bank-{self.language}")

    @cached_property
    def examples(self) -> list[dict[str, str]]:
        """The starter's own, shuffled."""
        rows = [{"text": e.text, "intent": e.intent} for e in self.starter.examples if e.intent]
        return random.Random(0).sample(rows, len(rows))

    def message(self, number: int) -> str:
        return self.examples[number % len(self.examples)]["text"]

    def longest(self, number: int) -> str:
        texts = (row["text"] for row in islice(cycle(self.examples), 100 * number, 100 * number + 300))
        return ", ".join(texts)[:MAX_LENGTH]

    @cached_property
    def words(self) -> list[str]:
        return sorted({word for row in self.examples for word in row["text"].split() if word.isalpha()})

    def page(self, number: int) -> str:
        """A document of about 500 words, in Markdown."""
        chance = random.Random(number)

        def text(sentences: int) -> str:
            return " ".join(
                " ".join(chance.sample(self.words, 14)).capitalize() + "." for _ in range(sentences)
            )

        sections = (
            f"## {' '.join(chance.sample(self.words, 3))}\n\n{text(4)}\n\n{text(3)}" for _ in range(5)
        )
        return "\n\n".join([f"# Page {number}", *sections])

    def write_additions(self, folder: Path) -> list[Path]:
        """Return the paths to import: a bot's folder, and a file of pairs."""
        chance, more, root = random.Random(0), self.size - 1, folder / "additions"
        tests = {name: _written(test) for name, test in self.starter.tests.items()}
        billers = {f"{self._phrase(chance, 2)} Ltd{n}": [] for n in range(more * VALUES)}
        turn = {"task": LONG_TASK, "context": "read_back", "act": "hedge"}
        parts = {
            "intents/copies.yml": dict(self._copies(chance)),
            "intents/long.yml": {LONG_TASK: self._long_task(chance)},
            "entities.yml": billers and {"biller": {"values": billers}},
            "tests/copies.yml": {f"{name} {n}": test for n in range(more) for name, test in tests.items()},
            "labelled_turns.yml": [
                turn | {"text": self._phrase(chance, 5)} for _ in range(self.size * LABELLED_TURNS)
            ],
        }
        files = {name: dump_yaml(part) for name, part in parts.items() if part}
        files |= {f"documents/page-{n}.md": self.page(n) for n in range(self.size * DOCUMENTS)}
        for name, text in files.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_text(text)
        return [root, write_rows(folder / "pairs.jsonl", self._pairs(chance))] if more else [root]

    def _phrase(self, chance: random.Random, count: int, *own: str) -> str:
        return " ".join(chance.sample([*own, *chance.sample(self.words, count)], count + len(own)))

    def _examples(self, chance: random.Random, count: int) -> list[str]:
        topic = chance.sample(self.words, 6)
        return list({self._phrase(chance, 5, *chance.sample(topic, 3)): None for _ in range(count)})

    def _copies(self, chance: random.Random) -> Iterator[tuple[str, dict]]:
        """Each of the starter's intents again, with its reply or task, and as many new examples."""
        for name, intent in self.starter.intents.items():
            count = sum(row["intent"] == name for row in self.examples)
            for number in range(1, self.size):
                yield (
                    f"{name}_{number}",
                    _numbered(_written(intent), number) | {"examples": self._examples(chance, count)},
                )

    def _long_task(self, chance: random.Random) -> dict:
        names = [f"answer_{n}" for n in range(min(self.size * QUESTIONS, MOST_QUESTIONS))]
        steps = [
            step
            for name in names
            for step in ({"ask": name}, {"if": name, "then": [{"say": self._phrase(chance, 8)}]})
        ]
        slots = {name: {"type": "boolean", "ask": f"{self._phrase(chance, 8)}?"} for name in names}
        task = {"slots": slots, "steps": [*steps, {"confirm": True, "action": "open_dispute"}]}
        return {"examples": self._examples(chance, 20), "task": task}

    def _pairs(self, chance: random.Random) -> Iterator[dict[str, str]]:
        # Approval in bulk would hold back a sentence with a name, a figure or a claim.
        normalizer = Normalizer(self.starter.settings.conventions)
        plain = [word for word in self.words if word.islower() and not details(f"{word} {word}", normalizer)]

        def sentence() -> str:
            text = f"{_SAID[self.language][3]} {' '.join(chance.sample(plain, 6))}."
            return sentence() if details(text, normalizer) else text

        for _ in range((self.size - 1) * SENTENCES // SENTENCES_A_REPLY):
            reply = " ".join(sentence() for _ in range(SENTENCES_A_REPLY))
            yield {"query": self._phrase(chance, 7), "reply": reply}


def write_rows(file: Path, rows) -> Path:
    file.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return file


def fill_sheet(file: Path, mark: str) -> None:
    """Translate nine in ten of a sheet's texts, by putting `mark` before each."""
    with file.open(encoding="utf-8-sig", newline="") as sheet:
        headings, *rows = csv.reader(sheet)
    for number, row in enumerate(rows):
        if number % 10 and not row[0].endswith(
            ("> default", "> min", "> max")
        ):  # These must keep their value.
            row[2:-2] = [f"{mark} {row[1]}"] * len(row[2:-2])
    with file.open("w", encoding="utf-8-sig", newline="") as sheet:
        csv.writer(sheet).writerows([headings, *rows])


def _numbered(part, number: int, key: str = ""):
    """Make a copy's sentences its own, so that no cache of texts flatters a time."""
    if isinstance(part, dict):
        return {name: _numbered(each, number, name) for name, each in part.items()}
    if isinstance(part, list):
        return [_numbered(each, number, key) for each in part]
    is_sentence = key in ("title", "reply", "ask", "why", "say", "confirm") and " " in str(part)
    return f"{part} ({number})" if is_sentence else part


def _written(part) -> dict:
    return part.model_dump(mode="json", exclude_defaults=True, exclude={"domain"})
