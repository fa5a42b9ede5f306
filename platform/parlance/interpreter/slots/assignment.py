"""Gives each span one slot and one label, from the scorer's probabilities. No two spans overlap."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, product
from math import prod
from operator import attrgetter

from parlance.interpreter.slots.mentions import Mention
from parlance.interpreter.slots.message import MARKS
from parlance.interpreter.slots.model import LABELS, PairScore
from parlance.interpreter.slots.proposals import REFERRING, Proposals, SlotContext

LIKELY = 0.5
POSSIBLE = 0.2  # Enough to ask about an amount, or to doubt a value.
SURE_AMOUNT = 0.8
CLEAR_SLOT = 0.6  # The share of a span's probability that its slot needs, or the bot asks.
SECOND_VALUE = 0.1
MOST_WAYS = 200
SHORT_NAME = 4  # With a suffix, a name this short is often another name: Sam and Sami.
RARE = 4  # The frequency band from which a word beside a name may be a surname.


@dataclass(frozen=True, slots=True)
class Assignment:
    mention: Mention
    label: str
    share: float
    unsure: bool = False


def assign(
    context: SlotContext, proposals: Proposals, spans: Sequence[Sequence[PairScore]]
) -> list[Assignment]:
    """Label the surest spans first, then give all their slots together. The result is in message order."""
    labelled: list[tuple[str, Sequence[PairScore]]] = []
    covered: set[int] = set()
    spans = [_whole_answer(context, scores) or scores for scores in spans]
    for scores in sorted(spans, key=_precedence, reverse=True):
        places = range(scores[0].mention.start, scores[0].mention.end)
        if covered.isdisjoint(places) and (label := _label(context, scores)):
            labelled.append((label, scores))
            covered.update(places)
    values = [scores for label, scores in labelled if label == "value"]
    free = [
        scores
        for scores in spans
        if covered.isdisjoint(range(scores[0].mention.start, scores[0].mention.end))
    ]
    values += [
        s
        for s in free
        if s[0].mention.source != "name" and any(_are_alternatives(context, s, v) for v in values)
    ]
    taken = [
        Assignment(best.mention, label, sum(best[1:]))
        for label, scores in labelled
        if label != "value"
        for best in [max(scores, key=attrgetter(label))]
    ]
    for best, share in _jointly(context, values):
        is_close = share < CLEAR_SLOT or best.rejected >= POSSIBLE * 2 * sum(best[1:]) > 0
        unsure = is_close or _may_be_another(context, proposals, best.mention)
        taken.append(Assignment(best.mention, "value", best.value, unsure))
    return sorted(taken, key=lambda found: found.mention.start)


def _precedence(scores: Sequence[PairScore]) -> float:
    # A slot's noun inside a name is part of the name: "Station Hotel".
    is_noun = all(score.mention.source in REFERRING for score in scores)
    return sum(sum(score[1:]) for score in scores) - is_noun


def _whole_answer(context: SlotContext, scores: Sequence[PairScore]) -> list[PairScore]:
    """A message that is nothing but a value of the awaited slot needs no model: a button sends one."""
    message = context.message
    for mention in (score.mention for score in scores):
        if mention.slot == context.awaited and mention.source not in ("name", *REFERRING):
            places = message.places(mention.start, mention.end)
            rest = (token for at, token in enumerate(message.tokens) if at not in places)
            if all(token.kind in MARKS for token in rest) and not message.suffix(places, mention.end):
                return [PairScore(mention, 1.0, 0.0, 0.0, 0.0)]
    return []


def _label(context: SlotContext, scores: Sequence[PairScore]) -> str | None:
    totals = {label: sum(getattr(score, label) for score in scores) for label in LABELS}
    total, mention = sum(totals.values()), max(scores, key=lambda score: sum(score[1:])).mention
    if mention.source in REFERRING:
        return max(("value", "rejected"), key=totals.__getitem__) if total >= LIKELY else None
    is_amount, is_assumed = context.profiles[mention.slot].form == "money", _is_assumed(context, mention)
    if mention.source == "incomplete" and (mention.gap or is_assumed or total >= POSSIBLE):
        return "value"  # What was not understood is never passed over.
    if totals["arithmetic"] >= POSSIBLE:
        return "arithmetic"
    label = max(totals, key=totals.__getitem__)
    if mention.source == "name":
        # Spans that differ by a word share one probability, so the awaited slot needs less.
        is_expected = mention.slot == context.awaited or context.is_tagged(mention)
        return label if total >= (POSSIBLE if is_expected else LIKELY) else None
    if total < LIKELY:
        # An amount that may be meant is asked about, and so is a value that a default would replace.
        return (
            "aside"
            if mention.source == "money" or ((is_amount or is_assumed) and total >= POSSIBLE)
            else None
        )
    return "aside" if label == "value" and is_amount and totals["value"] < SURE_AMOUNT else label


def _jointly(context: SlotContext, spans: Sequence[Sequence[PairScore]]) -> list[tuple[PairScore, float]]:
    """Return the likeliest slot for each span, and its share of all the ways to assign them."""
    options = [[s for s in scores if s.value >= max(t.value for t in scores) / 1e4] for scores in spans]
    if prod(map(len, options)) > MOST_WAYS:
        options = [[max(scores, key=attrgetter("value"))] for scores in spans]
    ways = list(product(*options))
    tied = [
        (a, b)
        for a, b in combinations(range(len(spans)), 2)
        if _are_alternatives(context, spans[a], spans[b])
    ]
    odds = [
        _odds(way) * prod(1 if way[a].mention.slot == way[b].mention.slot else 1e-6 for a, b in tied)
        for way in ways
    ]
    best = ways[odds.index(max(odds))]
    return [
        (score, sum(odd for way, odd in zip(ways, odds, strict=True) if way[n] is score) / sum(odds))
        for n, score in enumerate(best)
    ]


def _are_alternatives(context: SlotContext, one: Sequence[PairScore], other: Sequence[PairScore]) -> bool:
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


def _odds(way: Sequence[PairScore]) -> float:
    """A slot seldom gets two values from one message."""
    slots = [score.mention.slot for score in way if score.mention.source not in REFERRING]
    repeats = len(slots) - len(set(slots))
    return max(prod(max(score.value, 1e-6) for score in way) * SECOND_VALUE**repeats, 1e-300)


def _is_assumed(context: SlotContext, mention: Mention) -> bool:
    slot = context.bot.tasks[context.task.name].slots[mention.slot]
    return mention.slot not in context.task.slots and (slot.default is not None or slot.carry)


def _may_be_another(context: SlotContext, proposals: Proposals, mention: Mention) -> bool:
    """Whatever the scorer says, "Sam Smith" is not taken for the saved Sam without asking."""
    message, start, end = context.message, mention.start, mention.end
    if context.profiles[mention.slot].form != "choices" or mention.source not in ("choice", "part"):
        return False
    if message.text[end : end + 1].isalpha() and end - start <= SHORT_NAME:
        return True
    places = message.places(start, end)
    listed = context.listed_tokens(proposals.mentions)
    for at in (places.stop, *[places.start - 1] * (mention.source == "part")):
        if not 0 <= at < len(message.tokens) or message.tokens[at].kind != "word" or at in listed:
            continue
        word, token = message.words[at], message.tokens[at]
        if context.bot.is_filler(word) or context.bot.uses(context.task.name, word):
            continue
        longer = (
            p
            for (a, b), p in proposals.names.items()
            if a <= min(start, token.start) and b >= max(end, token.end)
        )
        is_rare = not message.is_known(at) or message.ranks.band(word) == RARE
        if is_rare or message.shapes[at] == "Xx" or sum(longer) >= POSSIBLE / 2:
            return True
    return False
