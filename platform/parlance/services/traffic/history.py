"""Searching, reading and exporting conversations. All are audited."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from datetime import UTC, date, datetime, time
from itertools import islice

from pydantic_core import to_json
from sqlalchemy import Connection

from parlance.errors import NotFoundError, ParlanceError
from parlance.phrasing import gettext, pgettext
from parlance.services.channels.senders import named_sender_key
from parlance.services.encryption import Cipher
from parlance.services.permissions.rights import requires
from parlance.services.traffic.drill_down import Contribution, DrillDown
from parlance.services.traffic.figures import Figure, Scope
from parlance.services.traffic.subjects import Subject, Subjects
from parlance.store import bots
from parlance.store.chat import channel_chats, conversations, history
from parlance.store.chat.conversations import Conversation
from parlance.store.chat.history import Filters, Hit, SearchResults
from parlance.store.database import Database
from parlance.store.draft import drafts
from parlance.store.permissions import audit
from parlance.text.utterance import Json

EXPORT_BATCH = 100


@dataclass(frozen=True, slots=True)
class ConversationDetails:
    conversation: Conversation
    lines: list[dict[str, Json]]
    has_more: bool
    actions: Sequence[dict[str, Json]]
    channel: str | None


@dataclass(frozen=True, slots=True)
class CountedConversations:
    """A page of the conversations behind a figure."""

    total: int  # The figure itself.
    unlisted: int  # The part of it whose conversations cannot be opened.
    hits: list[tuple[Hit, int]]  # Each with what it adds to the figure.
    has_more: bool


@dataclass(frozen=True, slots=True)
class History:
    database: Database
    cipher: Cipher

    @requires("read_messages")
    def find(self, bot: str, filters: Filters, start: int | None, limit: int, *, by: str) -> SearchResults:
        """Newest first. `start` is the `rest` of the page before.

        The filter `channel` may also name one sender, as in telegram:4021733.
        """
        if ":" in filters.channel:
            filters = replace(filters, channel="", sender=named_sender_key(self.cipher, filters.channel))
        with self.database.read() as c:
            bot_id = bots.bot_id(c, bot)
            if filters.concern_a_turn:
                found = history.search(c, bot_id, filters, start, limit)
            else:
                found = history.newest(c, bot_id, filters, start or 0, limit)
        if found.hits:
            # Only the filters' names, since the words may be a customer's.
            used = [name for name, value in asdict(filters).items() if value]
            with self.database.write() as c:
                audit.record(
                    c,
                    bot,
                    by,
                    gettext("listed conversations"),
                    pgettext("listed conversations", "by {item}", item=", ".join(used)) if used else "",
                )
        return found

    @requires("read_messages")
    def counted_in(
        self, bot: str, figure: Figure, scope: Scope, skip: int, limit: int, *, by: str
    ) -> CountedConversations:
        """The conversations that a figure of Analytics counts, newest first."""
        with self.database.read() as c:
            found = DrillDown(c, bots.bot_id(c, bot), figure, scope)
            page = _page(c, found.contributions(), skip, limit, found.total, found.listed)
        return self._audited(bot, page, figure.name, by)

    @requires("read_messages")
    def about(
        self, bot: str, stem: str, scope: Scope, skip: int, limit: int, *, by: str
    ) -> CountedConversations:
        """The conversations behind one of the `unanswered_subjects`."""
        with self.database.read() as c:
            messages = _subjects(c, bot, scope).holding(stem)
            amounts = Counter(each.conversation_id for each in messages)
            turns = {each.conversation_id: each.turn for each in messages}
            found = (Contribution(id, turns[id], amount) for id, amount in amounts.items())
            page = _page(c, found, skip, limit, len(messages), len(messages))
        return self._audited(bot, page, "subject", by)

    @requires("read_messages")
    def unanswered_subjects(self, bot: str, scope: Scope, *, by: str) -> list[Subject]:
        with self.database.read() as c:
            subjects = _subjects(c, bot, scope).top()
        if subjects:
            with self.database.write() as c:
                audit.record(c, bot, by, gettext("read the unanswered subjects"))
        return subjects

    def _audited(self, bot: str, page: CountedConversations, figure: str, by: str) -> CountedConversations:
        if page.hits:
            with self.database.write() as c:
                audit.record(
                    c,
                    bot,
                    by,
                    gettext("listed conversations"),
                    pgettext("listed conversations", "by {item}", item=figure),
                )
        return page

    @requires("read_messages")
    def exists(self, bot: str, id: str) -> bool:
        with self.database.read() as c:
            return conversations.find(c, bot, id) is not None

    @requires("read_messages")
    def read(self, bot: str, id: str, skip: int, limit: int, *, by: str) -> ConversationDetails:
        with self.database.read() as c:
            found = conversations.find(c, bot, id)
            if found is None:
                raise NotFoundError(
                    gettext("There is no such conversation. It may have been erased, or have expired.")
                )
            lines, actions = (
                history.lines_with_turns(c, id, skip + 1, skip + limit + 1),
                history.actions_of(c, id),
            )
            chat = channel_chats.of_conversation(c, id)
        with self.database.write() as c:
            audit.record(c, bot, by, gettext("read a conversation"), id)
        return ConversationDetails(
            found, lines[:limit], len(lines) > limit, actions, chat.channel if chat else None
        )

    @requires("manage")
    def export(self, bot: str, first: date | None, last: date | None, *, by: str) -> Iterator[bytes]:
        """The conversations begun on these days (UTC), as masked JSON Lines, oldest first.

        It is checked and audited by the call, before any is read.
        """
        if first and last and last < first:
            raise ParlanceError(gettext("The last day of the export is before its first."))
        since = datetime.combine(first or date.min, time.min, UTC)
        until = min(datetime.combine(last or date.max, time.max, UTC), datetime.now(UTC))
        with self.database.write() as c:
            bot_id = bots.bot_id(c, bot)
            audit.record(
                c,
                bot,
                by,
                gettext("exported conversations"),
                pgettext(
                    "exported conversations", "{item} to {other_item}", item=first, other_item=until.date()
                )
                if first
                else gettext("the first to {day}", day=until.date()),
            )
        return self._batches(bot_id, (since, ""), until)

    def _batches(self, bot_id: int, after: tuple[datetime, str], until: datetime) -> Iterator[bytes]:
        """No transaction stays open while a slow reader takes a batch."""
        while True:
            with self.database.read() as c:
                batch = history.begun_after(c, bot_id, after, until, EXPORT_BATCH)
                lines = b"".join(to_json(each) + b"\n" for each in _exported(c, batch))
            if not batch:
                return
            after = (batch[-1].created_at, batch[-1].id)
            yield lines


def _subjects(c: Connection, bot: str, scope: Scope) -> Subjects:
    bot_id = bots.bot_id(c, bot)
    return Subjects(c, bot_id, drafts.settings(c, bot_id), scope)


def _page(
    c: Connection, found: Iterable[Contribution], skip: int, limit: int, total: int, listed: int
) -> CountedConversations:
    wanted = list(islice(found, skip, skip + limit + 1))
    shown = {each.conversation_id: each for each in wanted[:limit]}
    hits = history.at_turns(c, {id: each.turn for id, each in shown.items()})
    rows = [(hit, shown[hit.id].amount) for hit in sorted(hits, key=lambda hit: hit.at, reverse=True)]
    return CountedConversations(total, max(total - listed, 0), rows, len(wanted) > limit)


def _exported(c: Connection, batch: Sequence[Conversation]) -> Iterator[dict[str, Json]]:
    ids = [found.id for found in batch]
    lines, actions = history.transcripts(c, ids), history.actions_of_each(c, ids)
    channels = history.channels_of(c, ids)
    for found in batch:
        yield {
            "id": found.id,
            "channel": channels.get(found.id),
            "customer": found.customer_id,
            "started_at": found.created_at,
            "messages": lines[found.id],
            "actions": actions[found.id],
        }
