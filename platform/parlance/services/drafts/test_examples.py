"""Editing a draft's test examples."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from parlance.bot.definition import Example
from parlance.bot.example_validation import in_example
from parlance.bot.markup import read_example
from parlance.errors import ConflictError, ParlanceError, TooLargeError
from parlance.phrasing import gettext, pgettext
from parlance.services.drafts.example_changes import definition_for, shown_name, stored_code
from parlance.services.drafts.transactions import editing, refuse
from parlance.services.permissions.rights import requires
from parlance.store import bots
from parlance.store.database import Database
from parlance.store.draft import drafts, test_examples

MAX_LINES = 2000


@dataclass(frozen=True, slots=True)
class Listing:
    examples: dict[int, Example]  # One page, by id.
    total: int
    intents: list[str]
    conversation_tests: int


@dataclass(frozen=True, slots=True)
class TestExamples:
    database: Database

    @requires("view")
    def listing(self, bot: str, limit: int, offset: int = 0) -> Listing:
        with self.database.read() as c:
            bot_id = bots.bot_id(c, bot)
            return Listing(
                test_examples.load(c, bot_id, limit, offset),
                test_examples.count(c, bot_id),
                drafts.intent_names(c, bot_id),
                len(drafts.ids(c, drafts.conversation_tests, bot_id)),
            )

    @requires("edit")
    def add(
        self, bot: str, intent: str | None, lines: Sequence[str], by: str, language: str | None = None
    ) -> int:
        """Take texts with their labels, and return how many were new. None is out of scope."""
        if len(lines) > MAX_LINES:
            raise TooLargeError(
                gettext("Add up to {limit:,} at once, or use `parlance import --as tests`.", limit=MAX_LINES)
            )
        read = [read_example(line.strip(), intent) for line in lines if line.strip()]
        if not read:
            raise ParlanceError(gettext("Write at least one message, each on its own line."))
        with editing(self.database, bot, by) as edit:
            known, code = definition_for(edit, intent), stored_code(edit, language)
            given = {(e.text, code): e.model_copy(update={"language": code}) for e in read}
            refuse(mistake for example in given.values() for mistake in in_example(example, known))
            stored = {(e.text, e.language): e for e in test_examples.load(edit.c, edit.bot).values()}
            for key in given.keys() & stored.keys():
                if (other := stored[key].intent) != intent:
                    raise ConflictError(
                        gettext(
                            "{text!r} already expects {intent}. Delete that one first.",
                            text=key[0][:80],
                            intent=shown_name(other),
                        )
                    )
            test_examples.save(edit.c, edit.bot, (stored | given).values())
            edit.record(
                gettext("added test examples"),
                pgettext(
                    "added test examples", "{number} of {item}", number=len(given), item=shown_name(intent)
                ),
            )
        return len(given.keys() - stored.keys())

    @requires("edit")
    def remove(self, bot: str, ids: Collection[int], by: str) -> int:
        with editing(self.database, bot, by) as edit:
            if removed := test_examples.remove(edit.c, edit.bot, ids):
                edit.record(gettext("deleted test examples"), str(removed))
        return removed
