"""The writes of one turn, each of which fails if another turn got there first.

A turn that calls nothing is one write. One that calls the bank holds the conversation until it is done.
Before an action that writes, the turn is stored as it stands if no answer ever comes, and rewritten after it.
"""

import time
from datetime import UTC, datetime, timedelta

from sqlalchemy import Connection

from parlance.dialogue.commands import Quote
from parlance.services.chat.state_storage import StateCipher, in_clear
from parlance.services.chat.turn_records import TurnRecord, lines_of
from parlance.services.encryption import Cipher
from parlance.services.loaded_version import LoadedVersion
from parlance.services.traffic.counting import count_turn, local_day
from parlance.services.traffic.resolution import resolution_after, resolution_change
from parlance.services.webhooks.events import announce_turn
from parlance.store.chat import actions, conversations, quotes
from parlance.store.chat.actions import StoredAction
from parlance.store.chat.conversations import Line
from parlance.store.chat.counters import CounterKey
from parlance.store.chat.snapshots import TurnSnapshot
from parlance.store.database import Database, StoreError
from parlance.text.utterance import Json

SLACK = timedelta(seconds=1)  # By which a hold may fall short of what a call asks for, and not be renewed.
RETRY = timedelta(seconds=0.25)


class ConcurrentUpdateError(Exception):
    """The conversation changed after it was read, and before this attempt had done anything."""


class TurnWriter:
    def __init__(
        self,
        database: Database,
        cipher: Cipher,
        loaded: LoadedVersion,
        arrival: TurnSnapshot,
        message_id: str | None,
    ) -> None:
        self._database, self._cipher, self._loaded = database, cipher, loaded
        self._arrival, self._message_id = arrival, message_id
        self._row = arrival.conversation  # As this turn last wrote it.
        self._acted: StoredAction | None = None
        self._began = time.perf_counter()
        self.number = self._row.turns + 1

    def hold(self, until: datetime) -> None:
        """Before a call that only reads. A power cut ends that call too, so the hold need not outlast one."""
        if self._acted or not self._row.is_held(until - SLACK):
            with self._database.write(synced=self._acted is not None) as c:
                self._change(c, {"held_until": until})

    def before_action(self, action: StoredAction, if_lost: TurnRecord, columns: dict[str, Json]) -> None:
        with self._database.write() as c:
            now, held = datetime.now(UTC), {"held_until": action.running_until, "untold_turn": self.number}
            self._store_state(c, if_lost, now, held | columns)
            self._add_turn(c, if_lost, [], now)
            actions.add(c, action)
        self._acted = action

    def after_action(self, status: str) -> None:
        """It is stored with the next write."""
        assert self._acted
        self._acted = self._acted._replace(status=status)

    def finish(self, record: TurnRecord, columns: dict[str, Json]) -> None:
        """Once the bank has acted, wait for a database that is restarting: the outcome is known."""
        held, is_retry = self._row, False
        while True:
            try:
                with self._database.write() as c:
                    # A commit can take effect and still fail to say so.
                    found = conversations.find(c, self._loaded.bot, held.id) if is_retry else None
                    if found is None or found.untold_turn == held.untold_turn:
                        self._tell(c, record, columns)
                return
            except StoreError:
                if not (self._acted and held.is_held(datetime.now(UTC) + RETRY)):
                    raise
                self._row, is_retry = held, True
                time.sleep(RETRY.total_seconds())

    def _tell(self, c: Connection, record: TurnRecord, columns: dict[str, Json]) -> None:
        loaded, id, now = self._loaded, self._row.id, datetime.now(UTC)
        day, language = local_day(now, loaded.bundle.definition.settings), record.heard["language"]
        place = CounterKey(self._row.bot_id, day, loaded.version, self._arrival.canary_id, language)
        before, is_first, to_agent = self._row.resolution, self.number == 1, record.heard["to_agent"]
        after = resolution_after(before, place, record.standing, is_first=is_first)
        changed = {} if after == before else {"resolution": after}
        self._store_state(c, record, now, {"held_until": None, "untold_turn": None, **changed, **columns})
        replies = lines_of(record.answer)
        if self._acted:
            conversations.add_lines(c, id, replies, now, version=loaded.version, **record.filters)
            conversations.rewrite_turn(c, id, self.number, **self._answered(record))
        else:
            self._add_turn(c, record, replies, now)
        count_turn(
            c,
            id,
            place,
            record.step,
            number=self.number,
            resolved=resolution_change(before, self._row.resolution),
            to_agent=to_agent,
            is_passing=record.is_passing,
            intent=record.heard["intent"],
            milliseconds=self._milliseconds(),
            expires_at=self._expiry(now),
        )
        if self._arrival.any_webhook:
            announce_turn(c, self._cipher, self._row, self.number)

    def _store_state(
        self, c: Connection, record: TurnRecord, now: datetime, columns: dict[str, Json]
    ) -> None:
        state, is_sensitive = record.state, record.encrypts_state
        stored = {
            "state": StateCipher(self._cipher).seal(state) if is_sensitive else in_clear(state),
            "sealed_until": self._expiry(now) if is_sensitive else None,
            "turns": self.number,
        }
        self._change(c, stored | columns)

    def _add_turn(self, c: Connection, record: TurnRecord, replies: list[Line], now: datetime) -> None:
        row, version, lines = self._row, self._loaded.version, [record.message, *replies]
        after = self._arrival.last_line
        line = conversations.add_lines(c, row.id, lines, now, after=after, version=version, **record.filters)
        conversations.add_turn(
            c,
            row.id,
            self.number,
            line=line,
            created_at=now,
            message_id=self._message_id,
            model_version=version,
            bot_id=row.bot_id,
            **record.heard,
            **self._answered(record),
        )
        for quote in (command for command in record.step.commands if isinstance(command, Quote)):
            quotes.add(c, row.id, line, row.bot_id, quote.document, quote.bookmark.passage, now)

    def _answered(self, record: TurnRecord) -> dict[str, Json]:
        replies = record.answer["replies"]
        return {
            "events": record.events,
            "answer": record.answer,
            "source": replies[0]["source"] if replies else None,
            "milliseconds": round(self._milliseconds()),
        }

    def _change(self, c: Connection, columns: dict[str, Json]) -> None:
        if self._acted:
            actions.settle(c, self._acted.key, self._acted.status, datetime.now(UTC))
        if conversations.change(c, self._row, **columns):
            self._row = self._row._replace(revision=self._row.revision + 1, **columns)
        elif not self._acted:
            raise ConcurrentUpdateError
        # Otherwise this worker was taken for dead. What it learnt is stored, but the state has moved on.

    def _expiry(self, now: datetime) -> datetime:
        return now + timedelta(minutes=self._loaded.bundle.definition.settings.idle_minutes)

    def _milliseconds(self) -> float:
        return 1000 * (time.perf_counter() - self._began)
