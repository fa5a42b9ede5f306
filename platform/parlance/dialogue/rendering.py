"""A task's values, and the back end's results, as the customer reads them."""

import re
from contextlib import suppress
from datetime import date
from decimal import Decimal, InvalidOperation

from parlance.bot.definition import Slot, Task
from parlance.bot.template_values import MoneyRecord, Number, NumericText, comparable
from parlance.bot.templates import TemplateError, render
from parlance.dialogue.compiled_bot import CompiledBot
from parlance.dialogue.events import Event, FaultFound
from parlance.dialogue.state import Choice, OpenTask
from parlance.text.casing import capitalize, upper_first
from parlance.text.utterance import Json


def is_read_back(task: Task) -> bool:
    return bool((task.action and not task.read_only) or task.confirm)


def read_back(bot: CompiledBot, task: OpenTask, events: list[Event]) -> str:
    """Word the request for consent. Any value that the template leaves out is listed before it."""
    template = bot.tasks[task.name].confirm
    text = _render(bot, task, template, {}, events) if template else None
    text = text or f"{bot.title(task.name)}. {bot.responses.go_ahead}"
    unshown = [
        f"{capitalize(name.replace('_', ' '), bot.language)}: {choice.label}"
        for name, choice in task.slots.items()
        if not re.search(rf"(?<![\w.,]){re.escape(choice.label)}(?!\w|[.,]\d)", text, re.IGNORECASE)
    ]
    return "\n".join([*unshown, upper_first(text, bot.language)])


def result_reply(
    bot: CompiledBot, task: OpenTask, template: str, result: Json, events: list[Event]
) -> str | None:
    """Word the task's reply, or None if the result lacks what the template needs."""
    return _render(bot, task, template, {"result": _result_value(bot, result)}, events)


def _render(
    bot: CompiledBot, task: OpenTask, template: str, more: dict[str, Json], events: list[Event]
) -> str | None:
    slots = bot.tasks[task.name].slots
    values = {name: _slot_value(slots[name], choice) for name, choice in task.slots.items()}
    try:
        return render(template, {**dict.fromkeys(slots), **values, **more}, bot.language.code)
    except TemplateError as error:
        events.append(FaultFound(f"In the task {task.name}, {error}."))
        return None


def _slot_value(slot: Slot, choice: Choice) -> str:
    """A slot prints as its label. One that holds money or a number compares as that."""
    if (amount := _amount_of(choice.value)) is not None:
        return NumericText(Number(amount, choice.label, choice.value["currency"]))
    if slot.type in ("number", "percent", "ordinal", "money"):
        # "007" is a fair way to type a number, so unlike in a result it is not taken for a code.
        return comparable(re.sub(r"^0+(?=[0-9])", "", str(choice.value)), choice.label)
    return comparable(choice.label, choice.label)


def _result_value(bot: CompiledBot, value: Json) -> Json:
    """Give money and dates their wording, and let numbers compare. A connector sends decimals as text."""
    if isinstance(value, list):
        return [_result_value(bot, item) for item in value]
    if isinstance(value, dict):
        fields = {key: _result_value(bot, item) for key, item in value.items()}
        if (amount := _amount_of(value)) is None:
            return fields
        label = bot.choice("money", {"amount": str(amount), "currency": value["currency"]}).label
        money = Number(amount, label, value["currency"])
        return NumericText(money) if len(fields) == 2 else MoneyRecord(fields, money)
    if isinstance(value, str):
        return bot.choice("date", value).label if _is_date(value) else comparable(value, value)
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
