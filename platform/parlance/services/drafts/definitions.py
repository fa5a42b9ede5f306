"""Reading and changing a draft's settings and conversation tests."""

from collections.abc import Iterable, Mapping
from contextlib import nullcontext
from dataclasses import dataclass

from parlance.bot import draft_validation
from parlance.bot.definition import BotSettings, ConversationTest
from parlance.bot.merging import in_new_default
from parlance.bot.text_validation import MAX_NAME
from parlance.bot.validation import in_settings
from parlance.errors import ConflictError, ParlanceError
from parlance.phrasing import gettext
from parlance.services.drafts import references
from parlance.services.drafts.transactions import (
    all_tests,
    editing,
    refuse,
    require_unchanged,
    stamp,
    validate_fields,
)
from parlance.services.permissions.rights import requires
from parlance.store import bots
from parlance.store.database import Database
from parlance.store.draft import drafts


def settings_stamp(settings: BotSettings, fields: Iterable[str]) -> str:
    """Covers only a form's own fields, so that a change to another setting is no conflict."""
    return stamp({field: getattr(settings, field) for field in sorted(fields)})


@dataclass(frozen=True, slots=True)
class Definitions:
    database: Database

    @requires("view")
    def settings(self, bot: str) -> BotSettings:
        with self.database.read() as c:
            return drafts.settings(c, bots.bot_id(c, bot))

    @requires("edit")
    def change_settings(self, bot: str, fields: Mapping[str, object], *, seen: str, by: str) -> None:
        with editing(self.database, bot, by) as edit:
            old = drafts.settings(edit.c, edit.bot)
            require_unchanged(seen, settings_stamp(old, fields), gettext("A setting"))
            new = validate_fields(BotSettings, {**dict(old), **fields})
            refuse(in_new_default(old, new))
            refuse(in_settings(new))
            refuse(draft_validation.in_settings(BotSettings.model_validate(fields)))
            with references.checked(edit, None) if new.variables != old.variables else nullcontext():
                drafts.save_settings(edit.c, edit.bot, new)
            if changed := [field for field in fields if getattr(old, field) != getattr(new, field)]:
                edit.record(gettext("changed the draft's settings"), ", ".join(changed))

    @requires("edit")
    def tests(self, bot: str) -> dict[str, ConversationTest]:
        with self.database.read() as c:
            return all_tests(c, bots.bot_id(c, bot))

    @requires("edit")
    def save_test(self, bot: str, name: str, test: ConversationTest, *, by: str) -> None:
        if not name.strip() or len(name) > MAX_NAME or not name.isprintable():
            raise ParlanceError(
                gettext("A test's name has 1 to {limit} characters, on one line.", limit=MAX_NAME)
            )
        with editing(self.database, bot, by) as edit:
            if drafts.definitions(edit.c, drafts.conversation_tests, edit.bot, name):
                raise ConflictError(
                    gettext("There is already a test named {name!r}. Choose another name.", name=name)
                )
            drafts.put(edit.c, drafts.conversation_tests, edit.bot, {name: test})
            edit.record(gettext("saved a conversation test"), name)

    @requires("edit")
    def delete_test(self, bot: str, name: str, *, seen: str, by: str) -> None:
        with editing(self.database, bot, by) as edit:
            require_unchanged(seen, stamp(all_tests(edit.c, edit.bot).get(name)), gettext("This test"))
            drafts.remove(edit.c, drafts.conversation_tests, edit.bot, [name])
            edit.record(gettext("deleted a conversation test"), name)
