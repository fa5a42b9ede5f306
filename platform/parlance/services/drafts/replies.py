"""Reading and changing a draft's out-of-scope queries and their replies, a few at a time."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from parlance.bot.definition import Pair, Speaker
from parlance.bot.example_validation import in_pair
from parlance.errors import ParlanceError
from parlance.phrasing import gettext
from parlance.progress import unreported
from parlance.services.drafts.pair_intake import PairIntake, masked_pair
from parlance.services.drafts.reply_changes import ChangeScope, changing_replies
from parlance.services.drafts.transactions import editing, pasted_lines, refuse, stale
from parlance.services.permissions.rights import requires
from parlance.store import bots
from parlance.store.database import Database
from parlance.store.draft import drafts, replies
from parlance.store.draft.replies import StoredPair
from parlance.text.sentences import split_sentences


@dataclass(frozen=True, slots=True)
class PairRow:
    id: int
    pair: Pair
    waiting: tuple[str, ...]  # The reply's sentences that are not approved.


@dataclass(frozen=True, slots=True)
class Replies:
    database: Database

    @requires("view")
    def find(
        self, bot: str, words: str, offset: int, limit: int, language: str | None = None
    ) -> list[PairRow]:
        """Newest first. `language` is as in the examples' `Query`."""
        with self.database.read() as c:
            found = bots.bot_id(c, bot)
            page = replies.page(c, found, words, offset, limit, language)
            said = {pair.reply: split_sentences(pair.reply) for _, pair in page}
            allowed = replies.approved_among(c, found, [s for each in said.values() for s in each])
        return [
            PairRow(id, pair, tuple(s for s in said[pair.reply] if s not in allowed)) for id, pair in page
        ]

    @requires("edit")
    def add(
        self,
        bot: str,
        queries: str,
        reply: str,
        *,
        approve: bool,
        by: str,
        speaker: Speaker | None = None,
        language: str | None = None,
    ) -> int:
        """Take one query a line, and return how many are new. `approve` screens as an import's does."""
        with self.database.read() as c:
            settings = drafts.settings(c, bots.bot_id(c, bot))
        code, new = settings.stored_code(language and settings.locale_of(language)), []
        for where, query in pasted_lines(queries):
            new.append(Pair(query=query, reply=reply, speaker=speaker, language=code))
            refuse(in_pair(new[-1]), where)
        return self._replace_pairs(bot, (), new, approve, by, gettext("added reply pairs"))

    @requires("edit")
    def reword(self, bot: str, id: int, reply: str, *, approve: bool, by: str) -> int:
        """Change this pair's reply for every query of its language that has it, and return how many do."""
        [(_, chosen)] = self._chosen(bot, [id])
        refuse(in_pair(chosen.model_copy(update={"reply": reply})))
        with self.database.read() as c:
            alike = replies.with_reply(c, bots.bot_id(c, bot), chosen.reply)
        old = [each for each in alike if each.pair.language == chosen.language]
        new = [pair.model_copy(update={"reply": reply}) for _, pair in old]
        self._replace_pairs(bot, old, new, approve, by, gettext("reworded reply pairs"))
        return len(old)

    @requires("edit")
    def delete(self, bot: str, ids: Collection[int], *, by: str) -> int:
        old = self._chosen(bot, ids)
        self._replace_pairs(bot, old, (), False, by, gettext("deleted reply pairs"))
        return len(old)

    def _chosen(self, bot: str, ids: Collection[int]) -> list[StoredPair]:
        if not ids:
            raise ParlanceError(gettext("Tick the queries first."))
        with self.database.read() as c:
            found = replies.with_ids(c, bots.bot_id(c, bot), ids)
        if len(found) < len(set(ids)):  # A pair is never altered, only replaced.
            raise stale(gettext("A reply"))
        return found

    def _replace_pairs(
        self, bot: str, old: Sequence[StoredPair], new: Sequence[Pair], approve: bool, by: str, action: str
    ) -> int:
        with self.database.read() as c:
            found = bots.bot_id(c, bot)
            settings = drafts.settings(c, found)
        # Intake masks a pair before it is stored, which can change its query and its sentences.
        touched = [*(stored.pair for stored in old), *new, *map(masked_pair, new)]
        with changing_replies(
            self.database, found, scope=ChangeScope(touched, _sentences(touched))
        ) as changes:
            changes.remove(old)
            changes.unapprove_unused(_sentences([stored.pair for stored in old]) - _sentences(new))
            intake = PairIntake(changes, settings, approve=approve, progress=unreported)
            for pair in new:
                intake.take(pair)
            with editing(self.database, bot, by) as edit:
                sample = [stored.id for stored in old[: replies.AT_ONCE]]
                if len(replies.with_ids(edit.c, edit.bot, sample)) < len(sample):
                    raise stale(gettext("A reply"))
                changes.apply(edit.c, edit.bot)
                edit.record(action, f"{len(old) or changes.pairs.added:,}")
        return changes.pairs.added


def _sentences(pairs: Sequence[Pair]) -> set[str]:
    return {sentence for reply in {pair.reply for pair in pairs} for sentence in split_sentences(reply)}
