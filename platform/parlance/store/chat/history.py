"""Finding conversations, and reading everything that is stored about them."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Select, and_, func, or_, select

from parlance.bot.text_keys import finds, search_words
from parlance.store.chat import channel_chats
from parlance.store.chat.actions import actions
from parlance.store.chat.conversations import Conversation, conversations, messages, turns
from parlance.store.chat.conversations import search_entries as entries
from parlance.store.chat.feedback import feedback
from parlance.store.chat.languages import Languages, turn_is_in
from parlance.store.draft.searching import contains_words
from parlance.text.utterance import Json

WINDOW = 100_000  # Entries read for one page, which bounds its time.
_LAST_LINE = 2**31 - 1
_MOST_LINES = 8  # That one entry stands for.


@dataclass(frozen=True, slots=True)
class Filters:
    words: str = ""
    customer: str = ""
    intent: str = ""
    outcome: str = ""  # A search entry's, or "thumbs_down".
    version: int | None = None
    since: datetime | None = None
    until: datetime | None = None
    channel: str = ""
    sender: str = ""  # The keyed hash of one sender's id.
    languages: Languages = ()  # That of any of its turns.

    @property
    def concern_a_turn(self) -> bool:
        return bool(self.words or self.intent or self.version) or self.outcome not in ("", "thumbs_down")


@dataclass(frozen=True, slots=True)
class Hit:
    id: str
    customer_id: str | None
    turns: int
    hand_off: str | None
    line: int
    speaker: str
    text: str
    at: datetime
    channel: str | None


class Request(NamedTuple):
    conversation_id: str
    turn: int
    line: int
    intent: str | None
    language: str | None
    text: str


@dataclass(frozen=True, slots=True)
class SearchResults:
    hits: list[Hit]
    rest: int | None  # Where to go on from, if there may be more.
    reached: datetime | None = None  # How far back a search has read, if it stopped short of a full page.


def newest(c: Connection, bot_id: int, filters: Filters, skip: int, limit: int) -> SearchResults:
    """The conversations in which the customer wrote, each with its first message."""
    query = select(conversations.c.id).where(conversations.c.bot_id == bot_id, conversations.c.turns > 0)
    query = query.where(*_shared(bot_id, filters, conversations.c.id, conversations.c.created_at))
    ids = c.scalars(query.order_by(conversations.c.created_at.desc()).offset(skip).limit(limit + 1)).all()
    hits = at_turns(c, dict.fromkeys(ids[:limit], 1))
    return SearchResults(hits, skip + limit if len(ids) > limit else None)


def at_turns(c: Connection, numbers: Mapping[str, int]) -> list[Hit]:
    """Each conversation with the message of its given turn, or else with its greeting."""
    lines = {turn.conversation_id: turn.line for turn in requests_of(c, numbers.items())}
    return _hits(c, {id: lines.get(id, 1) for id in numbers}, "")


def requests_of(c: Connection, wanted: Iterable[tuple[str, int]]) -> list[Request]:
    """The customer's message in each of these turns, which are given by conversation and number."""
    by_number = defaultdict(list)
    for id, number in wanted:
        by_number[number].append(id)
    its_line = (messages.c.conversation_id == turns.c.conversation_id) & (messages.c.number == turns.c.line)
    columns = (*turns.c["conversation_id", "number", "line", "intent", "language"], messages.c.text)
    query = select(*columns).join_from(turns, messages, its_line)
    return [
        Request._make(row)
        for number, ids in by_number.items()
        for row in c.execute(query.where(turns.c.conversation_id.in_(ids), turns.c.number == number))
    ]


def begun_after(
    c: Connection, bot_id: int, after: tuple[datetime, str], until: datetime, limit: int
) -> list[Conversation]:
    """Those in which the customer wrote, oldest first. `after` is the start and the id of the one before."""
    at, id = conversations.c["created_at", "id"]
    query = select(*conversations.c[Conversation._fields]).filter_by(bot_id=bot_id).order_by(at, id)
    query = query.where(at.between(after[0], until), or_(at > after[0], id > after[1]))
    return [Conversation(*row) for row in c.execute(query.where(conversations.c.turns > 0).limit(limit))]


