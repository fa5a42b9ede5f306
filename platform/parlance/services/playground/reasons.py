"""Says in plain words why a turn went as it did, from its events and the state on either side."""

from collections.abc import Iterator

from parlance.dialogue import events
from parlance.dialogue.compiled_bot import CompiledBot
from parlance.dialogue.state import Question
from parlance.services.playground.simulation import SimulatedTurn

_ENDINGS = {
    "done": "is done",
    "failed": "failed",
    "unknown": "ended with an unknown outcome, which an agent would have to settle",
    "cancelled": "was cancelled",
    "declined": "was declined at the read-back",
    "handed_off": "was left to an agent",
}
_OUTCOMES = {"done": "succeeded", "failed": "was refused", "unknown": "gave no answer"}


def reasons(compiled: CompiledBot, played: SimulatedTurn) -> list[str]:
    found = []
    if asked := played.before.question:
        found.append(f"The bot had asked {_topic(asked)}, so this was first tried as an answer to that.")
    if (act := compiled.phrases.act(played.text)) and not _is_served(compiled, played):
        found.append(f"It was taken to mean “{act}”, which every bot understands without examples.")
    for event in played.step.events:
        found += (
            _for_reply(compiled, played, event) if isinstance(event, events.BotUttered) else _for_event(event)
        )
    if played.unanswered:
        found.append(f"The turn needs an answer from the action {played.unanswered.action}.")
    elif asking := played.step.state.question:
        found.append(f"The bot now asks {_topic(asking)}.")
    return list(dict.fromkeys(found)) or ["The reply is one of the dialogue's own sentences."]


def _topic(question: Question) -> str:
    if question.kind == "intent" and len(question.options) == 1:
        return "whether this is a new request, as it may only speak of a payment"
    return {
        "slot": f"for {question.about}",
        "doubt": f"which {question.about} is meant",
        "confirmation": "for a yes to the read-back",
        "resume": "whether to go on with a task",
        "intent": "which of two intents is meant, as their confidences are close",
        "person": "whether to fetch a person",
    }[question.kind]


def _for_event(event: events.Event) -> Iterator[str]:
    match event:
        case events.TaskStarted():
            yield f"It asks for {event.task}, so that task began."
        case events.SlotFilled():
            yield f"The slot {event.slot} was filled."
        case events.ReadBack():
            yield "Nothing is missing, so the values were read back."
        case events.ActionRan():
            yield f"The action {event.name} {_OUTCOMES[event.status]}."
        case events.TaskEnded():
            yield f"The task {event.task} {_ENDINGS.get(event.ending, 'ended')}."
        case events.HandedOff():
            yield "A customer would now be in the agents' queue. A trial never is."
        case events.FaultFound():
            yield f"The bot has a fault: {event.problem}"


def _for_reply(compiled: CompiledBot, played: SimulatedTurn, said: events.BotUttered) -> Iterator[str]:
    intent, responses = played.parse.intent, compiled.responses
    if said.text == responses.sign_in:
        yield "The task needs a signed-in customer."
    elif said.text == responses.no_answer:
        yield "It was understood, but its intent has no reply or task yet."
    elif said.source == "generator":
        yield "It is out of scope, and the generator was sure of these approved sentences."
    elif said.source == "fallback" and intent is None and said.text in _fallbacks(compiled):
        yield "It is out of scope, and there was no generated reply that fits, so this is the fallback reply."
    elif owner := _owner(compiled, said, intent):
        yield f"This is the reply of the intent {owner}."
    elif any(outcome.reason and outcome.reason in said.text for _, outcome in played.calls):
        yield "The bank refused, and its reason was passed on."


def _fallbacks(compiled: CompiledBot) -> list[str]:
    settings = compiled.definition.settings
    return [settings.fallback or compiled.responses.fallback, *settings.fallback_variants]


def _owner(compiled: CompiledBot, said: events.BotUttered, likeliest: str | None) -> str | None:
    owners = [
        name for name, own in compiled.definition.intents.items() if said.text in (own.reply, *own.variants)
    ]
    return likeliest if likeliest in owners else next(iter(owners), None)


def _is_served(compiled: CompiledBot, played: SimulatedTurn) -> bool:
    """With nothing to answer, "ok thanks" may be taken for one of the bot's own intents."""
    intent = played.parse.intent
    replied = intent and any(_owner(compiled, said, intent) == intent for said in played.step.said)
    return bool(replied or (intent and events.TaskStarted(intent) in played.step.events))
