"""A task's values and its back end's results, as templates and conditions see them."""

import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from decimal import Decimal, InvalidOperation
from itertools import chain

from parlance.bot.definition import Slot
from parlance.bot.flows import BUILT_IN_READ_BACK
from parlance.bot.responses import Response
from parlance.bot.step_validation import CONTEXT_NAMES
from parlance.bot.template_values import (
    Flag,
    Items,
    Labelled,
    Missing,
    MoneyRecord,
    Number,
    NumericText,
    comparable,
)
from parlance.bot.templates import TemplateError, as_condition, lone_path, render, variables
from parlance.dialogue import trail
from parlance.dialogue.compiled_bot import CompiledBot, literal
from parlance.dialogue.events import BotUttered, FaultFound, Source
from parlance.dialogue.responding import uttered
from parlance.dialogue.state import Choice
from parlance.dialogue.turn import Turn
from parlance.text.casing import capitalize, upper_first
from parlance.text.utterance import Json

_ORDERED = re.compile(r"((?!\d)\w+(?:\.\w+)+)\s*[<>]|[<>]=?\s*((?!\d)\w+(?:\.\w+)+)")


def conversation_names(turn: Turn) -> dict[str, object]:
    """What every template can use."""
    bot, customer, now = turn.bot, turn.context.customer, turn.local_now
    is_signed_in = customer is not None and customer.is_signed_in(now)
    return {
        "customer": {"id": customer.id if customer and is_signed_in else None, "signed_in": is_signed_in},
        "today": Labelled(bot.choice("date", day := now.date().isoformat()).label, day),
        "now": {"hour": now.hour, "minute": now.minute, "weekday": now.isoweekday()},
        "previous_intent": turn.state.topic,
        **{name: _shown(bot, value) for name, value in turn.conversation_variables.items()},
    }


def task_names(turn: Turn, **more: Json) -> dict[str, object]:
    """What the open task's templates can use. A name that no step has given a value yet is nil."""
    bot, task, slots = turn.bot, turn.task, turn.task_definition.slots
    return {
        **dict.fromkeys((*bot.variable_names[task.name], *slots)),
        **conversation_names(turn),
        "previous_intent": task.after,
        "may_offer": turn.may_offer,
        **dict.fromkeys(slots.keys() & CONTEXT_NAMES),
        **{name: _shown(bot, value) for name, value in (trail.variables(task) | more).items()},
        **{name: slot_value(slots[name], choice) for name, choice in trail.in_scope(task).items()},
    }


def holds(turn: Turn, condition: str, names: Mapping[str, object]) -> bool:
    """Raises `TemplateError` if it orders a null, as Liquid would say false, and no limit hold."""
    for path in filter(None, chain.from_iterable(_ORDERED.findall(condition))):
        owner, _, field = path.rpartition(".")
        found: Json = names
        for key in owner.split("."):
            found = found.get(key) if isinstance(found, Mapping) else None
        is_guarded = len(re.findall(rf"\b{re.escape(path)}\b", condition)) > len(_ORDERED.findall(condition))
        if isinstance(found, Mapping) and found.get(field, ...) is None and not is_guarded:
            raise TemplateError(f"the condition compares {path}, which is null")
    return bool(render(as_condition(condition), names, turn.bot.language.code))


def in_task(turn: Turn, response: Response, wording: str, source: Source = "task") -> BotUttered:
    """Fill one of the open task's responses. Raises `TemplateError`."""
    is_template = response.is_rich or "{" in "".join(
        (wording, *response.buttons, *response.payloads.values())
    )
    return uttered(
        response, wording, source, task_names(turn) if is_template else None, turn.bot.language.code
    )


def evaluate(turn: Turn, source: str) -> Choice | None:
    """Return a template's value. One that is just `{{ name.field }}` keeps its type. Nothing is None."""
    bot, task = turn.bot, turn.task
    path, slots = lone_path(source), trail.in_scope(task)
    if len(path) == 1 and path[0] in slots:
        return slots[path[0]]
    value: Json = turn.conversation_variables | trail.variables(task) | {n: c.value for n, c in slots.items()}
    for key in path:
        value = value.get(key, ...) if isinstance(value, dict) else ...
    if not path or value is ...:
        value = literal(render(source, task_names(turn), bot.language.code))
    return None if value is None else as_choice(bot, value)


