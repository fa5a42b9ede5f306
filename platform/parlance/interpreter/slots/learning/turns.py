"""Simulates turns: a made-up bot, the state of its task, a labelled message, and a fallible tagger."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random

from parlance.bot.definition import Example, Span
from parlance.dialogue.compiled_bot import memory_key
from parlance.dialogue.state import Choice, OpenTask
from parlance.interpreter.slots.learning.corpus import NOW, Frame, TemplateCorpus
from parlance.interpreter.slots.learning.messages import (
    GoldSpan,
    MessageWriter,
    UnsuitableError,
    draw_value,
    in_turn,
)
from parlance.interpreter.slots.learning.schemas import TASK, MadeSlot, Schema, make_schema
from parlance.interpreter.slots.learning.tags import simulated_tags
from parlance.interpreter.slots.mentions import readings_of
from parlance.interpreter.slots.message import MessageTokens
from parlance.interpreter.slots.profiles import NUMBER_KINDS, TEXT_KINDS, Profiler, SlotProfile
from parlance.interpreter.slots.proposals import REFERRING, SlotContext
from parlance.interpreter.slots.vocabulary import BotVocabulary
from parlance.text.utterance import VALUE_TYPES

EXAMPLES = 10
HELD_VALUES = 5  # Of each slot of each bot. Reading a new one for every turn would be slow.
FLATTENING = 0.75  # A rare kind of message gets more turns than its weight says, or it would not be learnt.
MISJUDGED = 0.08  # The share of slots that get a wrong kind, as some of a real bot's will.


@dataclass(frozen=True, slots=True)
class SimulatedTurn:
    context: SlotContext
    golds: list[GoldSpan]


@dataclass(frozen=True, eq=False)
class _Bot:
    schema: Schema
    vocabulary: BotVocabulary
    profiles: Mapping[str, SlotProfile]
    values: Mapping[str, list[tuple[str, Choice | None]]]  # By slot, some values as typed and as read.


class Simulator:
    def __init__(self, corpus: TemplateCorpus, profiler: Profiler, seed: int, bots: int) -> None:
        self.corpus, self.profiler, self.random = corpus, profiler, Random(seed)
        made = [self._bot() for _ in range(bots)]
        self._suited = {  # For each frame, the bots that have its main slot.
            frame: suited
            for frame in corpus.frames
            if (suited := [bot for bot in made if _mains(bot, frame)])
        }

    def turns(self, count: int) -> Iterator[SimulatedTurn]:
        random, frames = self.random, list(self._suited)
        for frame in random.choices(frames, [frame.weight**FLATTENING for frame in frames], k=count):
            for bot in (random.choice(self._suited[frame]) for _ in range(100)):
                with suppress(UnsuitableError):
                    yield self._turn(bot, frame)
                    break

    def _bot(self) -> _Bot:
        corpus, random = self.corpus, self.random
        schema = make_schema(corpus, random)
        share = random.choice((0, 0.6, 1, 1))
        labelled = {made.name for made in schema.slots if random.random() < share}
        openings = next(frame for frame in corpus.frames if "opening" in frame.stages)
        examples = []
        for _ in range(EXAMPLES):
            main, *others = random.sample(schema.slots, len(schema.slots))
            with suppress(UnsuitableError):
                writer = MessageWriter(corpus, schema, random, main, {}, in_turn(others, {}, random))
                text, golds = writer.write(openings.templates, is_noisy=False)
                spans = [Span(start=g.start, end=g.end, entity=g.slot) for g in golds if g.slot in labelled]
                examples.append(Example(text=text, intent=TASK, entities=tuple(spans)))
        title = corpus.expand(schema.request, random)
        vocabulary = BotVocabulary(schema.definition(title, examples), corpus.locale)
        profiles = self.profiler.profiles(vocabulary, TASK)
        for name, profile in profiles.items():
            kinds = NUMBER_KINDS if profile.form == "number" else TEXT_KINDS
            if profile.kind in kinds and profile.kind != "note" and random.random() < MISJUDGED:
                profiles[name] = replace(profile, kind=random.choice([k for k in kinds if k != "note"]))
        values = {
            made.name: [_held_value(vocabulary, schema, made, corpus, random) for _ in range(HELD_VALUES)]
            for made in schema.slots
        }
        return _Bot(schema, vocabulary, profiles, values)

    def _turn(self, bot: _Bot, frame: Frame) -> SimulatedTurn:
        random, slots, stage = self.random, bot.schema.slots, self.random.choice(frame.stages)
        suited = _mains(bot, frame)
        if stage == "opening" and not frame.selectors:
            suited += [s for s in slots if s.is_note and bot.profiles[s.name].is_labelled]
        main = random.choice(suited)
        others = [made for made in slots if made is not main]
        awaited, filled = None, []
        if stage == "answer":
            before = slots[: slots.index(main)]
            awaited, filled = (
                main.name,
                [s for s in others if random.random() < (0.95 if s in before else 0.4)],
            )
        elif stage == "correction":
            filled = slots
            if others and random.random() < 0.2:  # It comes while a later slot is being asked for.
                awaited = random.choice(others).name
                filled = [s for s in slots if s is main or (s.name != awaited and random.random() < 0.7)]
        drawn = {made.name: random.choice(bot.values[made.name]) for made in filled}
        held = {name: typed for name, (typed, _) in drawn.items()}
        writer = MessageWriter(self.corpus, bot.schema, random, main, held, in_turn(others, held, random))
        text, golds = writer.write(frame.templates, is_noisy=True)
        if not text.strip() or (
            stage == "correction" and awaited and self._is_unclear(bot, awaited, golds, text)
        ):
            raise UnsuitableError
        task = OpenTask(TASK, "", choices=dict(bot.schema.choices))
        task.slots = {name: choice for name, (_, choice) in drawn.items() if choice}
        if stage == "answer" and random.random() < 0.1:
            task.doubts[main.name] = ()
        if stage == "answer" and any(gold.form == "currency" for gold in golds):
            task.refused[main.name] = bot.vocabulary.choice("money", {"amount": "50", "currency": "GBP"})
        utterance = bot.vocabulary.normalizer.normalize(text, NOW)
        message = MessageTokens(utterance, self.corpus.ranks, self.corpus.language)
        tags, recent = (
            simulated_tags(bot.schema, bot.profiles, message, golds, random),
            self._recent(bot, task, golds),
        )
        return SimulatedTurn(
            SlotContext(bot.vocabulary, task, bot.profiles, awaited, message, tags, recent, NOW), golds
        )

    def _is_unclear(self, bot: _Bot, awaited: str, golds: list[GoldSpan], text: str) -> bool:
        """A few words with a value that suits the awaited slot answer its question, and correct nothing."""
        alike = ({"money", "number"}, {"text", "choices"}, {"list", "choices"}, {bot.profiles[awaited].form})
        rest = len(text.split()) - sum(len(text[gold.start : gold.end].split()) for gold in golds)
        forms = [{bot.profiles[gold.slot].form, bot.profiles[awaited].form} for gold in golds]
        return rest < 4 and len(golds) == 1 and any(forms[0] <= group for group in alike)

    def _recent(self, bot: _Bot, task: OpenTask, golds: list[GoldSpan]) -> dict[str, Choice]:
        """Held values are remembered, and so are some from earlier tasks."""
        referred = {gold.slot for gold in golds if gold.form in REFERRING}
        recent = {}
        for made in bot.schema.slots:
            last = task.slots.get(made.name)
            if last is None and (made.name in referred or self.random.random() < 0.2):
                _, last = self.random.choice(bot.values[made.name])
            if last:
                recent[memory_key(made.name, made.slot)] = last
        return recent


def _mains(bot: _Bot, frame: Frame) -> list[MadeSlot]:
    """Return the slots that can be a frame's main one."""
    return [
        s for s in bot.schema.slots if (frame.selectors & s.selectors if frame.selectors else not s.is_note)
    ]


def _held_value(
    bot: BotVocabulary, schema: Schema, made: MadeSlot, corpus: TemplateCorpus, random: Random
) -> tuple[str, Choice | None]:
    task, typed = OpenTask(TASK, "", choices=dict(schema.choices)), draw_value(corpus, made, random)
    if made.slot.type not in VALUE_TYPES:
        return typed, next(iter(bot.listed(task, made.name, typed)), None)
    values = bot.normalizer.normalize(typed, NOW).values
    return typed, next((r for value in values for r in readings_of(bot, task, made.name, value)), None)
