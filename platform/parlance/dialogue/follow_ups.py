"""Whether a message is about the task that has just ended."""

from parlance.dialogue.compiled_bot import CompiledBot
from parlance.dialogue.state import OpenTask
from parlance.interpreter.slots.extraction import SlotExtraction, extract_slots
from parlance.text.parse import Parse


def reopens(bot: CompiledBot, name: str, parse: Parse, extraction: SlotExtraction) -> bool:
    """Take "and in savings?" after a balance, or "make it 53" after a no, as that task again."""
    return _varies(bot, name, parse, extraction) or _wants_it_after_all(bot, name, parse)


def corrects_too_late(bot: CompiledBot, name: str, parse: Parse) -> bool:
    """After a receipt, "oops, I meant 50" is neither small talk nor a second payment."""
    has = bot.phrases.has
    if name not in bot.tasks or has("addition", parse.text):
        return False
    if has("reversal", parse.text) and not parse.values:
        return True
    return has("correction", parse.text) and extract_slots(bot, OpenTask(name, ""), parse, {}).is_bare


def _varies(bot: CompiledBot, name: str, parse: Parse, extraction: SlotExtraction) -> bool:
    phrases = bot.phrases
    if extraction.arithmetic and parse.intent in (None, name):
        return True  # As a new request, "send 10 more" would be for 10.
    if not extraction.is_bare:
        return False
    if phrases.has("follow_up", parse.text) or phrases.has("correction", parse.text):
        return True
    # Fillers include verbs, and "send money to Alice" is a request of its own.
    words = [word for word in phrases.words(parse.text) if word in phrases.fillers and len(word) > 2]
    titles = phrases.words(f"{bot.title(name)} {bot.title(parse.intent or '')}")
    return not any(title.startswith(word) for word in words for title in titles)


def _wants_it_after_all(bot: CompiledBot, name: str, parse: Parse) -> bool:
    """After a no, "sorry, send it" brings the read-back again. A mere yes does not."""
    act = bot.phrases.act(parse.text, bot.title(name), bot.tasks[name].confirm or "")
    return act in ("yes", "hedge") and bot.phrases.act(parse.text) is None
