"""Filling slots: the rules that a value must pass, defaults, and the next question."""

from dataclasses import replace
from decimal import Decimal
from zoneinfo import ZoneInfo

from babel.numbers import get_currency_precision

from parlance.bot.definition import Slot
from parlance.dialogue.compiled_bot import CompiledBot
from parlance.dialogue.events import FaultFound, SlotFilled
from parlance.dialogue.message import without_models
from parlance.dialogue.state import Choice, Question
from parlance.dialogue.turn import Turn
from parlance.interpreter.slots.extraction import SlotCandidate, SlotExtraction
from parlance.interpreter.slots.mentions import find_mentions, listed, memory_key
from parlance.text.redaction import redact

MOST_BUTTONS = 10
LONGEST_ECHO = 60


def fill(turn: Turn, extraction: SlotExtraction) -> bool:
    """Take what was heard into the open task, and say whether any of it was of use."""
    held = [name for name in extraction.withdrawn if name in turn.task.slots]
    for name in extraction.withdrawn:
        turn.task.slots.pop(name, None)
        turn.task.doubts[name] = ()
    if extraction.arithmetic:
        turn.say(turn.responses.no_arithmetic)
    for name, text in extraction.overlooked.items():
        _take(turn, name, SlotCandidate(text, (), gap="unread"))
    taken = [_take(turn, name, offer) for name, offer in extraction.candidates.items()]
    return any(taken) or bool(held)


def next_missing(turn: Turn) -> str | None:
    """Apply defaults and conditions in the slots' order, and return the first slot still to be asked for."""
    task = turn.task
    for name, slot in turn.task_definition.slots.items():
        if any(
            str(task.values.get(other)).casefold() != wanted.casefold() for other, wanted in slot.when.items()
        ):
            task.slots.pop(name, None)
        elif name in task.slots or name in task.skipped:
            continue
        elif name in task.doubts:
            return name
        elif slot.carry and _carry_over(turn, name, slot):
            continue
        elif slot.default is not None:
            if not _apply_default(turn, name, slot):
                return name
        elif slot.ask or not slot.optional:
            return name
    return None


def ask_for(turn: Turn, name: str) -> None:
    task, slot = turn.task, turn.task_definition.slots[name]
    options = task.doubts.get(name, ())[:MOST_BUTTONS]
    question = Question("doubt", options, name)
    if len(options) == 1:
        task.awaiting = name
        text = turn.responses.do_you_mean.format(option=options[0].label)
        turn.ask(question, text, [options[0].label, turn.responses.no])
        return
    if options:
        text = turn.responses.which.format(options=" / ".join(option.label for option in options))
    else:
        text = slot.ask or turn.responses.ask.format(slot=name.replace("_", " "))
        text = turn.vary(f"{task.name} > {name}", text, slot.variants)
        if slot.buttons and name not in task.choices:
            task.awaiting, turn.state.question = name, Question("slot", about=name)
            turn.offer(text, "task", slot, *[turn.responses.skip] * slot.optional)
            return
        question = Question("slot", options := _options(turn, name, slot), name)
    task.awaiting = name
    buttons = [option.label[:1].upper() + option.label[1:] for option in options]
    turn.ask(question, text, [*buttons, *[turn.responses.skip] * slot.optional])


def _options(turn: Turn, name: str, slot: Slot) -> tuple[Choice, ...]:
    if name in turn.task.choices:
        return turn.task.choices[name][:MOST_BUTTONS]
    entity = turn.bot.definition.entities.get(slot.type)
    if entity is None or len(entity.values) > MOST_BUTTONS:
        return ()
    return tuple(Choice(value, value) for value in entity.values)


