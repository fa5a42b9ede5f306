"""Decides which slot each value in a message is for. One value never fills two slots."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from parlance.dialogue.state import Choice, OpenTask
from parlance.interpreter.slots.mentions import Gap, Mention, find_mentions, other_words
from parlance.interpreter.slots.overlooked import overlooked
from parlance.interpreter.slots.reversal import swapped
from parlance.interpreter.slots.screening import alternatives, screen
from parlance.interpreter.slots.vocabulary import BotVocabulary
from parlance.text.languages.wording import Surrounding
from parlance.text.parse import Parse


@dataclass(frozen=True, slots=True)
class SlotCandidate:
    """What the customer gave for one slot."""

    text: str
    readings: tuple[Choice, ...]  # Several if ambiguous; none if it is not among the customer's choices.
    unsure: bool = False  # Even a single reading is asked about.
    gap: Gap | None = None


@dataclass(frozen=True, slots=True)
class SlotExtraction:
    candidates: dict[str, SlotCandidate]
    withdrawn: tuple[str, ...] = ()  # Slots to ask for again: "not Sam", "change the amount".
    other_words: tuple[str, ...] = ()  # Empty for a bare answer.
    arithmetic: bool = False  # "10 more", "half of 80": the customer is asked for the result.
    # By slot, words that seem to be about it but gave it nothing. No default may stand in for them.
    overlooked: dict[str, str] = field(default_factory=dict)

    @property
    def is_bare(self) -> bool:
        """Whether the message is about slots and nothing else."""
        return bool(self.candidates or self.withdrawn) and not self.other_words


def extract_slots(
    bot: BotVocabulary,
    task: OpenTask,
    parse: Parse,
    recent: Mapping[str, Choice],
    awaited: str | None = None,
) -> SlotExtraction:
    found = find_mentions(bot, task, parse, recent)
    if not found and (ends := swapped(bot, task, parse.text)):
        return SlotExtraction({name: SlotCandidate(choice.label, (choice,)) for name, choice in ends.items()})
    mentions = screen(bot, task, parse.utterance, found) if found else []
    return _SlotAssignment(bot, task, parse, awaited, mentions).extract_slots()


class _SlotAssignment:
    def __init__(
        self, bot: BotVocabulary, task: OpenTask, parse: Parse, awaited: str | None, mentions: list[Mention]
    ) -> None:
        self.bot, self.task, self.parse, self.awaited = bot, task, parse, awaited
        self.slots = bot.tasks[task.name].slots
        self.bare = bool(mentions) and not other_words(bot, parse.utterance, mentions)
        self.correcting = bot.phrases.has("correction", parse.text)
        topics = bot.phrases.topics(bot.phrases.words(parse.text)) if self.correcting else None
        # The slots that a correction speaks of: "change the amount".
        self.named = [n for n, slot in self.slots.items() if topics and topics & bot.topics(n, slot)]
        self.mentions, self.tagged_slots = mentions, {m.slot for m in mentions if m.tagged}
        self.at: dict[int, list[Mention]] = defaultdict(list)  # Rivals for a value start where it does.
        for mention in mentions:
            self.at[mention.start].append(mention)

    def extract_slots(self) -> SlotExtraction:
        taken = self._assign()
        by_slot: dict[str, list[Mention]] = defaultdict(list)
        withdrawn: list[str] = []
        amounts = [m for m in taken if self.slots[m.slot].type == "money"]
        in_sums = {m.slot for m in amounts if self._is_in_a_sum(m, alone=len(amounts) == 1)}
        for mention in taken:
            if mention.slot in in_sums:
                withdrawn.append(mention.slot)
            elif (is_denied := self._is_denied(mention)) or self._marks("rejected", mention):
                held = [m.slot for m in self.at[mention.start] if self.task.slots.get(m.slot) in m.readings]
                # "Not 40, 50" has several readings, and under none of them does the old amount stand.
                is_in_doubt = is_denied or mention.slot == self.awaited or self._is_unclear_amount(mention)
                is_in_doubt = is_in_doubt or self._would_be_assumed(mention.slot)
                withdrawn += held or [mention.slot] * is_in_doubt
                by_slot[mention.slot] = [m for m in by_slot[mention.slot] if m.readings != mention.readings]
            elif self._corrects(mention):
                by_slot[mention.slot] = [mention]
            else:
                by_slot[mention.slot].append(mention)
        rest = other_words(self.bot, self.parse.utterance, taken)
        if self.named and not taken and all(map(self._names_first_slot, rest)):
            withdrawn.append(self.named[0])
        given = [name for name in self.slots if by_slot[name]]
        asides = rest if len(given) == 1 else []  # With two values, the message is about the task.
        offers = {name: self._offer(name, by_slot[name], asides) for name in given}
        missed = overlooked(self.bot, self.task, self.parse.utterance, taken)
        offers = {name: offer for name, offer in (self._times(taken) | offers).items() if name not in missed}
        asked_again = tuple(name for name in dict.fromkeys(withdrawn) if name not in offers)
        return SlotExtraction(offers, asked_again, tuple(rest), bool(in_sums), missed)

    def _would_be_assumed(self, name: str) -> bool:
        """After "not from checking", no default or earlier value is used without asking."""
        slot = self.slots[name]
        return name not in self.task.slots and (slot.default is not None or slot.carry)

    def _times(self, taken: list[Mention]) -> dict[str, SlotCandidate]:
        """A day that has its own time ("in two hours") also fills the task's only time slot."""
        names = [name for name, slot in self.slots.items() if slot.type == "time"]
        days = {m.start for m in taken if self.slots[m.slot].type == "date"}
        rivals = [m for m in self.mentions if [m.slot] == names and m.start in days and m.readings]
        return {m.slot: SlotCandidate(self.parse.text[m.start : m.end], m.readings) for m in rivals}

    def _marks(self, surrounding: Surrounding, mention: Mention) -> bool:
        return self.bot.phrases.marks(surrounding, self.parse.text, mention.start, mention.end)

    def _is_denied(self, mention: Mention) -> bool:
        """A denial counts against a correction or an account to pay from: not "I can't find my card"."""
        task = self.task
        may_be_denied = not self.bot.tasks[task.name].read_only and (
            mention.slot in task.slots
            or any(self.bot.roles.get((task.name, m.slot)) == "source" for m in self.at[mention.start])
        )
        return may_be_denied and self._marks("denied", mention)

    def _is_in_a_sum(self, amount: Mention, alone: bool) -> bool:
        """With no other amount in sight, "another 50" is simply 50."""
        is_first = alone and amount.slot not in self.task.slots and amount.slot not in self.task.doubts
        return self._marks("arithmetic", amount) or (not is_first and self._marks("increment", amount))

    def _corrects(self, mention: Mention) -> bool:
        """Tell "send 50, sorry, 3" from "send 50, sorry, 3 of us shared it"."""
        return self._marks("replacement", mention) and self._ends_in_values

    @cached_property
    def _ends_in_values(self) -> bool:
        """Whether the message says nothing else from its first value on."""
        opening = replace(min(self.mentions, key=lambda mention: mention.start), start=0)
        rest = other_words(self.bot, self.parse.utterance, [opening, *(m for m in self.mentions if m.known)])
        return all(map(self.bot.phrases.act, rest))

    def _is_unclear_amount(self, mention: Mention) -> bool:
        return self.slots[mention.slot].type == "money" and len(mention.readings) > 1

    def _assign(self) -> list[Mention]:
        taken: list[Mention] = []
        covered: set[int] = set()
        either = alternatives(self.bot, self.parse.text, self.mentions) if len(self.at) > 1 else {}
        for mention in sorted(self.mentions, key=self._rank, reverse=True):
            if covered.isdisjoint(range(mention.start, mention.end)) and self._is_meant(mention):
                for option in either.get((mention.slot, mention.start), [mention]):
                    if covered.isdisjoint(span := range(option.start, option.end)):
                        taken.append(option)
                        covered.update(span)
        return sorted(taken, key=lambda mention: mention.start)

    def _role_fit(self, mention: Mention) -> int:
        usual = self.bot.roles.get((self.task.name, mention.slot))
        # Turkish marks "to 50 lira" as it marks a payee, and an amount has no direction.
        if not usual or self.slots[mention.slot].type in ("money", "number"):
            return 0
        said = self.bot.phrases.role(self.parse.text, mention.start, mention.end)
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
            return self._marks("arithmetic", mention) or self._marks("increment", mention)
        if is_number and self.awaited and not self.correcting and not (about_task and not self.bare):
            # A stray number replaces nothing, and is not taken from a question that may want one.
            return mention.slot not in self.task.slots and self.slots[self.awaited].type not in (
                "date",
                "time",
            )
        rivals = [other for other in self.at[mention.start] if other.known and self._role_fit(other) >= 0]
        beside_amount = is_number and mention.slot in self.tagged_slots
        # The tagger knows that it is a value better than whose: a rival's tag counts, and rank decides.
        tagged = mention.tagged or (not mention.weak and any(other.tagged for other in rivals))
        return self.bare or tagged or (len(rivals) == 1 and (beside_amount or not mention.weak))

    def _names_first_slot(self, word: str) -> bool:
        name = self.named[0]
        return bool(self.bot.topics(name, self.slots[name]) & self.bot.phrases.topics([word]))

    def _offer(self, name: str, mentions: list[Mention], rest: list[str]) -> SlotCandidate:
        held, is_money = self.task.slots.get(name), self.slots[name].type == "money"
        if broken := next((m for m in mentions if m.gap), None):
            return SlotCandidate(self.parse.text[broken.start : broken.end], (), gap=broken.gap)
        # Of two amounts, or two whole names, neither is dropped on the tagger's word: the customer is asked.
        if not is_money:
            likely = [m for m in mentions if m.tagged or self._needs_no_tag(m)]
            mentions = likely or [m for m in mentions if not m.weak] or mentions
        mentions = [m for m in mentions if m.readings] or mentions
        mentions = [m for m in mentions if not (m.unsure and m.weak)] or mentions
        if self.correcting:  # "Change 40 to 50" names the old value only to say which.
            mentions = [m for m in mentions if m.readings != (held,) or m.unsure] or mentions
        first, choices = mentions[0], [choice for mention in mentions for choice in mention.readings]
        is_label = is_money and first.weak and self._marks("label", first)
        if held and choices and (is_label or self._may_be_an_aside(first, rest)):
            choices.insert(0, held)
        readings = {choice.label: choice for choice in choices}
        text = self.parse.text[first.start : first.end]
        return SlotCandidate(text, tuple(readings.values()), first.unsure or is_label)

    def _needs_no_tag(self, mention: Mention) -> bool:
        """A listed name that no other slot could take, or one in a bare answer to its own question."""
        is_answer = self.bare and mention.slot == self.awaited
        return mention.known and not mention.weak and (is_answer or len(self.at[mention.start]) == 1)

    def _may_be_an_aside(self, mention: Mention, rest: list[str]) -> bool:
        """Tell "it's for unit 4" and "he has $4" from "lower it to 4" and "I'd like to send 4"."""
        if not mention.known or (self.correcting and not mention.weak):
            return False
        is_usual = all(self.bot.uses(self.task.name, w) or self.bot.phrases.act(w) for w in rest)
        has_role = self.bot.phrases.role(self.parse.text, mention.start, mention.end)
        return not (is_usual or has_role or self._corrects(mention))
