"""Between the interpreter and the installation's LLM: masks what is sent, and counts what comes of it."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from parlance.connectors.llm import LlmClient, LlmError
from parlance.dialogue.commands import Command
from parlance.dialogue.policy import Step
from parlance.dialogue.state import State
from parlance.interpreter.llm.fallback import Verdict
from parlance.interpreter.llm.prompt import MOST_INTENTS, Prompt
from parlance.interpreter.message import CustomerMessage
from parlance.services import metrics
from parlance.services.chat.masking import masks_of
from parlance.services.chat.turn_masking import TurnMasker, UnmaskedTurn
from parlance.text.redaction import covered
from parlance.text.utterance import Json

MAX_TOKENS = 200


@dataclass(frozen=True, slots=True)
class MaskingGateway:
    """An `LlmGateway`. `earlier` holds the stored lines before the message."""

    ask: Callable[[Prompt], Json | None]
    report: Callable[[Verdict], None]
    earlier: Sequence[str]

    def hidden_slots(self, message: CustomerMessage) -> Collection[str]:
        return masks_of(message.bot).hidden_slots

    def masked(self, message: CustomerMessage, state: State, commands: Sequence[Command]) -> str:
        """Mask as storage does a message that filled no slot, which is the strictest case."""
        bot, parse, hidden = message.bot, message.parse, self.hidden_slots(message)
        turn = UnmaskedTurn(
            bot, state, Step(state, (), tuple(commands)), message.text, parse, self.earlier, None
        )
        # Which task the message is for is not settled, so each one's hidden slots are looked for.
        tasks = {*(each.intent for each in parse.ranking[:MOST_INTENTS]), *(t.name for t in state.tasks)}
        with_hidden = (
            n for n in tasks & bot.tasks.keys() if not bot.tasks[n].slots.keys().isdisjoint(hidden)
        )
        tagged = (entity for name in with_hidden for entity in parse.entities_for(name))
        return covered(TurnMasker(turn).text, [(e.start, e.end) for e in tagged if e.entity in hidden])


def counted_gateway(
    client: LlmClient, bot: str, admit: Callable[[float], bool], earlier: Sequence[str]
) -> MaskingGateway:
    """For a customer's turn. `admit` says whether the turn may now wait for that many seconds."""

    def ask(prompt: Prompt) -> Json | None:
        if not (client.breaker.allows_call() and admit(client.timeout)):
            metrics.count_llm_request(bot, "skipped")
            return None
        try:
            return client.complete(prompt.system, prompt.user, prompt.schema, max_tokens=MAX_TOKENS)
        except LlmError as error:
            metrics.count_llm_request(bot, error.failure)
            return None

    return MaskingGateway(ask, lambda verdict: metrics.count_llm_request(bot, verdict), earlier)
