"""Decides which slot each value in a message is for. One value never fills two slots."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from parlance.dialogue.mentions import Mention, find_mentions, other_words
from parlance.dialogue.screening import screen
from parlance.dialogue.script import Script
from parlance.dialogue.state import Choice, OpenTask
from parlance.text.parse import Parse


@dataclass(frozen=True, slots=True)
class Offer:
    """What the customer gave for one slot."""

    text: str
    readings: tuple[Choice, ...]  # Several if ambiguous; none if it is not among the customer's choices.
    unsure: bool = False  # Even a single reading is asked about.


@dataclass(frozen=True, slots=True)
class Hearing:
    offers: dict[str, Offer]
    withdrawn: tuple[str, ...] = ()  # Slots to ask for again: "not Sam", "change the amount".
    other_words: tuple[str, ...] = ()  # Empty for a bare answer.


def hear(
    script: Script, task: OpenTask, parse: Parse, recent: Mapping[str, Choice], awaited: str | None = None
) -> Hearing:
    found = find_mentions(script, task, parse, recent)
    mentions = screen(script, task, parse.utterance, found) if found else []
    return _Listener(script, task, parse, awaited, mentions).hear()


class _Listener:
    def __init__(
        self, script: Script, task: OpenTask, parse: Parse, awaited: str | None, mentions: list[Mention]
    ) -> None:
        self.script, self.task, self.parse, self.awaited = script, task, parse, awaited
        self.slots = script.tasks[task.name].slots
        self.bare = bool(mentions) and not other_words(script, parse.utterance, mentions)
        self.correcting = script.phrases.has("correction", parse.text)
        topics = script.phrases.topics(script.phrases.words(parse.text)) if self.correcting else None
        # The slots that a correction speaks of: "change the amount".
        self.named = [n for n, slot in self.slots.items() if topics and topics & script.topics(n, slot)]
        self.mentions = mentions
        self.at: dict[int, list[Mention]] = defaultdict(list)  # Rivals for a value start where it does.
        for mention in mentions:
            self.at[mention.start].append(mention)

    def hear(self) -> Hearing:
        taken = self._assign()
        by_slot: dict[str, list[Mention]] = defaultdict(list)
        withdrawn: list[str] = []
        for mention in taken:
            span = self.parse.text, mention.start, mention.end
            if self.script.phrases.marks("rejected", *span):
                held = [m.slot for m in self.at[mention.start] if self.task.slots.get(m.slot) in m.readings]
                withdrawn += held or [mention.slot] * (mention.slot == self.awaited)
            elif self.slots[mention.slot].type == "money" and self.script.phrases.marks("difference", *span):
                withdrawn.append(mention.slot)  # "10 more": the customer does the sum.
            else:
                by_slot[mention.slot].append(mention)
        rest = other_words(self.script, self.parse.utterance, taken)
        if self.named and not taken and all(map(self._names_first_slot, rest)):
            withdrawn.append(self.named[0])
        offers = {name: self._offer(name, by_slot[name]) for name in self.slots if name in by_slot}
        return Hearing(offers, tuple(name for name in withdrawn if name not in offers), tuple(rest))

    def _assign(self) -> list[Mention]:
        taken: list[Mention] = []
        covered: set[int] = set()
        for mention in sorted(self.mentions, key=self._rank, reverse=True):
            if covered.isdisjoint(span := range(mention.start, mention.end)) and self._is_meant(mention):
                taken.append(mention)
                covered.update(span)
        return sorted(taken, key=lambda mention: mention.start)

    def _role_fit(self, mention: Mention) -> int:
        usual = self.script.roles.get((self.task.name, mention.slot))
        # Turkish marks "to 50 lira" as it marks a payee, and an amount has no direction.
        if not usual or self.slots[mention.slot].type in ("money", "number"):
            return 0
        said = self.script.phrases.role(self.parse.text, mention.start, mention.end)
        return 0 if said is None else 1 if said == usual else -1

    def _rank(self, mention: Mention) -> tuple[int, ...]:
        """The tagger never saw the question, nor which slots are filled, so those often say more."""
        is_open = mention.slot not in self.task.slots
        return (
            mention.known,
            self._role_fit(mention),
            mention.slot in self.named,
            self.bare and mention.slot == self.awaited,
            mention.tagged and is_open and not self.bare,
            mention.slot == self.awaited,
            is_open,
            self.slots[mention.slot].type != "text",
            mention.tagged,
            mention.end - mention.start,
        )

    def _is_meant(self, mention: Mention) -> bool:
        is_number = mention.weak and self.slots[mention.slot].type in ("money", "number")
        about_task = self.parse.intent == self.task.name
        if (fit := self._role_fit(mention)) or mention.slot == self.awaited:
            return fit >= 0
        if not mention.known:
            return (
                self.correcting
                or (about_task and not (self.awaited and self.bare))
                or (self.bare and not self.awaited)
            )
        if is_number and mention.unsure:
            return self.script.phrases.marks("difference", self.parse.text, mention.start, mention.end)
        if is_number and self.awaited and not self.correcting and not (about_task and not self.bare):
            # A stray number replaces nothing, and is not taken from a question that may want one.
            return mention.slot not in self.task.slots and self.slots[self.awaited].type not in (
                "date",
                "time",
            )
        rivals = [other for other in self.at[mention.start] if other.known and self._role_fit(other) >= 0]
        beside_amount = is_number and any(m.slot == mention.slot and m.tagged for m in self.mentions)
        # The tagger knows that it is a value better than whose: a rival's tag counts, and rank decides.
        tagged = mention.tagged or (not mention.weak and any(other.tagged for other in rivals))
        return self.bare or tagged or (len(rivals) == 1 and (beside_amount or not mention.weak))

    def _names_first_slot(self, word: str) -> bool:
        name = self.named[0]
        return bool(self.script.topics(name, self.slots[name]) & self.script.phrases.topics([word]))

    def _offer(self, name: str, mentions: list[Mention]) -> Offer:
        # Of two amounts neither is dropped on the tagger's word alone: the customer is asked.
        if self.slots[name].type != "money":
            mentions = [m for m in mentions if m.tagged] or [m for m in mentions if not m.weak] or mentions
        mentions = [m for m in mentions if m.readings] or mentions
        mentions = [m for m in mentions if not m.unsure] or mentions
        if self.correcting:  # "Change 40 to 50" names the old value only to say which.
            mentions = [m for m in mentions if m.readings != (self.task.slots.get(name),)] or mentions
        readings = {choice.label: choice for mention in mentions for choice in mention.readings}
        first = mentions[0]
        return Offer(self.parse.text[first.start : first.end], tuple(readings.values()), first.unsure)
