"""Interprets a message when no task is open, and a request that leaves the open one."""

from parlance.dialogue.commands import (
    Affirm,
    Answer,
    Cancel,
    Clarify,
    Command,
    Decline,
    Defer,
    Deny,
    HandOff,
    Hedge,
    OfferPerson,
    OutOfScope,
    Repeat,
    StartTask,
    Wait,
)
from parlance.dialogue.compiled_bot import CompiledBot
from parlance.dialogue.state import State
from parlance.interpreter.acts.labels import Act, Scene
from parlance.interpreter.follow_ups import follow_up_commands
from parlance.interpreter.message import CustomerMessage
from parlance.interpreter.scenes import OPEN
from parlance.interpreter.splitting import SURE, split_requests
from parlance.text.parse import Parse

CLOSE = 0.2  # Two intents nearer than this in confidence are worth a question,
PLAUSIBLE = 0.25  # if the second has at least this much.
CERTAIN = 0.9  # An act needs this much to overrule an intent that is in scope.

_PLAIN: dict[Act, Command] = {
    "affirm": Affirm(),
    "deny": Deny(),
    "hedge": Hedge(),
    "cancel": Cancel(),
    "cancel_all": Cancel(everything=True),
    "wait": Wait(),
    "repeat": Repeat(),
    "person": HandOff(),
    "identity": OfferPerson("identity"),
    "unhelpful": OfferPerson("unhelpful"),
}


def commands_without_task(message: CustomerMessage, state: State, text: str, scene: Scene) -> list[Command]:
    predicted = message.act_of(text, scene)
    if scene != OPEN and predicted.act in _PLAIN and predicted.confidence >= SURE:
        return [_PLAIN[predicted.act]]
    parse, predicted = message.parse_of(text), message.act_of(text, OPEN)
    if commands := follow_up_commands(message, state, parse, predicted.act):
        return commands
    # In the queue, only the classifier's verdict for that scene may end the wait.
    if scene.context != "waiting" and (command := _plain_command(message, parse)):
        return [command]
    return request_commands(message, parse)


def request_commands(message: CustomerMessage, parse: Parse) -> list[Command]:
    first, *later = split_requests(message, parse)
    deferred: list[Command] = [Defer(each.intent, each.text) for each in later if each.intent]
    if not later and _is_close(message.bot, first) and not _stance(message, first):
        return [Clarify(tuple(ranked.intent for ranked in first.ranking[:2]), first.text)]
    if command := _stance(message, first):
        return [*deferred, command]
    if first.intent is None:
        return [*deferred, OutOfScope()]
    is_task = first.intent in message.bot.tasks
    return [*deferred, StartTask(first.intent, first.text) if is_task else Answer(first.intent)]


def _plain_command(message: CustomerMessage, parse: Parse) -> Command | None:
    """Return the command for an act that every bot understands, unless one of its intents fits better."""
    predicted, intent = message.act_of(parse.text, OPEN), parse.intent
    act = predicted.act
    if act not in _PLAIN:
        return None
    if intent is None or not message.bot.answers(intent):
        if predicted.confidence >= SURE:
            return _PLAIN[act]
        return OfferPerson("unsure") if act == "person" else None
    usual = message.models.usual_act(intent)
    if act == "person":
        return HandOff() if usual != act and predicted.confidence >= CERTAIN else None
    # "Ok thanks" may be the bot's own intent, and so may "are you a robot?".
    if usual == act or (act in ("affirm", "deny") and len(parse.utterance.tokens) > 1):
        return None
    is_risky = message.bot.writes(intent) or usual == "person"
    if predicted.confidence < (SURE if is_risky else CERTAIN):
        return None
    # "Send Sam 50, actually never mind" has begun nothing that could be cancelled.
    return Decline() if act == "cancel" and len(message.phrases.clauses(parse.text)) > 1 else _PLAIN[act]


def _stance(message: CustomerMessage, parse: Parse) -> Command | None:
    """To the intent classifier, "don't block my card" and "why did you block it" are "block my card"."""
    intent, bot = parse.intent, message.bot
    scores = message.act_of(parse.text, OPEN).scores
    negated, complaint = scores.get("negated", 0), scores.get("complaint", 0)
    if intent is None:
        return Decline() if negated >= CERTAIN else None
    if negated + complaint < 1 - CERTAIN or message.models.usual_act(intent) in ("negated", "complaint"):
        return None
    if not bot.writes(intent):
        asks_for_person = (
            bot.definition.intents[intent].hand_off and message.models.usual_act(intent) == "person"
        )
        return Decline() if negated >= (0.5 if asks_for_person else CERTAIN) else None
    if negated + complaint < 0.5:
        return None
    if max(negated, complaint) < SURE:
        return Clarify((intent,), parse.text)
    return Decline() if negated > complaint else OfferPerson("complaint", intent)


def _is_close(bot: CompiledBot, parse: Parse) -> bool:
    if parse.intent is None or parse.intent != parse.ranking[0].intent:
        return False
    first, second = (ranked.confidence for ranked in parse.ranking[:2])
    if second < PLAUSIBLE or first - second >= CLOSE:
        return False
    # An FAQ may give one answer under several questions, and then there is nothing to choose.
    one, other = (bot.definition.intents[ranked.intent] for ranked in parse.ranking[:2])
    alike = (one.reply, one.buttons, one.hand_off) == (other.reply, other.buttons, other.hand_off)
    return not (alike and one.reply and one.task is None and other.task is None)
