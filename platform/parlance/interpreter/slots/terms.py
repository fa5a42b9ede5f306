"""The few words of a language that propose spans. The scorer decides what each one means in a message."""

from functools import cache
from pathlib import Path

import yaml
from pydantic import BaseModel, ConfigDict

from parlance.interpreter.general_models import corpus_folder


class SlotTerms(BaseModel):
    """Everything is in plain form: lower case, without diacritics."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    nouns: dict[str, tuple[str, ...]]  # By kind of slot, the words that name one: "amount", "day".
    alternatives: tuple[str, ...]  # What stands between two values of which one is meant: "or".
    pronouns: tuple[str, ...]  # For a person.
    counts: dict[str, int]  # Phrases that the value grammar does not read as numbers: "just me".
    # Regular expressions for "the month before". The group that matches is the unit: day, week, month, year.
    earlier: tuple[str, ...]
    later: tuple[str, ...]
    units: dict[str, str]  # The start of a word, and the unit that it names.


@cache
def terms_of(language: str) -> SlotTerms:
    path = corpus_folder(Path(__file__).parent, language) / "terms.yml"
    return SlotTerms.model_validate(yaml.safe_load(path.read_bytes()))
