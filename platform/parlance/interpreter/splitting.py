"""Finds the separate requests in one message."""

from dataclasses import replace
from itertools import pairwise

from parlance.dialogue.state import OpenTask
from parlance.interpreter.message import CustomerMessage
from parlance.interpreter.scenes import OPEN
from parlance.interpreter.slots.extraction import SlotExtraction
from parlance.interpreter.slots.mentions import other_words
from parlance.text.parse import Parse

MOST_CLAUSES = 6  # A longer message is a story, and is understood as a whole.
SURE = 0.7
REPEATED_SLOTS = 2  # A clause that gives this many of the slots again is a request of its own.


def split_requests(message: CustomerMessage, parse: Parse) -> list[Parse]:
    """Return a parse for each request: the message's own, unless it clearly holds several."""
    text = parse.text
    # "Two hundred and fifty" and "between May and June" are one value.
    edges = [
        a for a, _ in message.phrases.clauses(text) if not any(v.start < a < v.end for v in parse.values)
    ]
    if not 2 <= len(edges) <= MOST_CLAUSES:
        return [parse]
    found: dict[int, Parse] = {}  # By where they start.
    for start, end in pairwise([*edges, len(text)]):
        if parse.intent and not found and start == edges[-1]:
            break  # There cannot be two requests now, so the models are spared this clause.
        last = next(reversed(found.values()), None)
        if request := _request_in(message, _trimmed(message, text[start:end]), last):
            found[start] = request
    if not found or (len(found) == 1 and parse.intent):
        return [parse]
    if len(found) == 1:
        # Small talk can push a request out of scope: "Sounds good. How much do I have?"
        [(start, only)] = found.items()
        rest = message.parse_of(text[start:].strip())
        return [rest if rest.intent == only.intent else only]
    spans = pairwise([0, *list(found)[1:], len(text)])
    wholes = (message.parse_of(_trimmed(message, text[start:end])) for start, end in spans)
    return [
        replace(whole, intent=clause.intent) for whole, clause in zip(wholes, found.values(), strict=True)
    ]


def _trimmed(message: CustomerMessage, text: str) -> str:
    """Drop the conjunction that joined the text to what followed."""
    clauses = message.phrases.clauses(text)
    return text[: clauses[-1][1]].strip() if clauses else text


def _request_in(message: CustomerMessage, text: str, last: Parse | None) -> Parse | None:
    """Parse a clause if it is a new request, and not a reason, a detail or a correction of the `last`."""
    bot, vocabulary = message.bot, message.models.slots.vocabulary
    act = message.act_of(text, OPEN).act
    if act not in ("request", "follow_up", "amend"):
        return None
    clause = message.parse_of(text)
    intent = clause.intent
    if last is not None and last.intent in bot.tasks:
        before, now = _extract(message, last.intent, last), _extract(message, last.intent, clause)
        # "40 to Sam and Alice 50" gives the same slots again; "no, 50" only corrects one.
        repeated = len(before.candidates.keys() & now.candidates.keys())
        is_alike = intent == last.intent or not now.other_words
        needed = min(REPEATED_SLOTS, len(bot.tasks[last.intent].slots))
        if is_alike and repeated >= needed > 0:
            return None if message.phrases.has("correction", text) else replace(clause, intent=last.intent)
        if intent and not vocabulary.points_to(now.other_words, intent, last.intent):
            return None
    if act != "request" or intent is None or clause.confidence * clause.scope_score < SURE:
        return None
    if last is not None and intent == last.intent:
        return None
    # A word of greeting or thanks before a request needs no answer of its own.
    return clause if intent in bot.tasks or len(other_words(vocabulary, clause.utterance, [])) > 1 else None


def _extract(message: CustomerMessage, task: str, parse: Parse) -> SlotExtraction:
    return message.models.slots.extract(OpenTask(task, ""), parse, message.now, {})
