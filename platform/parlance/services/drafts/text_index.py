"""A draft's texts, with which of their translations are missing or outdated, ready to be searched."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from pydantic_core import from_json
from sqlalchemy import Connection

from parlance.bot.definition import BotDefinition, EntityType
from parlance.bot.text_cells import cell_of, is_listed
from parlance.bot.text_keys import search_words, searchable
from parlance.bot.text_owner import Keys
from parlance.bot.translating import all_texts, name_of, outdated_among, owner_of
from parlance.bot.translations import Text
from parlance.bundle import DEFINITION_PART
from parlance.services.drafts import stored_parts
from parlance.services.drafts.transactions import all_intents, stamp
from parlance.store import bots
from parlance.store.draft import drafts, entity_values
from parlance.store.release import versions

State = Literal["missing", "outdated"]

_KEPT = 4  # Bots whose index stays in memory.


@dataclass(frozen=True)
class TextRow:
    text: Text
    outdated: Collection[str] = ()  # The languages whose translation stayed when the original was reworded.

    @cached_property
    def name(self) -> str:
        """Identifies it, as in "intents > pay > title"."""
        return name_of(self.text)

    @property
    def owner(self) -> Keys:
        return owner_of(self.text.address)

    @cached_property
    def searched(self) -> str:
        return searchable("\n".join([self.name, self.cell(), *map(self.cell, self.text.translations)]))

    def cell(self, code: str | None = None) -> str:
        """A translation, or without a code the original."""
        return cell_of(self.text.translations.get(code, "") if code else self.text.original, self.text.kind)

    def state(self, code: str) -> State | None:
        if self.text.is_needed and code not in self.text.translations:
            return "missing"
        return "outdated" if code in self.outdated else None

    def stamp(self, code: str) -> str:
        """Of the original and one translation, so that translators of two languages never conflict."""
        return stamp(self.text.original, self.text.anchor, self.text.translations.get(code))


@dataclass(frozen=True, slots=True)
class TextQuery:
    codes: Collection[str]  # The languages that `only` looks at.
    words: str = ""
    only: State | None = None
    owner: Keys | None = None  # As ("intents", "pay").

    def among(self, rows: Iterable[TextRow]) -> list[TextRow]:
        words = search_words(self.words)
        return [
            row
            for row in rows
            if self.owner is None or row.owner == self.owner
            if self.only is None or self.only in map(row.state, self.codes)
            if all(word in row.searched for word in words)
        ]


class TextIndex:
    """Keeps a draft's rows until it changes, since paging and searching ask for them again and again."""

    def __init__(self) -> None:
        self._rows: dict[int, tuple[tuple[int, int | None], list[TextRow]]] = {}
        self._baselines: dict[int, tuple[int, list[Text]]] = {}

    def rows(self, c: Connection, bot: str) -> list[TextRow]:
        """Outdated means since the live version, or if there is none, since the newest."""
        found = bots.bot_id(c, bot)
        version = bots.live_version(c, found) or max(versions.numbers(c, found), default=None)
        key = (drafts.revision(c, found), version)
        if (kept := self._rows.get(found)) and kept[0] == key:
            return kept[1]
        if len(self._rows) >= _KEPT and not kept:
            self._rows, self._baselines = {}, {}
        texts, outdated = list(filter(is_listed, all_texts(texts_of(c, found)))), dict[Keys, list[str]]()
        for code, own in outdated_among(self._baseline(c, bot, found, version), texts).items():
            for text in own:
                outdated.setdefault(text.address, []).append(code)
        rows = [TextRow(text, outdated.get(text.address, ())) for text in texts]
        self._rows[found] = (key, rows)
        return rows

    def _baseline(self, c: Connection, bot: str, found: int, version: int | None) -> list[Text]:
        if version is None:
            return []
        if (kept := self._baselines.get(found)) is None or kept[0] != version:
            stored = from_json(versions.read(c, bot, version, [DEFINITION_PART])[1][DEFINITION_PART])
            parts = {key: stored[key] for key in ("settings", "intents", "entities") if key in stored}
            before = BotDefinition.model_validate(parts)
            listed = all_texts(before) if before.settings.further_languages else ()
            texts = [text for text in listed if text.translations]
            kept = self._baselines[found] = (version, texts)
        return kept[1]


def texts_of(c: Connection, bot: int) -> BotDefinition:
    """The parts of the draft that hold texts."""
    return BotDefinition(
        settings=drafts.settings(c, bot), intents=all_intents(c, bot), entities=whole_entities(c, bot)
    )


def whole_entities(c: Connection, bot: int, only: str | None = None) -> dict[str, EntityType]:
    ids = drafts.ids(c, drafts.entity_types, bot)
    return {
        name: kind.model_copy(update={"values": entity_values.load(c, ids[name])})
        for name, kind in stored_parts.entities(c, bot, only).items()
    }
