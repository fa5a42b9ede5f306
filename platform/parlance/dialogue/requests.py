"""Taking up what the customer asks for: an intent's reply, a task, or something out of scope."""

from dataclasses import replace
from datetime import date
from zoneinfo import ZoneInfo

from parlance.dialogue import tasks
from parlance.dialogue.follow_ups import corrects_too_late, reopens
from parlance.dialogue.slots import fill
from parlance.dialogue.splitting import may_only_report, split_requests
from parlance.dialogue.state import Choice, Question, Request
from parlance.dialogue.turn import Turn
from parlance.interpreter.slots.days import with_days
from parlance.interpreter.slots.extraction import SlotExtraction, extract_slots
from parlance.text.casing import upper_first
from parlance.text.parse import Parse
from parlance.text.utterance import Utterance

CLOSE = 0.2  # Two intents nearer than this in confidence are worth a question,
PLAUSIBLE = 0.25  # if the second has at least this much.
MOST_WAITING = 5


def take_up(turn: Turn, parse: Parse) -> None:
    if not turn.state.tasks and _follow_up(turn, parse):
        return
    first, *later = split_requests(turn, parse)
    put_off(turn, later, depth=len(turn.state.tasks))
    if first.intent is None:
        out_of_scope(turn)
    elif not later and _is_close(turn, first):
        _ask_which(turn, first)
    elif may_only_report(turn.bot, first):
        responses, title = turn.responses, turn.bot.title(first.intent)
        question = Question("intent", (Choice(first.intent, responses.yes),), first.text)
        turn.ask(
            question,
            responses.is_it_new.format(task=title),
            [responses.yes, responses.no, responses.person],
            "intent",
        )
    else:
        serve(turn, first.intent, first)


def put_off(turn: Turn, later: list[Parse], depth: int) -> None:
    waiting = [Request(request.intent, request.text, depth) for request in later if request.intent]
    if len(waiting) + len(turn.state.waiting) > MOST_WAITING:
        turn.say(turn.responses.too_many)
    else:
        turn.state.waiting[:0] = waiting


def serve(turn: Turn, name: str, parse: Parse) -> None:
    intent = turn.bot.definition.intents[name]
    turn.state.misses = 0
    if intent.task is None:
        if intent.reply:
            turn.offer(turn.vary(name, intent.reply, intent.variants), "intent", intent)
        if intent.hand_off:
            turn.hand_off(name)
        elif not intent.reply:
            turn.say(turn.responses.no_answer, "fallback")
    elif not intent.task.read_only and is_negated(turn, parse):
        turn.say(turn.responses.will_not)
    elif tasks.start(turn, name):
        go_on(
            turn,
            parse.utterance,
            extract_slots(
                turn.bot,
                turn.task,
                with_days(turn.bot, turn.task, parse, turn.message.now),
                turn.state.recent,
            ),
        )


def go_on(turn: Turn, utterance: Utterance, extraction: SlotExtraction) -> None:
    """Fill the open task from a message, and take its next step."""
    if fill(turn, extraction):
        turn.state.misses = 0
    elif extraction.candidates or extraction.withdrawn:
        turn.state.misses += 1
    if asks_for_later(turn, utterance):
        turn.say(turn.responses.only_now)
    tasks.advance(turn)


def out_of_scope(turn: Turn) -> None:
    if reply := turn.message.compose():
        turn.say(reply, "generator")
    else:
        turn.state.misses += 1
        settings = turn.bot.definition.settings
        turn.say(
            turn.vary("", settings.fallback or turn.responses.fallback, settings.fallback_variants),
            "fallback",
        )


def is_negated(turn: Turn, parse: Parse) -> bool:
    """With a second clause it may be a correction: "don't send 40, send 50"."""
    phrases = turn.bot.phrases
    return phrases.has("negated_request", parse.text) and len(phrases.clauses(parse.text)) == 1


def _follow_up(turn: Turn, parse: Parse) -> bool:
    """Respond to a message that is about the task before, and say whether it was."""
    bot, responses, previous, done = turn.bot, turn.responses, turn.state.previous, turn.state.just_done
    if done and corrects_too_late(bot, done, parse):
        text = responses.too_late.format(task=bot.title(done))
        turn.ask(Question("person", about=done), text, [responses.person, responses.no])
        return True
    if previous is None:
        return False
    extraction = extract_slots(bot, previous, parse, turn.state.recent)
    if not reopens(bot, previous.name, parse, extraction):
        return False
    if tasks.start(turn, previous.name):
        turn.task.slots, turn.task.skipped = dict(previous.slots), list(previous.skipped)
        go_on(turn, parse.utterance, extraction)
    return True


def _is_close(turn: Turn, parse: Parse) -> bool:
    first, second = (ranked.confidence for ranked in parse.ranking[:2])
    if second < PLAUSIBLE or first - second >= CLOSE:
        return False
    # An FAQ may give one answer under several questions, and then there is nothing to choose.
    one, other = (turn.bot.definition.intents[ranked.intent] for ranked in parse.ranking[:2])
    alike = (one.reply, one.buttons, one.hand_off) == (other.reply, other.buttons, other.hand_off)
    return not (alike and one.reply and one.task is None and other.task is None)


def _ask_which(turn: Turn, parse: Parse) -> None:
    options = tuple(Choice(r.intent, turn.bot.title(r.intent)) for r in parse.ranking[:2])
    text = turn.responses.did_you_mean.format(first=options[0].label, second=options[1].label)
    options = tuple(replace(option, label=upper_first(option.label, turn.bot.language)) for option in options)
    buttons = [*(option.label for option in options), turn.responses.neither]
    turn.ask(Question("intent", options, parse.text), text, buttons, "intent")


def asks_for_later(turn: Turn, utterance: Utterance) -> bool:
    task_definition, values = turn.task_definition, utterance.values
    if task_definition.read_only or any(
        slot.type in ("date", "time", "period") for slot in task_definition.slots.values()
    ):
        return False
    if turn.bot.phrases.has("later", utterance.typed) or any(value.type == "time" for value in values):
        return True
    if any(phrase.type in ("date", "time", "period") for phrase in utterance.unread):
        return True
    today = turn.message.now.astimezone(ZoneInfo(turn.bot.locale.time_zone)).date()
    days = [value.future or value.value for value in values if value.type in ("date", "period")]
    return any(date.fromisoformat(day if isinstance(day, str) else day["start"]) > today for day in days)
