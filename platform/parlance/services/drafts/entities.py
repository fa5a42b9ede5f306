"""Reading and changing a draft's lists and patterns."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from sqlalchemy import Connection

from parlance.bot.definition import BotDefinition, EntityType
from parlance.bot.entity_types import ValueWording
from parlance.bot.references import Reference, Visit, find, renaming
from parlance.bot.synonyms import ListValues, value_key
from parlance.bot.text_keys import finds
from parlance.bot.validation import in_entity, in_translated_entity, in_value
from parlance.errors import ConflictError, NotFoundError, ParlanceError, suggest
from parlance.phrasing import gettext, pgettext
from parlance.services.drafts import matching, references, stored_parts
from parlance.services.drafts.text_index import whole_entities
from parlance.services.drafts.transactions import (
    MAX_PASTED,
    DraftEdit,
    editing,
    pasted_lines,
    refuse,
    require_unchanged,
    rows_stamp,
    stale,
    stamp,
)
from parlance.services.permissions.rights import requires
from parlance.store import bots
from parlance.store.database import Database
from parlance.store.draft import drafts, entity_values, examples
from parlance.store.draft.entity_values import StoredValue
from parlance.store.draft.examples import Query
from parlance.text.lists import WordList
from parlance.text.locale import language_of

_SPACED_COLON = re.compile(r":(?=\s|$)")
_BARE_COLON = re.compile(r"(?<!\d):(?!//)|:(?![\d/])")  # Not the one in 12:30 or https://.


@dataclass(frozen=True, slots=True)
class EntityDetails:
    id: int
    name: str
    kind: EntityType  # Without its values.
    size: int
    used_by: list[str]  # Intents whose tasks have a slot that uses it.
    stamp: str  # Of `kind`.
    whole_stamp: str  # Of `kind`, the values and their synonyms.


@dataclass(frozen=True, slots=True)
class Entities:
    database: Database
    # The list that was tried last, by bot, id, revision and locale: the tester asks at every keystroke.
    _tried: dict[tuple[int, int, int, str], WordList] = field(default_factory=dict)

    @requires("view")
    def listing(self, bot: str) -> list[EntityDetails]:
        with self.database.read() as c:
            return sorted(_entities(c, bots.bot_id(c, bot)), key=lambda entity: entity.name)

    @requires("view")
    def names(self, bot: str) -> list[str]:
        with self.database.read() as c:
            return sorted(drafts.ids(c, drafts.entity_types, bots.bot_id(c, bot)))

    @requires("view")
    def show(
        self, bot: str, name: str, words: str, offset: int, limit: int
    ) -> tuple[EntityDetails, dict[str, StoredValue], int]:
        """With a page of the values that a search finds, each under its stamp, and how many it finds."""
        with self.database.read() as c:
            entity = _entity(c, bots.bot_id(c, bot), name)
            also = _found_by_wording(entity.kind, words) if words else ()
            rows = entity_values.find(c, entity.id, words, offset, limit, also)
            total = entity_values.count(c, entity.id, words, also) if words else entity.size
        return entity, {_value_stamp(entity.kind, row): row for row in rows}, total

    @requires("edit")
    def try_list(
        self, bot: str, name: str, messages: str, language: str | None = None
    ) -> list[matching.MatchResult]:
        with self.database.read() as c:
            found = bots.bot_id(c, bot)
            entity, locale = _entity(c, found, name), drafts.settings(c, found).conventions_of(language)
            if (
                words := self._tried.get(key := (found, entity.id, drafts.revision(c, found), locale.tag))
            ) is None:
                whole = whole_entities(c, found, name)[name]
                values = whole.translated(locale.language, None).values
                words = WordList(values, language_of(locale), entity.kind.fuzzy)
                self._tried.clear()
                self._tried[key] = words
        return matching.try_list(words, locale, messages)

    @requires("edit")
    def create(self, bot: str, name: str, *, pasted: str = "", pattern: str | None = None, by: str) -> None:
        kind = (
            EntityType(values=_read_values(name, pasted)) if pattern is None else EntityType(pattern=pattern)
        )
        refuse(in_entity(name, kind))
        with editing(self.database, bot, by) as edit:
            _require_free(edit, name)
            with references.checked(edit, [name]):
                drafts.put(edit.c, drafts.entity_types, edit.bot, {name: kind})
                entity_values.add(edit.c, edit.bot, _entity(edit.c, edit.bot, name).id, kind.values)
            edit.record(gettext("created an entity"), name)

    @requires("edit")
    def change(self, bot: str, name: str, *, fuzzy: bool, pattern: str, seen: str, by: str) -> None:
        """A list takes `fuzzy`, and a pattern `pattern`."""
        with editing(self.database, bot, by) as edit:
            old = _entity(edit.c, edit.bot, name)
            require_unchanged(seen, old.stamp, gettext("This entity"))
            new = old.kind.model_copy(
                update={"fuzzy": fuzzy} if old.kind.pattern is None else {"pattern": pattern}
            )
            refuse(() if new.pattern is None else in_entity(name, new))
            with references.checked(edit, [name]):
                drafts.put(edit.c, drafts.entity_types, edit.bot, {name: new})
            edit.record(gettext("changed an entity"), name)

    @requires("edit")
    def rename(self, bot: str, name: str, new_name: str, *, by: str) -> None:
        """Slots, buttons and the labels outside tasks follow."""
        refuse(in_entity(new_name, EntityType(pattern=".")))
        with editing(self.database, bot, by) as edit:
            _entity(edit.c, edit.bot, name)
            _require_free(edit, new_name)
            labelled = examples.find(edit.c, edit.bot, Query(everywhere=True, only="labelled"))
            with references.checked(edit, [name, new_name]):
                outline = references.outline(edit.c, edit.bot, [name])
                references.follow(edit, outline, renaming("entity", name, new_name), labelled)
                drafts.rename(edit.c, drafts.entity_types, edit.bot, name, new_name)
            edit.record(
                gettext("renamed an entity"),
                pgettext("renamed an entity", "{item} to {other_item}", item=name, other_item=new_name),
            )

    @requires("edit")
    def delete(self, bot: str, name: str, *, seen: str, by: str) -> None:
        with editing(self.database, bot, by) as edit:
            entity = _entity(edit.c, edit.bot, name)
            require_unchanged(seen, entity.whole_stamp, gettext("This entity"))
            if entity.used_by:
                raise ConflictError(
                    gettext(
                        "Slots of {names} use this entity. Change them first.",
                        names=", ".join(entity.used_by),
                    )
                )
            with references.checked(edit, [name]):
                drafts.remove(edit.c, drafts.entity_types, edit.bot, [name])
            edit.record(gettext("deleted an entity"), name)

    @requires("edit")
    def add_values(self, bot: str, name: str, pasted: str, *, by: str) -> tuple[int, int]:
        """A value that the list has gains the synonyms. Return how many are new, and how many it had."""
        with editing(self.database, bot, by) as edit:
            entity = _entity(edit.c, edit.bot, name)
            if entity.kind.pattern is not None:
                raise ConflictError(gettext("{name!r} is a pattern, so it has no values.", name=name))
            new = _read_values(name, pasted, entity_values.spellings(edit.c, entity.id))
            known = [
                StoredValue(id, value, _distinct(value, [*synonyms, *new.pop(value)]))
                for id, value, synonyms in entity_values.with_values(edit.c, entity.id, new)
            ]
            with references.checked(edit, [name]):
                entity_values.replace(edit.c, edit.bot, known)
                entity_values.add(edit.c, edit.bot, entity.id, new)
            edit.record(
                gettext("added values"),
                gettext(
                    "{new:,} new and {known:,} known to {name}", new=len(new), known=len(known), name=name
                ),
            )
        return len(new), len(known)

    @requires("edit")
    def change_value(
        self,
        bot: str,
        name: str,
        id: int,
        value: str,
        synonyms: Sequence[str],
        *,
        label: str | None = None,
        wordings: Mapping[str, ValueWording] | None = None,
        seen: str,
        by: str,
    ) -> str | None:
        """References follow the value. Customers still use its old name, so that becomes a synonym.

        `wordings` are those of further languages, by code. Return the old name if it became a synonym.
        """
        refuse(in_value(name, value, _distinct(value, synonyms)))
        with editing(self.database, bot, by) as edit:
            entity = _entity(edit.c, edit.bot, name)
            [old] = _chosen(edit, entity, {id: seen})
            for other in entity_values.spellings(edit.c, entity.id) if value != old.value else ():
                if other != old.value and value_key(other) == value_key(value):
                    raise ConflictError(
                        gettext("{name!r} already has the value {other!r}.", name=name, other=other)
                    )
            is_lost = value_key(old.value) not in map(value_key, (value, *synonyms))
            new = StoredValue(id, value, _distinct(value, [*synonyms, *[old.value] * is_lost]))
            with references.checked(edit, [name]):
                outline = references.outline(edit.c, edit.bot, [name])
                references.follow(edit, outline, _following(outline.draft, entity, old.value, new))
                entity_values.replace(edit.c, edit.bot, [new])
                kind = entity.kind.following({old.value: value}).with_wordings(value, label, wordings or {})
                drafts.put(edit.c, drafts.entity_types, edit.bot, {name: kind})
            if kind != entity.kind:
                whole = whole_entities(edit.c, edit.bot, name)[name]
                refuse([*in_entity(name, whole), *in_translated_entity(name, whole, outline.draft.settings)])
            edit.record(gettext("changed a value"), pgettext("changed a value", "of {item}", item=name))
        return old.value if is_lost else None

    @requires("edit")
    def delete_values(self, bot: str, name: str, chosen: Mapping[int, str], *, by: str) -> int:
        """Takes each one's stamp, by its id."""
        with editing(self.database, bot, by) as edit:
            entity = _entity(edit.c, edit.bot, name)
            gone = {row.value for row in _chosen(edit, entity, chosen)}
            if len(gone) == entity.size:
                raise ConflictError(
                    gettext("A list needs at least one value. Add another first, or delete the entity.")
                )
            naming = references.to(edit, "value", gone, name)
            for reference in naming:
                references.require_unused([reference], gettext("the value {value!r}", value=reference.target))
            entity_values.remove(edit.c, edit.bot, list(chosen))
            drafts.put(
                edit.c, drafts.entity_types, edit.bot, {name: entity.kind.following(dict.fromkeys(gone))}
            )
            edit.record(
                gettext("deleted values"),
                pgettext("deleted values", "{number:,} from {item}", number=len(gone), item=name),
            )
        return len(gone)