def search(c: Connection, bot_id: int, filters: Filters, start: int | None, limit: int) -> SearchResults:
    """Read entries backwards from `start`, until a page is full or the window ends."""
    oldest, top = _bounds(c, bot_id, filters)
    top = top if start is None else min(start, top)
    bottom = max(oldest, top - WINDOW + 1)
    wanted = {"intent": filters.intent, "version": filters.version, "outcome": filters.outcome}
    if filters.outcome == "thumbs_down":
        del wanted["outcome"]
    query = (
        select(*entries.c["id", "conversation_id", "line"])
        .filter_by(bot_id=bot_id, **{column: value for column, value in wanted.items() if value})
        .where(entries.c.id.between(bottom, top), *contains_words(entries.c.words, filters.words))
        .where(*_shared(bot_id, filters, entries.c.conversation_id, entries.c.created_at))
        .order_by(entries.c.id.desc())
    )
    rows, lines = c.execute(query.limit(10 * limit)).all(), dict[str, int]()
    for entry, id, line in rows:
        if (id not in lines and len(lines) == limit) or (len(rows) == 10 * limit and entry == rows[-1].id):
            return SearchResults(_hits(c, lines, filters.words), entry)
        lines.setdefault(id, line)
    if bottom == oldest:
        return SearchResults(_hits(c, lines, filters.words), None)
    reached = c.scalar(select(entries.c.created_at).where(entries.c.id >= bottom).order_by("id").limit(1))
    return SearchResults(_hits(c, lines, filters.words), bottom - 1, reached)


def _shared(
    bot_id: int, filters: Filters, id: ColumnElement[str], at: ColumnElement[Any]
) -> Iterator[ColumnElement[bool]]:
    if filters.customer:
        own = conversations.alias()
        yield id.in_(select(own.c.id).filter_by(bot_id=bot_id, customer_id=filters.customer))
    if filters.channel:
        yield id.in_(channel_chats.conversation_ids(channel=filters.channel))
    if filters.sender:
        yield id.in_(channel_chats.conversation_ids(sender=filters.sender))
    if filters.languages:
        yield (
            select(turns.c.number)
            .where(turns.c.conversation_id == id, *turn_is_in(filters.languages))
            .exists()
        )
    if filters.outcome == "thumbs_down":
        yield id.in_(select(feedback.c.conversation_id).filter_by(bot_id=bot_id, value=-1))
    if filters.since:
        yield at >= filters.since
    if filters.until:
        yield at < filters.until


def _bounds(c: Connection, bot_id: int, filters: Filters) -> tuple[int, int]:
    """Entries' ids rise with time, so the turns just outside the dates say where to start and stop."""
    low, high = (c.scalar(select(end(entries.c.id))) or 0 for end in (func.min, func.max))
    outside = select(*turns.c["conversation_id", "line"]).filter_by(bot_id=bot_id).limit(1)
    at = turns.c.created_at

    def entry_of(*turn: Any) -> int | None:
        return c.scalars(select(entries.c.id).filter_by(conversation_id=turn[0], line=turn[1])).first()

    if filters.since and (turn := c.execute(outside.where(at < filters.since).order_by(at.desc())).first()):
        low = entry_of(*turn) or low
    if filters.until and (turn := c.execute(outside.where(at >= filters.until).order_by(at)).first()):
        high = entry_of(*turn) or high
    return low, high


def _hits(c: Connection, lines: dict[str, int], words: str) -> list[Hit]:
    """Show the first line, from each conversation's given one, that holds a word of the search."""
    if not lines:
        return []
    query = select(*conversations.c["id", "customer_id", "turns", "hand_off"])
    query = query.add_columns(*messages.c["number", "speaker", "text", "created_at"]).join(messages)
    query = query.add_columns(channel_chats.CHANNEL_OF_CONVERSATION)
    near = (
        and_(messages.c.conversation_id == id, messages.c.number.between(n, n + _MOST_LINES * bool(words)))
        for id, n in lines.items()
    )
    shown: dict[str, list[Hit]] = {id: [] for id in lines}
    for row in c.execute(query.where(conversations.c.id.in_(lines), or_(*near))):
        shown[row.id].append(Hit(*row))
    wanted = search_words(words)
    return [
        min(hits, key=lambda hit: (not any(finds(word, hit.text) for word in wanted), hit.line))
        for hits in shown.values()
        if hits
    ]


