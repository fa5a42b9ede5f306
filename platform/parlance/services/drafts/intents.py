"""Reading and changing a draft's intents."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from sqlalchemy import Connection

from parlance.bot import draft_validation
from parlance.bot.definition import ANSWER_KEYS, BotDefinition, Intent
from parlance.bot.references import renaming
from parlance.bot.responses import Response
from parlance.bot.text_keys import searchable
from parlance.bot.translations import carried, untranslated
from parlance.bot.validation import in_intent
from parlance.dialogue.events import BotUttered
from parlance.errors import ConflictError, ParlanceError
from parlance.phrasing import gettext, pgettext
from parlance.services.drafts import example_changes, references, transactions
from parlance.services.drafts.example_changes import PlacementResult
from parlance.services.drafts.response_previews import preview_response
from parlance.services.drafts.transactions import (
    DraftEdit,
    all_intents,
    editing,
    refuse,
    require_intent,
    require_unchanged,
    stamp,
    validate_fields,
)
from parlance.services.permissions.rights import requires
from parlance.store import bots
from parlance.store.chat import contributions
from parlance.store.database import Database
from parlance.store.draft import drafts, examples, test_examples
from parlance.store.draft.examples import Query
from parlance.store.release import switches

Keep = Literal["source", "target"]


@dataclass(frozen=True, slots=True)
class Overview:
    intents: dict[str, Intent]  # By domain, then by name.
    examples: Mapping[str | None, int]

    @property
    def answers_stamp(self) -> str:
        """A merge's form cannot know which intent will be chosen, so it covers every intent's answer."""
        return _answers_stamp(self.intents)

    @property
    def domains(self) -> dict[str, list[int]]:
        """Each with the number of examples of each of its intents."""
        grouped = groupby(self.intents, lambda name: self.intents[name].domain)
        return {domain: [self.examples[name] for name in names] for domain, names in grouped}


@dataclass(frozen=True, slots=True)
class IntentDetails:
    intent: Intent
    examples: int
    stamp: str  # Of the definition.
    whole_stamp: str  # Of the definition, the examples and the test examples.


@dataclass(frozen=True, slots=True)
class Intents:
    database: Database

    @requires("view")
    def overview(self, bot: str) -> Overview:
        with self.database.read() as c:
            found = bots.bot_id(c, bot)
            intents, counts = all_intents(c, found), examples.counts(c, found)
        domains = {
            domain: (searchable(domain), domain) for domain in {each.domain for each in intents.values()}
        }
        order = sorted(intents, key=lambda name: (domains[intents[name].domain], searchable(name)))
        return Overview({name: intents[name] for name in order}, counts)

    @requires("view")
    def names(self, bot: str) -> list[str]:
        with self.database.read() as c:
            return drafts.intent_names(c, bots.bot_id(c, bot))

    @requires("view")
    def show(self, bot: str, name: str) -> IntentDetails:
        with self.database.read() as c:
            return _shown(c, bots.bot_id(c, bot), name)

    @requires("edit")
    def create(self, bot: str, name: str, intent: Intent, pasted: str, *, by: str) -> None:
        if not pasted.strip():
            raise ParlanceError(gettext("Write at least one example. An intent with none cannot be trained."))
        with editing(self.database, bot, by) as edit:
            transactions.create_intent(edit.c, edit.bot, name, intent)
            example_changes.add_pasted(edit, name, pasted)
            edit.record(gettext("created an intent"), name)

    @requires("edit")
    def change(self, bot: str, name: str, fields: Mapping[str, object], *, seen: str, by: str) -> None:
        """Set any fields but the task."""
        with editing(self.database, bot, by) as edit:
            old = require_intent(edit.c, edit.bot, name)
            require_unchanged(seen, stamp(old), gettext("This intent"))
            new = validate_fields(Intent, {**dict(old), **fields, "task": old.task})
            if new.task and new.reply is not None:
                raise ParlanceError(gettext("{name!r} has a task, which gives its reply.", name=name))
            draft = references.with_labels(
                edit.c, edit.bot, references.outline(edit.c, edit.bot, [name], {name: new}).draft
            )
            refuse(each for each in in_intent(name, new, draft) if _is_shown(name, each.keys))
            refuse(draft_validation.in_texts(name, new.model_copy(update={"task": None})))
            with references.checked(edit, [name], lambda at: _is_shown(name, at)):
                drafts.put(edit.c, drafts.intents, edit.bot, {name: new})
            edit.record(gettext("changed an intent"), name)

    @requires("edit")
    def preview(self, bot: str, response: Response, *, is_template: bool) -> BotUttered:
        """A response as the customer would see it, with each value shown by its name."""
        return preview_response(response, is_template=is_template)

    @requires("edit")
    def rename(self, bot: str, name: str, new_name: str, *, by: str) -> None:
        with editing(self.database, bot, by) as edit:
            require_intent(edit.c, edit.bot, name)
            refuse(in_intent(new_name, Intent(), BotDefinition()))
            if new_name in drafts.intent_names(edit.c, edit.bot):
                raise ConflictError(
                    gettext(
                        "There is already an intent named {new_name!r}. Merge to join two intents.",
                        new_name=new_name,
                    )
                )
            with references.checked(edit, [name, new_name]):
                _follow(edit, name, new_name)
                drafts.rename(edit.c, drafts.intents, edit.bot, name, new_name)
            examples.rename_intent(edit.c, edit.bot, name, new_name)
            switches.copy(edit.c, edit.bot, name, new_name)
            edit.record(
                gettext("renamed an intent"),
                pgettext("renamed an intent", "{item} to {other_item}", item=name, other_item=new_name),
            )

    @requires("edit")
    def merge(
        self,
        bot: str,
        name: str,
        target: str,
        *,
        keep: Keep | None,
        drop_labels: bool,
        seen: str,
        seen_answers: str | None = None,
        by: str,
    ) -> PlacementResult:
        """Give the target this intent's examples. If their answers differ, `keep` says whose stays.

        `seen_answers` is an overview's `answers_stamp`. It counts only if the target's answer would be lost.
        """
        if name == target:
            raise ParlanceError(gettext("Choose another intent to merge this one into."))
        with editing(self.database, bot, by) as edit:
            source, old = _unchanged(edit, name, seen), require_intent(edit.c, edit.bot, target)
            if keep is None and _answer(source) and _answer(old) and _answer(source) != _answer(old):
                raise ConflictError(
                    gettext(
                        "{name!r} and {target!r} answer differently. Choose whose answer stays.",
                        name=name,
                        target=target,
                    )
                )
            kept = source if _answer(source) and (keep == "source" or not _answer(old)) else old
            if seen_answers is not None and _answer(old) not in ({}, _answer(kept)):
                answers = _answers_stamp(all_intents(edit.c, edit.bot))
                require_unchanged(
                    seen_answers, answers, gettext("The answer of {name!r} or of another intent", name=target)
                )
            titled = old if old.title else source  # An intent's own translations are those of its title.
            merged = kept.model_copy(
                update={"domain": old.domain, "title": titled.title, "translations": titled.translations}
            )
            if _answer(source) == _answer(old):
                merged = carried(merged, source.model_copy(update={"translations": {}}))
            stale_tests: tuple[str, ...] = ()
            if untranslated(source).task != untranslated(old).task:
                loser, lost = (target, old) if kept is source else (name, source)
                references.drop_turns_of(edit, loser)
                stale_tests = tuple(references.tests_of(edit, loser)) if lost.task else ()
            with references.checked(edit, [name, target]):
                drafts.put(edit.c, drafts.intents, edit.bot, {target: merged})
                if not merged.task:
                    references.drop_values_for(edit, name)
                    references.drop_values_for(edit, target)
                _follow(edit, name, target)
                drafts.remove(edit.c, drafts.intents, edit.bot, [name])
            dropped = 0
            if merged.task:
                slots = {slot: slot for slot in merged.task.slots}
                dropped = example_changes.fit_labels(edit, target, slots, drop_labels=drop_labels)
            rows = examples.find(edit.c, edit.bot, Query(name))
            placed = example_changes.move(edit, rows, target, drop_labels=drop_labels)
            if kept is source:  # A task that is switched off stays off under its new name.
                switches.copy(edit.c, edit.bot, name, target)
            edit.record(
                gettext("merged an intent"),
                gettext(
                    "{name} into {target}, with the answer of {kept}",
                    name=name,
                    target=target,
                    kept=name if kept is source else target,
                ),
            )
        return PlacementResult(placed.count, placed.known, placed.labels_dropped + dropped, stale_tests)

    @requires("edit")
    def delete(self, bot: str, name: str, *, keep_examples: bool, seen: str, by: str) -> list[str]:
        """Its examples go too, or else stay as out of scope. Return the tests that still expect its task."""
        with editing(self.database, bot, by) as edit:
            _unchanged(edit, name, seen)
            leading_here = references.to(edit, "intent", [name])
            references.require_unused(
                [r for r in leading_here if r.address[1] != name], gettext("this intent")
            )
            rows = examples.find(edit.c, edit.bot, Query(name))
            with references.checked(edit, [name]):
                if keep_examples:
                    example_changes.move(edit, rows, None, drop_labels=False)
                else:
                    drafts.remove_examples(edit.c, edit.bot, [row.id for row in rows])
                drafts.remove(edit.c, drafts.intents, edit.bot, [name])
            test_examples.remove(edit.c, edit.bot, test_examples.of_intent(edit.c, edit.bot, name))
            references.drop_turns_of(edit, name)
            edit.record(gettext("deleted an intent"), name)
            return references.tests_of(edit, name)


def _is_shown(intent: str, address: tuple[str, ...]) -> bool:
    """Whether it is in an intent's own form."""
    return address[:2] == ("intents", intent) and address[2:3] != ("task",)


def _follow(edit: DraftEdit, old: str, new: str) -> None:
    references.follow(edit, references.outline(edit.c, edit.bot, [old]), renaming("intent", old, new))
    contributions.rename_intent(edit.c, edit.bot, old, new)


def _shown(c: Connection, bot: int, name: str) -> IntentDetails:
    intent, tested = require_intent(c, bot, name), test_examples.of_intent(c, bot, name)
    count, whole = example_changes.stamp_of_all(c, bot, Query(name), intent, tested)
    return IntentDetails(intent, count, stamp(intent), whole)


def _answers_stamp(intents: Mapping[str, Intent]) -> str:
    return stamp([(name, *map(intents[name].value_at, ANSWER_KEYS)) for name in sorted(intents)])


def _unchanged(edit: DraftEdit, name: str, seen: str) -> Intent:
    shown = _shown(edit.c, edit.bot, name)
    require_unchanged(seen, shown.whole_stamp, gettext("This intent"))
    return shown.intent


def _answer(intent: Intent) -> dict[str, object]:
    written = untranslated(intent).model_dump(exclude_defaults=True)
    return {key: written[key] for key in ANSWER_KEYS if key in written}
