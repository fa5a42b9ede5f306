"""Reading and changing a draft's intents."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from sqlalchemy import Connection

from parlance.corpus.definition import ANSWER_FIELDS, Corpus, Intent
from parlance.corpus.likeness import searchable
from parlance.corpus.rules import in_intent
from parlance.errors import ConflictError, ParlanceError
from parlance.services.drafts import drafting, example_changes, references
from parlance.services.drafts.drafting import (
    Edit,
    all_intents,
    built,
    editing,
    refuse,
    require_intent,
    require_unchanged,
    stamp,
)
from parlance.services.drafts.example_changes import Placed
from parlance.store import bots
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
    def domains(self) -> dict[str, list[int]]:
        """Each with the number of examples of each of its intents."""
        grouped = groupby(self.intents, lambda name: self.intents[name].domain)
        return {domain: [self.examples[name] for name in names] for domain, names in grouped}


@dataclass(frozen=True, slots=True)
class Shown:
    intent: Intent
    examples: int
    stamp: str  # Of the definition,
    whole_stamp: str  # and of which examples it has as well.


@dataclass(frozen=True, slots=True)
class Intents:
    database: Database

    def overview(self, bot: str) -> Overview:
        with self.database.read() as c:
            found = bots.bot_id(c, bot)
            intents, counts = all_intents(c, found), examples.counts(c, found)
        domains = {
            domain: (searchable(domain), domain) for domain in {each.domain for each in intents.values()}
        }
        order = sorted(intents, key=lambda name: (domains[intents[name].domain], searchable(name)))
        return Overview({name: intents[name] for name in order}, counts)

    def names(self, bot: str) -> list[str]:
        with self.database.read() as c:
            return drafts.intent_names(c, bots.bot_id(c, bot))

    def show(self, bot: str, name: str) -> Shown:
        with self.database.read() as c:
            return _shown(c, bots.bot_id(c, bot), name)

    def create(self, bot: str, name: str, intent: Intent, pasted: str, *, by: str) -> None:
        if not pasted.strip():
            raise ParlanceError("Write at least one example. An intent with none cannot be trained.")
        with editing(self.database, bot, by) as edit:
            drafting.create_intent(edit.c, edit.bot, name, intent)
            example_changes.add_pasted(edit, name, pasted)
            edit.record("created an intent", name)

    def change(self, bot: str, name: str, fields: Mapping[str, object], *, seen: str, by: str) -> None:
        """Set any fields but the task."""
        with editing(self.database, bot, by) as edit:
            old = require_intent(edit.c, edit.bot, name)
            require_unchanged(seen, stamp(old), "This intent")
            new = built(Intent, {**dict(old), **fields, "task": old.task})
            refuse(in_intent(name, new.model_copy(update={"task": None}), Corpus()))
            if new.task and new.reply is not None:
                raise ParlanceError(f"{name!r} has a task, which gives its reply.")
            references.require_meanings(edit, new)
            drafts.put(edit.c, drafts.intents, edit.bot, {name: new})
            edit.record("changed an intent", name)

    def rename(self, bot: str, name: str, new_name: str, *, by: str) -> None:
        with editing(self.database, bot, by) as edit:
            require_intent(edit.c, edit.bot, name)
            refuse(in_intent(new_name, Intent(), Corpus()))
            if new_name in drafts.intent_names(edit.c, edit.bot):
                raise ConflictError(
                    f"There is already an intent named {new_name!r}. Merge to join two intents."
                )
            drafts.rename(edit.c, drafts.intents, edit.bot, name, new_name)
            examples.rename_intent(edit.c, edit.bot, name, new_name)
            references.follow_intent(edit, name, new_name)
            switches.copy(edit.c, edit.bot, name, new_name)
            edit.record("renamed an intent", f"{name} to {new_name}")

    def merge(
        self, bot: str, name: str, target: str, *, keep: Keep | None, drop_labels: bool, seen: str, by: str
    ) -> Placed:
        """Give the target this intent's examples. If their answers differ, `keep` says whose stays."""
        if name == target:
            raise ParlanceError("Choose another intent to merge this one into.")
        with editing(self.database, bot, by) as edit:
            source, old = _unchanged(edit, name, seen), require_intent(edit.c, edit.bot, target)
            if keep is None and _answer(source) and _answer(old) and _answer(source) != _answer(old):
                raise ConflictError(f"{name!r} and {target!r} answer differently. Choose whose answer stays.")
            kept = source if _answer(source) and (keep == "source" or not _answer(old)) else old
            merged = kept.model_copy(update={"domain": old.domain, "title": old.title or source.title})
            drafts.put(edit.c, drafts.intents, edit.bot, {target: merged})
            dropped = 0
            if merged.task:
                slots = {slot: slot for slot in merged.task.slots}
                dropped = example_changes.fit_labels(edit, target, slots, drop_labels=drop_labels)
            rows = examples.find(edit.c, edit.bot, Query(name))
            placed = example_changes.move(edit, rows, target, drop_labels=drop_labels)
            drafts.remove(edit.c, drafts.intents, edit.bot, [name])
            references.follow_intent(edit, name, target)
            if kept is source:  # A task that is switched off stays off under its new name.
                switches.copy(edit.c, edit.bot, name, target)
            edit.record(
                "merged an intent",
                f"{name} into {target}, with the answer of {name if kept is source else target}",
            )
        return Placed(placed.count, placed.known, placed.labels_dropped + dropped)

    def delete(self, bot: str, name: str, *, keep_examples: bool, seen: str, by: str) -> list[str]:
        """Its examples go too, or else stay as out of scope. Return the tests that still expect its task."""
        with editing(self.database, bot, by) as edit:
            _unchanged(edit, name, seen)
            for owner, label in references.buttons_to(edit, name):
                raise ConflictError(
                    f"The button {label!r} of {owner!r} leads to this intent. Change it first."
                )
            rows = examples.find(edit.c, edit.bot, Query(name))
            if keep_examples:
                example_changes.move(edit, rows, None, drop_labels=False)
            else:
                drafts.remove_examples(edit.c, edit.bot, [row.id for row in rows])
            drafts.remove(edit.c, drafts.intents, edit.bot, [name])
            test_examples.follow_intent(edit.c, edit.bot, name, None)
            edit.record("deleted an intent", name)
            return references.tests_of(edit, name)


def _shown(c: Connection, bot: int, name: str) -> Shown:
    intent, extent = require_intent(c, bot, name), examples.extent(c, bot, Query(name))
    return Shown(intent, extent[0], stamp(intent), stamp(intent, extent))


def _unchanged(edit: Edit, name: str, seen: str) -> Intent:
    shown = _shown(edit.c, edit.bot, name)
    require_unchanged(seen, shown.whole_stamp, "This intent")
    return shown.intent


def _answer(intent: Intent) -> dict[str, object]:
    return intent.model_dump(include=set(ANSWER_FIELDS), exclude_defaults=True)
