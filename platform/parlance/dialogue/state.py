"""What a conversation remembers between turns. It does not grow with their number."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

from parlance.dialogue.events import BotUttered
from parlance.text.utterance import Json


@dataclass(frozen=True, slots=True)
class Choice:
    """A value that a slot can take, and how it is shown to the customer."""

    value: Json
    label: str
    synonyms: tuple[str, ...] = ()


@dataclass(slots=True)
class OpenTask:
    name: str
    fingerprint: str  # Of the definition that it started under.
    slots: dict[str, Choice] = field(default_factory=dict)
    choices: dict[str, tuple[Choice, ...]] = field(default_factory=dict)  # From the back end, for each slot.
    # Slots that must be asked for despite a default, with the readings to choose between if there are any.
    doubts: dict[str, tuple[Choice, ...]] = field(default_factory=dict)
    skipped: list[str] = field(default_factory=list)
    checked: dict[str, Choice] | None = None  # The last values that the back end's check accepted.
    awaiting: str = "confirmation"
    refused: dict[str, Choice] = field(default_factory=dict)  # Last turn's, for "I mean dollars" to amend.

    @property
    def values(self) -> dict[str, Json]:
        return {slot: choice.value for slot, choice in self.slots.items()}

    def copy(self) -> "OpenTask":
        return OpenTask(
            self.name,
            self.fingerprint,
            dict(self.slots),
            dict(self.choices),
            dict(self.doubts),
            list(self.skipped),
            None if self.checked is None else dict(self.checked),
            self.awaiting,
            dict(self.refused),
        )


@dataclass(frozen=True, slots=True)
class Request:
    """Something the customer asked for, to be taken up later."""

    intent: str
    text: str
    depth: int  # It waits until no more than this many tasks are open.
    slots: dict[str, Choice] = field(default_factory=dict)  # Values that are settled already.


@dataclass(frozen=True, slots=True)
class Question:
    """The last thing asked. A yes answers this and nothing else."""

    kind: Literal["slot", "doubt", "confirmation", "resume", "reopen", "intent", "person"]
    options: tuple[Choice, ...] = ()
    about: Json = None  # The slot's or task's name, the values read back, or the unclear message.
    request: str = ""  # With an offer of a person, the message for the task that is offered too.


@dataclass(slots=True)
class State:
    tasks: list[OpenTask] = field(default_factory=list)  # The last is under way; the others are paused.
    waiting: list[Request] = field(default_factory=list)
    question: Question | None = None
    misses: int = 0  # Messages in a row that got nowhere.
    recent: dict[str, Choice] = field(default_factory=dict)  # For "that account", by kind of value.
    previous: OpenTask | None = None  # A task just answered or declined, which "and in savings?" varies.
    just_done: str | None = None  # A task whose action wrote in the last turn.
    said: tuple[BotUttered, ...] = ()
    wordings: dict[str, int] = field(default_factory=dict)  # Of each reply that has variants, the one due.
    heard_at: datetime | None = None
    topic: str | None = None  # The intent last answered or task last ended, for a follow-up.

    @property
    def due(self) -> Request | None:
        """The waiting request whose turn it is, ahead of any paused task."""
        return self.waiting[0] if self.waiting and len(self.tasks) <= self.waiting[0].depth else None

    def copy(self) -> "State":
        """Shares only what is frozen, so that a step may change it."""
        return State(
            [task.copy() for task in self.tasks],
            list(self.waiting),
            self.question,
            self.misses,
            dict(self.recent),
            self.previous and self.previous.copy(),
            self.just_done,
            self.said,
            dict(self.wordings),
            self.heard_at,
            self.topic,
        )