def as_choice(bot: CompiledBot, value: Json) -> Choice:
    """Label a value that no customer typed."""
    match value:
        case bool():
            return bot.choice("boolean", value)
        case list():
            return Choice.of_many([as_choice(bot, each) for each in value])
        case dict() if _amount_of(value) is not None:
            return bot.choice("money", {"amount": str(value["amount"]), "currency": value["currency"]})
        case dict():
            return Choice(value, ", ".join(as_choice(bot, each).label for each in value.values()))
    return (
        bot.choice("date", value) if isinstance(value, str) and _is_date(value) else Choice(value, str(value))
    )


def read_back(turn: Turn, template: str, given: Mapping[str, Choice]) -> str:
    """Word the request for consent. Any of the action's values that the template leaves out is listed first.

    Raises `TemplateError` only if the customer would miss more than those values, such as a quoted fee.
    """
    bot, text, used = turn.bot, "", frozenset[str]()
    if template != BUILT_IN_READ_BACK:
        try:
            names = {name: _with_missing(value) for name, value in task_names(turn).items()}
            text, used = render(template, names, bot.language.code), variables(template)
        except TemplateError as error:
            if not variables(template) <= turn.task_definition.slots.keys():
                raise
            report(turn, error)
    text = text or f"{turn.title}. {bot.responses.go_ahead}"
    # Of two values that look alike, the text shows the one that the template names.
    taken = {choice.label for name, choice in given.items() if name in used}
    unshown = [
        f"{capitalize(name.replace('_', ' '), bot.language)}: {choice.label}"
        for name, choice in given.items()
        if not (name in used if isinstance(choice.value, bool) else _is_shown(choice, text))
        or (name not in used and choice.label in taken and name in turn.task_definition.slots)
    ]
    return "\n".join([*unshown, upper_first(text, bot.language)])


def report(turn: Turn, error: TemplateError) -> None:
    turn.events.append(FaultFound(f"In the task {turn.task.name}, {error}."))


def slot_value(slot: Slot, choice: Choice) -> object:
    """A slot prints as its label, and compares as its value."""
    if isinstance(choice.value, bool):
        return Flag(choice.label, choice.value)
    if choice.members:
        return Items([slot_value(slot, each) for each in choice.members], choice.label)
    if (amount := _amount_of(choice.value)) is not None:
        return NumericText(Number(amount, choice.label, choice.value["currency"]))
    if slot.type in ("number", "percent", "ordinal", "money"):
        # "007" is a fair way to type a number, so unlike in a result it is not taken for a code.
        return comparable(re.sub(r"^0+(?=[0-9])", "", str(choice.value)), choice.label)
    if isinstance(choice.value, str) and choice.value != choice.label:
        return Labelled(choice.label, choice.value)
    return comparable(choice.label, choice.label)


def _with_missing(value: object) -> object:
    if type(value) is not dict:
        return value
    return {key: Missing() if each is None else _with_missing(each) for key, each in value.items()}


def _is_shown(choice: Choice, text: str) -> bool:
    if re.search(rf"(?<![\w.,]){re.escape(choice.label)}(?!\w|[.,]\d)", text, re.IGNORECASE):
        return True
    labels = [each.label for each in choice.members]
    return 0 < len(set(labels)) == len(labels) and all(_is_shown(each, text) for each in choice.members)


def _shown(bot: CompiledBot, value: Json) -> Json:
    """Give money and dates their wording, and let numbers compare. A connector sends decimals as text."""
    if isinstance(value, list):
        return [_shown(bot, item) for item in value]
    if isinstance(value, dict):
        fields = {key: _shown(bot, item) for key, item in value.items()}
        if (amount := _amount_of(value)) is None:
            return fields
        money = Number(amount, as_choice(bot, value).label, value["currency"])
        return NumericText(money) if len(fields) == 2 else MoneyRecord(fields, money)
    if isinstance(value, str):
        return (
            Labelled(bot.choice("date", value).label, value) if _is_date(value) else comparable(value, value)
        )
    return value


def _amount_of(value: Json) -> Decimal | None:
    """Return the amount of a money object, or None for anything else."""
    match value:
        case {"amount": str() | int() | float() as written, "currency": str()}:
            with suppress(InvalidOperation):
                amount = Decimal(str(written))
                return amount if amount.is_finite() and abs(amount.adjusted()) < 30 else None
    return None


def _is_date(text: str) -> bool:
    try:
        return len(text) == 10 and date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False
