"""The answer to a question for a text slot, in which the tagger may find nothing or only a part."""

from parlance.dialogue.compiled_bot import CompiledBot
from parlance.dialogue.slot_extraction import SlotCandidate, SlotExtraction
from parlance.dialogue.state import Choice, OpenTask
from parlance.text.parse import Parse
from parlance.text.redaction import redact
from parlance.text.utterance import VALUE_TYPES, Utterance

LONGEST_NAME = 4  # Words.
OPENING = 4  # The words in which a correction announces itself.


def is_note(script: CompiledBot, task: OpenTask, name: str | None) -> bool:
    """Names are labelled in examples, and come with words around them. A note is the whole message."""
    slot = script.tasks[task.name].slots.get(name or "")
    return (
        slot is not None
        and slot.type == "text"
        and not slot.choices
        and (task.name, name) not in script.roles
    )


def with_free_text(
    script: CompiledBot, task: OpenTask, parse: Parse, hearing: SlotExtraction, name: str
) -> SlotExtraction:
    text, tagged = parse.text.strip(), hearing.offers.get(name)
    for_others = bool(set(hearing.offers) - {name} or hearing.withdrawn)
    if is_note(script, task, name):
        if for_others and script.phrases.has("correction", " ".join(text.split()[:OPENING])):
            return hearing
    else:
        text = _name_in(script, parse.utterance)
        if not text:
            return hearing
        if for_others:
            if not _holds_listed_word(script, task, hearing, name, text, parse.text.strip(" .!")):
                return hearing
        elif tagged and (name in task.choices or tagged.text not in text or len(hearing.other_words) > 1):
            return hearing
    if redact(parse.text) != parse.text:
        return SlotExtraction({}, other_words=hearing.other_words)
    readings = () if name in task.choices else (Choice(text, text),)
    return SlotExtraction({name: SlotCandidate(text, readings)}, other_words=hearing.other_words)


def _holds_listed_word(
    script: CompiledBot, task: OpenTask, hearing: SlotExtraction, name: str, text: str, typed: str
) -> bool:
    """Tell the name "Water Works", or "Acme Savings", from "Sam, savings", which answers two questions."""
    slots, words = script.tasks[task.name].slots, text.split()
    others = {slot: offer.text for slot, offer in hearing.offers.items() if slot != name}
    if name in task.choices or hearing.withdrawn or not all(map(str.isalpha, words)):
        return False
    if any(slots[slot].type in VALUE_TYPES or listed not in text for slot, listed in others.items()):
        return False
    if not script.phrases.fillers.isdisjoint(script.phrases.words(text)):
        return False
    if any(
        script.phrases.role(typed, at := typed.find(listed), at + len(listed)) for listed in others.values()
    ):
        return False
    if text in others.values():  # With nothing beside it, only if the other slot has its answer already.
        return others.keys() <= task.slots.keys() and text == typed
    # Its last word may be a second answer: "sam savings".
    return all(word[0].isupper() for word in words) or not any(
        listed in words[-1] for listed in others.values()
    )


def _name_in(script: CompiledBot, utterance: Utterance) -> str:
    """Return the few words that are not fillers, or the capitalised ones among them: "Sam needs it"."""
    telling = [
        n
        for n, token in enumerate(utterance.tokens)
        if token.kind not in ("punctuation", "symbol", "suffix")
        if not script.phrases.fillers.issuperset(script.phrases.words(token.text))
    ]
    capitalised = [n for n in telling if utterance.quote(n, n)[0].isupper()]
    # Phones capitalise a first word, so "Mary jane" is one name.
    if capitalised and not (capitalised == [0] and len(telling) == len(utterance.tokens)):
        telling = capitalised
    fits = telling and telling[-1] - telling[0] < LONGEST_NAME
    return utterance.quote(telling[0], telling[-1]) if fits else ""
