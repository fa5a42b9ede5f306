"""Runs a candidate beside a baseline. No conversation is stored, and no back end is called."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from parlance.bot.definition import ConversationTest, Example, Intent
from parlance.bot.flows import BUILT_IN_READ_BACK, steps_of
from parlance.bot.markup import write_example
from parlance.bot.steps import walk
from parlance.dialogue.context import Call
from parlance.dialogue.state import State
from parlance.encoder.transformer import reusing_runs
from parlance.services.chat.turns import read_message
from parlance.services.loaded_version import LoadedVersion
from parlance.services.permissions.identity import sample_customer
from parlance.services.playground.conversation_tests import run_test
from parlance.services.versions.findings import (
    CLEAR_FALL,
    ExamplesScored,
    FailedTest,
    Miss,
    Replayed,
    TestsPlayed,
)

MISSES_LISTED = 100
_AT_ONCE = 1000


@dataclass(frozen=True, slots=True)
class VersionAnswer:
    """What a version does with a message that opens a conversation."""

    intent: str | None
    says: str  # For a task that calls an action, its read-back and reply as they are written.
    slots: dict[str, str]


@dataclass(frozen=True, slots=True)
class ChangedAnswer:
    text: str
    times: int
    before: VersionAnswer
    after: VersionAnswer


@dataclass(frozen=True, slots=True)
class ChangeGroup:
    """The messages whose answer changes in one way."""

    before: VersionAnswer
    after: VersionAnswer
    messages: dict[str, int]  # With how often each was asked.


@dataclass(frozen=True, slots=True)
class _Verdict:
    intent: str | None
    right: bool
    belief: float  # The probability that it gives the right answer.


def play_tests(
    candidate: LoadedVersion, baseline: LoadedVersion | None, tests: Mapping[str, ConversationTest]
) -> TestsPlayed:
    failed = [
        FailedTest(name, bool(baseline and not run_test(baseline, test)), found.transcript, found.problems)
        for name, test in tests.items()
        if (found := run_test(candidate, test))
    ]
    return TestsPlayed(len(tests), tuple(sorted(failed, key=lambda test: not test.passed_before)))


def score_examples(
    candidate: LoadedVersion, baseline: LoadedVersion | None, examples: Sequence[Example]
) -> ExamplesScored:
    now = list(_verdicts(candidate, examples))
    earlier = list(_verdicts(baseline, examples)) if baseline else now
    misses = [
        Miss(
            write_example(example),
            example.intent,
            after.intent,
            right_before=before.right,
            clear=before.right and before.belief - after.belief > CLEAR_FALL,
        )
        for example, before, after in zip(examples, earlier, now, strict=True)
        if not after.right
    ]
    misses.sort(key=lambda miss: (not miss.clear, not miss.right_before))
    return ExamplesScored(
        total=len(examples),
        right=len(examples) - len(misses),
        lost=sum(miss.right_before for miss in misses),
        gained=sum(after.right and not before.right for before, after in zip(earlier, now, strict=True)),
        clearly_lost=sum(miss.clear for miss in misses),
        misses=tuple(misses[:MISSES_LISTED]),
    )


def replay(
    candidate: LoadedVersion, baseline: LoadedVersion, texts: Sequence[str]
) -> tuple[Replayed, list[ChangedAnswer]]:
    """The changes of intent come first, and among them the most asked."""
    now, asked = datetime.now(UTC), Counter(texts)
    both = []
    for text, times in asked.most_common():
        with reusing_runs():  # Most versions share their encoder, their reranker and their passages.
            both.append(
                ChangedAnswer(text, times, _answer(baseline, text, now), _answer(candidate, text, now))
            )
    changes = [change for change in both if change.before != change.after]
    changes.sort(key=lambda change: change.before.intent == change.after.intent)
    understood = Counter((bool(change.before.intent), bool(change.after.intent)) for change in changes)
    return Replayed(len(asked), len(changes), understood[True, False], understood[False, True]), changes


def grouped(changes: Sequence[ChangedAnswer]) -> list[ChangeGroup]:
    """One reworded reply is one change. Slots are left out where both versions read the same."""
    groups: dict[str, ChangeGroup] = {}
    for change in changes:
        before, after = change.before, change.after
        if before.slots == after.slots:
            before, after = replace(before, slots={}), replace(after, slots={})
        group = groups.setdefault(repr((before, after)), ChangeGroup(before, after, {}))
        group.messages[change.text] = change.times
    return list(groups.values())


def _verdicts(loaded: LoadedVersion, examples: Sequence[Example]) -> Iterator[_Verdict]:
    for start in range(0, len(examples), _AT_ONCE):
        batch = examples[start : start + _AT_ONCE]
        now = datetime.now(ZoneInfo(loaded.bundle.definition.settings.time_zone))
        analyses = loaded.bundle.read_many([(e.text, e.language) for e in batch], now)
        for example, parse in zip(batch, (each.parse for each in analyses), strict=True):
            found = {(entity.start, entity.end, entity.entity) for entity in parse.entities}
            labelled = all((span.start, span.end, span.entity) in found for span in example.entities)
            confidence = next((r.confidence for r in parse.ranking if r.intent == example.intent), 0.0)
            belief = min(confidence, parse.scope_score) if example.intent else 1 - parse.scope_score
            yield _Verdict(parse.intent, parse.intent == example.intent and labelled, belief)


def _answer(loaded: LoadedVersion, text: str, now: datetime) -> VersionAnswer:
    loaded = loaded.for_text(text)
    compiled, incoming = loaded.bundle.compiled, read_message(loaded, text, now, sample_customer())
    parse, result = incoming.message.parse, incoming.step(State())
    task = compiled.tasks.get(parse.intent or "")
    if not isinstance(result, Call):
        said = [reply.text + "".join(f" [{button}]" for button in reply.buttons) for reply in result.said]
    else:
        steps = [step for _, step in walk(steps_of(Intent(task=task)))] if task else []
        wordings = (step.say.text if step.say else step.confirm for step in steps)
        said = [wording for wording in wordings if wording and wording != BUILT_IN_READ_BACK]
    return VersionAnswer(
        parse.intent, " ".join(said), {e.entity: e.text for e in parse.entities} if task else {}
    )
