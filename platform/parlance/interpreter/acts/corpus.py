"""Reads the corpus of labelled turns that ships for each language. data/README.md gives the format."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import yaml

from parlance.errors import ParlanceError
from parlance.interpreter.acts.labels import ACTS, ALLOWED, CONTEXTS, Act, Context, LabelledTurn, Scene

DATA = Path(__file__).parent / "data"


@dataclass(frozen=True)
class WordRules:
    """A language's `words.yml`, which explains each field."""

    language: str
    negation: str
    condition: str
    question: str
    controls: str
    verb: str
    requested: str
    ending: str
    suffix: str
    alike: dict[str, str]
    openers: list[str]
    closers: list[str]
    contrasts: list[str]
    leaving: list[str]
    rewrites: dict[str, list[tuple[str, str]]]


def word_rules(language: str) -> WordRules:
    return WordRules(language, **yaml.safe_load((DATA / language / "words.yml").read_text("utf-8")))


def shipped_turns(language: str) -> list[LabelledTurn]:
    files = sorted((DATA / language).glob("*.txt"))
    return [turn for path in files for turn in parse_turns(path.read_text("utf-8"), path.name)]


def parse_turns(source: str, name: str) -> Iterator[LabelledTurn]:
    """Yield a turn for each message in each of its scene's contexts that allows its act."""
    scenes: list[Scene] = []
    act: Act | None = None
    for number, raw in enumerate(source.split("\n"), 1):
        line, where = raw.strip(), f"{name}:{number}"
        if not line or line.startswith("#"):
            continue
        if line.startswith("@"):
            contexts, title, question = [*map(str.strip, line[1:].split("|", 2)), "", ""][:3]
            scenes, act = [Scene(_context(word, where), title, question) for word in contexts.split()], None
        elif line.startswith("[") and line.endswith("]"):
            act = _act(line[1:-1], scenes, where)
        elif act is None:
            raise ParlanceError(f"{where}: a message needs an '@' line and an '[act]' line above it.")
        else:
            yield from (LabelledTurn(line, scene, act) for scene in scenes if act in ALLOWED[scene.context])


def _context(word: str, where: str) -> Context:
    if word not in CONTEXTS:
        raise ParlanceError(f"{where}: unknown context {word!r}. Choose from {', '.join(CONTEXTS)}.")
    return CONTEXTS[CONTEXTS.index(word)]


def _act(word: str, scenes: list[Scene], where: str) -> Act:
    possible = [act for act in ACTS if any(act in ALLOWED[scene.context] for scene in scenes)]
    for act in possible:
        if act == word:
            return act
    raise ParlanceError(f"{where}: {word!r} is not an act of this scene. Choose from {', '.join(possible)}.")
