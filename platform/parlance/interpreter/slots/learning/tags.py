"""Stands in for a bot's own tagger, with its faults, so that the scorer learns how far to trust one."""

from collections.abc import Mapping, Sequence
from random import Random

from parlance.interpreter.slots.learning.messages import GoldSpan
from parlance.interpreter.slots.learning.schemas import Schema
from parlance.interpreter.slots.message import MessageTokens
from parlance.interpreter.slots.profiles import SlotProfile
from parlance.interpreter.slots.proposals import REFERRING
from parlance.text.parse import Entity

RECALL = 0.75
CONFUSED, CONFUSED_ALONE = 0.25, 0.7  # It has not seen the question, so a bare answer gets any alike slot.
CUT_SHORT = 0.2
# By kind of token: the forms of slot that it is wrongly tagged with, and how often.
SPURIOUS = {"word": (("text", "choices"), 0.01), "number": (("number", "money"), 0.3)}
SHORT, SPURIOUS_IF_SHORT = 3, 0.12  # With few tokens around it, any word may be taken for a name.


def simulated_tags(
    schema: Schema,
    profiles: Mapping[str, SlotProfile],
    message: MessageTokens,
    golds: Sequence[GoldSpan],
    random: Random,
) -> list[Entity]:
    types = {made.name: made.templates["type"] for made in schema.slots}
    labelled = [name for name, profile in profiles.items() if profile.is_labelled]
    # A value that two slots list may be given to either, though their types differ.
    values = {
        made.name: set(
            map(message.language.plain, (*made.values, *(c.label for c in schema.choices.get(made.name, ()))))
        )
        for made in schema.slots
    }
    spans: list[tuple[str, int, int]] = []
    for gold in (gold for gold in golds if gold.form not in REFERRING):
        is_text, places = types[gold.slot] == "text", message.places(gold.start, gold.end)
        alike = [name for name, type in types.items() if type == types[gold.slot]]
        text = message.language.plain(message.text[gold.start : gold.end])
        rivals = [name for name in labelled if name in alike or text in values[name]]
        # With no labelled example, it still gives a value to the only slot of its type.
        is_known = gold.slot in labelled or (len(alike) == 1 and not is_text)
        is_confused = random.random() < (
            CONFUSED_ALONE if len(message.tokens) < len(places) + 3 else CONFUSED
        )
        if not places or random.random() > RECALL or not (is_known or (rivals and is_confused)):
            continue
        name = random.choice(rivals) if rivals and is_confused else gold.slot
        if is_text and len(places) > 1 and random.random() < CUT_SHORT:
            places = random.choice((places[1:], places[:-1]))
            spans.append((name, message.tokens[places[0]].start, message.tokens[places[-1]].end))
        else:
            spans.append((name, gold.start, gold.end))
    for token in message.tokens:
        forms, rate = SPURIOUS.get(token.kind, ((), 0))
        rate = max(rate, SPURIOUS_IF_SHORT) if len(message.tokens) <= SHORT else rate
        rivals = [n for n in labelled if profiles[n].form in forms and profiles[n].kind != "note"]
        is_free = all(token.end <= start or end <= token.start for _, start, end in spans)
        if rivals and is_free and random.random() < rate:
            spans.append((random.choice(rivals), token.start, token.end))
    return [Entity(name, start, end, message.text[start:end], None) for name, start, end in spans]
