"""Reading and changing a draft's lists and patterns."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from sqlalchemy import Connection

from parlance.corpus.definition import EntityType, Intent, Slot
from parlance.corpus.rules import in_entity, in_value
from parlance.errors import ConflictError, NotFoundError, ParlanceError, suggest
from parlance.services.drafts import example_changes, matching
from parlance.services.drafts.drafting import (
    Edit,
    editing,
    intents_with_tasks,
    pasted_lines,
    refuse,
    require_unchanged,
    stale,
    stamp,
)
from parlance.store import bots
from parlance.store.database import Database
from parlance.store.draft import drafts, entity_values, examples
from parlance.store.draft.entity_values import Stored
from parlance.store.draft.examples import Query
from parlance.text.languages import language_for
from parlance.text.lists import WordList


@dataclass(frozen=True, slots=True)
class Entity:
    id: int
    name: str
    kind: EntityType  # Without its values.
    size: int
    used_by: list[str]  # Intents whose tasks have a slot of it.
    stamp: str  # Of `kind`,
    whole_stamp: str  # and of which values it has as well.


@dataclass(frozen=True, slots=True)
class Entities:
    database: Database
    # The list that was tried last, by its bot, id and revision: the tester asks again at every keystroke.
    _tried: dict[tuple[int, int, int], WordList] = field(default_factory=dict)

    def listing(self, bot: str) -> list[Entity]:
        with self.database.read() as c:
            return sorted(_entities(c, bots.bot_id(c, bot)), key=lambda entity: entity.name)

    def names(self, bot: str) -> list[str]:
        with self.database.read() as c:
            return sorted(drafts.ids(c, drafts.entity_types, bots.bot_id(c, bot)))

    def show(
        self, bot: str, name: str, words: str, offset: int, limit: int
    ) -> tuple[Entity, dict[str, Stored], int]:
        """With a page of the values that a search finds, each under its stamp, and how many it finds."""
        with self.database.read() as c:
            entity = _entity(c, bots.bot_id(c, bot), name)
            rows = entity_values.find(c, entity.id, words, offset, limit)
            total = entity_values.extent(c, entity.id, words)[0] if words else entity.size
        return entity, {stamp(row): row for row in rows}, total

    def try_list(self, bot: str, name: str, messages: str) -> list[matching.Tried]:
        with self.database.read() as c:
            found = bots.bot_id(c, bot)
            entity, locale = _entity(c, found, name), drafts.settings(c, found).conventions
            if (words := self._tried.get(key := (found, entity.id, drafts.revision(c, found)))) is None:
                values = entity_values.load(c, entity.id)
                words = WordList(values, language_for(locale.language), entity.kind.fuzzy)
                self._tried.clear()
                self._tried[key] = words
        return matching.try_list(words, locale, messages)

    def create(self, bot: str, name: str, *, pasted: str = "", pattern: str | None = None, by: str) -> None:
        kind = (
            EntityType(values=_read_values(name, pasted)) if pattern is None else EntityType(pattern=pattern)
        )
        refuse(in_entity(name, kind))
        with editing(self.database, bot, by) as edit:
            _require_free(edit, name)
            drafts.put(edit.c, drafts.entity_types, edit.bot, {name: kind})
            entity_values.add(edit.c, edit.bot, _entity(edit.c, edit.bot, name).id, kind.values)
            edit.record("created an entity", name)

    def change(self, bot: str, name: str, *, fuzzy: bool, pattern: str, seen: str, by: str) -> None:
        """A list takes `fuzzy`, and a pattern `pattern`."""
        with editing(self.database, bot, by) as edit:
            old = _entity(edit.c, edit.bot, name)
            require_unchanged(seen, old.stamp, "This entity")
            new = old.kind.model_copy(
                update={"fuzzy": fuzzy} if old.kind.pattern is None else {"pattern": pattern}
            )
            refuse(() if new.pattern is None else in_entity(name, new))
            drafts.put(edit.c, drafts.entity_types, edit.bot, {name: new})
            edit.record("changed an entity", name)

    def rename(self, bot: str, name: str, new_name: str, *, by: str) -> None:
        """Slots follow, and so do the labels that take their type from the name: those outside tasks."""
        refuse(in_entity(new_name, EntityType(pattern=".")))
        with editing(self.database, bot, by) as edit:
            _entity(edit.c, edit.bot, name)
            _require_free(edit, new_name)
            drafts.rename(edit.c, drafts.entity_types, edit.bot, name, new_name)
            _change_slots(edit, lambda slot, _: {"type": new_name} if slot.type == name else {})
            tasks = intents_with_tasks(edit.c, edit.bot)
            rows = examples.find(edit.c, edit.bot, Query(everywhere=True, only="labelled"))
            rows = [row for row in rows if row.example.intent not in tasks]
            labels = {span.entity for row in rows for span in row.example.entities}
            own = {
                label: new_name + label[len(name) :] for label in labels if f"{label}/".startswith(f"{name}/")
            }
            example_changes.relabel(edit, rows, own)
            edit.record("renamed an entity", f"{name} to {new_name}")

    def delete(self, bot: str, name: str, *, seen: str, by: str) -> None:
        with editing(self.database, bot, by) as edit:
            entity = _entity(edit.c, edit.bot, name)
            require_unchanged(seen, entity.whole_stamp, "This entity")
            if entity.used_by:
                raise ConflictError(
                    f"Slots of {', '.join(entity.used_by)} have this type. Change them first."
                )
            drafts.remove(edit.c, drafts.entity_types, edit.bot, [name])
            edit.record("deleted an entity", name)

    def add_values(self, bot: str, name: str, pasted: str, *, by: str) -> tuple[int, int]:
        """A value that the list has gains the synonyms. Return how many are new, and how many it had."""
        new = _read_values(name, pasted)
        with editing(self.database, bot, by) as edit:
            entity = _entity(edit.c, edit.bot, name)
            if entity.kind.pattern is not None:
                raise ConflictError(f"{name!r} is a pattern, so it has no values.")
            known = [
                Stored(id, value, _distinct(value, [*synonyms, *new.pop(value)]))
                for id, value, synonyms in entity_values.with_values(edit.c, entity.id, new)
            ]
            entity_values.replace(edit.c, edit.bot, known)
            entity_values.add(edit.c, edit.bot, entity.id, new)
            edit.record("added values", f"{len(new):,} new and {len(known):,} known to {name}")
        return len(new), len(known)

    def change_value(
        self, bot: str, name: str, id: int, value: str, synonyms: Sequence[str], *, seen: str, by: str
    ) -> None:
        """Defaults and conditions that name the value follow it."""
        new = Stored(id, value, _distinct(value, synonyms))
        refuse(in_value(name, value, new.synonyms))
        with editing(self.database, bot, by) as edit:
            entity = _entity(edit.c, edit.bot, name)
            [old] = _chosen(edit, entity, {id: seen})
            if value != old.value and entity_values.with_values(edit.c, entity.id, [value]):
                raise ConflictError(f"{name!r} already has the value {value!r}.")
            entity_values.replace(edit.c, edit.bot, [new])
            _change_slots(edit, lambda slot, slots: _following(slot, slots, name, {old.value: value}))
            edit.record("changed a value", f"of {name}")

    def delete_values(self, bot: str, name: str, chosen: Mapping[int, str], *, by: str) -> int:
        """Takes each one's stamp, by its id."""
        with editing(self.database, bot, by) as edit:
            entity = _entity(edit.c, edit.bot, name)
            gone = {row.value: "" for row in _chosen(edit, entity, chosen)}
            if len(gone) == entity.size:
                raise ConflictError(
                    "A list needs at least one value. Add another first, or delete the entity."
                )
            for owner, slots in _slots(intents_with_tasks(edit.c, edit.bot)):
                if any(_following(slot, slots, name, gone) for slot in slots.values()):
                    raise ConflictError(
                        f"A default or a condition of {owner!r} names such a value. Change it first."
                    )
            entity_values.remove(edit.c, edit.bot, list(chosen))
            edit.record("deleted values", f"{len(gone):,} from {name}")
        return len(gone)


