"""Gives each span one slot and one label, from the scorer's probabilities. No two spans overlap."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import attrgetter

from parlance.interpreter.slots.decoding import are_alternatives, likeliest_slots
from parlance.interpreter.slots.mentions import Mention
from parlance.interpreter.slots.message import MARKS
from parlance.interpreter.slots.model import LABELS, PairScore
from parlance.interpreter.slots.proposals import REFERRING, Proposals, SlotContext

LIKELY = 0.5
POSSIBLE = 0.2  # Enough to ask about an amount, or to doubt a value.
SURE_AMOUNT = 0.8
CLEAR_SLOT = 0.6  # The share of a span's probability that its slot needs, or the bot asks.
SURE_NAME = 0.98  # For a name that nothing introduces. Any unknown word looks like one.
SURE_REJECTION = 0.75  # With less, the value is asked about.
DOUBT, DOUBT_IF_NEGATED = 0.4, 0.04  # The chance of a rejection from which a value is asked about.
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
        places = _characters(scores)
        if covered.isdisjoint(places) and (label := _label(context, scores)):
            labelled.append((label, scores))
            covered.update(places)
    values = [scores for label, scores in labelled if label == "value"]
    values += [
        scores
        for scores in spans
        if scores[0].mention.source != "name" and covered.isdisjoint(_characters(scores))
        if any(are_alternatives(context, scores, value) for value in values)
    ]
    taken = [
        Assignment(best.mention, label, sum(best[1:]))
        for label, scores in labelled
        if label != "value"
        for best in [max(scores, key=attrgetter(label))]
    ]
    rejected = {found.mention.slot for found in taken if found.label == "rejected"}
    for best, share in likeliest_slots(context, values, rejected):
        doubt = DOUBT_IF_NEGATED if _is_negated(context, best.mention) else DOUBT
        is_close = share < CLEAR_SLOT or best.rejected >= doubt * sum(best[1:]) > 0
        unsure = is_close or _may_be_another(context, proposals, best.mention)
        taken.append(Assignment(best.mention, "value", best.value, unsure))
    return sorted(taken, key=lambda found: found.mention.start)


def _characters(scores: Sequence[PairScore]) -> range:
    return range(scores[0].mention.start, scores[0].mention.end)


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
    is_held = context.task.slots.get(mention.slot) in mention.readings
    if label == "rejected" and not (is_amount or is_held) and totals[label] < SURE_REJECTION * total:
        label = "value"
    if mention.source == "name":
        # Spans that differ by a word share one probability, so the awaited slot needs less.
        is_expected = mention.slot == context.awaited or context.is_tagged(mention)
        needed = POSSIBLE if is_expected else LIKELY if _is_introduced(context, mention) else SURE_NAME
        return label if total >= needed else None
    if total < LIKELY:
        # An amount that may be meant is asked about, and so is a value that a default would replace.
        return (
            "aside"
            if mention.source == "money" or ((is_amount or is_assumed) and total >= POSSIBLE)
            else None
        )
    return "aside" if label == "value" and is_amount and totals["value"] < SURE_AMOUNT else label


def _is_introduced(context: SlotContext, mention: Mention) -> bool:
    """Whether a capital, a preposition, a suffix or a word of the slot's own marks a span as a name."""
    message, profile = context.message, context.profiles[mention.slot]
    places = message.places(mention.start, mention.end)
    if message.shapes[places.start] == "Xx" or message.suffix(places, mention.end):
        return True
    if not (context.awaited or context.task.slots) or context.bot.phrases.has("correction", message.text):
        return True
    before = message.words[: places.start][-3:]
    near = [*before, *message.words[places.stop : places.stop + 2]]
    return any(map(profile.is_named_by, near)) or any(
        word in profile.before or message.language.closed_classes.get(word) == "ADP" for word in before[-1:]
    )


def _is_negated(context: SlotContext, mention: Mention) -> bool:
    """Whether the value's own clause has a word such as "not" or "don't"."""
    phrases, text = context.bot.phrases, context.message.text
    clause = next((text[a:b] for a, b in phrases.clauses(text) if a <= mention.start < b), "")
    return phrases.has("correction", clause)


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
        is_whole_message = sum(each.kind not in MARKS for each in message.tokens) == len(places) + 1
        if is_rare or is_whole_message or message.shapes[at] == "Xx" or sum(longer) >= POSSIBLE / 2:
            return True
    return False
