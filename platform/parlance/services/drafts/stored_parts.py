"""A draft's intents, entities and tests as models. A row is parsed again only when its JSON has changed.

Each read still fetches the rows in the caller's transaction, so what it returns is never stale.
"""

from functools import cached_property, lru_cache
from typing import Generic, TypeVar

from pydantic_core import from_json
from sqlalchemy import Connection, Table

from parlance.bot import references
from parlance.bot.definition import ConversationTest, EntityType, Intent
from parlance.bot.model import DefinitionModel
from parlance.store.draft import drafts

_Model = TypeVar("_Model", bound=DefinitionModel)
_KEPT = 4  # Bots whose parts stay in memory.


class StoredPart(Generic[_Model]):
    MODEL: type[_Model]

    def __init__(self, written: str) -> None:
        self._written = written

    @cached_property
    def part(self) -> _Model:
        return self.MODEL.model_validate(from_json(self._written))


class StoredIntent(StoredPart[Intent]):
    MODEL = Intent

    def __init__(self, written: str) -> None:
        super().__init__(written)
        row = from_json(written)
        self.has_task = "task" in row
        has_cards = isinstance(row.get("reply"), dict)  # It may, and they may have buttons.
        self.may_refer = has_cards or bool(row.keys() & {"task", "payloads", "cases", "offer"})

    @cached_property
    def needs(self) -> frozenset[str]:
        return references.needs(self.part) if self.may_refer else frozenset()


class _StoredEntity(StoredPart[EntityType]):
    MODEL = EntityType


class _StoredTest(StoredPart[ConversationTest]):
    MODEL = ConversationTest


_Stored = TypeVar("_Stored", StoredIntent, _StoredEntity, _StoredTest)


class _Rows(Generic[_Stored]):
    """One table of one bot. It keeps only the rows that it read last, so it never outgrows the draft."""

    def __init__(self, table: Table, bot: int, kind: type[_Stored]) -> None:
        self._table, self._bot = table, bot
        self._kind: type[_Stored] = kind
        self._by_json: dict[str, _Stored] = {}

    def read(self, c: Connection) -> dict[str, _Stored]:
        written, known = drafts.written(c, self._table, self._bot), self._by_json
        self._by_json = found = {each: known.get(each) or self._kind(each) for each in written.values()}
        return {name: found[each] for name, each in written.items()}


class _Draft:
    def __init__(self, bot: int) -> None:
        self.intents = _Rows(drafts.intents, bot, StoredIntent)
        self.entities = _Rows(drafts.entity_types, bot, _StoredEntity)
        self.tests = _Rows(drafts.conversation_tests, bot, _StoredTest)


_draft_of = lru_cache(_KEPT)(_Draft)


def intents(c: Connection, bot: int) -> dict[str, StoredIntent]:
    return _draft_of(bot).intents.read(c)


def entities(c: Connection, bot: int, only: str | None = None) -> dict[str, EntityType]:
    """Without their values."""
    found = _draft_of(bot).entities.read(c)
    return {name: stored.part for name, stored in found.items() if only in (None, name)}


def tests(c: Connection, bot: int) -> dict[str, ConversationTest]:
    return {name: stored.part for name, stored in _draft_of(bot).tests.read(c).items()}
