"""A bot's draft as rows, which keep their ids until they are deleted.

Every function that writes raises the draft's revision. Callers hold the bot's lock.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

from pydantic_core import from_json
from sqlalchemy import (
    JSON,
    BigInteger,
    Column,
    Connection,
    ForeignKey,
    Index,
    Integer,
    Table,
    Text,
    UniqueConstraint,
    bindparam,
    cast,
    select,
)

from parlance.bot.definition import BotDefinition, BotSettings, EntityType, Example
from parlance.bot.model import DefinitionModel
from parlance.bot.text_keys import likeness, searchable
from parlance.errors import NotFoundError, suggest
from parlance.phrasing import gettext
from parlance.store.draft import documents, entity_values, labelled_turns, replies, test_examples
from parlance.store.draft.revisions import revision as revision
from parlance.store.draft.revisions import touch
from parlance.store.schema import bots, metadata

DefinitionRow = dict[str, Any]

_AT_ONCE = 5000  # Parameters to a query.


def _table(name: str, *rest: Any, **options: Any) -> Table:
    owner = Column("bot_id", Integer, ForeignKey("bots.id", ondelete="CASCADE"), nullable=False)
    return Table(name, metadata, Column("id", Integer, primary_key=True), owner, *rest, **options)


def _definitions(name: str) -> Table:
    columns = Column("name", Text, nullable=False), Column("definition", JSON, nullable=False)
    return _table(name, *columns, UniqueConstraint("bot_id", "name"))


intents = _definitions("intents")
entity_types = _definitions("entity_types")  # A list's values are in store/draft/entity_values.py.
conversation_tests = _definitions("conversation_tests")
examples = _table(
    "examples",
    Column("intent", Text),  # Null is out of scope.
    Column("text", Text, nullable=False),
    Column("entities", JSON, nullable=False),
    Column("searchable", Text, nullable=False),
    Column("likeness", BigInteger, nullable=False),
    Column("language", Text),  # Null is the bot's default.
    Index("ix_examples_bot_id", "bot_id"),  # A search then reads the rows in the order in which they lie.
    Index("ix_examples_bot_id_intent", "bot_id", "intent"),
    Index("ix_examples_bot_id_likeness_intent", "bot_id", "likeness", "intent"),
    sqlite_autoincrement=True,  # Forms and other tables hold ids, which must never come to mean another row.
)

_DEFINITIONS = {"intents": intents, "entities": entity_types, "tests": conversation_tests}


def settings(c: Connection, bot: int) -> BotSettings:
    return BotSettings.model_validate(c.scalar(select(bots.c.settings).where(bots.c.id == bot)))


def save_settings(c: Connection, bot: int, wanted: BotSettings) -> None:
    if wanted != settings(c, bot):
        c.execute(bots.update().where(bots.c.id == bot).values(settings=_stored(wanted)))
        touch(c, bot)


def load(c: Connection, bot: int) -> BotDefinition:
    pairs = tuple(dict.fromkeys(stored.pair for stored in replies.stored_pairs(c, bot)))
    withdrawn = replies.withdrawn(c, bot)  # An import that ran meanwhile may have approved one again.
    approved = tuple(dict.fromkeys(text for _, text in replies.approved(c, bot) if text not in withdrawn))
    return load_without_replies(c, bot).model_copy(update={"pairs": pairs, "approved": approved})


def load_without_replies(c: Connection, bot: int) -> BotDefinition:
    parts = {field: definitions(c, table, bot) for field, table in _DEFINITIONS.items()}
    for name, entity in ids(c, entity_types, bot).items():
        parts["entities"][name]["values"] = entity_values.load(c, entity)
    query = select(
        examples.c.text, examples.c.intent, examples.c.language, cast(examples.c.entities, Text)
    ).filter_by(bot_id=bot)
    rows = [
        {"text": text, "intent": intent, "entities": from_json(entities), "language": language}
        for text, intent, language, entities in c.execute(query.order_by("id")).all()
    ]
    fixed, turns = list(test_examples.load(c, bot).values()), list(labelled_turns.load(c, bot).values())
    return BotDefinition.model_validate(
        {"settings": settings(c, bot), "examples": rows, "test_examples": fixed, "labelled_turns": turns}
        | parts
        | {"documents": documents.load(c, bot)}
    )


def save_without_replies(
    c: Connection, bot: int, definition: BotDefinition, stored: BotDefinition | None = None
) -> None:
    """Make the draft equal to the definition, touching only the rows that differ. See also `replies`.

    A caller that has the draft as it stands gives it as `stored`, so that it is not read again.
    """
    stored = stored or load_without_replies(c, bot)
    save_settings(c, bot, definition.settings)
    for field, table in _DEFINITIONS.items():
        wanted = getattr(definition, field)
        remove(c, table, bot, ids(c, table, bot).keys() - wanted.keys())
        had = getattr(stored, field)
        put(c, table, bot, {name: each for name, each in wanted.items() if each is not had.get(name)})
    for name, entity in ids(c, entity_types, bot).items():
        had = stored.entities.get(name, EntityType()).values
        entity_values.save(c, bot, entity, had, definition.entities[name].values)
    _save_examples(c, bot, stored.examples, definition.examples)
    test_examples.save(c, bot, definition.test_examples)
    labelled_turns.save(c, bot, definition.labelled_turns)
    documents.save(c, bot, stored.documents, definition.documents)


def ids(c: Connection, table: Table, bot: int) -> dict[str, int]:
    """Of a table of definitions, by name."""
    found = c.execute(select(table.c.name, table.c.id).filter_by(bot_id=bot).order_by(table.c.id))
    return {row.name: row.id for row in found}


def intent_names(c: Connection, bot: int) -> list[str]:
    return sorted(ids(c, intents, bot))


def definitions(c: Connection, table: Table, bot: int, only: str | None = None) -> dict[str, DefinitionRow]:
    return {name: from_json(definition) for name, definition in written(c, table, bot, only).items()}


def written(c: Connection, table: Table, bot: int, only: str | None = None) -> dict[str, str]:
    """Each definition's JSON, by name."""
    query = select(table.c.name, cast(table.c.definition, Text)).filter_by(bot_id=bot).order_by(table.c.id)
    return dict(c.execute(query if only is None else query.filter_by(name=only)).all())


