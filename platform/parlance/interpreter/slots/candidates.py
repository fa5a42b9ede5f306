"""Turns the labelled spans of a message into what each slot gets."""

from collections import defaultdict
from collections.abc import Sequence

from parlance.interpreter.slots.assignment import Assignment
from parlance.interpreter.slots.extraction import SlotCandidate, SlotExtraction
from parlance.interpreter.slots.mentions import other_words
from parlance.interpreter.slots.overlooked import overlooked
from parlance.interpreter.slots.proposals import REFERRING, Proposals, SlotContext

SECOND_NAME = 0.9  # A slot's second unlisted name needs this probability to be offered beside the first.


def to_extraction(
    context: SlotContext, proposals: Proposals, assigned: Sequence[Assignment]
) -> SlotExtraction:
    bot, task, utterance = context.bot, context.task, context.message.utterance
    in_sums = [found.mention.slot for found in assigned if found.label == "arithmetic"]
    withdrawn = list(in_sums)
    by_slot: dict[str, list[Assignment]] = defaultdict(list)
    for found in assigned:
        mention = found.mention
        if found.label == "rejected":
            withdrawn += _holders(context, proposals, found) or [mention.slot]
            if mention.source not in REFERRING:  # "25, no, not 25" takes back what came before.
                by_slot[mention.slot] = [
                    other for other in by_slot[mention.slot] if other.mention.readings != mention.readings
                ]
        elif mention.slot not in in_sums and (mention.readings or mention.source not in REFERRING):
            by_slot[mention.slot].append(found)
    gives_values = any(found.label == "value" for found in assigned)
    candidates = _times(context, assigned) | {
        name: candidate
        for name in context.profiles
        if by_slot[name] and (candidate := _candidate(context, name, by_slot[name], gives_values))
    }
    taken = [found.mention for found in assigned]
    used = [mention for mention in taken if mention.source not in REFERRING or mention.slot in candidates]
    missed = overlooked(bot, task, utterance, used)
    candidates = {name: candidate for name, candidate in candidates.items() if name not in missed}
    asked_again = tuple(name for name in dict.fromkeys(withdrawn) if name not in candidates)
    return SlotExtraction(
        candidates, asked_again, tuple(other_words(bot, utterance, taken)), bool(in_sums), missed
    )


def _holders(context: SlotContext, proposals: Proposals, rejected: Assignment) -> list[str]:
    """Return the slots that hold the rejected value, unless the scorer's own choice does."""
    mention, held = rejected.mention, context.task.slots
    if mention.source in REFERRING or held.get(mention.slot) in mention.readings:
        return []
    rivals = (m for m in proposals.mentions if (m.start, m.end) == (mention.start, mention.end))
    return [m.slot for m in rivals if held.get(m.slot) in m.readings]


def _times(context: SlotContext, assigned: Sequence[Assignment]) -> dict[str, SlotCandidate]:
    """A day that has its own time ("in two hours") also fills the task's only time slot."""
    names = [name for name, profile in context.profiles.items() if profile.form == "time"]
    days = {found.mention.start for found in assigned if found.label == "value"}
    return {
        name: SlotCandidate(value.text, readings)
        for name in names
        for value in context.message.utterance.values
        if len(names) == 1 and value.time and value.start in days
        if (readings := context.bot.listed(context.task, name, value.time))
    }


def _candidate(
    context: SlotContext, name: str, found: list[Assignment], gives_values: bool
) -> SlotCandidate | None:
    text, held = context.message.text, context.task.slots.get(name)
    if broken := next((each.mention for each in found if each.mention.gap), None):
        return SlotCandidate(text[broken.start : broken.end], (), gap=broken.gap)
    found = [each for each in found if each.mention.source not in REFERRING] or found
    values = [each for each in found if each.label == "value"]
    if context.profiles[name].form != "money":  # Of two amounts neither is dropped: the customer is asked.
        if gives_values and held and not values:
            return None  # A remark beside a correction: "make it 8, as I land on Friday".
        found = values or found
        best = max(found, key=lambda each: each.share)
        found = [e for e in found if e is best or e.mention.source != "name" or e.share >= SECOND_NAME]
    found = [each for each in found if each.mention.readings] or found
    choices = [choice for each in found for choice in each.mention.readings]
    if not (choices or values):
        return None
    if held and not values:
        choices.insert(0, held)
    readings = tuple({choice.label: choice for choice in choices}.values())
    unsure = readings != (held,) and (not values or any(each.unsure for each in found))
    return SlotCandidate(text[found[0].mention.start : found[0].mention.end], readings, unsure)
