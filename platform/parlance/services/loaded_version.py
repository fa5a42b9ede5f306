"""One version of a bot, read from the database and ready to answer."""

from __future__ import annotations

import os
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING
from weakref import WeakValueDictionary
from zoneinfo import ZoneInfo

from parlance.services.versions import erased_text
from parlance.store import bots
from parlance.store.database import Database
from parlance.store.draft import replies
from parlance.store.release import versions, withdrawn_passages
from parlance.text.sentences import split_sentences

if TYPE_CHECKING:
    from parlance.bundle.bundle import Bundle
    from parlance.generation.settings import DeviceName
    from parlance.interpreter.documents import DocumentLookup
    from parlance.knowledge.passage import Passage
    from parlance.store.release.withdrawn_passages import WithdrawnPassage
    from parlance.text.parse import Parse
    from parlance.text.utterance import Json

SUGGESTIONS = 3
_PASSAGES_SUGGESTED = 2

# What this process has in memory, so that a check in a server does not load its live version a second time.
_bundles: WeakValueDictionary[tuple[str, Path, DeviceName], Bundle] = WeakValueDictionary()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_bundles.clear)  # A generator's threads do not survive a fork.


@dataclass(frozen=True, slots=True)
class _Withdrawn:
    """A set-like view of the sentences that are withdrawn from a version. Each use queries the database."""

    database: Database
    bot: str
    version: int

    def isdisjoint(self, sentences: Collection[str]) -> bool:
        with self.database.autocommit() as c:
            if replies.withdrawn_among(c, bots.bot_id(c, self.bot), self.version, sentences):
                return False
            return all(erased_text.may_say(c, self.bot, self.version, text) for text in sentences)

    def __iter__(self) -> Iterator[str]:
        with self.database.read() as c:
            return iter(replies.withdrawn(c, bots.bot_id(c, self.bot), self.version))


def barred_among(passages: Iterable[Passage], withdrawn: Collection[WithdrawnPassage]) -> frozenset[str]:
    """The ids of the passages with withdrawn words, also under another heading or in a renamed document."""
    texts = {each.text for each in withdrawn}
    return frozenset(each.id for each in passages if each.text in texts) if texts else frozenset()


