"""Sets aside what only looks like a slot's value, and marks what needs a second look."""

from bisect import bisect_left
from dataclasses import replace
from itertools import pairwise

from parlance.dialogue.state import OpenTask
from parlance.interpreter.slots.mentions import Mention
from parlance.interpreter.slots.vocabulary import BotVocabulary
from parlance.text.redaction import redact
from parlance.text.utterance import Token, Utterance

SHORT_NAME = 4  # With a suffix, a name this short is often another name: Sam and Sami.


def screen(
    bot: BotVocabulary, task: OpenTask, utterance: Utterance, mentions: list[Mention]
) -> list[Mention]:
    text, slots, phrases = utterance.typed, bot.tasks[task.name].slots, bot.phrases
    masked, starts = redact(text), [token.start for token in utterance.tokens]
    mentioned = {at for mention in mentions for at in range(mention.start, mention.end)}
    listed = {at for mention in mentions if mention.known for at in range(mention.start, mention.end)}

    def is_stranger(token: Token, accounted_for: set[int]) -> bool:
        """A word that is no filler, no value, and not in the task's examples."""
        if token.kind != "word" or token.start in accounted_for:
            return False
        return not all(w in phrases.fillers or bot.uses(task.name, w) for w in phrases.words(token.text))

    kept = []
    for mention in mentions:
        type, start, end = slots[mention.slot].type, mention.start, mention.end
        first, after = bisect_left(starts, start), bisect_left(starts, end)
        before, following = utterance.tokens[max(first - 1, 0) : first], utterance.tokens[after : after + 1]
        if type in ("money", "text") and masked[start:end] != text[start:end]:
            continue  # A security code is no amount, and a card number no name.
        if type == "money" and mention.weak:
            counts_things = any(is_stranger(token, mentioned) for token in following)
            if phrases.marks("measure", text, start, end):
                continue
            if counts_things and (mention.slot in task.slots or not mention.tagged):
                mention = replace(mention, unsure=True)
        if type == "text" and mention.known and mention.readings:
            neighbours = (*before, *following) if mention.weak else following
            unsure = (
                any(is_stranger(token, listed) for token in neighbours)  # "Sam Smith" is not Sam,
                or phrases.marks("relative", text, start, end)  # and nor is "Sam's brother".
                or (text[end : end + 1].isalpha() and end - start <= SHORT_NAME)
            )
            mention = replace(mention, unsure=unsure)
        kept.append(mention)
    return kept


def alternatives(
    bot: BotVocabulary, text: str, mentions: list[Mention]
) -> dict[tuple[str, int], list[Mention]]:
    """Group the values of "from checking or savings", by each one's slot and start. None may be dropped."""
    groups: dict[tuple[str, int], list[Mention]] = {}
    for one, other in pairwise(sorted(mentions, key=lambda mention: (mention.slot, mention.start))):
        if one.slot == other.slot and bot.phrases.joins_alternatives(text[one.end : other.start]):
            group = groups.setdefault((one.slot, one.start), [_in_doubt(one)])
            group.append(_in_doubt(other))
            groups[other.slot, other.start] = group
    return groups


def _in_doubt(mention: Mention) -> Mention:
    return replace(mention, tagged=True, weak=False, unsure=True)
