"""What happened in a bot's conversations, by day and by version. See `counting` for how it is gathered."""

from collections import defaultdict
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, timedelta

from sqlalchemy import Connection

from parlance.bot.definition import Intent
from parlance.bot.flows import steps_of
from parlance.bot.steps import Step
from parlance.errors import NotFoundError
from parlance.phrasing import gettext
from parlance.services.permissions.rights import operator_only, requires
from parlance.services.traffic.counting import abandoned, local_day, tallies_since
from parlance.services.traffic.figures import Scope, by_conversation
from parlance.services.traffic.report_metrics import Metrics, TaskMetrics
from parlance.services.versions.stored_definitions import written_definition
from parlance.store import bots
from parlance.store.chat import counted_conversations, counters, open_tasks
from parlance.store.chat.counters import Counters, Tally
from parlance.store.chat.languages import Languages
from parlance.store.database import Database
from parlance.store.draft import drafts
from parlance.store.release import canaries, versions
from parlance.store.release.canaries import Canary

ROWS_AT_ONCE = 2000  # In one transaction of a roll-up, for which turns wait on SQLite.
GRACE = timedelta(minutes=2)  # A turn that began before a task expired may still be running.


@dataclass(frozen=True, slots=True)
class Report:
    time_zone: str
    scope: Scope
    total: Metrics
    days: dict[date, Metrics]  # Every day of the period, oldest first. These have no counts by task.
    versions: dict[int, Metrics]  # Newest first, whichever version was asked for.


@dataclass(frozen=True, slots=True)
class StepReport:
    scope: Scope
    steps: tuple[Step, ...]
    metrics: TaskMetrics
    versions: list[int]  # Those counted, which all have these steps. Newest first.
    others: list[int]  # In these the task was used with other steps, or they have been pruned.


@dataclass(frozen=True, slots=True)
class CanaryComparison:
    canary: Canary
    baseline: Metrics
    candidate: Metrics
    scope: Scope  # Of both versions.
    shares: list[tuple[datetime, int]]  # As they were set, each with when.

    @property
    def true_share(self) -> float | None:
        """The candidate's part of the conversations that began while it ran."""
        both = self.baseline.conversations + self.candidate.conversations
        return self.candidate.conversations / both if both else None


@dataclass(frozen=True, slots=True)
class Analytics:
    database: Database

    @requires("view")
    def report(self, bot: str, days: int, version: int | None = None, languages: Languages = ()) -> Report:
        """The last `days` days in the bot's time zone, today included."""
        with self.database.read() as c:
            settings = drafts.settings(c, bots.bot_id(c, bot))
        first = local_day(datetime.now(UTC), settings) - timedelta(days - 1)
        by_day = {first + timedelta(n): Counters() for n in range(days)}
        by_version: dict[int, Counters] = defaultdict(Counters)
        scope = Scope(first, versions=() if version is None else (version,), languages=languages)
        any_version = replace(scope, versions=())
        for key, counts, *_ in self._since(bot, first):
            if any_version.covers(key):
                by_version[key.version].add(counts)
            if scope.covers(key):
                # The day may be missing from the period, if the draft's time zone has been moved west.
                by_day.setdefault(key.day, Counters()).add({k: v for k, v in counts.items() if k != "tasks"})
        total = Counters()
        for number, sums in by_version.items():
            if version in (None, number):
                total.add(sums.counts)
        return Report(
            settings.time_zone,
            replace(scope, last=max(by_day)),
            Metrics(total),
            {day: Metrics(by_day[day]) for day in sorted(by_day)},
            {number: Metrics(by_version[number]) for number in sorted(by_version, reverse=True)},
        )

    @requires("view")
    def by_step(
        self, bot: str, task: str, days: int, version: int | None = None, languages: Languages = ()
    ) -> StepReport | None:
        """A task's figures in one version, or else in the newest and all others with the same steps.

        None if no attempt at it ended in a version that is still stored.
        """
        report = self.report(bot, days, languages=languages)
        used = {n: each for n, each in report.versions.items() if task in each.tasks}
        with self.database.read() as c:
            stored = set(versions.numbers(c, bots.bot_id(c, bot)))
            flows = {n: _steps_in(c, bot, n, task) for n in used if n in stored and version in (None, n)}
        if (steps := next(filter(None, flows.values()), None)) is None:
            return None
        counted = [number for number in flows if flows[number] == steps]
        metrics = TaskMetrics()
        for number in counted:
            metrics.add(used[number].tasks[task])
        scope = replace(report.scope, versions=tuple(counted))
        return StepReport(
            scope, steps, metrics, counted, [number for number in used if number not in counted]
        )

    @requires("view")
    def compare(
        self, bot: str, canary_id: int | None = None, languages: Languages = ()
    ) -> CanaryComparison | None:
        """A canary's two versions, while it ran. By default the running one."""
        with self.database.read() as c:
            bot_id = bots.bot_id(c, bot)
            canary = canaries.running(c, bot_id) if canary_id is None else canaries.find(c, bot_id, canary_id)
            if canary is None and canary_id is not None:
                raise NotFoundError(gettext("{bot} has had no such canary.", bot=bot))
            if canary is None:
                return None
            shares = canaries.shares_of(c, canary)
        first = canary.started_at.date() - timedelta(1)  # Early enough for any time zone.
        compared = {canary.baseline: Counters(), canary.version: Counters()}
        scope = Scope(first, versions=tuple(compared), canary=canary.id, languages=languages)
        for key, counts, *_ in self._since(bot, first):
            if scope.covers(key):
                compared[key.version].add(counts)
        baseline, candidate = map(Metrics, compared.values())
        return CanaryComparison(canary, baseline, candidate, scope, shares)

    @requires("view")
    def canary_history(self, bot: str, limit: int, offset: int = 0) -> list[tuple[Canary, list[int]]]:
        """Newest first, each with its shares in the order in which they were set."""
        with self.database.read() as c:
            found = canaries.history(c, bots.bot_id(c, bot), limit, offset)
            return [(canary, [share for _, share in canaries.shares_of(c, canary)]) for canary in found]

    @operator_only
    def roll_up(self) -> None:
        """Add each day's rows up, for every bot. It changes no figure, and several may run at once."""
        while self._count_abandoned_tasks() == ROWS_AT_ONCE:
            pass
        with self.database.read() as c:
            keys = counters.unmerged_keys(c)
        for key in keys:
            merged = ROWS_AT_ONCE
            while merged == ROWS_AT_ONCE:
                with self.database.write() as c:
                    merged = len(taken := counters.merge(c, key, ROWS_AT_ONCE))
                    counted_conversations.add(c, by_conversation(taken))

    def _count_abandoned_tasks(self) -> int:
        with self.database.write() as c:
            expired = open_tasks.take_expired(c, datetime.now(UTC) - GRACE, ROWS_AT_ONCE)
            for asked in expired:
                counters.add(c, *abandoned(asked))
        return len(expired)

    def _since(self, bot: str, first: date) -> list[Tally]:
        with self.database.read() as c:
            return tallies_since(c, bots.bot_id(c, bot), first)


def _steps_in(c: Connection, bot: str, version: int, task: str) -> tuple[Step, ...]:
    """A release that removes an open task counts its end, though it has no such task."""
    intent = Intent.model_validate(written_definition(c, bot, version).intents.get(task, {}))
    return steps_of(intent) if intent.task else ()
