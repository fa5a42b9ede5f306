"""Comparing two versions. Beside the live one, this is the check that comes before a release."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path

from pydantic import TypeAdapter
from sqlalchemy import Connection

from parlance.bot.definition import ConversationTest, Example
from parlance.bot.diff import DefinitionDiff, compare
from parlance.errors import ConflictError, ParlanceError
from parlance.phrasing import gettext
from parlance.services.drafts.transactions import all_tests, stamp
from parlance.services.drafts.validation import translation_warnings
from parlance.services.loaded_version import LoadedVersion, load_version
from parlance.services.permissions.rights import requires
from parlance.services.versions import check_notes, checks, erased_text
from parlance.services.versions.checks import ChangedAnswer, ChangeGroup
from parlance.services.versions.findings import Findings, Replayed
from parlance.store import bots
from parlance.store.chat import conversations
from parlance.store.database import Database, StoreError
from parlance.store.draft import test_examples
from parlance.store.permissions import audit
from parlance.store.release import comparisons, switches, versions
from parlance.store.release.comparisons import ComparisonSummary

REPLAYED = 300  # The latest requests.

_FINDINGS, _CHANGES = TypeAdapter(Findings), TypeAdapter(list[ChangedAnswer])


@dataclass(frozen=True, slots=True)
class VersionComparison:
    summary: ComparisonSummary
    findings: Findings


@dataclass(frozen=True, slots=True)
class Comparisons:
    database: Database
    cache: Path

    @requires("edit")
    def run(self, bot: str, version: int, by: str, *, against: int | None = None) -> VersionComparison:
        """Load the version, which checks its hashes, and run it beside another: by default, the live one."""
        read_at = datetime.now(UTC)
        with self.database.read() as c:
            bot_id = bots.bot_id(c, bot)
            number = bots.live_version(c, bot_id) if against is None else against
            tests, examples = _tests(c, bot_id)
            recent = conversations.recent_messages(c, bot_id, REPLAYED)
            off = [switch.task for switch in switches.listing(c, bot_id)]
        if number == version:
            raise ConflictError(
                gettext("That compares version {version} with itself. Name another one.", version=version)
            )
        candidate = load_version(self.database, self.cache, bot, version)
        if against is None:
            with self.database.write() as c:
                bots.stage(c, bot_id, version)
        notes: list[str] = []
        baseline = None if number is None else self._baseline(bot, number, notes, needed=against is not None)
        replayed, changes = Replayed(0, 0, 0, 0), list[ChangedAnswer]()
        if baseline:
            replayed, changes = checks.replay(candidate, baseline, [text for _, text in recent])
            notes += check_notes.safeguards_lifted(baseline.bundle.definition, candidate.bundle.definition)
            notes += check_notes.tests_dropped(baseline.bundle.definition, baseline.version, tests, examples)
        notes += translation_warnings(
            candidate.bundle.definition, baseline.bundle.definition if baseline else None
        )
        notes += check_notes.without_replies(candidate.bundle.definition)
        with self.database.read() as c:
            notes += check_notes.unable_to_run(c, bot_id, candidate.bundle.definition)
            differences = _differences(c, baseline, candidate, notes) if baseline else ()
        findings = Findings(
            checks.play_tests(candidate, baseline, tests),
            checks.score_examples(candidate, baseline, examples),
            replayed,
            differences,
            (*notes, *check_notes.blind_spots(candidate.bundle.definition, examples, off)),
            stamp(tests, examples),
        )
        source = {text: conversation for conversation, text in recent}
        quoted = [(source[change["text"]], change) for change in _CHANGES.dump_python(changes, mode="json")]
        with self.database.write() as c:
            bots.bot_id(c, bot, lock=True)
            erased_text.refuse_if_erased_since(c, bot, read_at)
            for each in filter(None, (version, number)):
                versions.info(c, bot, each)  # Pruning meanwhile must leave none of its examples behind.
            stored = _FINDINGS.dump_python(findings, mode="json")
            summary = comparisons.add(
                c, bot_id, version, number, stored, by, regressed=bool(findings.regressions)
            )
            comparisons.add_changes(c, summary, quoted)
            checked = (
                gettext("version {version}, beside {number}", version=version, number=number)
                if number
                else gettext("version {version}", version=version)
            )
            audit.record(c, bot, by, gettext("checked a version"), checked)
        return VersionComparison(summary, findings)

    @requires("view")
    def summaries(self, bot: str) -> list[ComparisonSummary]:
        """The comparisons that are kept, newest first."""
        with self.database.read() as c:
            return comparisons.summaries(c, bots.bot_id(c, bot))

    @requires("view")
    def find(self, bot: str, version: int, baseline: int | None) -> VersionComparison | None:
        with self.database.read() as c:
            return _find(c, bots.bot_id(c, bot), version, baseline)

    @requires("view")
    def current_check(self, bot: str, version: int, id: int) -> VersionComparison:
        """Return the check that an admin read. Refuse it if the live version or the tests have changed."""
        with self.database.read() as c:
            bot_id = bots.bot_id(c, bot)
            versions.verify(c, bot, version)
            found = _find(c, bot_id, version, bots.live_version(c, bot_id))
            if found and found.summary.id == id and found.findings.stamp == stamp(*_tests(c, bot_id)):
                return found
        raise ConflictError(
            gettext(
                "The checks that you read are out of date: the live version or the tests have "
                "changed, or someone has run them again. Check again."
            )
        )

    @requires("read_messages")
    def changed_answers(self, bot: str, summary: ComparisonSummary, by: str) -> list[ChangeGroup]:
        """These quote customers, so reading them is audited."""
        with self.database.read() as c:
            stored = comparisons.changes(c, summary)
        if stored:
            with self.database.write() as c:
                audit.record(
                    c,
                    bot,
                    by,
                    gettext("read replayed messages"),
                    gettext("{number}, for version {version}", number=len(stored), version=summary.version),
                )
        return checks.grouped(_CHANGES.validate_python(stored))

    def _baseline(self, bot: str, number: int, notes: list[str], *, needed: bool) -> LoadedVersion | None:
        try:
            return load_version(self.database, self.cache, bot, number)
        except ParlanceError as error:
            if needed or isinstance(error, StoreError):
                raise
            # Go on, since publishing is how a corrupt live version is replaced.
            notes.append(
                gettext(
                    "The live version will not load, so nothing could be compared with it. {detail}",
                    detail=error,
                )
            )
            return None


def _differences(
    c: Connection, old: LoadedVersion, new: LoadedVersion, notes: list[str]
) -> tuple[DefinitionDiff, ...]:
    """Where a version holds erased sentences, all is counted, but only what the draft has is quoted."""
    whole = compare(old.bundle.definition, new.bundle.definition)
    flagged = [each.version for each in (old, new) if erased_text.is_flagged(c, each.bot, each.version)]
    if not flagged:
        return tuple(whole)
    notes.append(
        gettext(
            "Version {version} holds erased words, so sentences that the draft no longer has "
            "are counted but not quoted.",
            version=flagged[0],
        )
    )
    quotable = compare(
        *(erased_text.still_in_draft(c, each.bot, each.bundle.definition) for each in (old, new))
    )
    things = {difference.kind: difference.things for difference in quotable}
    return tuple(replace(difference, things=things.get(difference.kind, ())) for difference in whole)


def _find(c: Connection, bot_id: int, version: int, baseline: int | None) -> VersionComparison | None:
    for summary in comparisons.summaries(c, bot_id):
        if (summary.version, summary.baseline) == (version, baseline):
            return VersionComparison(summary, _FINDINGS.validate_python(comparisons.findings(c, summary)))
    return None


def _tests(c: Connection, bot_id: int) -> tuple[dict[str, ConversationTest], list[Example]]:
    """The draft's, so that a test can be added or mended without training again."""
    return all_tests(c, bot_id), list(test_examples.load(c, bot_id).values())
