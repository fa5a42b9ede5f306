"""Describes each (span, slot) pair without naming the slot, so that one model serves every bot."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import groupby
from operator import add

from parlance.interpreter.slots.mentions import Mention
from parlance.interpreter.slots.message import MARKS
from parlance.interpreter.slots.network import FeatureRows
from parlance.interpreter.slots.proposals import LISTED, REFERRING, Proposals, SlotContext

REACH = 10  # Words on each side of a span.
PREFIX = 7  # Letters of a word; enough for most Turkish stems and whole English words.
_BREAKS = frozenset(".,;!?^$")


@dataclass(frozen=True, slots=True)
class _Span:
    """A span with its neighbours, nearest first. Other values among them stand as classes: "<date>"."""

    places: range
    left: list[str]
    right: list[str]
    suffix: str
    features: list[str]


def by_span(mentions: Sequence[Mention]) -> list[list[Mention]]:
    return [list(group) for _, group in groupby(mentions, lambda mention: (mention.start, mention.end))]


def pair_rows(context: SlotContext, proposals: Proposals) -> FeatureRows:
    """Return a row for each mention, in their order."""
    return _Describer(context, proposals).rows()


def _level(share: float) -> int:
    return bisect_left((0.0, 0.1, 0.3, 0.6, 0.9), share)


class _Describer:
    def __init__(self, context: SlotContext, proposals: Proposals) -> None:
        self.context, self.message, self.names = context, context.message, proposals.names
        self.groups = by_span(proposals.mentions)
        solid = [m for m in proposals.mentions if self._is_solid(m)]
        self.covers = self._covers(solid)
        self.solid: dict[str, list[Mention]] = defaultdict(list)  # By slot.
        for mention in solid:
            self.solid[mention.slot].append(mention)
        self.naming = {slot: self._naming(slot) for slot in {mention.slot for mention in proposals.mentions}}
        self.loose = sum(
            token.kind not in MARKS and at not in self.covers for at, token in enumerate(self.message.tokens)
        )
        self.stage = "asked" if context.awaited else "held" if context.task.slots else "opening"

    def _is_solid(self, mention: Mention) -> bool:
        """Whether the span is surely some value, whichever slot it is for."""
        if mention.source == "name":
            return self.names.get((mention.start, mention.end), 0) > 0.5
        return mention.source not in (*REFERRING, "day", "hour", "count")

    def _naming(self, slot: str) -> dict[str, set[str]]:
        """Find the message's words that are the slot's own, by where the slot has them from."""
        profile = self.context.profiles[slot]
        if not (words := list(filter(profile.is_named_by, self.message.words))):
            return {}
        stems = {"name": profile.name_stems, "question": profile.question_stems, "kind": profile.kind_stems}
        return {what: {word for word in words if word.startswith(starts)} for what, starts in stems.items()}

    def _covers(self, solid: Sequence[Mention]) -> dict[int, tuple[range, str]]:
        """Map each token of a value to that value's tokens and class."""
        covers: dict[int, tuple[range, str]] = {}
        spans: list[tuple[int, int, str]] = [(v.start, v.end, v.type) for v in self.message.utterance.phrases]
        spans += [(m.start, m.end, "name") for m in solid if m.source == "name"]
        spans += [(m.start, m.end, "name") for m in solid if m.source in LISTED]
        for start, end, label in spans:
            places = self.message.places(start, end)
            covers |= dict.fromkeys(places, (places, f"<{label}>"))
        return covers

    def rows(self) -> FeatureRows:
        features = []
        for group in self.groups:
            span = self._span(group[0].start, group[0].end)
            matches = [list(self._matches(span, mention.slot)) for mention in group]
            for n, mention in enumerate(group):
                rivals = {f"rival:{match}" for other in matches[:n] + matches[n + 1 :] for match in other}
                own = [*self._state(mention, group), *self._fit(span, mention), *matches[n], *sorted(rivals)]
                features.append(span.features + own)
        return features

    def _walk(self, span: range, places: range, edge: str) -> list[str]:
        message, words, last = self.message, [], None
        for at in places:
            cover = self.covers.get(at)
            if cover and not (cover[0].start < span.stop and span.start < cover[0].stop):
                if cover != last:
                    words.append(cover[1])
            elif message.tokens[at].kind != "suffix":
                words.append("<digits>" if message.words[at].isdigit() else message.words[at])
            last = cover
            if len(words) == REACH:
                break
        return words + [edge] * 4

    def _span(self, start: int, end: int) -> _Span:
        message = self.message
        places = message.places(start, end)
        left = self._walk(places, range(places.start - 1, -1, -1), "^")
        right = self._walk(places, range(places.stop, len(message.tokens)), "$")
        suffix = message.suffix(places, end)
        before, after = [word[:PREFIX] for word in left], [word[:PREFIX] for word in right]
        loose = self.loose - sum(at not in self.covers and message.shapes[at] != "." for at in places)
        size = end - start + len(suffix)
        longer = (p for (a, b), p in self.names.items() if a <= start and end <= b and b - a > size)
        features = [
            *map(add, ("<0=", "<1=", "<2="), before),
            *map(add, (">0=", ">1=", ">2="), after),
            f"<<={before[1]} {before[0]}",
            f"<<<={before[2]} {before[1]} {before[0]}",
            f">>={after[0]} {after[1]}",
            f"<>={before[0]} {after[0]}",
            *_bag("<", before),
            *_bag(">", after),
            f"suffix={suffix}",
            f"suffix-end={suffix[-2:]}",
            f"<end={left[0][-3:]}",
            *[f">end{n}={word[-cut:]}" for n, word in enumerate(right[:2]) for cut in (1, 3, 5)],
            f"loose={min(loose, 4)}|{self.stage}",
            f"name={_level(self.names.get((start, end), 0))}",
            f"in-name={_level(max(longer, default=0))}",
        ]
        return _Span(places, left, right, suffix, features)

    def _matches(self, span: _Span, slot: str) -> Iterator[str]:
        """Say where the slot's own words stand around the span."""
        profile, inside = (
            self.context.profiles[slot],
            self.message.words[span.places.start : span.places.stop],
        )
        if naming := self.naming[slot]:
            places = {
                "next": span.right[:1],
                "after": _clause(span.right[1:3]) if span.right[0] not in _BREAKS else [],
                "last": span.left[:1],
                "before": _clause(span.left[1:5]) if span.left[0][:1] != "<" else [],
                "far": span.left[5:] + span.right[3:],
                "inside": inside,
            }
            for place, words in places.items():
                yield from [f"{what}:{place}" for what, own in naming.items() if not own.isdisjoint(words)]
        if span.left[0] in profile.before:
            yield "example:last"
        if span.right[0] in profile.after:
            yield "example:next"
        if " ".join(inside) in profile.values:
            yield "example:value"

    def _state(self, mention: Mention, group: list[Mention]) -> Iterator[str]:
        """What the dialogue, the tagger and the other spans say about the pair."""
        context, task, name = self.context, self.context.task, mention.slot
        profile, held = context.profiles[name], task.slots.get(name)
        status = "awaited" if name == context.awaited else "held" if held else "open"
        is_same = held is not None and any(_same(context, held.label, r.label) for r in mention.readings)
        yield f"status={status}|{self.stage}|{is_same}"
        yield f"status={status}|{profile.form}|{mention.source}"
        yield f"loose={min(self.loose, 2)}|{status}|{mention.source}"
        yield f"readings={min(len(mention.readings), 2)}|{mention.source}"
        if name in task.doubts:
            yield "in-doubt"
        if held and sum(held in m.readings for m in self.solid[name]) > is_same:
            yield "held-value-elsewhere"
        starts = [m.start for m in self.solid[name]]
        if starts:
            yield f"order={starts[0] < mention.start}|{starts[-1] >= mention.end}|{profile.form}"
        yield from self._links(mention)
        alike = [n for n, other in context.profiles.items() if other.form == profile.form]
        unfilled = [n for n in alike if n not in task.slots]
        if name in unfilled:
            yield f"place={min(unfilled.index(name), 2)}|{min(sum(s < mention.start for s in starts[:3]), 2)}"
        if context.awaited and name != context.awaited:
            yield f"asked={context.asked_kind == 'note'}|{bool(self.solid[context.awaited])}"
        for other in group:
            if other is not mention:
                theirs = "awaited" if other.slot == context.awaited else other.slot in task.slots
                yield f"rival={other.source}|{theirs}|{mention.source}"
                yield f"rival={context.profiles[other.slot].kind}|{profile.kind}"
                if task.slots.get(other.slot) in other.readings:
                    yield "rival-holds-it"
        tag = next((tag for tag in context.tags if tag.start < mention.end and mention.start < tag.end), None)
        if tag is None:
            yield f"untagged={profile.is_labelled}|{mention.source == 'name'}|{self.stage}"
        else:
            is_whole = (tag.start, tag.end) == (mention.start, mention.end)
            yield f"tag={tag.entity == name}|{is_whole}|{mention.source == 'name'}|{self.stage}"
            yield f"tag={tag.entity == name}|{profile.is_labelled}"

    def _links(self, mention: Mention) -> Iterator[str]:
        """The words that join the span to its slot's next and last: "30 no wait 40", "Monday or Friday"."""
        message, own = self.message, self.solid[mention.slot]
        gaps = {
            "next": next(((mention.end, m.start) for m in own if m.start >= mention.end), None),
            "last": next(((m.end, mention.start) for m in reversed(own) if m.end <= mention.start), None),
        }
        for side, gap in gaps.items():
            if gap is None:
                yield f"{side}=none|{mention.source}"
                continue
            words = [message.words[at][:PREFIX] for at in message.places(*gap) if at not in self.covers]
            yield f"{side}={min(len(words), 5)}"
            yield from (f"{side}:{word}" for word in words[:REACH])

    def _fit(self, span: _Span, mention: Mention) -> Iterator[str]:
        """How the span and its neighbours suit a slot of this kind and role."""
        message, profile = self.message, self.context.profiles[mention.slot]
        kind, role, source = profile.kind, profile.role, mention.source
        before, after = span.left[0][:PREFIX], span.right[0][:PREFIX]
        yield f"kind={kind}|{source}"
        yield f"{kind}<{before}"
        yield f"{kind}<<{span.left[1][:PREFIX]}"
        yield f"{kind}>{after}"
        yield f"{kind}~{span.suffix}"
        yield f"{source}<{before}"
        yield f"{source}>{after}"
        if role:
            cued = message.role(span.places, span.suffix)
            yield f"{role}|{kind}|{cued}"
            yield f"{role}|{cued}"
            yield from (f"{role}<{word[:PREFIX]}" for word in _clause(span.left[:4]))
            yield f"{role}<<{' '.join(span.left[:2])}"  # The "to" of "change it to" names no target.
            yield from (f"{role}>{word[:PREFIX]}" for word in _clause(span.right[:2]))
            yield f"{role}~{span.suffix[-2:] or span.right[0][-3:]}"
        last = message.language.plain(message.text[mention.start : mention.end]).rpartition(" ")[2]
        if source in ("name", "part", "choice"):
            shapes, band = message.shapes[span.places.start : span.places.stop], message.ranks.band(last)
            yield f"{kind}|size={min(len(shapes), 4)}"
            yield f"{kind}|first={shapes[0]}"
            yield f"{kind}|last={last}"
            yield f"shape={shapes[0]}|{shapes[-1]}|{message.casing}|{span.left[0] == '^'}"
            yield f"band={band}|{message.ranks.band(last + span.suffix)}|{bool(span.suffix)}"
            yield from (f"ending={last[-size:]}|{bool(span.suffix)}" for size in (1, 2, 3))
            yield f"joint={last[-1:]}|{span.suffix}"
            yield f"uses={all(self.context.bot.uses(self.context.task.name, word) for word in last.split())}"
        elif source in (*REFERRING, "count"):
            yield f"word={last}"
            yield f"word-end={last[-3:]}"
        elif profile.form in ("number", "money") and mention.readings:
            value = mention.readings[0].value
            figure = Decimal(value["amount"] if profile.form == "money" else value)
            yield f"{kind}|digits={min(figure.adjusted(), 5)}|{figure == figure.to_integral()}"
        if source == "number":
            yield f"{kind}|next={message.language.part_of_speech(span.right[0])}"


def _same(context: SlotContext, one: str, other: str) -> bool:
    return context.bot.language.plain(one) == context.bot.language.plain(other)


def _clause(words: Sequence[str]) -> Sequence[str]:
    """Return the words up to the first mark or other value."""
    for n, word in enumerate(words):
        if word in _BREAKS or word[:1] == "<":
            return words[:n]
    return words


def _bag(side: str, words: Sequence[str]) -> list[str]:
    """Tell the words of the span's own clause from those further off."""
    own = len(_clause(words))
    near, far = dict.fromkeys(words[:own]), dict.fromkeys(words[own:])
    return [*map(f"{side}:".__add__, near), *map(f"{side}{side}:".__add__, far)]
