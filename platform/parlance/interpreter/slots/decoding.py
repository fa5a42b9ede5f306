"""Chooses the slots of a message's values together, as each choice bears on the others."""

from collections.abc import Container, Sequence
from itertools import combinations, product
from math import prod
from operator import attrgetter

from parlance.interpreter.slots.message import MARKS
from parlance.interpreter.slots.model import PairScore
from parlance.interpreter.slots.proposals import REFERRING, SlotContext

MOST_WAYS = 200
NEGLIGIBLE = 1e-4
# Factors on the odds.
SECOND_VALUE = 0.1  # A slot seldom gets two values from one message.
REPLACEMENT = 30.0  # A value is most likely for the slot whose old value the message rejects.
# In a correction, a list's value replaces that list's, and is no name. A "to" or "from" leaves more doubt.
OWN_LIST, OWN_LIST_CUED = 30.0, 10.0


def likeliest_slots(
    context: SlotContext, spans: Sequence[Sequence[PairScore]], rejected: Container[str]
) -> list[tuple[PairScore, float]]:
    """Return the likeliest slot for each span, and its share of all the ways to assign them."""
    options = [
        [s for s in scores if s.value >= NEGLIGIBLE * max(t.value for t in scores)] for scores in spans
    ]
    if prod(map(len, options)) > MOST_WAYS:
        options = [[max(scores, key=attrgetter("value"))] for scores in spans]
    weights = {id(score): _weight(context, score, rejected) for scores in options for score in scores}
    pairs = combinations(range(len(spans)), 2)
    tied = [(a, b) for a, b in pairs if are_alternatives(context, spans[a], spans[b])]

    def odds_of(way: Sequence[PairScore]) -> float:
        slots = [score.mention.slot for score in way if score.mention.source not in REFERRING]
        parted = sum(way[a].mention.slot != way[b].mention.slot for a, b in tied)
        penalty = SECOND_VALUE ** (len(slots) - len(set(slots))) * NEGLIGIBLE ** (2 * parted)
        return max(prod(weights[id(score)] for score in way) * penalty, 1e-300)

    ways = list(product(*options))
    odds = list(map(odds_of, ways))
    best = ways[odds.index(max(odds))]
    return [
        (score, sum(odd for way, odd in zip(ways, odds, strict=True) if way[n] is score) / sum(odds))
        for n, score in enumerate(best)
    ]


def are_alternatives(context: SlotContext, one: Sequence[PairScore], other: Sequence[PairScore]) -> bool:
    """Whether two spans that suit one slot are joined by "or". Both are then for that slot."""
    first, second = sorted((one[0].mention, other[0].mention), key=attrgetter("start"))
    if first.end >= second.start or {s.mention.slot for s in one}.isdisjoint(s.mention.slot for s in other):
        return False
    message = context.message
    between = range(
        message.places(first.start, first.end).stop, message.places(second.start, second.end).start
    )
    words = (message.words[at] for at in between if message.tokens[at].kind not in MARKS)
    return " ".join(words) in context.bot.terms.alternatives


def _weight(context: SlotContext, score: PairScore, rejected: Container[str]) -> float:
    mention, message = score.mention, context.message
    weight = max(score.value, 1e-6) * (REPLACEMENT if mention.slot in rejected else 1)
    if (
        context.profiles[mention.slot].form == "list"
        and mention.slot in context.task.slots
        and not context.awaited
    ):
        places = message.places(mention.start, mention.end)
        suffix = message.suffix(places, mention.end)
        if message.role(places, suffix) is None:
            return weight * OWN_LIST
        # The "to" of "change it to savings" may be the verb's. That of "no, to savings" can only be a role.
        opens_clause = not suffix and (places.start < 2 or message.tokens[places.start - 2].kind in MARKS)
        return weight if opens_clause else weight * OWN_LIST_CUED
    return weight