def _entities(c: Connection, bot: int, only: str | None = None) -> Iterator[EntityDetails]:
    ids, kinds = drafts.ids(c, drafts.entity_types, bot), stored_parts.entities(c, bot, only)
    stored = stored_parts.intents(c, bot).items()
    users = {name: each.part for name, each in stored if not each.needs.isdisjoint(kinds)}
    uses = find(
        BotDefinition(settings=drafts.settings(c, bot), intents=users, entities=kinds), translated=False
    )
    for name, kind in kinds.items():
        size = entity_values.count(c, id := ids[name])
        used_by = list({use.address[1]: None for use in uses if (use.role, use.target) == ("type", name)})
        whole = rows_stamp(c, bot, size, partial(entity_values.find, c, id), kind)
        yield EntityDetails(id, name, kind, size, used_by, stamp(kind), whole)


def _entity(c: Connection, bot: int, name: str) -> EntityDetails:
    for entity in _entities(c, bot, name):
        return entity
    known = drafts.ids(c, drafts.entity_types, bot)
    raise NotFoundError(
        gettext(
            "There is no entity named {name!r}. {detail}", name=name[:80], detail=suggest(name[:80], known)
        )
    )


def _value_stamp(kind: EntityType, row: StoredValue) -> str:
    return stamp(row, kind.labels.get(row.value), kind.wordings(row.value))


