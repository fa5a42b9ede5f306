"""Picking one of a question's options: by its button, its place in the list, or a yes."""

from parlance.dialogue.compiled_bot import CompiledBot
from parlance.dialogue.message import Message
from parlance.dialogue.state import Choice, Question
from parlance.interpreter.slots.mentions import other_words
from parlance.text.languages.wording import Act
from parlance.text.utterance import Utterance


def picked(bot: CompiledBot, message: Message, act: Act | None, question: Question) -> Choice | None:
    phrases, options = bot.phrases, question.options
    typed = phrases.plain(message.text).strip()
    if exact := [option for option in options if phrases.plain(option.label) == typed]:
        return exact[0]
    if act == "yes" and question.kind == "doubt" and len(options) == 1:
        return options[0]
    if act in ("yes", "no"):  # For a slot whose values are yes and no.
        return next((option for option in options if phrases.act(option.label) == act), None)
    utterance = message.utterance
    if (place := place_named(bot, utterance)) is not None:
        # Among amounts, "2" may be the second or two: neither is guessed.
        by_number = utterance.values[0].type == "number"
        if by_number and any(character.isdigit() for option in options for character in option.label):
            return None
        return options[place - 1] if place <= len(options) else None
    rest = other_words(bot, utterance, [])
    return options[-1] if len(rest) == 1 and not utterance.values and phrases.has("last", rest[0]) else None


def place_named(bot: CompiledBot, utterance: Utterance) -> int | None:
    """Read "the second one" or "number 2", when the message says nothing else."""
    if len(utterance.values) != 1 or other_words(bot, utterance, utterance.values):
        return None
    [value] = utterance.values
    is_place = value.type in ("ordinal", "number") and value.value in map(str, range(1, 11))
    rejected = bot.phrases.marks("rejected", utterance.typed, value.start, value.end)
    return (
        int(value.value)
        if is_place and not rejected and not bot.phrases.has("correction", utterance.typed)
        else None
    )
