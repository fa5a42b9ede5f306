"""The answer to a question for a text slot, in which the tagger may find nothing or only a part."""

from parlance.dialogue.state import Choice, OpenTask
from parlance.interpreter.slots.extraction import SlotCandidate, SlotExtraction
from parlance.interpreter.slots.vocabulary import BotVocabulary
from parlance.text.parse import Parse
from parlance.text.redaction import redact
from parlance.text.utterance import VALUE_TYPES, Utterance

LONGEST_NAME = 4  # Words.
OPENING = 4  # The words in which a correction announces itself.


def is_note(bot: BotVocabulary, task: OpenTask, name: str | None) -> bool:
    """Names are labelled in examples, and come with words around them. A note is the whole message."""
    slot = bot.tasks[task.name].slots.get(name or "")
    return (
        slot is not None and slot.type == "text" and not slot.choices and (task.name, name) not in bot.roles
    )


def with_free_text(
    bot: BotVocabulary, task: OpenTask, parse: Parse, extraction: SlotExtraction, name: str
) -> SlotExtraction:
    text, tagged = parse.text.strip(), extraction.candidates.get(name)
    for_others = bool(set(extraction.candidates) - {name} or extraction.withdrawn)
    if is_note(bot, task, name):
        if for_others and bot.phrases.has("correction", " ".join(text.split()[:OPENING])):
            return extraction
    else:
        text = _name_in(bot, parse.utterance)
        if not text:
            return extraction
        if for_others:
            if not _holds_listed_word(bot, task, extraction, name, text, parse.text.strip(" .!")):
                return extraction
        elif tagged and (name in task.choices or tagged.text not in text or len(extraction.other_words) > 1):
            return extraction
    if redact(parse.text) != parse.text:
        return SlotExtraction({}, other_words=extraction.other_words)
    readings = () if name in task.choices else (Choice(text, text),)
    return SlotExtraction({name: SlotCandidate(text, readings)}, other_words=extraction.other_words)


def _holds_listed_word(
    bot: BotVocabulary, task: OpenTask, extraction: SlotExtraction, name: str, text: str, typed: str
) -> bool:
    """Tell the name "Water Works", or "Acme Savings", from "Sam, savings", which answers two questions."""
    slots, words = bot.tasks[task.name].slots, text.split()
    others = {slot: offer.text for slot, offer in extraction.candidates.items() if slot != name}
    if name in task.choices or extraction.withdrawn or not all(map(str.isalpha, words)):
        return False
    if any(slots[slot].type in VALUE_TYPES or listed not in text for slot, listed in others.items()):
        return False
    if not bot.phrases.fillers.isdisjoint(bot.phrases.words(text)):
        return False
    if any(bot.phrases.role(typed, at := typed.find(listed), at + len(listed)) for listed in others.values()):
        return False
    if text in others.values():  # With nothing beside it, only if the other slot has its answer already.
        return others.keys() <= task.slots.keys() and text == typed
    # Its last word may be a second answer: "sam savings".
    return all(word[0].isupper() for word in words) or not any(
        listed in words[-1] for listed in others.values()
    )


def _name_in(bot: BotVocabulary, utterance: Utterance) -> str:
    """Return the few words that are not fillers, or the capitalised ones among them: "Sam needs it"."""
    telling = [
        n
        for n, token in enumerate(utterance.tokens)
        if token.kind not in ("punctuation", "symbol", "suffix")
        if not bot.phrases.fillers.issuperset(bot.phrases.words(token.text))
    ]
    capitalised = [n for n in telling if utterance.quote(n, n)[0].isupper()]
    # Phones capitalise a first word, so "Mary jane" is one name.
    if capitalised and not (capitalised == [0] and len(telling) == len(utterance.tokens)):
        telling = capitalised
    fits = telling and telling[-1] - telling[0] < LONGEST_NAME
    return utterance.quote(telling[0], telling[-1]) if fits else ""
