"""What the dialogue is given: a customer's message, and the bank's answers to its calls."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Literal

from parlance.text.parse import Parse
from parlance.text.utterance import Json, Utterance

FRESH_SIGN_IN = timedelta(minutes=5)

Status = Literal["done", "failed", "unknown"]


@dataclass(frozen=True, slots=True)
class Customer:
    id: str
    signed_in_at: datetime | None = None  # When they last proved who they are, if the site says.
    expires_at: datetime | None = None
    sample: bool = False  # Set only by Parlance itself, never from a token.

    def is_signed_in(self, now: datetime) -> bool:
        return self.expires_at is None or now < self.expires_at

    def is_fresh(self, now: datetime) -> bool:
        return self.signed_in_at is not None and now - self.signed_in_at <= FRESH_SIGN_IN


@dataclass(frozen=True, slots=True)
class Call:
    """An action that must run before the turn can go on."""

    action: str
    slots: dict[str, Json]
    writes: bool = False


@dataclass(frozen=True, slots=True)
class Outcome:
    """An action's answer. `failed` promises that nothing happened; when in doubt it is `unknown`."""

    status: Status
    result: dict[str, Json] = field(default_factory=dict)
    reason: str | None = None  # Told to the customer.
    slot: str | None = None  # The slot to ask for again.


ActionExecutor = Callable[[Call], Outcome | None]


@dataclass(frozen=True, slots=True)
class Message:
    """The models run only if the dialogue asks for a parse, which a bare answer in a task needs not."""

    text: str
    now: datetime
    customer: Customer | None
    to_utterance: Callable[[str], Utterance]
    to_parse: Callable[[str], Parse]
    compose: Callable[[], str | None]  # The generator's reply, if it is sure of one.
    agent_present: Callable[[], bool]
    is_unsettled: Callable[[Call], bool]  # Whether the same call was made before, with no known outcome.
    overtaken: bool = False  # Sent before the previous turn was answered, so not an answer to that turn.
    switched_off: Callable[[], Mapping[str, str]] = dict  # Tasks, each with its notice or "".
    parses: dict[str, Parse] = field(default_factory=dict)  # Those made so far, by text.

    @property
    def utterance(self) -> Utterance:
        return self.parse.utterance if self.text in self.parses else self.to_utterance(self.text)

    @property
    def parse(self) -> Parse:
        return self.understand(self.text)

    @property
    def unranked(self) -> Parse:
        return without_models(self.utterance)

    def understand(self, text: str) -> Parse:
        """Parse this message, a part of it, or an earlier one."""
        if text not in self.parses:
            self.parses[text] = self.to_parse(text)
        return self.parses[text]


def without_models(utterance: Utterance) -> Parse:
    """A parse with no intent or entities, for a text that is known to be one slot's value."""
    return Parse(utterance, None, 0.0, 0.0, (), (), lambda intent: ())
