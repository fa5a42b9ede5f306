"""Conversations: start one, take a turn, read it back. Turns run one at a time across all workers."""

import hmac
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import IO
from uuid import uuid4

from sqlalchemy import Connection

from parlance.connectors.attached_files import AttachedFile
from parlance.connectors.back_ends import BackEnds
from parlance.connectors.deadlines import turn_deadline
from parlance.connectors.llm import llm_client
from parlance.dialogue.context import Customer
from parlance.dialogue.events import FileRequest
from parlance.dialogue.file_requests import file_request
from parlance.errors import AccessError, ConflictError, NotFoundError, ParlanceError
from parlance.services.chat.attachments import Attachments
from parlance.services.chat.personal_details import reveal_replies, revealed
from parlance.services.chat.reply_format import FORMATTING, reply_of
from parlance.services.chat.state_storage import EMPTY, StateCipher
from parlance.services.chat.turn_processor import CUSTOMER, TurnDependencies, TurnProcessor
from parlance.services.chat.turn_records import lines_of
from parlance.services.chat.turn_writing import ConcurrentUpdateError
from parlance.services.chat.waiting import STILL_BUSY, WaitingMessages
from parlance.services.encryption import Cipher
from parlance.services.model_registry import ModelRegistry
from parlance.services.permissions.connections import Connections
from parlance.services.permissions.rights import operator_only, public, requires
from parlance.services.permissions.tokens import digest, new_token
from parlance.services.webhooks.events import announce_in, announce_turn
from parlance.settings import Settings
from parlance.store import bots
from parlance.store.chat import actions, conversations, feedback, origins, snapshots
from parlance.store.chat.conversations import Conversation, Line
from parlance.store.chat.snapshots import PollStatus, TurnSnapshot
from parlance.store.database import Database
from parlance.store.permissions import audit
from parlance.text.masking import is_masked_form, prepare_masking
from parlance.text.normalizer import require_message
from parlance.text.utterance import Json

_NOT_OPENED = "There is no conversation with that id and token."


@dataclass(frozen=True, slots=True)
class NewConversation:
    id: str
    token: str
    greeting: str
    language: str


