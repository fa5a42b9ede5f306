"""Scores a version's interpreter on labelled turns. Rows that it was trained on are scored apart."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Self

from parlance.bot.definition import BotDefinition, TurnLabel
from parlance.bot.example_validation import in_turn
from parlance.bot.files.text_files import Note, ignore_note, read_text
from parlance.bot.files.turn_files import read_turns
from parlance.bot.files.yaml_tree import parse_tree
from parlance.bot.text_keys import likeness
from parlance.bundle.bundle import Bundle
from parlance.bundle.encoding import READ_AT
from parlance.dialogue.commands import SetSlot
from parlance.dialogue.events import BotUttered
from parlance.dialogue.state import OpenTask, Question, State
from parlance.errors import ParlanceError
from parlance.interpreter.interpreter import Interpreter
from parlance.interpreter.labelled_turns import in_meaning, scene_for
from parlance.interpreter.message import CustomerMessage
from parlance.progress import Progress, unreported
from parlance.text.utterance import Json
from parlance.training.metrics import share


@dataclass(frozen=True, slots=True)
class TurnPrediction:
    turn: TurnLabel
    act: str
    values_right: bool | None  # None if the turn marks no value.
    was_trained_on: bool

    @property
    def is_right(self) -> bool:
        return self.act == self.turn.act and self.values_right is not False


@dataclass(frozen=True, slots=True)
class TurnScores:
    """Rates are between 0 and 1, or None where the rows cannot give them."""

    rows: int
    act_accuracy: float | None
    value_accuracy: float | None  # Of the rows that mark values: every one found, and no other slot set.
    yeses_accepted: float | None  # At a read-back.
    false_consents: int  # Other replies to a read-back that were taken for a yes.

    @classmethod
    def of(cls, predictions: Sequence[TurnPrediction]) -> Self:
        at_read_back = [each for each in predictions if each.turn.context == "read_back"]
        return cls(
            len(predictions),
            share([each.act == each.turn.act for each in predictions]),
            share([each.values_right for each in predictions if each.values_right is not None]),
            share([each.act == "affirm" for each in at_read_back if each.turn.act == "affirm"]),
            sum(each.act == "affirm" for each in at_read_back if each.turn.act != "affirm"),
        )


@dataclass(frozen=True, slots=True)
class TurnMistake:
    task: str
    text: str
    expected: str
    found: str
    values_right: bool | None
    was_trained_on: bool


@dataclass(frozen=True, slots=True)
class TurnReport:
    held_out: TurnScores
    trained_on: TurnScores  # These say nothing about how new replies will be read.
    mistakes: list[TurnMistake]

    def to_json(self) -> dict[str, Json]:
        return asdict(self)


def read_turn_file(file: Path, definition: BotDefinition, note: Note = ignore_note) -> list[TurnLabel]:
    """Return the file's turns, checked against the tasks of the version to be scored."""
    text = read_text(file, definition.settings.conventions.language, note)
    located = read_turns(parse_tree(text, file))
    for turn, place in located:
        for mistake in (*in_turn(turn, definition), *in_meaning(turn)):
            raise place.error(mistake.problem, mistake.fix)
        if turn.language:
            definition.settings.locale_of(turn.language)  # Refuses one that the version lacks.
    if not located:
        raise ParlanceError(f"{file} has no labelled turns.")
    return [turn for turn, _ in located]


def evaluate_turns(bundle: Bundle, turns: Sequence[TurnLabel], progress: Progress = unreported) -> TurnReport:
    definition, predictions = bundle.definition, []
    known = {likeness(row.text) for row in definition.labelled_turns}
    known |= {likeness(row.text) for row in definition.examples}
    for turn in turns:
        message = CustomerMessage(bundle.in_language(turn.language).interpreter, turn.text, READ_AT)
        predicted = message.act_of(turn.text, scene_for(turn, message.bot.definition))
        values_right = _finds_values(message, turn) if turn.entities else None
        was_trained_on = predicted.is_exact or likeness(turn.text) in known
        predictions.append(TurnPrediction(turn, predicted.act, values_right, was_trained_on))
        progress("Evaluating turns", len(predictions), len(turns))
    return TurnReport(
        TurnScores.of([each for each in predictions if not each.was_trained_on]),
        TurnScores.of([each for each in predictions if each.was_trained_on]),
        [
            TurnMistake(p.turn.task, p.turn.text, p.turn.act, p.act, p.values_right, p.was_trained_on)
            for p in predictions
            if not p.is_right
        ],
    )


def _finds_values(message: CustomerMessage, turn: TurnLabel) -> bool:
    """Interpret the reply in a task that holds no values yet, and has no choices from a back end."""
    bot = message.bot
    task = OpenTask(turn.task, bot.fingerprints[turn.task], awaiting=turn.slot or "confirmation")
    question = Question("slot", about=turn.slot) if turn.slot else Question("confirmation")
    said = BotUttered(scene_for(turn, bot.definition).question, "task")
    commands = Interpreter(message).commands(State([task], question=question, said=(said,)))
    found = {c.slot: c.text for c in commands if isinstance(c, SetSlot) and c.readings}
    marked = {span.entity: turn.text[span.start : span.end] for span in turn.entities}

    def agrees(slot: str) -> bool:
        one, other = bot.language.fold(found[slot]), bot.language.fold(marked[slot])
        # A name is its words. Any other value is the same with or without a word such as "on" or "pounds".
        is_name = bot.tasks[turn.task].slots[slot].type == "text"
        return one == other or (not is_name and (one in other or other in one))

    return found.keys() == marked.keys() and all(map(agrees, marked))
