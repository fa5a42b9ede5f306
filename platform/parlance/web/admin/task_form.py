"""A task from its form. Each slot's fields start with a key of its own; the keys come in order."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from flask import request

from parlance.bot.clauses import as_clause
from parlance.bot.definition import Slot, Task
from parlance.bot.definition_errors import DefinitionError
from parlance.errors import ParlanceError, TooLargeError
from parlance.phrasing import gettext
from parlance.services.drafts.transactions import validate_fields, worded
from parlance.web.admin.draft_forms import number, pairs, stored
from parlance.web.admin.forms import form_text, is_checked
from parlance.web.admin.response_form import read_response
from parlance.web.admin.step_form import StepReader

MOST_SLOTS = 100

TYPE_NAMES = {
    "text": gettext("Any text"),
    "boolean": gettext("Yes or no"),
    "money": gettext("An amount of money"),
    "number": gettext("A number"),
    "percent": gettext("A percentage"),
    "ordinal": gettext("A position (first, second…)"),
    "date": gettext("A date"),
    "datetime": gettext("A date with a time"),
    "period": gettext("A period (last month…)"),
    "time": gettext("A time of day"),
    "iban": gettext("An IBAN"),
    "card": gettext("A card number"),
    "tckn": gettext("A Turkish identity number"),
    "phone": gettext("A phone number"),
    "email": gettext("An email address"),
    "file": gettext("A file or photo"),
}


@dataclass(frozen=True, slots=True)
class TaskForm:
    task: Task
    kept: dict[str, str]  # The new name of each slot that was there when the form was drawn.
    read_only: set[str]  # The actions that the editor says change nothing.
    # By a slot's or step's address in the task, as ("slots", "amount") or ("steps", "2"):
    keys: dict[tuple[str, ...], str]  # its key in the form,
    unreadable: dict[tuple[str, ...], str]  # and why `task` has a blank in its place, if so.

    def readable(self) -> Self:
        """Refuse a form that has a blank in place of a slot or step."""
        for at, problem in self.unreadable.items():
            raise ParlanceError(worded(DefinitionError(("intents", "", "task", *at), as_clause(problem))))
        return self

    def place(self, task: str, mistakes: Iterable[DefinitionError]) -> dict[tuple[str, ...], list[str]]:
        """Word each mistake under the innermost slot or step that holds it, or else under ()."""
        placed = {at: [problem] for at, problem in self.unreadable.items()}
        for mistake in mistakes:
            inner = mistake.keys[3:] if mistake.keys[:3] == ("intents", task, "task") else ()
            at = max((at for at in self.keys if inner[: len(at)] == at), key=len, default=())
            if at not in self.unreadable:
                placed.setdefault(at, []).append(worded(replace(mistake, address=()) if at else mistake))
        return placed


def read_task() -> TaskForm:
    keys = request.form.getlist("slot")
    if len(keys) > MOST_SLOTS:
        raise TooLargeError(gettext("A task's form takes up to {most_slots} slots.", most_slots=MOST_SLOTS))
    kept = {was: form_text(f"{key}.name") for key in keys if (was := form_text(f"{key}.was"))}
    names: dict[str, str] = {}
    for key in keys:
        if not (name := form_text(f"{key}.name")):
            raise ParlanceError(
                gettext("Slot {number} has no name. Name it, or remove it.", number=len(names) + 1)
            )
        if name in names.values():
            raise ParlanceError(gettext("Two slots are named {name!r}. Rename one of them.", name=name[:40]))
        names[key] = name
    slots, reader = {}, StepReader(names)
    for key, name in names.items():
        try:
            slots[name] = _slot(f"{key}.")
        except ParlanceError as error:
            slots[name], reader.unreadable["slots", name] = Slot(), str(error)
    fields = {
        **stored(""),
        **(_steps(reader) if form_text("form") == "steps" else _short_form()),
        "slots": slots,
        "public": is_checked("public"),
        "fresh_sign_in_above": number(
            "fresh_sign_in_above", gettext("The amount that needs a fresh sign-in")
        ),
    }
    of_slots: dict[tuple[str, ...], str] = {("slots", name): key for key, name in names.items()}
    return TaskForm(
        validate_fields(Task, fields), kept, reader.read_only, reader.keys | of_slots, reader.unreadable
    )


def _steps(reader: StepReader) -> dict[str, object]:
    if not (steps := reader.read()):
        raise ParlanceError(gettext("A task needs at least one step."))
    return {"steps": steps}


def _short_form() -> dict[str, object]:
    response = read_response("", "reply")
    return {
        **{field: form_text(field) or None for field in ("check", "confirm", "action")},
        # Validation says what is wrong with an empty reply.
        "response": response.model_copy(update={"text": response.text or ""}),
        "read_only": is_checked("read_only"),
    }


def _slot(prefix: str) -> Slot:
    conditions = pairs(f"{prefix}when", f"{prefix}holds", gettext("condition"))
    if not all(conditions.values()):
        raise ParlanceError(gettext("A condition has no value. Finish it, or empty it."))
    written = ("why", "default", "choices", "tense", "sensitivity")
    fields = {
        **stored(prefix),
        **{field: form_text(prefix + field) or None for field in written},
        **{field: is_checked(prefix + field) for field in ("optional", "carry", "many", "passing")},
        "response": read_response(prefix, "ask"),
        "type": form_text(f"{prefix}type"),
        "when": conditions,
        "min": _limit(f"{prefix}min", f"{prefix}earliest", gettext("At least")),
        "max": _limit(f"{prefix}max", f"{prefix}latest", gettext("At most")),
        "accept": form_text(f"{prefix}accept").replace(",", " ").split(),
        "max_mb": number(f"{prefix}max_mb", gettext("The largest size")),
    }
    return validate_fields(Slot, fields)


def _limit(of_number: str, of_date: str, label: str) -> object:
    figure, words = number(of_number, label), form_text(of_date)
    if figure is not None and words:
        raise ParlanceError(
            gettext("It has limits both for a number and for a date. Empty those that do not apply.")
        )
    return words or figure
