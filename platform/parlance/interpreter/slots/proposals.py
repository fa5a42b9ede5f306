"""Gathers every span that could say something about a slot, for the scorer to judge."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from parlance.dialogue.compiled_bot import memory_key
from parlance.dialogue.state import Choice, OpenTask
from parlance.interpreter.slots.mentions import Mention, known_mentions
from parlance.interpreter.slots.message import MessageTokens
from parlance.interpreter.slots.names import NameFinder
from parlance.interpreter.slots.profiles import SlotProfile
from parlance.interpreter.slots.rereadings import reread_mentions
from parlance.interpreter.slots.vocabulary import BotVocabulary
from parlance.text.parse import Entity
from parlance.text.redaction import redact

LISTED = ("list", "typo", "choice", "part", "pattern")
REFERRING = ("noun", "pronoun")


@dataclass(frozen=True, slots=True)
class SlotContext:
    """A message, and the state of the task that it is read in."""

    bot: BotVocabulary
    task: OpenTask
    profiles: Mapping[str, SlotProfile]
    awaited: str | None
    message: MessageTokens
    tags: Sequence[Entity]  # From the bot's own tagger.
    recent: Mapping[str, Choice]
    now: datetime

    @property
    def asked_kind(self) -> str:
        """The kind of the awaited slot, if it takes text."""
        profile = self.profiles.get(self.awaited or "")
        return profile.kind if profile and profile.form in ("text", "choices") else ""

    def is_tagged(self, mention: Mention) -> bool:
        return any(
            (t.entity, t.start, t.end) == (mention.slot, mention.start, mention.end) for t in self.tags
        )

    def listed_tokens(self, mentions: Sequence[Mention]) -> set[int]:
        return {at for m in mentions if m.source in LISTED for at in self.message.places(m.start, m.end)}


@dataclass(frozen=True, slots=True)
class Proposals:
    mentions: list[Mention]  # In the message's order, so that those of one span stand together.
    names: Mapping[tuple[int, int], float]  # How likely each span is to be a name.


def propose(context: SlotContext, finder: NameFinder) -> Proposals:
    bot, task, message = context.bot, context.task, context.message
    found = known_mentions(bot, task, message.utterance)
    found += reread_mentions(bot, task, message.utterance, context.now)
    names: dict[tuple[int, int], float] = {}
    if message.tokens and any(profile.form in ("text", "choices") for profile in context.profiles.values()):
        names = finder.spans(message, context.listed_tokens(found), context.asked_kind)
        found += _open_text(context, names, found)
    found += _referring(context, found)
    kept: dict[tuple[int, int, str], Mention] = {}
    for mention in found:
        kept.setdefault((mention.start, mention.end, mention.slot), mention)
    ordered = sorted(kept.values(), key=lambda mention: (mention.start, mention.end))
    return Proposals([m for m in ordered if message.places(m.start, m.end)], names)


def without_secrets(context: SlotContext, proposals: Proposals) -> Proposals:
    """A security code is no amount, and a card number no name."""
    guarded = [m for m in proposals.mentions if context.profiles[m.slot].form in ("money", "text", "choices")]
    text = context.message.text
    masked = redact(text, context.bot.locale.pack) if guarded else text
    secret = [m for m in guarded if masked[m.start : m.end] != text[m.start : m.end]]
    return Proposals([m for m in proposals.mentions if m not in secret], proposals.names)


def _open_text(
    context: SlotContext, names: Mapping[tuple[int, int], float], known: list[Mention]
) -> list[Mention]:
    """Offer each text slot the proposed names, the tagger's spans, and the names that the task holds."""
    bot, task, text = context.bot, context.task, context.message.text
    slots = {name: p for name, p in context.profiles.items() if p.form in ("text", "choices")}
    tagged = [tag for tag in context.tags if tag.entity in slots]
    spans = [*names, *((tag.start, tag.end) for tag in tagged if slots[tag.entity].kind != "note")]
    plain = bot.language.plain(text)
    for name in slots.keys() & task.slots.keys() - task.choices.keys():
        label = bot.language.plain(task.slots[name].label)
        at = plain.find(label)
        if at >= 0 and not (plain[at - 1 : at].isalnum() or plain[at + len(label) :][:1].isalnum()):
            spans.append((at, at + len(label)))
    for phrase in context.message.utterance.phrases:
        # No name holds an amount, or is a mere part of a date: "December" in "before December".
        if phrase.type == "money":
            spans = [(a, b) for a, b in spans if b <= phrase.start or phrase.end <= a]
        elif phrase.type in ("date", "period") and context.awaited not in slots:
            spans = [(a, b) for a, b in spans if a < phrase.start or phrase.end < b]
    if context.awaited not in slots and any(each.form == "period" for each in context.profiles.values()):
        # Nor is it a part of a time that the grammar cannot know: "since my holiday".
        for start, end in bot.phrases.spans("vague_time", text):
            spans = [(a, b) for a, b in spans if a < start or end < b]
    mentions = []
    for name, profile in slots.items():
        own = [(tag.start, tag.end) for tag in tagged if tag.entity == name]
        chosen = [mention for mention in known if mention.slot == name]
        for start, end in own if profile.kind == "note" else spans:
            # The back end's choice stands for the word that it is in, whatever its suffix.
            places = context.message.places(start, end)
            if all(context.message.places(m.start, m.end) != places for m in chosen):
                readings = () if name in task.choices else (Choice(text[start:end], text[start:end]),)
                mentions.append(Mention(name, start, end, readings, "name"))
    return mentions


def _referring(context: SlotContext, found: list[Mention]) -> Iterator[Mention]:
    """Find "him", "that account" and "the wrong day". Each reads as the customer's last value of its kind."""
    bot, task, message = context.bot, context.task, context.message
    covered = context.listed_tokens(found)
    free = [
        (t, message.words[at])
        for at, t in enumerate(message.tokens)
        if t.kind == "word" and at not in covered
    ]
    for name, profile in context.profiles.items():
        last = context.recent.get(memory_key(name, bot.tasks[task.name].slots[name]))
        if last is None and name not in task.slots:
            continue
        pronouns = bot.terms.pronouns if last and profile.kind == "person" else ()
        for token, word in free:
            if (is_noun := profile.is_named_by(word)) or word in pronouns:
                readings = bot.listed(task, name, last.value) if last else ()
                yield Mention(name, token.start, token.end, readings, "noun" if is_noun else "pronoun")