def _found_by_wording(kind: EntityType, words: str) -> list[str]:
    """The values that a search finds by a label or a translation, which their rows do not hold."""
    worded = {*kind.labels, *(key.partition("/")[2] for own in kind.translations.values() for key in own)}
    return [
        value
        for value in worded
        if finds(
            words,
            kind.labels.get(value),
            *(t for w in kind.wordings(value).values() for t in (w.label, *w.synonyms)),
        )
    ][:MAX_PASTED]


def _require_free(edit: DraftEdit, name: str) -> None:
    if name in drafts.ids(edit.c, drafts.entity_types, edit.bot):
        raise ConflictError(gettext("There is already an entity named {name!r}.", name=name))


def _chosen(edit: DraftEdit, entity: EntityDetails, chosen: Mapping[int, str]) -> list[StoredValue]:
    if not chosen:
        raise ParlanceError(gettext("Tick the values first."))
    rows = entity_values.with_ids(edit.c, entity.id, list(chosen))
    if {row.id: _value_stamp(entity.kind, row) for row in rows} != chosen:
        raise stale(gettext("A value"))
    return rows


def _read_values(name: str, pasted: str, known: Sequence[str] = ()) -> dict[str, tuple[str, ...]]:
    """Read lines of `value: synonym, synonym`, or a spreadsheet's rows with the value in the first cell.

    A value that is `known` or pasted earlier, in whatever case, keeps its first spelling.
    """
    spellings = {value_key(value): value for value in reversed(known)}
    values: dict[str, tuple[str, ...]] = {}
    for where, line in pasted_lines(pasted):
        if "\t" in line:
            written, *synonyms = line.split("\t")
        else:
            colon = _SPACED_COLON.search(line) or _BARE_COLON.search(line)
            written, synonyms = (
                (line[: colon.start()], line[colon.end() :].split(",")) if colon else (line, [])
            )
        value = spellings.setdefault(value_key(written), written.strip())
        values[value] = _distinct(value, [*values.get(value, ()), *synonyms])
        refuse(in_value(name, value, values[value]), where)
    return values


def _distinct(value: str, synonyms: Sequence[str]) -> tuple[str, ...]:
    return tuple(text for text in dict.fromkeys(map(str.strip, synonyms)) if text not in ("", value))


def _following(draft: BotDefinition, entity: EntityDetails, old: str, new: StoredValue) -> Visit:
    """A reference takes the value's new name, unless it has other words that still lead to the value."""
    edited = {entity.name: entity.kind.model_copy(update={"values": {new.value: new.synonyms}})}
    values = ListValues(BotDefinition(settings=draft.settings, entities=edited))

    def visit(reference: Reference) -> str:
        words = reference.written
        if (reference.kind, reference.scope, reference.target) != ("value", entity.name, old):
            return words
        return words if words != old and values.named_by(entity.name, words) else new.value

    return visit