class Conversations:
    def __init__(self, database: Database, live: ModelRegistry, settings: Settings) -> None:
        prepare_masking(settings.encoder_cache)  # A turn must not wait for its fit.
        self._database, self._live = database, live
        self.cipher = cipher = Cipher(settings)
        self._connections, self._sealer = Connections(database, cipher), StateCipher(cipher)
        self._means = TurnDependencies(
            database, self._connections, self._sealer, cipher, settings.home, llm_client(settings)
        )
        self._back_ends, self._waiting = BackEnds(settings.max_waiting_turns), WaitingMessages()
        self._attachments = Attachments(database, cipher)

    @operator_only
    def start(
        self,
        bot: str,
        customer: Customer | None = None,
        trusted: bool = False,
        token: str | None = None,
        language: str | None = None,
    ) -> NewConversation:
        """Commits without fsync: losing a conversation that has only its greeting is harmless.

        If the bot lacks the `language`, or none is given, it greets in its default one, and the first clear
        message decides.
        """
        canary = self._live.draw(bot)
        bundle, now = self._live.for_conversation(bot, canary).bundle, datetime.now(UTC)
        compiled = bundle.in_language(language).compiled
        started = NewConversation(
            uuid4().hex,
            token or new_token(),
            compiled.definition.settings.greeting or compiled.responses.greeting,
            compiled.locale.tag,
        )
        with self._database.write(synced=False) as c:
            conversations.create(
                c,
                id=started.id,
                bot_id=bots.bot_id(c, bot),
                token_digest=digest(started.token),
                trusted=trusted,
                customer=customer and CUSTOMER.dump_python(customer, mode="json"),
                customer_id=customer and customer.id,
                canary=canary,
                language=compiled.locale.language if bundle.find_language(language) else None,
                state=EMPTY,
                created_at=now,
            )
            conversations.add_lines(c, started.id, [Line("bot", started.greeting, is_searched=False)], now, 0)
        return started

    @operator_only
    def identify(self, bot: str, identity_token: str) -> Customer:
        return self._connections.identify(bot, identity_token)

    @operator_only
    def sign_in(self, bot: str, id: str, token: str, customer: Customer) -> None:
        """Give a conversation its customer, or a fresher sign-in of the same one."""
        signed_in = CUSTOMER.dump_python(customer, mode="json")
        for arrival, _ in self._chances(bot, id, token):
            found = arrival.conversation
            if found.customer == signed_in:  # Rasa's clients send their token with each message.
                return
            if found.customer and (found.customer["id"], found.customer["sample"]) != (
                customer.id,
                customer.sample,
            ):
                raise ConflictError("The conversation belongs to another customer. Start a new one.")
            with self._database.write() as c:
                if conversations.change(c, found, customer=signed_in, customer_id=customer.id):
                    origins.follow_sign_in(c, id, customer.id)
                    return

    @public
    def upload(
        self, bot: str, id: str, token: str, name: str, content: IO[bytes], size: int | None = None
    ) -> dict[str, Json]:
        """Store a file for the open task or for the agent, and describe it. `send` then takes its id.

        `size` is its length in bytes, if that is known before it is read.
        """
        with self._database.autocommit() as c:
            found = open_conversation(c, bot, id, token)
        unnamed = self._live.for_conversation(bot, found.canary).bundle.compiled.responses.unnamed_file
        return self._attachments.add(id, self._file_request(bot, found), name, content, size, unnamed).value

    @public
    def send(
        self,
        bot: str,
        id: str,
        token: str,
        text: str = "",
        message_id: str | None = None,
        *,
        files: Sequence[str] = (),
        in_reply_to: int | None = None,
        received_at: datetime | None = None,
        limit_hand_off: Callable[[str], None] | None = None,
    ) -> dict[str, Json]:
        """Take a turn. A repeated `message_id` gets the stored answer, and causes nothing.

        A message is either a text or `files`, the ids that `upload` gave.

        `in_reply_to` is the latest turn that the customer was shown, and `received_at` is when the message
        reached this machine, which by default is now. A yes or no answers only a question that its sender
        can have seen.

        `limit_hand_off` is given the reason before an anonymous visitor joins the agents' queue. If it
        raises, the turn is not stored.
        """
        received_at = received_at or datetime.now(UTC)
        if not files:
            require_message(text)
        elif text:
            raise ParlanceError("Send a text and files as two messages.")
        untold: list[Json] = []
        deadline = turn_deadline()
        chances = self._chances(bot, id, token, message_id, deadline)
        while True:
            arrival, overtaken = next(chances)
            found = arrival.conversation
            with suppress(ConcurrentUpdateError):
                if found.untold_turn:
                    untold = self._tell(found)
                elif arrival.answered_in:
                    return self._repeat(found, arrival.answered_in)
                else:
                    loaded = self._live.for_conversation(bot, found.canary)
                    is_stale = overtaken or bool(untold) or _is_stale(arrival, in_reply_to, received_at)
                    sent = (
                        self._attachments.as_answer(id, self._file_request(bot, found), files)
                        if files
                        else []
                    )
                    words = text or "\n".join(file["name"] for file in sent)
                    with self._back_ends.for_turn(bot, deadline) as calls:
                        exchange = TurnProcessor(
                            self._means, loaded, arrival, words, message_id, calls, limit_hand_off
                        )
                        answer = exchange.answer(overtaken=is_stale, files=sent)
                    missed = [] if answer["hand_off"] else self._missed_replies(bot, found, token)
                    return {**answer, "replies": [*missed, *untold, *answer["replies"]]}

    @requires("read_messages")
    def file(self, bot: str, id: str, file_id: str, *, by: str) -> AttachedFile:
        """A file of any conversation, for the operator's staff."""
        with self._database.read() as c:
            if conversations.find(c, bot, id) is None:
                raise NotFoundError(
                    "There is no such conversation. It may have been erased, or have expired."
                )
        file = self._attachments.get(id, file_id)
        with self._database.write() as c:
            audit.record(c, bot, by, "downloaded a file", f"{id}: {file.id}")
        return file

    @public
    def leave(self, bot: str, id: str, token: str) -> None:
        """Tell the desk that the customer has closed the chat. What they wrote stays in the queue."""
        for arrival, _ in self._chances(bot, id, token):
            found = arrival.conversation
            if found.hand_off_note is None:
                return
            with self._database.write() as c:
                if conversations.change(
                    c, found, hand_off_note={**found.hand_off_note, "customer_left": True}
                ):
                    announce_in(c, self.cipher, found, ("hand_off.customer_left", {}))
                    return

    @public
    def transcript(self, bot: str, id: str, token: str, after: int = 0) -> dict[str, Json]:
        """Return the lines after number `after`. Widgets poll this, so with none it is one small query."""
        with self._database.autocommit() as c:
            status = snapshots.status(c, bot, id)
        if status is None or not _opens(token, status):
            raise AccessError(_NOT_OPENED)
        if status.untold_turn:
            with self._database.autocommit() as c:
                found = open_conversation(c, bot, id, token)
            if not found.is_held(datetime.now(UTC)):
                with suppress(ConcurrentUpdateError):
                    self._tell(found)
        elif status.last_line <= after:
            return {"messages": [], "hand_off": status.hand_off, "unsettled": status.unsettled}
        with self._database.read() as c:
            found, messages = open_conversation(c, bot, id, token), conversations.transcript(c, id, after)
            reveal_replies(c, self.cipher, id, messages)
            feedback.mark_answers(c, id, messages)
            unsettled = bool(actions.unknown(c, found.bot_id, conversation_id=id))
        if found.agent_line > found.fetched_line:
            with self._database.write(synced=False) as c:
                conversations.mark_fetched(c, id, found.agent_line)
        self._unmask(found, messages)
        return {
            "messages": messages,
            "hand_off": found.hand_off,
            "unsettled": unsettled,
            "language": self._language(bot, found),
        }

    def _language(self, bot: str, found: Conversation) -> str | None:
        """A transcript can be read even while no version answers, and then has only the language's code."""
        try:
            return self._live.for_conversation(bot, found.canary).in_language(found.language).language
        except ParlanceError:
            return found.language

    def _file_request(self, bot: str, found: Conversation) -> FileRequest:
        state = self._sealer.open(found.state)
        compiled = self._live.for_conversation(bot, found.canary).bundle.compiled
        if state is None or (request := file_request(compiled, state, found.hand_off)) is None:
            raise ParlanceError("No file is being asked for.")
        return request

    def _missed_replies(self, bot: str, found: Conversation, token: str) -> list[Json]:
        """What an agent wrote since the client's last poll. It stops polling once the hand-off is over."""
        if found.agent_line <= found.fetched_line:
            return []
        lines = self.transcript(bot, found.id, token, found.fetched_line)["messages"]
        return [
            {"text": line["text"], "source": "agent", "buttons": []}
            for line in lines
            if line["from"] == "agent"
        ]

    def _unmask(self, found: Conversation, replies: list[Json]) -> None:
        """Put the secrets back into an open task's last replies: nobody should confirm a masked value."""
        state = self._sealer.open(found.state)
        for reply, said in zip(reversed(replies), reversed(state.said if state else ()), strict=False):
            if not is_masked_form(reply["text"], said.text):
                return
            restored = ("text", "buttons", *FORMATTING, *(reply.keys() & {"payloads"}))
            reply.update({key: value for key, value in reply_of(said).items() if key in restored})

    def _repeat(self, found: Conversation, number: int) -> dict[str, Json]:
        with self._database.autocommit() as c:
            answer: dict[str, Json] | None = conversations.answer_in(c, found.id, number)
        if answer is None:  # It has just been erased.
            raise ConcurrentUpdateError
        answer["replies"] = [revealed(self.cipher, reply) for reply in answer["replies"]]
        if number == found.turns:
            self._unmask(found, answer["replies"])
        return answer

    def _chances(
        self, bot: str, id: str, token: str, message_id: str | None = None, deadline: float | None = None
    ) -> Iterator[tuple[TurnSnapshot, bool]]:
        """Yield the conversation whenever nobody holds it, with whether a turn has ended in the meantime."""
        began, deadline, turns_at_first = time.monotonic(), deadline or turn_deadline(), None
        while time.monotonic() < deadline:
            with self._database.autocommit() as c:
                arrival = snapshots.find(c, bot, id, message_id)
            if arrival is None or not _opens(token, found := arrival.conversation):
                raise AccessError(_NOT_OPENED)
            if turns_at_first is None:
                turns_at_first = found.turns
            if found.is_held(datetime.now(UTC)):
                self._waiting.pause(id, time.monotonic() - began, deadline)
            else:
                yield arrival, found.turns != turns_at_first
        raise ConflictError(STILL_BUSY)

    def _tell(self, found: Conversation) -> list[Json]:
        """A worker died in mid-action. Say what it stored beforehand: that the outcome is not known."""
        with self._database.write() as c:
            if not found.untold_turn or not conversations.change(c, found, untold_turn=None, held_until=None):
                raise ConcurrentUpdateError
            answer = conversations.answer_in(c, found.id, found.untold_turn)
            conversations.add_lines(c, found.id, lines_of(answer), datetime.now(UTC))
            announce_turn(c, self.cipher, found, found.untold_turn)
        return [revealed(self.cipher, reply) for reply in answer["replies"]]


def open_conversation(c: Connection, bot: str, id: str, token: str) -> Conversation:
    found = conversations.find(c, bot, id)
    if found is None or not _opens(token, found):
        raise AccessError(_NOT_OPENED)
    return found


def _is_stale(arrival: TurnSnapshot, in_reply_to: int | None, received_at: datetime) -> bool:
    """Whether a message replies to another answer than the latest, or came before that was stored."""
    came_first = arrival.answered_at is not None and received_at < arrival.answered_at
    return came_first or in_reply_to not in (None, arrival.conversation.turns)


def _opens(token: str, found: Conversation | PollStatus) -> bool:
    return hmac.compare_digest(found.token_digest, digest(token))