def lines_with_turns(c: Connection, id: str, first: int = 1, last: int = _LAST_LINE) -> list[dict[str, Json]]:
    """A transcript in which each of the customer's lines has its `turn`: version, parse, events and thumb."""
    return transcripts(c, [id], first, last)[id]


def transcripts(
    c: Connection, ids: Collection[str], first: int = 1, last: int = _LAST_LINE
) -> dict[str, list[dict[str, Json]]]:
    """`lines_with_turns` for each of these conversations, in two queries."""
    told = turns.c[
        "line", "number", "model_version", "intent", "confidence", "source", "milliseconds", "language"
    ]
    its_thumb = (feedback.c.conversation_id == turns.c.conversation_id) & (feedback.c.turn == turns.c.number)
    query = (
        select(*told, turns.c.likeness.is_not(None).label("is_request"))
        .add_columns(*turns.c["parse", "events", "to_agent"], feedback.c.value.label("feedback"))
        .outerjoin_from(turns, feedback, its_thumb)
        .where(turns.c.line.between(first, last))
    )
    behind = _by_conversation(c, query, turns.c.conversation_id, ids)
    said = select(*messages.c["number", "speaker", "agent", "text", "buttons", "created_at", "rich"])
    said = said.where(messages.c.number.between(first, last)).order_by(*messages.primary_key)
    found = _by_conversation(c, said, messages.c.conversation_id, ids)
    for id, lines in found.items():
        by_line = {turn["line"]: turn for turn in behind[id]}
        for line in lines:
            line["turn"] = by_line.get(line["number"])
            line.update(line.pop("rich") or {})
    return found


def _by_conversation(
    c: Connection, query: Select[*tuple[Any, ...]], owner: ColumnElement[str], ids: Collection[str]
) -> dict[str, list[dict[str, Json]]]:
    # SQLAlchemy's names are a subclass of str, which pydantic is several times slower to write as JSON.
    names = list(map(str, query.selected_columns.keys()))
    found = {id: list[dict[str, Json]]() for id in ids}
    for row in c.execute(query.add_columns(owner).where(owner.in_(ids))).all():
        found[row[-1]].append(dict(zip(names, row, strict=False)))
    return found


def turn_with_message(c: Connection, id: str, number: int) -> dict[str, Json] | None:
    """A turn's columns, with the `text` and `rich` of the customer's line."""
    its_line = (messages.c.conversation_id == turns.c.conversation_id) & (messages.c.number == turns.c.line)
    query = select(turns, *messages.c["text", "rich"]).join_from(turns, messages, its_line)
    row = c.execute(query.where(turns.c.conversation_id == id, turns.c.number == number)).mappings().first()
    return None if row is None else dict(row)


def actions_of(c: Connection, id: str) -> Sequence[dict[str, Json]]:
    return actions_of_each(c, [id])[id]


def actions_of_each(c: Connection, ids: Collection[str]) -> dict[str, list[dict[str, Json]]]:
    query = select(*actions.c["key", "task", "name", "slots", "status", "started_at", "settled_by"])
    return _by_conversation(c, query.order_by("started_at"), actions.c.conversation_id, ids)


def channels_of(c: Connection, ids: Collection[str]) -> dict[str, str]:
    """Of those that came through one."""
    chats = channel_chats.chats.c
    return dict(
        c.execute(select(chats.conversation_id, chats.channel).where(chats.conversation_id.in_(ids))).all()
    )


def answered_by_agents(c: Connection, bot: int) -> Iterator[tuple[str, str | None, list[dict[str, Json]]]]:
    """Yield each one's id, customer and masked lines, oldest conversation first."""
    written = messages.alias()
    answered = select(written).filter_by(conversation_id=conversations.c.id, speaker="agent").exists()
    query = (
        select(*conversations.c["id", "customer_id"], *messages.c["number", "speaker", "text"])
        .join_from(conversations, messages)
        .where(conversations.c.bot_id == bot, answered)
        .order_by(conversations.c.created_at, conversations.c.id, messages.c.number)
    )
    rows = c.execute(query.execution_options(yield_per=2000))
    for (id, customer), lines in groupby(rows, key=lambda line: (line.id, line.customer_id)):
        yield id, customer, [{"n": line.number, "from": line.speaker, "text": line.text} for line in lines]
