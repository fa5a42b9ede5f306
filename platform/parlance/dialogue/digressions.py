"""Tells a message for the open task from one that leaves it, or adds a request to it."""

from parlance.dialogue import requests
from parlance.dialogue.mentions import other_words
from parlance.dialogue.slot_extraction import SlotExtraction
from parlance.dialogue.splitting import SURE
from parlance.dialogue.turn import Turn
from parlance.text.parse import Parse

FEW_WORDS = 2


def is_other_request(turn: Turn, parse: Parse, hearing: SlotExtraction) -> bool:
    """Tell "what's in savings?" from "take it out of savings", which a classifier may not."""
    name = turn.task.name
    if parse.intent is None or parse.intent == name or not turn.script.answers(parse.intent):
        return False
    if requests.asks_for_later(turn, parse.utterance) and not other_words(
        turn.script, parse.utterance, parse.values
    ):
        return False  # "Send it tomorrow".
    slot = turn.task_definition.slots.get(turn.task.awaiting)
    takes_any_text = slot is not None and slot.type == "text" and not slot.choices
    if not (hearing.offers or hearing.withdrawn or takes_any_text):
        return len(hearing.other_words) > 1 or _one_word_will_do(turn, parse, hearing, parse.intent)
    unknown = [offer.text for offer in hearing.offers.values() if not offer.readings]
    words = [*hearing.other_words, *turn.script.phrases.words(" ".join(unknown))]
    return parse.confidence >= SURE and (
        turn.script.points_to(words, parse.intent, name) or _fills_another_task(turn, parse, hearing)
    )


def adds_task_to_yes(turn: Turn, parse: Parse) -> bool:
    """As in "yes, and then block my card"."""
    phrases, text = turn.script.phrases, parse.text
    if parse.intent == turn.task.name or parse.intent not in turn.script.tasks or parse.confidence < SURE:
        return False
    clauses = [text[start:end] for start, end in phrases.clauses(text)]
    return len(clauses) > 1 and phrases.act(clauses[0]) == "yes" and not phrases.has("correction", text)


def adds_another(turn: Turn, parse: Parse, hearing: SlotExtraction) -> bool:
    """The open task stays as it is after "also send 20 to Alice", or "Alice too"."""
    phrases, slots = turn.script.phrases, turn.task_definition.slots
    if not (replaces(turn, hearing) and phrases.has("addition", parse.text)):
        return False
    names_another = any(slots[name].type != "money" for name in hearing.offers)
    return parse.intent == turn.task.name or (names_another and not phrases.has("correction", parse.text))


def replaces(turn: Turn, hearing: SlotExtraction) -> bool:
    held = turn.task.slots
    return any(name in held and (held[name],) != offer.readings for name, offer in hearing.offers.items())


def starts_with_act(turn: Turn, parse: Parse) -> bool:
    words = turn.script.phrases.words(parse.text)
    return bool(words) and turn.script.phrases.act(words[0]) in ("yes", "no", "hedge")


def _one_word_will_do(turn: Turn, parse: Parse, hearing: SlotExtraction, intent: str) -> bool:
    """A task is left for "balance", which is that intent's own word, but not for "go" or "same person"."""
    script, slot = turn.script, turn.task_definition.slots.get(turn.task.awaiting)
    if starts_with_act(turn, parse):
        return False
    if len(script.phrases.words(parse.text)) > FEW_WORDS:
        return True
    if slot and script.topics(turn.task.awaiting, slot) & script.phrases.topics(hearing.other_words):
        return False
    return parse.confidence >= SURE and any(script.uses(intent, word) for word in hearing.other_words)


def _fills_another_task(turn: Turn, parse: Parse, hearing: SlotExtraction) -> bool:
    """A balance takes the account from "send 500 to Sam from checking", and has no use for the rest."""
    unused = set(hearing.other_words)
    spare = [entity for entity in parse.entities if unused & set(turn.script.phrases.words(entity.text))]
    return parse.intent in turn.script.tasks and len(spare) > 1
