"""One attempt at one turn: run the dialogue and its calls, and store what came of it.

No transaction is open while the bank is called. A turn that calls nothing is one write, which fails if
another turn got there first. One that calls the bank holds the conversation until it is done.
"""

import logging
import time
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from functools import partial
from pathlib import Path
from uuid import uuid4

from pydantic import TypeAdapter
from sqlalchemy import Connection

from parlance.connectors.action import ActionRequest
from parlance.connectors.running import run
from parlance.dialogue.events import Said
from parlance.dialogue.message import Call, Customer, Message, Outcome
from parlance.dialogue.state import State
from parlance.dialogue.step import Step, step
from parlance.errors import ParlanceError
from parlance.services import metrics
from parlance.services.chat import free_generation
from parlance.services.chat.masking import LINES_OF_CONTEXT, masks_of
from parlance.services.chat.sealing import Sealer, in_clear
from parlance.services.chat.transcripts import turns_of
from parlance.services.chat.turn_records import TurnRecord, record_of
from parlance.services.chat.turns import answer_of, read_message, script_of
from parlance.services.live import Loaded
from parlance.services.permissions.connections import Connections
from parlance.services.traffic.counting import count_turn
from parlance.services.versions.switches import Switches
from parlance.store.chat import actions, agents, conversations
from parlance.store.chat.actions import StoredAction
from parlance.store.chat.conversations import Conversation, Line
from parlance.store.database import Database, StoreError
from parlance.text.masking import may_answer
from parlance.text.utterance import Json

GRACE = timedelta(seconds=5)  # Past an action's timeout, after which its worker is taken for dead.
SLACK = timedelta(seconds=1)  # Of that grace, which a call may use up and not renew the hold.
RETRY = timedelta(seconds=0.25)
CONTEXT_LINES = 12
CUSTOMER = TypeAdapter(Customer)

log = logging.getLogger(__name__)


class Overtaken(Exception):
    """The conversation changed after it was read, and before this attempt had done anything."""


