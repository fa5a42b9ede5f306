"""The dialogue's one entry: from a state and a message to events and the next state."""

from dataclasses import dataclass, replace
from datetime import timedelta

from parlance.dialogue import requests, tasks
from parlance.dialogue.acts import cancel, respond_to_act
from parlance.dialogue.answers import answer_task, answer_with_option
from parlance.dialogue.compiled_bot import CompiledBot
from parlance.dialogue.events import BotUttered, Event, TaskEnded
from parlance.dialogue.message import ActionExecutor, Call, Message
from parlance.dialogue.options import picked
from parlance.dialogue.payloads import follow_payload, read_payload
from parlance.dialogue.splitting import SURE
from parlance.dialogue.state import Question, State
from parlance.dialogue.turn import Turn, Unanswered
from parlance.interpreter.slots.extraction import extract_slots
from parlance.text.languages.wording import Act
from parlance.text.parse import Parse

MOST_MISSES = 3


@dataclass(frozen=True, slots=True)
class Step:
    state: State
    events: tuple[Event, ...]

    @property
    def said(self) -> list[BotUttered]:
        return [event for event in self.events if isinstance(event, BotUttered)]


def step(
    bot: CompiledBot, state: State, message: Message, bank: ActionExecutor = lambda call: None
) -> Step | Call:
    """Decide what one customer turn causes. The same outcomes from the bank always give the same step.

    A call that the bank leaves unanswered stops the turn, and is returned. At most one call in a turn
    writes, and none follows an unknown outcome of it.
    """
    turn = Turn(bot, state.copy(), message, bank)
    try:
        _respond(turn)
    except Unanswered as unanswered:
        return unanswered.call
    turn.state.heard_at = message.now
    turn.state.just_done = next((e.task for e in _ended_writers(turn) if e.ending == "done"), None)
    turn.state.said = tuple(event for event in turn.events if isinstance(event, BotUttered))
    return Step(turn.state, tuple(turn.events))


def _respond(turn: Turn) -> None:
    payload = read_payload(turn)
    state, message = turn.state, turn.message
    expired = _expire(turn)
    stopped = _stop_switched_off(turn)
    restarted = _follow_release(turn)
    question, state.question = state.question, None
    act = None if payload else _act(turn, question)
    if stopped and act != "person" and (act or not _is_new_request(turn, stopped)):
        if restarted and state.tasks:
            tasks.advance(turn)
    elif (expired or restarted) and act and act not in ("cancel", "person"):
        if state.tasks:
            tasks.advance(turn)
    elif question and message.overtaken and act in ("yes", "no", "skip"):
        _ask_again(turn, question)
    elif payload:
        follow_payload(turn, payload)
    elif question and question.options and (option := picked(turn.bot, message, act, question)):
        answer_with_option(turn, question, option)
    elif act:
        respond_to_act(turn, act, question)
    elif state.tasks and (rest := _after_cancel(turn)):
        cancel(turn)
        if rest.intent and not requests.is_negated(turn, rest):
            requests.take_up(turn, rest)
    elif state.tasks:
        parse = message.unranked if _is_just_the_answer(turn, question) else message.parse
        answer_task(turn, parse, question)
    else:
        requests.take_up(turn, message.parse)
    _carry_on(turn)
    if state.misses >= MOST_MISSES:
        _offer_person(turn)


def _ask_again(turn: Turn, question: Question) -> None:
    """The message was sent before this question was shown, so it is the answer to an earlier one."""
    if question.kind in ("slot", "doubt", "confirmation"):
        tasks.advance(turn)
    else:
        turn.state.question = question
        turn.events.append(turn.state.said[-1])


def _act(turn: Turn, question: Question | None) -> Act | None:
    phrases = turn.bot.phrases
    if turn.state.tasks:
        act = phrases.act(turn.message.text, turn.title, turn.task_definition.confirm or "")
        # "You're welcome" would let a customer who thanks a read-back believe that it was done.
        at_read_back = question is not None and question.kind == "confirmation"
        return act or ("hedge" if at_read_back and phrases.is_courtesy(turn.message.text) else None)
    parse = turn.message.parse
    act, words = phrases.act(parse.text), len(parse.utterance.tokens)
    # With nothing to answer, "ok thanks" and "cancel my payment" may be the bot's own intents.
    longer = (act in ("yes", "no") and words > 1) or (act == "cancel" and words > 2)
    return None if turn.bot.answers(parse.intent) and not question and longer else act


def _is_just_the_answer(turn: Turn, question: Question | None) -> bool:
    """A figure after "How much?", or the name of a choice, is the answer whatever the models would say."""
    if question is None or question.kind != "slot":
        return False
    plain, text = turn.bot.phrases.plain, turn.message.text.strip()
    if question.about in turn.task.choices:
        return plain(text) in (plain(choice.label) for choice in turn.task.choices[question.about])
    type = turn.task_definition.slots[question.about].type
    values = turn.message.utterance.values if type in ("money", "number") else ()
    return any(value.type in (type, "number") and value.text == text for value in values)


