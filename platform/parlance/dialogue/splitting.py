"""Finds the separate requests in one message."""

from itertools import pairwise

from parlance.dialogue.compiled_bot import CompiledBot
from parlance.dialogue.state import OpenTask
from parlance.dialogue.turn import Turn
from parlance.interpreter.slots.extraction import extract_slots
from parlance.interpreter.slots.mentions import other_words
from parlance.text.parse import Parse

MOST_CLAUSES = 6  # A longer message is a story, and is understood as a whole.
SURE = 0.7


def split_requests(turn: Turn, parse: Parse) -> list[Parse]:
    """Return a parse for each request: the message's own, unless it clearly holds several."""
    text = parse.text
    clauses = [
        (start, end)
        for start, end in turn.bot.phrases.clauses(text)
        # "Two hundred and fifty" and "between May and June" are one value.
        if not any(value.start < start < value.end for value in parse.values)
    ]
    if not 2 <= len(clauses) <= MOST_CLAUSES:
        return [parse]
    edges = [start for start, _ in clauses] + [len(text)]
    starts: list[int] = []
    last: Parse | None = None
    pieces = {start: _trimmed(turn, text[start:end]) for start, end in pairwise(edges)}
    asking = [start for start, piece in pieces.items() if not turn.bot.phrases.act(piece)]
    for start in asking:
        if parse.intent and not starts and start == asking[-1]:
            break  # There cannot be two requests now, so the models are spared this clause.
        clause = turn.message.understand(pieces[start])
        if _is_another_request(turn, clause, last):
            starts.append(start)
            last = clause
    if last is None or (len(starts) == 1 and parse.intent):
        return [parse]
    if len(starts) == 1:
        # Small talk can push a request out of scope: "Sounds good. How much do I have?"
        rest = turn.message.understand(text[starts[0] :].strip())
        return [rest if rest.intent == last.intent else last]
    starts[0] = 0
    ends = [*starts[1:], len(text)]
    requests = [turn.message.understand(_trimmed(turn, text[a:b])) for a, b in zip(starts, ends, strict=True)]
    return requests if all(request.intent for request in requests) else [parse]


def may_only_report(bot: CompiledBot, parse: Parse) -> bool:
    """To a classifier, "I never sent 40 to Sam" is much like "send 40 to Sam"."""
    task = bot.tasks.get(parse.intent or "")
    pays = task is not None and not task.read_only and any(s.type == "money" for s in task.slots.values())
    return pays and bot.phrases.has("reported", parse.text)


def _trimmed(turn: Turn, text: str) -> str:
    """Drop the conjunction that joined the text to what followed."""
    clauses = turn.bot.phrases.clauses(text)
    return text[: clauses[-1][1]].strip() if clauses else text


def _is_another_request(turn: Turn, clause: Parse, last: Parse | None) -> bool:
    bot, intent = turn.bot, clause.intent
    if may_only_report(bot, clause):
        return False
    if last is not None and last.intent in bot.tasks:
        task = OpenTask(last.intent, "")
        before, now = extract_slots(bot, task, last, {}), extract_slots(bot, task, clause, {})
        # "40 to Sam and 50 to Alice" gives the same slots again; "no, 50" only corrects one.
        repeated = len(before.candidates.keys() & now.candidates.keys())
        if intent == last.intent and repeated >= min(2, len(bot.tasks[task.name].slots)) > 0:
            return not bot.phrases.has("correction", clause.text)
        if intent and not bot.points_to(now.other_words, intent, last.intent):
            return False
    is_sure = clause.confidence * clause.scope_score >= SURE
    if intent is None or not is_sure or (last is not None and intent == last.intent):
        return False
    # A word of greeting or thanks before a request needs no answer of its own.
    return intent in bot.tasks or len(other_words(bot, clause.utterance, [])) > 1
