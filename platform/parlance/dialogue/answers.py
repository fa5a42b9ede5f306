"""Reading a message as the answer to the open task's question, or as something else."""

from dataclasses import replace

from parlance.dialogue import digressions, requests, tasks
from parlance.dialogue.options import place_named
from parlance.dialogue.splitting import split_requests
from parlance.dialogue.state import Choice, Question
from parlance.dialogue.turn import Turn
from parlance.interpreter.slots.days import with_days
from parlance.interpreter.slots.extraction import SlotCandidate, SlotExtraction, extract_slots
from parlance.interpreter.slots.free_text import is_note, with_free_text
from parlance.text.parse import Parse
from parlance.text.redaction import redact


def answer_with_option(turn: Turn, question: Question, option: Choice) -> None:
    if question.kind == "intent":
        requests.serve(turn, option.value, turn.message.understand(question.about))
    else:
        requests.go_on(
            turn,
            turn.message.utterance,
            SlotExtraction({question.about: SlotCandidate(option.label, (option,))}),
        )


def answer_task(turn: Turn, parse: Parse, question: Question | None) -> None:
    """Give the open task the first look at a message, and pass on what is not for it."""
    bot, task, phrases = turn.bot, turn.task, turn.bot.phrases
    awaited = task.awaiting if task.awaiting in turn.task_definition.slots else None
    first, *later = split_requests(turn, parse)
    if later and first.intent == task.name:
        requests.put_off(turn, later, depth=len(turn.state.tasks) - 1)
        parse = first
    parse = with_days(bot, task, parse, turn.message.now, awaited)
    extraction = extract_slots(bot, task, parse, turn.state.recent, awaited)
    about_task, note = parse.intent == task.name, is_note(bot, task, awaited)
    inquires = phrases.has("inquiry", parse.text) and bool(extraction.other_words) and not note

    if question and (question.kind, question.about) == ("resume", "sign-in") and not inquires:
        requests.go_on(turn, parse.utterance, extraction)  # "Done", "I've logged in".
    elif question and question.kind == "confirmation" and digressions.adds_task_to_yes(turn, parse):
        # Going straight to the other task would let the customer believe that this one was done.
        turn.say(turn.responses.need_clear_yes)
        _put_off(turn, parse)
    elif digressions.is_other_request(turn, parse, extraction) or (inquires and not about_task):
        requests.take_up(turn, parse)
    elif inquires and not turn.task_definition.read_only and digressions.replaces(turn, extraction):
        requests.out_of_scope(turn)  # "Did I already send 50 to Alice?" changes nothing.
    elif about_task and requests.is_negated(turn, parse) and not note:
        turn.say(turn.responses.declined)
        turn.state.previous = turn.end_task("declined")
    elif digressions.adds_another(turn, parse, extraction):
        _put_off(turn, replace(parse, intent=task.name))
    elif question and question.kind == "doubt" and _is_unclear_pick(turn, parse, extraction, question):
        _miss(turn, turn.responses.not_understood)
    else:
        if awaited and (note or _may_be_a_name(turn, parse, extraction, awaited)):
            extraction = with_free_text(bot, task, parse, extraction, awaited)
        _use(turn, parse, extraction, question, awaited)


def _use(
    turn: Turn, parse: Parse, extraction: SlotExtraction, question: Question | None, awaited: str | None
) -> None:
    responses, held = turn.responses, turn.task.slots
    news = extraction.withdrawn or any(
        (held.get(n),) != offer.readings for n, offer in extraction.candidates.items()
    )
    news = news or any(name != awaited for name in extraction.overlooked)
    about_task = parse.intent == turn.task.name or bool(extraction.candidates)
    has_code = any(token.kind in ("code", "number") for token in parse.utterance.tokens)
    if news or (about_task and not (question and question.kind in ("slot", "doubt", "confirmation"))):
        requests.go_on(turn, parse.utterance, extraction)
    elif awaited and turn.task_definition.slots[awaited].type in ("card", "iban", "tckn") and has_code:
        _miss(turn, responses.mistyped)
    elif redact(parse.text) != parse.text:
        _miss(turn, responses.no_secrets)
    elif requests.asks_for_later(turn, parse.utterance):
        _miss(turn, responses.only_now)
    elif (
        len(extraction.other_words) > 2
        and parse.intent is None
        and not (about_task or digressions.starts_with_act(turn, parse))
    ):
        requests.out_of_scope(turn)
    else:
        _miss(turn, responses.not_understood if awaited else responses.need_clear_yes)


def _may_be_a_name(turn: Turn, parse: Parse, extraction: SlotExtraction, awaited: str) -> bool:
    """A message that only asks for the task again is not one, unless the slot's list has it."""
    slot = turn.task_definition.slots[awaited]
    restates = parse.intent == turn.task.name and not extraction.candidates
    return slot.type == "text" and (
        not restates or turn.bot.synonyms.knows(awaited, slot, parse.text.strip(" .!"))
    )


def _miss(turn: Turn, explanation: str) -> None:
    turn.state.misses += 1
    turn.say(explanation)
    tasks.advance(turn)


def _put_off(turn: Turn, request: Parse) -> None:
    requests.put_off(turn, [request], depth=len(turn.state.tasks) - 1)
    turn.say(turn.responses.afterwards)
    tasks.advance(turn)


def _is_unclear_pick(turn: Turn, parse: Parse, extraction: SlotExtraction, question: Question) -> bool:
    """Asked "$2.50 or $250?", the customer says "2"."""
    place, offer = place_named(turn.bot, parse.utterance), extraction.candidates.get(question.about)
    is_option = offer is not None and all(reading in question.options for reading in offer.readings)
    return place is not None and place <= len(question.options) and not is_option