def _after_cancel(turn: Turn) -> Parse | None:
    """Return the rest of a message that begins or ends by cancelling: "never mind, what's my balance?"."""
    bot, text = turn.bot, turn.message.text
    clauses = bot.phrases.clauses(text)
    for start, end in dict.fromkeys([*clauses[:1], *clauses[-1:]]):
        if bot.phrases.act(text[start:end], turn.title) == "cancel":
            following = text[end:].strip(" ,.;!?")
            rest = turn.message.understand(following or text[start:end])
            extraction = extract_slots(bot, turn.task, rest, {})
            # "Scratch that, make it 50" corrects.
            is_authoritative = (
                extraction.candidates
                and not extraction.other_words
                and bot.phrases.has("correction", rest.text)
            )
            return None if is_authoritative else rest if following else replace(rest, intent=None)
    return None


def _carry_on(turn: Turn) -> None:
    """With no question asked yet, turn to what is waiting or paused."""
    state, responses = turn.state, turn.responses
    while state.question is None and (state.waiting or state.tasks):
        due = state.due
        name = due.intent if due else turn.task.name
        # A yes sent twice, or meant for something else, must find no fresh read-back to land on.
        endings = [ended.ending for ended in _ended_writers(turn)]
        at_read_back = not due and turn.task.awaiting == "confirmation"
        if "unknown" in endings or (_writes(turn, name) and (endings or at_read_back)):
            text = (responses.resume_next if due else responses.resume).format(task=turn.bot.title(name))
            turn.ask(
                Question("resume", about="waiting" if due else None), text, [responses.yes, responses.no]
            )
        elif due:
            requests.serve(turn, name, turn.message.understand(state.waiting.pop(0).text))
        else:
            turn.say(responses.back_to.format(task=turn.title))
            tasks.advance(turn)


def _ended_writers(turn: Turn) -> list[TaskEnded]:
    return [event for event in turn.events if isinstance(event, TaskEnded) and _writes(turn, event.task)]


def _writes(turn: Turn, intent: str) -> bool:
    task = turn.bot.tasks.get(intent)
    return task is not None and not task.read_only


def _offer_person(turn: Turn) -> None:
    responses = turn.responses
    turn.state.misses = 0
    if turn.state.question is not None:
        turn.events.pop()  # The offer takes the place of the question that was about to be asked again.
    buttons = [responses.person, responses.cancel if turn.state.tasks else responses.no]
    turn.ask(Question("person"), responses.offer_person, buttons, "task" if turn.state.tasks else "fallback")


def _expire(turn: Turn) -> bool:
    state = turn.state
    idle = timedelta(minutes=turn.bot.definition.settings.idle_minutes)
    if state.heard_at is None or turn.message.now - state.heard_at <= idle:
        return False
    was_open = bool(state.tasks)
    if was_open:
        turn.say(turn.responses.expired.format(task=turn.title))
    turn.end_everything("expired")
    state.recent.clear()
    return was_open


def _stop_switched_off(turn: Turn) -> str | None:
    """End the open tasks that an admin has switched off. Return the one under way, if it is among them."""
    state = turn.state
    stopped = [task for task in state.tasks if task.name in turn.message.switched_off()]
    under_way = turn.task.name if stopped and stopped[-1] is turn.task else None
    for task in stopped:
        state.tasks.remove(task)
        turn.events.append(TaskEnded(task.name, "switched_off", task.values))
        turn.say(turn.responses.stopped.format(task=turn.bot.title(task.name)))
        tasks.give_notice(turn, task.name)
    if under_way:
        state.question, state.misses = None, 0
    return under_way


def _is_new_request(turn: Turn, stopped: str) -> bool:
    """Anything else was meant for the stopped task, and must not reach one that is paused beneath it."""
    parse = turn.message.parse
    if parse.intent is None or parse.intent == stopped or parse.confidence < SURE:
        return False
    return turn.bot.points_to(turn.bot.phrases.words(parse.text), parse.intent, stopped)


def _follow_release(turn: Turn) -> bool:
    """Let tasks that the live version defines as before go on. Restart the open one otherwise."""
    state, bot = turn.state, turn.bot
    if state.previous and bot.fingerprints.get(state.previous.name) != state.previous.fingerprint:
        state.previous = None
    offered = state.question.options if state.question and state.question.kind == "intent" else ()
    if any(option.value not in bot.definition.intents for option in offered):
        state.question = None
    if all(bot.fingerprints.get(task.name) == task.fingerprint for task in state.tasks) and all(
        request.intent in bot.definition.intents for request in state.waiting
    ):
        return False
    name = turn.task.name if state.tasks else None
    turn.end_everything("changed")
    state.recent.clear()
    if name in bot.tasks:
        turn.say(turn.responses.changed.format(task=bot.title(name)))
        tasks.start(turn, name)
    else:
        turn.say(turn.responses.withdrawn)
    return True
