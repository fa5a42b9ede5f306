"""One chat's conversation while an event is handled, and what comes of it, for one transaction."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Connection

from parlance.channels import rendering
from parlance.channels.interface import Channel
from parlance.channels.messages import Limits
from parlance.dialogue.compiled_bot import CompiledBot
from parlance.dialogue.state import State
from parlance.errors import NotFoundError
from parlance.phrasing import gettext
from parlance.services.channels.configuration import OUTBOX_KIND
from parlance.services.chat.conversations import Conversations
from parlance.services.chat.state_storage import StateCipher
from parlance.services.encryption import Cipher
from parlance.services.loaded_version import LoadedVersion
from parlance.services.model_registry import ModelRegistry
from parlance.services.outbox.deliveries import enqueue
from parlance.services.traffic.counting import counter_key
from parlance.store.chat import channel_chats, conversations, counters
from parlance.store.chat.channel_chats import Chat, StoredTurn
from parlance.store.chat.conversations import Conversation
from parlance.store.database import Database
from parlance.text.languages.channel_wording import ChannelResponses
from parlance.text.utterance import Json


@dataclass(frozen=True, slots=True)
class ChatDependencies:
    """What all chats share."""

    database: Database
    cipher: Cipher
    models: ModelRegistry
    conversations: Conversations


def lane_of(chat: str) -> str:
    return f"outbox {chat}"


def token_of(cipher: Cipher, chat: str) -> str:
    """The token of a chat's conversations. It never leaves the server, so it need not be stored."""
    return cipher.fingerprint(f"token of {chat}")


@dataclass(slots=True)
class ChatSession:
    means: ChatDependencies
    channel: Channel[Any]
    chat: Chat
    payloads: list[dict[str, Json]] = field(default_factory=list)  # For the outbox.
    columns: dict[str, object] = field(default_factory=dict)  # Of the chat.
    counts: list[str] = field(default_factory=list)  # For Analytics.
    writes: list[Callable[[Connection], object]] = field(default_factory=list)
    has_signed_in: bool = False  # By this event, whose pending sign-in is yet to be removed.
    last_reply_at: int | None = None  # Where among the payloads the last reply of this event's turn begins.
    loaded: LoadedVersion = field(init=False)
    conversation: Conversation = field(init=False)

    def __post_init__(self) -> None:
        self.refresh()
        self.loaded = self.means.models.for_conversation(self.chat.bot, self.conversation.canary)

    @property
    def credentials(self) -> tuple[str, str, str]:
        """The first arguments of the methods of `Conversations`."""
        return self.chat.bot, self.chat.conversation_id, token_of(self.means.cipher, self.chat.chat)

    @property
    def compiled(self) -> CompiledBot:
        return self.loaded.bundle.in_language(self.conversation.language).compiled

    @property
    def responses(self) -> ChannelResponses:
        return self.compiled.locale.phrasebook.channel

    @property
    def limits(self) -> Limits:
        address = self.means.cipher.decrypt(self.chat.address)
        return self.channel.limits_in(json.loads(address)["chat"]) if address else self.channel.limits

    @property
    def state(self) -> State:
        return StateCipher(self.means.cipher).open(self.conversation.state) or State()

    def refresh(self) -> None:
        with self.means.database.autocommit() as c:
            found = conversations.find(c, self.chat.bot, self.chat.conversation_id)
        if found is None:
            raise NotFoundError(gettext("The conversation has just been erased."))
        self.conversation = found

    def turn(self, **which: object) -> StoredTurn | None:
        with self.means.database.autocommit() as c:
            return channel_chats.turn(c, self.chat.conversation_id, **which)

    def lines_after(self, number: int) -> list[dict[str, Json]]:
        return list(self.means.conversations.transcript(*self.credentials, number)["messages"])

    def say(self, text: str) -> None:
        self.payloads += ({"text": part} for part in rendering.split(text, self.limits.text))

    def pass_on(self, lines: Sequence[dict[str, Json]]) -> None:
        """Send the lines that were added outside a turn: an agent's replies, a release, a settled action."""
        for line in lines:
            self.columns |= {"told_line": line["n"]}
            if line["from"] in ("bot", "agent"):
                self.say(line["text"])
                self.columns |= {"choice_keys": None}

    def store(self, c: Connection) -> None:
        chat, bot_id = self.chat, self.conversation.bot_id
        for write in self.writes:
            write(c)
        if self.columns:
            channel_chats.change(c, chat.conversation_id, **self.columns)
        for payload in self.payloads:
            enqueue(
                c,
                self.means.cipher,
                payload,
                bot_id=bot_id,
                kind=OUTBOX_KIND,
                target=chat.channel,
                lane=lane_of(chat.chat),
                conversation_id=chat.conversation_id,
            )
        if self.counts:
            settings = self.loaded.bundle.definition.settings
            key = counter_key(c, bot_id, self.loaded.version, datetime.now(UTC), settings)
            key = key._replace(language=self.compiled.locale.language)
            counts = {"channels": {f"{count}\t{chat.channel}": 1 for count in self.counts}}
            counters.add(c, key, counts, chat.conversation_id, self.conversation.turns or None)