def _take(turn: Turn, name: str, offer: SlotCandidate) -> bool:
    task, slot = turn.task, turn.task_definition.slots[name]
    if name in task.skipped:
        task.skipped.remove(name)
    if timely := tuple(choice for choice in offer.readings if not _wrong_tense(turn, slot, choice)):
        offer = replace(offer, readings=timely, unsure=offer.unsure or timely != offer.readings)
    if len(offer.readings) > 1 or (offer.unsure and offer.readings):
        repeated = task.doubts.get(name) == offer.readings
        task.slots.pop(name, None)
        task.doubts[name] = offer.readings
        return not repeated
    if offer.readings:
        problem = _wrong_tense(turn, slot, offer.readings[0]) or _problem(turn.bot, slot, offer.readings[0])
    elif offer.gap == "open_ended":
        problem = turn.responses.both_ends
    elif offer.gap:
        problem = turn.responses.unread.format(text=redact(offer.text)[:LONGEST_ECHO])
    elif slot.type == "date" and not slot.choices:
        problem = turn.responses.one_day
    else:
        problem = turn.responses.not_a_choice.format(text=redact(offer.text)[:LONGEST_ECHO])
    if problem:
        turn.say(problem)
        # A good value stays only if a read-back will show it, and the new one was understood and refused.
        if offer.gap or turn.task_definition.read_only:
            task.slots.pop(name, None)
        # No default stands in for what the customer meant.
        if name not in task.slots:
            task.doubts[name] = ()
        return False
    task.doubts.pop(name, None)
    _set(turn, name, offer.readings[0])
    # Secrets are kept no longer than their task, and someone else's account is not "that account".
    is_theirs = slot.type != "text" and turn.bot.roles.get((task.name, name)) == "target"
    if slot.type not in ("card", "iban", "tckn") and not is_theirs:
        turn.state.recent[memory_key(name, slot)] = offer.readings[0]
    return True


def _set(turn: Turn, name: str, choice: Choice) -> None:
    if (
        usual := turn.bot.synonyms.value(name, turn.task_definition.slots[name], choice.label)
    ) != choice.label:
        choice = Choice(usual, usual)
    turn.task.slots[name] = choice
    turn.events.append(SlotFilled(name, choice.value))


def _set_if_valid(turn: Turn, name: str, readings: tuple[Choice, ...]) -> bool:
    slot = turn.task_definition.slots[name]
    valid = len(readings) == 1 and not (
        _wrong_tense(turn, slot, readings[0]) or _problem(turn.bot, slot, readings[0])
    )
    if valid:
        _set(turn, name, readings[0])
    return valid


def _carry_over(turn: Turn, name: str, slot: Slot) -> bool:
    last = turn.state.recent.get(memory_key(name, slot))
    return last is not None and _set_if_valid(turn, name, listed(turn.bot, turn.task, name, last.value))


def _wrong_tense(turn: Turn, slot: Slot, choice: Choice) -> str | None:
    """Refuse what lies wholly on the wrong side of today. Today itself suits either tense."""
    if slot.tense is None or slot.type not in ("date", "period") or slot.choices:
        return None
    today = turn.message.now.astimezone(ZoneInfo(turn.bot.locale.time_zone)).date().isoformat()
    days = [choice.value] if slot.type == "date" else [choice.value["start"], choice.value["end"]]
    if slot.tense == "future" and days[-1] < today:
        return turn.responses.not_past.format(value=choice.label)
    if slot.tense == "past" and days[0] > today:
        return turn.responses.not_future.format(value=choice.label)
    return None


def _problem(bot: CompiledBot, slot: Slot, choice: Choice) -> str | None:
    responses, currency = bot.responses, bot.locale.currency
    if slot.type not in ("money", "number", "percent", "ordinal"):
        return None
    amount = Decimal(choice.value["amount"] if slot.type == "money" else choice.value)
    if slot.type == "money":
        # Limits are in the bot's currency, and nothing here knows a rate of exchange.
        if choice.value["currency"] != currency and (slot.min is not None or slot.max is not None):
            return responses.other_currency.format(currency=currency)
        if amount <= 0 and slot.min is None:
            return responses.not_positive
        if len(f"{amount:f}".partition(".")[2].rstrip("0")) > get_currency_precision(
            choice.value["currency"]
        ):
            return responses.too_precise

    def shown(limit: Decimal) -> str:
        value = {"amount": f"{limit:f}", "currency": currency} if slot.type == "money" else f"{limit:f}"
        return bot.choice(slot.type, value).label

    if slot.min is not None and amount < slot.min:
        return responses.too_low.format(limit=shown(slot.min))
    if slot.max is not None and amount > slot.max:
        return responses.too_high.format(limit=shown(slot.max))
    return None


def _apply_default(turn: Turn, name: str, slot: Slot) -> bool:
    bot, task, default = turn.bot, turn.task, slot.default or ""
    entity = bot.definition.entities.get(slot.type)
    if (slot.type == "text" and not slot.choices) or (entity and default in entity.values):
        readings = listed(bot, task, name, default)
    else:
        mentions = find_mentions(bot, task, without_models(turn.message.to_utterance(default)), {})
        readings = next((m.readings for m in mentions if m.slot == name), ())
    if _set_if_valid(turn, name, readings):
        return True
    if not slot.choices:  # A customer may well lack the default among their own choices.
        turn.events.append(FaultFound(f"The default of {task.name}.{name} is not one valid {slot.type}."))
    return False