def _entities(c: Connection, bot: int, only: str | None = None) -> Iterator[Entity]:
    ids, tasks = drafts.ids(c, drafts.entity_types, bot), list(_slots(intents_with_tasks(c, bot)))
    for name, row in drafts.definitions(c, drafts.entity_types, bot, only).items():
        kind, extent = EntityType.model_validate(row), entity_values.extent(c, ids[name])
        used_by = [owner for owner, slots in tasks if any(slot.type == name for slot in slots.values())]
        yield Entity(ids[name], name, kind, extent[0], used_by, stamp(kind), stamp(kind, extent))


def _entity(c: Connection, bot: int, name: str) -> Entity:
    for entity in _entities(c, bot, name):
        return entity
    known = drafts.ids(c, drafts.entity_types, bot)
    raise NotFoundError(f"There is no entity named {name[:80]!r}. {suggest(name[:80], known)}")


def _require_free(edit: Edit, name: str) -> None:
    if name in drafts.ids(edit.c, drafts.entity_types, edit.bot):
        raise ConflictError(f"There is already an entity named {name!r}.")


def _chosen(edit: Edit, entity: Entity, chosen: Mapping[int, str]) -> list[Stored]:
    if not chosen:
        raise ParlanceError("Tick the values first.")
    rows = entity_values.with_ids(edit.c, entity.id, list(chosen))
    if {row.id: stamp(row) for row in rows} != chosen:
        raise stale("A value")
    return rows


def _read_values(name: str, pasted: str) -> dict[str, tuple[str, ...]]:
    """Read lines of `value: synonym, synonym`, or a spreadsheet's rows with the value in the first cell."""
    values: dict[str, tuple[str, ...]] = {}
    for where, line in pasted_lines(pasted):
        value, _, rest = line.partition("\t" if "\t" in line else ": ")
        value = value.strip()
        values[value] = _distinct(value, [*values.get(value, ()), *rest.split("\t" if "\t" in line else ",")])
        refuse(in_value(name, value, values[value]), where)
    return values


def _distinct(value: str, synonyms: Sequence[str]) -> tuple[str, ...]:
    return tuple(text for text in dict.fromkeys(map(str.strip, synonyms)) if text not in ("", value))


def _slots(intents: Mapping[str, Intent]) -> Iterator[tuple[str, dict[str, Slot]]]:
    return ((name, intent.task.slots) for name, intent in intents.items() if intent.task)


def _following(
    slot: Slot, slots: Mapping[str, Slot], entity: str, values: Mapping[str, str]
) -> dict[str, object]:
    """The fields of a slot that change when these of the entity's values do."""
    when = {name: values.get(v, v) if slots[name].type == entity else v for name, v in slot.when.items()}
    default = values.get(slot.default or "", slot.default) if slot.type == entity else slot.default
    return {"when": when, "default": default} if (when, default) != (slot.when, slot.default) else {}


def _change_slots(edit: Edit, change: Callable[[Slot, Mapping[str, Slot]], Mapping[str, object]]) -> None:
    changed = {}
    for name, intent in intents_with_tasks(edit.c, edit.bot).items():
        if task := intent.task:
            slots = {n: slot.model_copy(update=change(slot, task.slots)) for n, slot in task.slots.items()}
            changed[name] = intent.model_copy(update={"task": task.model_copy(update={"slots": slots})})
    drafts.put(edit.c, drafts.intents, edit.bot, changed)