@dataclass(slots=True)
class Exchange:
    database: Database
    connections: Connections
    sealer: Sealer
    home: Path
    loaded: Loaded
    conversation: Conversation
    text: str
    message_id: str | None
    _acted: StoredAction | None = None
    _message: Message | None = None  # None for one that the dialogue did not get.
    _before: State = field(default_factory=State)
    _context: list[str] | None = None
    _began: float = field(default_factory=time.perf_counter)

    def converse(self, *, overtaken: bool) -> dict[str, Json]:
        script, state = script_of(self.loaded), self.sealer.open(self.conversation.state)
        if state is None:
            return self.store(Step(State(), (Said(script.spoken.withdrawn, "task"),)))
        customer = self.conversation.customer and CUSTOMER.validate_python(self.conversation.customer)
        message = read_message(
            self.loaded,
            self.text,
            datetime.now(UTC),
            customer,
            agent_present=self._agent_present,
            is_unsettled=self._is_unsettled,
            overtaken=overtaken,
            earlier_turns=self._earlier_turns,
            writes_freely=partial(free_generation.is_on, self.database, self.loaded.bot),
            switched_off=partial(Switches(self.database).notices, self.conversation.bot_id),
        )
        self._before, self._message = state, message
        outcomes: list[Outcome] = []
        while isinstance(result := step(script, state, message, outcomes), Call):
            if_lost = step(script, state, message, [*outcomes, Outcome("unknown")]) if result.writes else None
            assert not isinstance(if_lost, Call)
            outcomes.append(self._call(result, message, if_lost))
        return self.store(result)

    def store(self, result: Step, **columns: object) -> dict[str, Json]:
        record = self._record(result)
        for event in record.events:
            if event["event"] == "FaultFound":
                log.error("%s: %s", self.loaded.bot, event["problem"])
            elif event["event"] == "HandedOff":
                ended = [e for e in record.events if e.get("ending") == "handed_off"]
                note = {
                    "reason": event["reason"],
                    "tasks": [{"name": e["task"], "slots": e["slots"]} for e in ended],
                }
                columns |= {"hand_off": "waiting", "hand_off_note": note, "handed_off_at": datetime.now(UTC)}
        added = {"hand_off": columns.get("hand_off", self.conversation.hand_off), "turn": self._number}
        record.answer.update(added)
        self._write_last(record, columns)
        metrics.count_turn(self.loaded.bot, record.answer)
        return answer_of(result, self.loaded.version) | added

    def _write_last(self, record: TurnRecord, columns: dict[str, object]) -> None:
        """Once the bank has answered, wait for a database that is restarting: the outcome is known."""
        held, is_retry = self.conversation, False
        while True:
            try:
                with self.database.write() as c:
                    # A commit can take effect and still fail to say so.
                    found = conversations.find(c, self.loaded.bot, held.id) if is_retry else None
                    if found is None or found.untold_turn == held.untold_turn:
                        self._write_turn(c, record, held_until=None, untold_turn=None, **columns)
                return
            except StoreError:
                if not (self._acted and held.is_held(datetime.now(UTC) + RETRY)):
                    raise
                self.conversation, is_retry = held, True
                time.sleep(RETRY.total_seconds())

    def _call(self, call: Call, message: Message, if_lost: Step | None) -> Outcome:
        settings, key = self.loaded.bundle.corpus.settings, str(uuid4())
        try:
            action, timeout = self.connections.resolve(self.conversation.bot_id, settings, call.action)
        except ParlanceError as error:
            log.error("%s: %s", self.loaded.bot, error)
            return Outcome("failed")
        record, now = self._record(if_lost) if if_lost else None, datetime.now(UTC)
        until = now + timedelta(seconds=timeout) + GRACE
        if record:
            with self.database.write() as c:
                self._record_intent(c, call, record, key, now, until)
        elif self._acted or not self.conversation.is_held(until - SLACK):
            with self.database.write() as c:
                self._change(c, held_until=until)
        bot, id = self.loaded.bot, self.conversation.id
        request = ActionRequest(
            bot, call.action, call.slots, message.customer, id, key, settings.conventions, now, self.home
        )
        outcome = run(action, request, timeout)
        if call.writes and self._acted:
            self._acted = replace(self._acted, status=outcome.status)
        return outcome

    def _record_intent(
        self, c: Connection, call: Call, if_lost: TurnRecord, key: str, now: datetime, until: datetime
    ) -> None:
        """Store the turn as it stands if no answer ever comes, so that a crash needs nothing undone."""
        row = self.conversation
        self._write_turn(c, if_lost, held_until=until, untold_turn=row.turns + 1)
        task = next(event["task"] for event in if_lost.events if event.get("ending") == "unknown")
        customer, slots = row.customer and row.customer["id"], self._masked(call)
        self._acted = StoredAction(
            key, row.bot_id, row.id, customer, task, call.action, slots, "unknown", now, until
        )
        actions.add(c, self._acted)

    @property
    def _number(self) -> int:
        return self.conversation.turns + (self._acted is None)

    def _record(self, result: Step) -> TurnRecord:
        if self._context is None:
            self._context = self._lines_before() if may_answer(self.text) else []
        was_sealed = self.conversation.sealed_until is not None
        return record_of(
            self.loaded, self._before, result, self.text, self._message, self._context, was_sealed=was_sealed
        )

    def _lines_before(self) -> list[str]:
        with self.database.read() as c:
            return [
                line["text"] for line in conversations.latest_lines(c, self.conversation.id, LINES_OF_CONTEXT)
            ]

    def _write_turn(self, c: Connection, record: TurnRecord, **columns: object) -> None:
        id, now, number = self.conversation.id, datetime.now(UTC), self._number
        version, settings, kept = self.loaded.version, self.loaded.bundle.corpus.settings, record.kept
        self._change(
            c,
            state=self.sealer.seal(kept.state) if kept.is_sensitive else in_clear(kept.state),
            sealed_until=now + timedelta(minutes=settings.idle_minutes) if kept.is_sensitive else None,
            turns=number,
            **columns,
        )
        is_told = columns["untold_turn"] is None
        lines = [] if self._acted else [Line("customer", record.text)]
        lines += lines_of(record.answer) if is_told else []
        line = conversations.add_lines(c, id, lines, now, version=version, **record.filters)
        milliseconds, intent = 1000 * (time.perf_counter() - self._began), record.heard["intent"]
        if is_told:
            count_turn(
                c,
                self.conversation,
                version,
                settings,
                record.step,
                intent=intent,
                milliseconds=milliseconds,
                now=now,
            )
        answered = {
            "events": record.events,
            "answer": record.answer | {"turn": number},
            "source": next((said.source for said in record.step.said), None),
            "milliseconds": round(milliseconds),
        }
        if self._acted:
            conversations.rewrite_turn(c, id, number, **answered)
        else:
            known = {
                "message_id": self.message_id,
                "model_version": version,
                "bot_id": self.conversation.bot_id,
            }
            conversations.add_turn(
                c, id, number, line=line, created_at=now, **known, **record.heard, **answered
            )

    def _change(self, c: Connection, **columns: Json) -> None:
        if self._acted:
            actions.settle(c, self._acted.key, self._acted.status, datetime.now(UTC))
        if conversations.change(c, self.conversation, **columns):
            self.conversation = replace(self.conversation, revision=self.conversation.revision + 1, **columns)
        elif not self._acted:
            raise Overtaken
        # Otherwise this worker was taken for dead. What it learnt is stored, but the state has moved on.

    def _masked(self, call: Call) -> dict[str, Json]:
        return masks_of(script_of(self.loaded)).slots(call.slots)

    def _agent_present(self) -> bool:
        with self.database.read() as c:
            return agents.anyone_present(c, self.conversation.bot_id, datetime.now(UTC))

    def _earlier_turns(self) -> list[str]:
        with self.database.read() as c:
            return turns_of(conversations.latest_lines(c, self.conversation.id, CONTEXT_LINES))

    def _is_unsettled(self, call: Call) -> bool:
        row = self.conversation
        whose = {"customer_id": row.customer["id"]} if row.customer else {"conversation_id": row.id}
        with self.database.read() as c:
            found = actions.unknown(c, row.bot_id, name=call.action, **whose)
        return any(_comparable(a.slots) == _comparable(self._masked(call)) for a in found)


def _comparable(slots: dict[str, Json]) -> dict[str, Json]:
    """Make 40 and 40.00 one amount. Secrets are stored masked, so two IBANs count as alike."""
    return {
        name: {**value, "amount": Decimal(value["amount"])}
        if isinstance(value, dict) and "amount" in value
        else value
        for name, value in slots.items()
    }


def lines_of(answer: dict[str, Json]) -> list[Line]:
    return [
        Line("bot", r["text"], r["buttons"], is_searched=r["source"] != "fallback") for r in answer["replies"]
    ]
