"""Trains a language's models in turn, each on what the ones before it give: kinds, names, then pairs."""

from collections.abc import Callable, Sequence
from itertools import chain, islice
from random import Random

from threadpoolctl import threadpool_limits

from parlance.interpreter.slots.features import by_span, pair_rows
from parlance.interpreter.slots.learning.corpus import TemplateCorpus
from parlance.interpreter.slots.learning.fitting import FitSettings, GroupedRows, fit
from parlance.interpreter.slots.learning.messages import GoldSpan
from parlance.interpreter.slots.learning.schemas import make_slot
from parlance.interpreter.slots.learning.turns import SimulatedTurn, Simulator
from parlance.interpreter.slots.mentions import Mention, known_mentions
from parlance.interpreter.slots.model import LABELS, PARTS
from parlance.interpreter.slots.names import NameFinder, token_rows
from parlance.interpreter.slots.profiles import KINDS, ROLES, Profiler, describe
from parlance.interpreter.slots.proposals import REFERRING, Proposals, SlotContext, propose
from parlance.text.languages.pack import Pack

DESCRIPTIONS = 150  # Of each section of slots.ini.
TURNS = 30_000  # Simulating and describing them takes most of the time.
FULL_SIZE = 35_000  # Characters. A smaller corpus has less to teach, and gets fewer turns.
SMALLEST_SHARE = 0.3
TURNS_A_BOT = 100
FIRST_SHARE = 0.25  # Of the turns, for the name finder that proposes spans while the scorer's rows are made.
_NAMES = FitSettings(2, width=32, epochs=6, feature_dropout=0.55, batch=512)
_PAIRS = FitSettings(len(LABELS), width=48, epochs=14, feature_dropout=0.55)


def train(
    pack: Pack, progress: Callable[[int, int], None], *, turns: int = TURNS, seed: int = 1
) -> dict[str, bytes]:
    """`progress` is given the turns that are done, and the turns in all."""
    corpus = TemplateCorpus(pack)
    total = round(turns * min(max(corpus.size / FULL_SIZE, SMALLEST_SHARE), 1))
    names, pairs = GroupedRows(), GroupedRows()
    progress(0, total)
    with threadpool_limits(1):  # The matrices are small, and the result must not depend on the cores.
        profiler = _profiler(corpus, seed)
        simulated = Simulator(corpus, profiler, seed, bots=total // TURNS_A_BOT).turns(total)
        first = list(islice(simulated, round(total * FIRST_SHARE)))
        for turn in filter(_may_have_names, first):
            context = turn.context
            _add_names(names, turn, known_mentions(context.bot, context.task, context.message.utterance))
        # Most turns are new to this finder, so the scorer learns to allow for a finder's mistakes.
        finder = NameFinder(fit(names, _NAMES, seed))
        for done, turn in enumerate(chain(first, simulated), 1):
            proposals = propose(turn.context, finder)
            _add_pairs(pairs, turn, proposals)
            if done > len(first) and _may_have_names(turn):
                _add_names(names, turn, proposals.mentions)
            if done % 1000 == 0:
                progress(done, total)
        networks = (profiler.kinds, profiler.roles, fit(names, _NAMES, seed), fit(pairs, _PAIRS, seed))
    progress(total, total)
    blobs = [corpus.ranks.to_bytes(), *(network.to_bytes() for network in networks)]
    return dict(zip(PARTS, blobs, strict=True))


def _profiler(corpus: TemplateCorpus, seed: int) -> Profiler:
    kinds, roles, random = GroupedRows(), GroupedRows(), Random(seed)
    for key in [key for key, section in corpus.slots.items() if "names" in section] * DESCRIPTIONS:
        made, section = make_slot(corpus, key, random), corpus.slots[key]
        # A name that says nothing, or is in another language, leaves the question to decide.
        name = (
            made.name if made.slot.ask is None or random.random() < 0.8 else corpus.expand("<rare>", random)
        )
        rows = describe(name, made.slot, section["type"], corpus.language)
        roles.add(rows, [1], [ROLES.index(section["role"]) + 1 if "role" in section else 0])
        if "kind" in section:
            kinds.add(rows, [1], [KINDS.index(section["kind"]) + 1])
    networks = (
        fit(data, FitSettings(len(outputs), width=24, epochs=10, feature_dropout=0.5, batch=128), seed)
        for data, outputs in ((kinds, KINDS), (roles, ROLES))
    )
    return Profiler(*networks)


def _may_have_names(turn: SimulatedTurn) -> bool:
    return any(profile.form in ("text", "choices") for profile in turn.context.profiles.values())


def _add_names(data: GroupedRows, turn: SimulatedTurn, mentions: Sequence[Mention]) -> None:
    context, message = turn.context, turn.context.message
    targets = [0] * len(message.tokens)
    for gold in turn.golds:
        profile = context.profiles[gold.slot]
        if profile.form in ("text", "choices") and profile.kind != "note" and gold.form == "bare":
            for n, at in enumerate(message.places(gold.start, gold.end)):
                targets[at] = 2 if n else 1
    rows = token_rows(message, context.listed_tokens(mentions), context.asked_kind)
    data.add(rows, [1] * len(targets), targets)


def _add_pairs(data: GroupedRows, turn: SimulatedTurn, proposals: Proposals) -> None:
    if groups := by_span(proposals.mentions):
        targets = [_target(turn.context, group, turn.golds) for group in groups]
        data.add(pair_rows(turn.context, proposals), [len(group) for group in groups], targets)


def _target(context: SlotContext, group: Sequence[Mention], golds: Sequence[GoldSpan]) -> int:
    for gold in golds:
        for row, mention in enumerate(group):
            if mention.slot == gold.slot and _is_span_of(context, mention, gold):
                return 1 + row * len(LABELS) + LABELS.index(gold.label)
    return 0


def _is_span_of(context: SlotContext, mention: Mention, gold: GoldSpan) -> bool:
    """A name has to be exact. The grammar and the lists know better than a template where a value ends."""
    if (mention.source in REFERRING) != (gold.form in REFERRING):
        return False
    if mention.source == "name":
        return (mention.start, mention.end) == (gold.start, gold.end)
    if context.profiles[gold.slot].form == "choices" and gold.form not in REFERRING:
        return context.message.places(mention.start, mention.end) == context.message.places(
            gold.start, gold.end
        )
    return mention.start < gold.end and gold.start < mention.end
