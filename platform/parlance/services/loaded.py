"""One version of a bot, read from the database and ready to answer."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import TYPE_CHECKING
from zoneinfo import ZoneInfo

from parlance.store import bots
from parlance.store.database import Database
from parlance.store.draft import replies
from parlance.store.release import versions
from parlance.text.sentences import split_sentences

if TYPE_CHECKING:
    from parlance.bundle.bundle import Bundle
    from parlance.text.parse import Parse


@dataclass(frozen=True, slots=True)
class _Withdrawn:
    """A bot's withdrawn sentences as of now, asked like a set."""

    database: Database
    bot: str

    def isdisjoint(self, sentences: Collection[str]) -> bool:
        with self.database.autocommit() as c:
            return not replies.withdrawn_among(c, bots.bot_id(c, self.bot), sentences)

    def __iter__(self) -> Iterator[str]:
        with self.database.read() as c:
            return iter(replies.withdrawn(c, bots.bot_id(c, self.bot)))


@dataclass(frozen=True, eq=False)
class Loaded:
    """One version of one bot. It never changes, and threads may share it."""

    bot: str
    version: int
    bundle: Bundle = field(repr=False)
    # They bind every version, so that no rollback brings one back.
    withdrawn: _Withdrawn | frozenset[str] = field(default=frozenset(), repr=False)

    def parse(self, text: str, now: datetime | None = None) -> Parse:
        """`now` settles words like "tomorrow". Without a time zone, it is in the bot's own."""
        return self.parse_many([text], now)[0]

    def parse_many(self, texts: Sequence[str], now: datetime | None = None) -> list[Parse]:
        """The same results as one by one, faster."""
        zone = ZoneInfo(self.bundle.corpus.settings.time_zone)
        moment = now or datetime.now(zone)
        moment = moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)
        readings = self.bundle.understanding.read_many(texts, moment)
        return [replace(reading.parse, model_version=self.version) for reading in readings]

    def suggest(self, text: str, context: Sequence[str] = ()) -> list[str]:
        """Up to three approved replies that differ in meaning. `context` is earlier turns, oldest first."""
        return list(filter(self.may_say, self.bundle.suggest(text, context)))

    def may_say(self, generated: str) -> bool:
        return self.withdrawn.isdisjoint({generated, *split_sentences(generated)})

    def detached(self) -> Loaded:
        """A copy that never asks the database, and so hears of no later withdrawal."""
        return replace(self, withdrawn=frozenset(self.withdrawn))


def load_version(database: Database, bot: str, version: int, *, whole: bool = True) -> Loaded:
    """Unless `whole`, the generator and smart reply are loaded on first use."""
    with database.read() as c:
        manifest, parts = versions.read(c, bot, version)

    from parlance.bundle.bundle import Bundle, Packed  # Commands that load no model start without it.

    bundle = Bundle.unpack(Packed(manifest, parts))
    if whole:
        bundle.load_rest()
    return Loaded(bot, version, bundle, _Withdrawn(database, bot))
