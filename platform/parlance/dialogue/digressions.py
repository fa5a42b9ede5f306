"""Tells a message for the open task from one that leaves it, or adds a request to it."""

from parlance.dialogue import requests
from parlance.dialogue.splitting import SURE
from parlance.dialogue.turn import Turn
from parlance.interpreter.slots.extraction import SlotExtraction
from parlance.interpreter.slots.mentions import other_words
from parlance.text.parse import Parse

FEW_WORDS = 2


def is_other_request(turn: Turn, parse: Parse, extraction: SlotExtraction) -> bool:
    """Tell "what's in savings?" from "take it out of savings", which a classifier may not."""
    name = turn.task.name
    if parse.intent is None or parse.intent == name or not turn.bot.answers(parse.intent):
        return False
    if requests.asks_for_later(turn, parse.utterance) and not other_words(
        turn.bot, parse.utterance, parse.values
    ):
        return False  # "Send it tomorrow".
    slot = turn.task_definition.slots.get(turn.task.awaiting)
    takes_any_text = slot is not None and slot.type == "text" and not slot.choices
    if not (extraction.candidates or extraction.withdrawn or takes_any_text):
        return len(extraction.other_words) > 1 or _one_word_will_do(turn, parse, extraction, parse.intent)
    unknown = [offer.text for offer in extraction.candidates.values() if not offer.readings]
    words = [*extraction.other_words, *turn.bot.phrases.words(" ".join(unknown))]
    return parse.confidence >= SURE and (
        turn.bot.points_to(words, parse.intent, name) or _fills_another_task(turn, parse, extraction)
    )


def adds_task_to_yes(turn: Turn, parse: Parse) -> bool:
    """As in "yes, and then block my card"."""
    phrases, text = turn.bot.phrases, parse.text
    if parse.intent == turn.task.name or parse.intent not in turn.bot.tasks or parse.confidence < SURE:
        return False
    clauses = [text[start:end] for start, end in phrases.clauses(text)]
    return len(clauses) > 1 and phrases.act(clauses[0]) == "yes" and not phrases.has("correction", text)


def adds_another(turn: Turn, parse: Parse, extraction: SlotExtraction) -> bool:
    """The open task stays as it is after "also send 20 to Alice", or "Alice too"."""
    phrases, slots = turn.bot.phrases, turn.task_definition.slots
    if not (replaces(turn, extraction) and phrases.has("addition", parse.text)):
        return False
    names_another = any(slots[name].type != "money" for name in extraction.candidates)
    return parse.intent == turn.task.name or (names_another and not phrases.has("correction", parse.text))


def replaces(turn: Turn, extraction: SlotExtraction) -> bool:
    held = turn.task.slots
    return any(
        name in held and (held[name],) != offer.readings for name, offer in extraction.candidates.items()
    )


def starts_with_act(turn: Turn, parse: Parse) -> bool:
    words = turn.bot.phrases.words(parse.text)
    return bool(words) and turn.bot.phrases.act(words[0]) in ("yes", "no", "hedge")


def _one_word_will_do(turn: Turn, parse: Parse, extraction: SlotExtraction, intent: str) -> bool:
    """A task is left for "balance", which is that intent's own word, but not for "go" or "same person"."""
    bot, slot = turn.bot, turn.task_definition.slots.get(turn.task.awaiting)
    if starts_with_act(turn, parse):
        return False
    if len(bot.phrases.words(parse.text)) > FEW_WORDS:
        return True
    if slot and bot.topics(turn.task.awaiting, slot) & bot.phrases.topics(extraction.other_words):
        return False
    return parse.confidence >= SURE and any(bot.uses(intent, word) for word in extraction.other_words)


def _fills_another_task(turn: Turn, parse: Parse, extraction: SlotExtraction) -> bool:
    """A balance takes the account from "send 500 to Sam from checking", and has no use for the rest."""
    unused = set(extraction.other_words)
    spare = [entity for entity in parse.entities if unused & set(turn.bot.phrases.words(entity.text))]
    return parse.intent in turn.bot.tasks and len(spare) > 1