@dataclass(frozen=True, eq=False)
class LoadedVersion:
    """One version of one bot. It never changes, and threads may share it."""

    bot: str
    version: int
    bundle: Bundle = field(repr=False)
    # They are kept outside the version, so that a withdrawal counts at once and no rollback undoes it.
    withdrawn: _Withdrawn | frozenset[str] = field(default=frozenset(), repr=False)
    withdrawn_passages: Callable[[], Collection[WithdrawnPassage]] = field(default=tuple, repr=False)
    _views: dict[str, LoadedVersion] = field(default_factory=dict, repr=False)  # By locale.

    @property
    def language(self) -> str:
        """The locale that it reads and writes."""
        return self.bundle.language

    def in_language(self, tag: str | None) -> LoadedVersion:
        """The version in the language that a tag or code names, or else in its default one."""
        bundle = self.bundle.in_language(tag)
        if bundle is self.bundle:
            return self
        if bundle.language not in self._views:
            self._views[bundle.language] = replace(self, bundle=bundle, _views=self._views)
        return self._views[bundle.language]

    def for_text(self, text: str, language: str | None = None) -> LoadedVersion:
        """The version in `language`, or else in the one that the text is clearly in, or else as it is."""
        choice = self.bundle.language_choice
        if choice is None or not (tag := language or (not self.bundle.origin and choice.language_of(text))):
            return self
        return self.in_language(tag)

    def parse(self, text: str, now: datetime | None = None, language: str | None = None) -> Parse:
        """`now` settles words like "tomorrow". Without a time zone, it is in the bot's own.

        `language` is as for `for_text`.
        """
        return self.parse_many([text], now, language)[0]

    def parse_many(
        self, texts: Sequence[str], now: datetime | None = None, language: str | None = None
    ) -> list[Parse]:
        """The same results as one by one, faster."""
        zone = ZoneInfo(self.bundle.definition.settings.time_zone)
        moment = now or datetime.now(zone)
        moment = moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)
        if self.bundle.language_choice is None:
            readings = self.bundle.nlu.read_many(texts, moment)
        else:
            readings = self.bundle.read_many(
                [(t, self.for_text(t, language).language) for t in texts], moment
            )
        return [replace(reading.parse, model_version=self.version) for reading in readings]

    def parse_as_json(
        self, texts: Sequence[str], now: datetime | None = None, language: str | None = None
    ) -> list[dict[str, Json]]:
        """As the API and the command line give parses, each with the locale that it was read in."""
        parses = self.parse_many(texts, now, language)
        return [each.to_json() | {"language": self.for_text(each.text, language).language} for each in parses]

    def suggest(self, text: str, context: Sequence[str] = (), language: str | None = None) -> list[str]:
        """Up to three replies: passages that answer, and then approved ones that differ in meaning.

        `context` is earlier turns, oldest first. `language` is as for `for_text`.
        """
        return self.for_text(text, language)._suggestions(text, context)

    def _suggestions(self, text: str, context: Sequence[str]) -> list[str]:
        documents, quotes = self.bundle.documents, []
        if documents:
            found = documents.index.search(text, _PASSAGES_SUGGESTED, withdrawn=self._barred_passages())
            quotes = [match.passage.text for match in found if match.confidence >= documents.index.threshold]
        approved = [] if documents and not self.bundle.suggester else self.bundle.suggest(text, context)
        return [*quotes, *filter(self.may_say, approved)][:SUGGESTIONS]

    def document_lookup(self) -> DocumentLookup | None:
        """A new one for each message."""
        if (documents := self.bundle.documents) is None:
            return None
        from parlance.interpreter.documents import DocumentLookup

        return DocumentLookup(documents, self._barred_passages)

    def _barred_passages(self) -> frozenset[str]:
        documents = self.bundle.documents
        return barred_among(documents.index.passages if documents else (), self.withdrawn_passages())

    def may_say(self, generated: str) -> bool:
        """Not if a sentence is withdrawn, or was written to one customer, though it was approved."""
        from parlance.text.one_customer import is_for_one_customer  # A command without a model needs none.

        sentences, normalizer = split_sentences(generated), self.bundle.nlu.normalizer
        if any(is_for_one_customer(sentence, normalizer) for sentence in sentences):
            return False
        return self.withdrawn.isdisjoint({generated, *sentences})

    def detached(self) -> LoadedVersion:
        """A copy that never asks the database, and so misses later withdrawals."""
        passages = self.withdrawn_passages()
        return replace(
            self, withdrawn=frozenset(self.withdrawn), withdrawn_passages=lambda: passages, _views={}
        )


def load_version(
    database: Database, cache: Path, bot: str, version: int, *, whole: bool = True, device: DeviceName = "cpu"
) -> LoadedVersion:
    """Unless `whole`, the generator and smart reply are loaded on first use. `device` is the generator's."""
    bundle = _load_bundle(database, cache, bot, version, device)
    if whole:
        bundle.load_rest()
    passages = partial(_withdrawn_passages, database, bot)
    return LoadedVersion(bot, version, bundle, _Withdrawn(database, bot, version), passages)


def _load_bundle(database: Database, cache: Path, bot: str, version: int, device: DeviceName) -> Bundle:
    with database.read() as c:
        key = versions.fingerprint(c, bot, version), cache, device
        if held := _bundles.get(key):
            versions.verify(c, bot, version)  # Other servers will load it from the database.
            return held
        manifest, parts = versions.read(c, bot, version)

    from parlance.bundle.bundle import Bundle, PackedBundle  # Commands that load no model start without it.

    bundle = _with_explicit_sample_bank(Bundle.unpack(PackedBundle(manifest, parts), cache, device))
    return _bundles.setdefault(key, bundle)


def _withdrawn_passages(database: Database, bot: str) -> tuple[WithdrawnPassage, ...]:
    with database.autocommit() as c:
        return withdrawn_passages.listing(c, bot)


def _with_explicit_sample_bank(bundle: Bundle) -> Bundle:
    """Set `sample_bank` where the version uses it without saying so. A turn then needs only the setting."""
    from parlance.services.drafts.task_actions import may_use_sample_bank, sample_actions

    intents, settings = bundle.definition.intents, bundle.definition.settings
    # A version lists every setting. One that lacks this one is from when every bot had the sample bank.
    if "sample_bank" in settings.model_fields_set:
        is_used = may_use_sample_bank(intents, settings)
    else:
        is_used = bool(sample_actions(intents, settings))
    if not is_used or settings.sample_bank:
        return bundle
    settled = settings.model_copy(update={"sample_bank": True})
    return replace(bundle, definition=bundle.definition.model_copy(update={"settings": settled}))