def put(c: Connection, table: Table, bot: int, wanted: Mapping[str, DefinitionModel]) -> None:
    """Add or replace definitions. A list's values are left as they are."""
    if not wanted:
        return
    stored = definitions(c, table, bot, next(iter(wanted)) if len(wanted) == 1 else None)
    rows = {name: _stored(definition) for name, definition in wanted.items()}
    new = [{"bot_id": bot, "name": n, "definition": row} for n, row in rows.items() if n not in stored]
    changed = [  # Compared as text, because the order of slots counts.
        {"named": n, "definition": row} for n, row in rows.items() if repr(stored.get(n, row)) != repr(row)
    ]
    if new:
        c.execute(table.insert(), new)
    if changed:
        c.execute(table.update().filter_by(bot_id=bot, name=bindparam("named")), changed)
    if new or changed:
        touch(c, bot)


def rename(c: Connection, table: Table, bot: int, name: str, new_name: str) -> None:
    c.execute(table.update().filter_by(bot_id=bot, name=name).values(name=new_name))
    touch(c, bot)


def remove(c: Connection, table: Table, bot: int, names: Collection[str]) -> None:
    if names:
        c.execute(table.delete().filter_by(bot_id=bot, name=bindparam("gone")), [{"gone": n} for n in names])
        touch(c, bot)


def add_examples(c: Connection, bot: int, new: Sequence[Example]) -> list[int | None]:
    """Return each one's id, or None where its intent has that very text already."""
    known = intent_names(c, bot)
    for name in sorted({example.intent for example in new if example.intent is not None} - set(known)):
        raise NotFoundError(
            gettext(
                "There is no intent named {name!r}. {detail}", name=name[:80], detail=suggest(name, known)
            )
        )
    alike = select(*examples.c["text", "intent", "language"]).filter_by(
        bot_id=bot, likeness=bindparam("alike")
    )
    added: list[int | None] = []
    for example in new:
        row = _row(example)
        if example.key in c.execute(alike, {"alike": row["likeness"]}).all():
            added.append(None)
        else:
            added.append(c.scalar(examples.insert().returning(examples.c.id), {"bot_id": bot, **row}))
    if any(added):
        touch(c, bot)
    return added


def replace_examples(c: Connection, bot: int, changed: Mapping[int, Example]) -> None:
    if changed:
        update = examples.update().filter_by(bot_id=bot, id=bindparam("row_id"))
        c.execute(update, [{"row_id": id, **_row(example)} for id, example in changed.items()])
        touch(c, bot)


def remove_examples(c: Connection, bot: int, gone: Collection[int]) -> int:
    """Return how many of them the bot had."""
    if not gone:
        return 0
    delete = examples.delete().filter_by(bot_id=bot, id=bindparam("gone"))
    if count := c.execute(delete, [{"gone": id} for id in gone]).rowcount:
        touch(c, bot)
    return count


def _stored(definition: DefinitionModel) -> DefinitionRow:
    apart = {"values"} if isinstance(definition, EntityType) else None
    return definition.model_dump(mode="json", exclude_defaults=True, exclude=apart)


def _row(example: Example) -> DefinitionRow:
    text, entities = example.text, [dict(span) for span in example.entities]
    keys = {"searchable": searchable(text), "likeness": likeness(text)}
    return {
        "text": text,
        "intent": example.intent,
        "entities": entities,
        "language": example.language,
        **keys,
    }


def _save_examples(c: Connection, bot: int, stored: Iterable[Example], given: Iterable[Example]) -> None:
    had, wanted = ({e.key: e for e in each} for each in (stored, given))
    outdated = {key for key, e in had.items() if key not in wanted or wanted[key].entities != e.entities}
    query = select(*examples.c["id", "text", "intent", "language"]).filter_by(bot_id=bot).order_by("id")
    if len(outdated) <= _AT_ONCE:
        query = query.where(examples.c.likeness.in_({likeness(text) for text, *_ in outdated}))
    gone: dict[str, list[int]] = {}
    changed, new = {}, []
    for id, text, intent, language in c.execute(query) if outdated else ():
        if (key := (text, intent, language)) not in wanted:
            gone.setdefault(text, []).append(id)
        elif key in outdated:
            changed[id] = wanted[key]
    for example in (example for key, example in wanted.items() if key not in had):
        # A text that changes its intent keeps its id, by which erasing a customer finds it.
        if gone.get(example.text):
            changed[gone[example.text].pop()] = example
        else:
            new.append({"bot_id": bot, **_row(example)})
    remove_examples(c, bot, [id for ids in gone.values() for id in ids])
    replace_examples(c, bot, changed)
    if new:
        c.execute(examples.insert(), new)
        touch(c, bot)
