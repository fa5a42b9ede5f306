"""Reading and changing a draft's tasks, and the addresses of their actions."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from sqlalchemy import Connection

from parlance.bot import draft_validation
from parlance.bot.actions import ActionDefinition
from parlance.bot.definition import BotDefinition, BotSettings, Intent, Slot, Task
from parlance.bot.definition_errors import DefinitionError
from parlance.bot.flows import actions_of as actions_named
from parlance.bot.flows import is_read_only, steps_of
from parlance.bot.intent_validation import in_actions
from parlance.bot.references import Reference, Visit, find, rewrite
from parlance.bot.responses import Response
from parlance.bot.steps import walk
from parlance.bot.synonyms import list_of
from parlance.bot.translations import carried
from parlance.bot.validation import in_intent, in_settings, mistakes
from parlance.connectors.http import origin_of
from parlance.phrasing import all_of, gettext, pgettext
from parlance.services.drafts import action_slots, example_changes, references, slot_values, validation
from parlance.services.drafts.previews import Preview, preview
from parlance.services.drafts.task_actions import ActionUse, actions_of, may_use_sample_bank
from parlance.services.drafts.transactions import (
    DraftEdit,
    editing,
    intents_with_tasks,
    refuse,
    require_intent,
    require_unchanged,
    stamp,
)
from parlance.services.permissions.rights import requires
from parlance.store import bots
from parlance.store.database import Database
from parlance.store.draft import drafts, entity_values, examples
from parlance.store.draft.examples import Query

_SAMPLED = 200  # Labelled examples, from which a form takes its first slots and a preview its words.


@dataclass(frozen=True, slots=True)
class TaskDetails:
    intent: Intent
    task: Task  # Where the intent has none yet, one to start from.
    stamp: str
    entities: list[str]
    tasks: list[str]  # The others, which a step can start.
    read_only: list[str]  # The actions that are declared to change nothing.
    variables: list[str]  # Those of the whole conversation.
    reads: set[str]  # Those that the stored task runs with no read-back.


@dataclass(frozen=True, slots=True)
class Tasks:
    database: Database

    @requires("view")
    def show(self, bot: str, name: str, *, as_steps: bool = False) -> TaskDetails:
        """With `as_steps`, a flat task is written out as the steps that it stands for."""
        with self.database.read() as c:
            found = bots.bot_id(c, bot)
            intent, entities = (
                require_intent(c, found, name),
                sorted(drafts.ids(c, drafts.entity_types, found)),
            )
            labels = {} if intent.task else _labelled_words(c, found, name)
            slots = {n: Slot(type=slot_values.likely_type(c, found, n, words)) for n, words in labels.items()}
            others, settings = intents_with_tasks(c, found).keys() - {name}, drafts.settings(c, found)
        response = intent.response.model_copy(
            update={"text": intent.reply or "", "buttons": (), "payloads": {}}
        )
        task = intent.task or Task(slots=slots, response=response)
        reads = {action for _, action, is_read_back in actions_named(task) if not is_read_back}
        if as_steps:
            task = _as_steps(task)
        read_only = [action for action in settings.actions if is_read_only(action, settings.actions)]
        return TaskDetails(
            intent, task, _stamp(intent), entities, sorted(others), read_only, list(settings.variables), reads
        )

    @requires("edit")
    def mistakes(
        self, bot: str, name: str, task: Task, kept: Mapping[str, str], read_only: Collection[str] = ()
    ) -> list[DefinitionError]:
        """All that is wrong within a task, before it is saved. The arguments are those of `save`."""
        with self.database.read() as c:
            found = bots.bot_id(c, bot)
            intent = _followed(c, found, name, task, kept)
            draft = references.outline(c, found, [name], {name: intent}).draft
        draft = draft.model_copy(update={"settings": _declaring(draft, read_only)})
        if wrong := [*in_intent(name, intent, draft), *in_actions(draft.intents, draft.settings.actions)]:
            return wrong
        in_references = (
            each for each in validation.in_references(draft, [name]) if _is_within(name, each.keys)
        )
        return [*draft_validation.in_texts(name, Intent(task=intent.task)), *in_references]

    @requires("edit")
    def preview(
        self, bot: str, name: str, task: Task, result: str, kept: Mapping[str, str] | None = None
    ) -> Preview:
        """What a task would say with sample values, before it is saved. `result` is JSON, or empty."""
        with self.database.read() as c:
            found = bots.bot_id(c, bot)
            intent = _checked(c, found, name, _followed(c, found, name, task, kept or {}))
            words, lists = _labelled_words(c, found, name), drafts.ids(c, drafts.entity_types, found)
            for slot, definition in task.slots.items():
                # A slot with choices shows the back end's label, which an example's words resemble more.
                if definition.type in lists and not (definition.choices and slot in words):
                    for row in entity_values.find(c, lists[definition.type], limit=1):
                        words[slot] = row.value
            return preview(drafts.settings(c, found), name, intent, words, result)

    @requires("edit")
    def save(
        self,
        bot: str,
        name: str,
        task: Task,
        kept: Mapping[str, str],
        *,
        drop_labels: bool,
        read_only: Collection[str] = (),
        seen: str,
        by: str,
    ) -> int:
        """Every reference to an old slot follows `kept`, which has its new name. Return the labels lost.

        The `read_only` actions are declared to change nothing, so that steps may call them.
        """
        with editing(self.database, bot, by) as edit:
            old = require_intent(edit.c, edit.bot, name)
            require_unchanged(seen, _stamp(old), gettext("This task"))
            outline, visit = _with_task(edit.c, edit.bot, name, task, kept)
            _declare_read_only(edit, outline.draft, read_only)
            # A removed slot's labels are not handed to an old slot that takes its name.
            names = {slot: slot for slot in task.slots if slot not in kept.values()} | dict(kept)
            references.drop_turns_of(edit, name, keeping=names)
            with references.checked(edit, [name], lambda at: _is_within(name, at)):
                new = _checked(edit.c, edit.bot, name, references.follow(edit, outline, visit).intents[name])
                refuse(draft_validation.in_texts(name, Intent(task=new.task)))
                drafts.put(edit.c, drafts.intents, edit.bot, {name: new})
            action_slots.follow(edit, name, task, kept)
            dropped = example_changes.fit_labels(edit, name, names, drop_labels=drop_labels)
            edit.record(
                gettext("changed a task") if old.task else gettext("created a task"), _with_guards(name, task)
            )
        return dropped

    @requires("edit")
    def delete(self, bot: str, name: str, *, seen: str, by: str) -> list[str]:
        """The intent and its examples stay. Return the tests that still expect the task."""
        with editing(self.database, bot, by) as edit:
            old = require_intent(edit.c, edit.bot, name)
            require_unchanged(seen, _stamp(old), gettext("This task"))
            references.require_not_started(edit, name)
            with references.checked(edit, [name]):
                references.drop_turns_of(edit, name)
                references.drop_values_for(edit, name)
                drafts.put(edit.c, drafts.intents, edit.bot, {name: old.model_copy(update={"task": None})})
            edit.record(gettext("deleted a task"), name)
            return references.tests_of(edit, name)

    @requires("view")
    def actions(self, bot: str) -> list[ActionUse]:
        with self.database.read() as c:
            found = bots.bot_id(c, bot)
            return actions_of(c, found, intents_with_tasks(c, found), drafts.settings(c, found))

    @requires("view")
    def may_use_sample_bank(self, bot: str) -> bool:
        with self.database.read() as c:
            found = bots.bot_id(c, bot)
            return may_use_sample_bank(intents_with_tasks(c, found), drafts.settings(c, found))

    @requires("edit")
    def set_address(
        self, bot: str, action: str, address: ActionDefinition | None, *, seen: str, by: str
    ) -> None:
        """Without an address, the action is looked for among the plug-ins."""
        with editing(self.database, bot, by) as edit:
            old = drafts.settings(edit.c, edit.bot)
            require_unchanged(seen, stamp(old.actions.get(action)), gettext("This action"))
            actions = {name: each for name, each in (old.actions | {action: address}).items() if each}
            new = carried(old.model_copy(update={"actions": actions}), old)
            refuse(in_settings(new))
            draft = BotDefinition(settings=old, intents=intents_with_tasks(edit.c, edit.bot))
            before = list(mistakes(draft))
            refuse(it for it in mistakes(draft.model_copy(update={"settings": new})) if it not in before)
            drafts.save_settings(edit.c, edit.bot, new)
            # The origin alone, because an address's query may hold a key.
            place = address and (origin_of(address.url) if address.url else address.connection)
            subject = (
                f"{action}: {place}"
                if place
                else pgettext("set an action's address", "{item}: none", item=action)
            )
            if address and address.read_only:
                subject = gettext("{detail}, which only reads", detail=subject)
            edit.record(gettext("set an action's address"), subject)


def _with_task(
    c: Connection, bot: int, name: str, task: Task, kept: Mapping[str, str]
) -> tuple[references.Outline, Visit]:
    """Return the draft's outline with a form's task in it, and how its references follow renamed slots."""
    old = require_intent(c, bot, name)
    old_slots, slots = old.task.slots if old.task else {}, dict(task.slots)
    entities = drafts.ids(c, drafts.entity_types, bot)
    for was, now in kept.items():
        # A text slot takes its synonyms from the list of its own name, and keeps that list when renamed.
        if was != now and was in entities and now in slots and list_of(was, slots[now]) == was:
            slots[now] = slots[now].model_copy(update={"known_as": slots[now].known_as or was})
    fields = {"task": task.model_copy(update={"slots": slots}), "reply": None, "variants": (), "cases": ()}
    stored_texts = {reference.text for reference in find(BotDefinition(intents={name: old}))}

    def visit(reference: Reference) -> str:
        slot = reference.written
        # A case names the slots of any task, and has no scope for one that no task has any more.
        is_in_case = reference.address[2:3] == ("cases",) and reference.role != "button"
        scope = reference.scope or (name if is_in_case else "")
        if (reference.kind, scope) != ("slot", name):
            return slot
        is_chosen = reference.role == "step" and reference.address[-1] in ("ask", "again")
        is_retyped = _is_within(name, reference.address) and (is_chosen or reference.text not in stored_texts)
        if is_retyped and slot in slots:  # The editor wrote it with the new names in view.
            return slot
        if slot in old_slots and slot not in kept and slot in kept.values() and reference.role != "example":
            references.require_unused(
                [reference], gettext("the removed slot {slot!r}, whose name another now has", slot=slot)
            )
        return kept.get(slot, slot)

    return references.outline(c, bot, [name], {name: old.model_copy(update=fields)}), visit


def _followed(c: Connection, bot: int, name: str, task: Task, kept: Mapping[str, str]) -> Intent:
    """The intent as saving the form would leave it."""
    outline, visit = _with_task(c, bot, name, task, kept)
    return rewrite(outline.draft, visit, outline.affected).intents[name]


def _is_within(task: str, address: tuple[str, ...]) -> bool:
    return address[:3] == ("intents", task, "task")


def _as_steps(task: Task) -> Task:
    short_form = {"check": None, "confirm": None, "action": None, "read_only": False, "response": Response()}
    return carried(task.model_copy(update={**short_form, "steps": steps_of(Intent(task=task))}), task)


def _declaring(draft: BotDefinition, read_only: Collection[str]) -> BotSettings:
    """Return the settings with these actions declared read-only, except any that a task has read back.

    Validation then refuses the call. One tick must not take the customer's consent out of another task.
    """
    tasks = [intent.task for intent in draft.intents.values() if intent.task]
    writers = {action for task in tasks for _, action, is_read_back in actions_named(task) if is_read_back}
    actions = draft.settings.actions
    declared = {
        action: actions.get(action, ActionDefinition()).model_copy(update={"read_only": True})
        for action in sorted(set(read_only) - writers)
    }
    return draft.settings.model_copy(update={"actions": actions | declared})


def _declare_read_only(edit: DraftEdit, draft: BotDefinition, actions: Collection[str]) -> None:
    old, new = draft.settings, _declaring(draft, actions)
    if changed := [name for name, action in new.actions.items() if action != old.actions.get(name)]:
        refuse(in_settings(new))
        drafts.save_settings(edit.c, edit.bot, new)
        edit.record(gettext("marked an action as read-only"), ", ".join(changed))


def _checked(c: Connection, bot: int, name: str, intent: Intent) -> Intent:
    draft = references.outline(c, bot, [name], {name: intent}).draft
    refuse(in_intent(name, intent, draft))
    refuse(in_actions(draft.intents, draft.settings.actions))
    return intent


def _stamp(intent: Intent) -> str:
    return stamp(intent.task, intent.value_at("reply"), intent.response.variants, intent.cases)


def _with_guards(name: str, task: Task) -> str:
    run = dict.fromkeys(filter(None, [task.action, *(step.action for _, step in walk(task.steps))]))
    if not run:
        return name
    said = gettext("{name}, which runs {details}", name=name, details=all_of(list(run)))
    said = gettext("{detail}, with no read-back", detail=said) if task.read_only else said
    return gettext("{detail}, with no sign-in", detail=said) if task.public else said


def _labelled_words(c: Connection, bot: int, intent: str) -> dict[str, str]:
    rows = examples.find(c, bot, Query(intent, only="labelled"), limit=_SAMPLED)
    return {span.entity: e.text[span.start : span.end] for _, e in rows for span in e.entities}
