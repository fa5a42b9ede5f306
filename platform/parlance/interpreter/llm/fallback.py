"""Decides whether an LLM is asked about a message, and whether its commands replace the small models'."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Literal, Protocol

from parlance.dialogue.commands import (
    Affirm,
    Clarify,
    Command,
    Hedge,
    NotUnderstood,
    OfferPerson,
    OutOfScope,
    QuestionCommand,
    SetSlot,
)
from parlance.dialogue.state import State
from parlance.interpreter.acts.labels import Scene
from parlance.interpreter.confidence import SURE
from parlance.interpreter.llm.answers import InvalidAnswerError, commands_in
from parlance.interpreter.llm.prompt import Prompt, command_forms, prompt_for
from parlance.interpreter.message import CustomerMessage
from parlance.text.utterance import Json

Verdict = Literal["used", "abstained", "invalid"]


class LlmGateway(Protocol):
    """The masking and the I/O, which the interpreter leaves to its caller."""

    def hidden_slots(self, message: CustomerMessage) -> Collection[str]: ...

    def masked(self, message: CustomerMessage, state: State, commands: Sequence[Command]) -> str:
        """Mask the message, keeping its offsets. `commands` are those of the small models."""

    def ask(self, prompt: Prompt) -> Json | None:
        """Return None if no answer came."""

    def report(self, verdict: Verdict) -> None: ...


@dataclass(slots=True)
class LlmFallback:
    """For one message. The LLM is asked at most once, however often the policy steps."""

    gateway: LlmGateway
    commands: list[Command] | None = field(default=None, init=False)  # The LLM's, once it has had its turn.

    def reconsider(
        self, message: CustomerMessage, state: State, scene: Scene, found: list[Command]
    ) -> list[Command]:
        if self.commands is None:
            self.commands = (
                self._ask(message, state, found) if is_unsure(message, state, scene, found) else []
            )
        return self.commands or found

    def gave(self, command: Command) -> bool:
        return any(command is each for each in self.commands or ())

    def _ask(self, message: CustomerMessage, state: State, found: list[Command]) -> list[Command]:
        gateway, hidden = self.gateway, self.gateway.hidden_slots(message)
        if state.tasks and state.tasks[-1].awaiting in hidden:
            return []
        masked_text = gateway.masked(message, state, found)
        if not any(map(str.isalnum, masked_text)):
            return []
        forms = command_forms(message, state, hidden)
        if (answer := gateway.ask(prompt_for(message, state, masked_text, forms))) is None:
            return []
        try:
            commands = commands_in(answer, message, state, masked_text, forms)
        except InvalidAnswerError:
            gateway.report("invalid")
            return []
        gateway.report("used" if commands else "abstained")
        return commands


def is_unsure(message: CustomerMessage, state: State, scene: Scene, commands: Sequence[Command]) -> bool:
    match commands:
        case [Clarify()] | [NotUnderstood("unclear")] | [OfferPerson("unsure")]:
            return True
        case [SetSlot(unsure=True)]:
            return True
        case [OutOfScope()]:
            return bool(state.tasks)
        case [Hedge()] if state.tasks:  # Also the act of words that the classifier does not know.
            return not message.act_of(message.text, scene).is_exact
        case [command] if state.tasks and isinstance(command, QuestionCommand) and command != Affirm():
            return message.act_of(message.text, scene).confidence < SURE
    return False
