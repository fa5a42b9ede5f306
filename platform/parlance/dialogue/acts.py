"""What the dialogue's own words do, which depends on the question they follow."""

from parlance.dialogue import tasks
from parlance.dialogue.state import Question
from parlance.dialogue.turn import Turn
from parlance.text.languages.wording import Act


def respond_to_act(turn: Turn, act: Act, question: Question | None) -> None:
    kind = question.kind if question else None
    if act == "person" or (act == "yes" and kind == "person"):
        turn.hand_off(_why_handed_off(question))
    elif kind == "intent" and act != "repeat":
        turn.say(turn.responses.will_not if act == "cancel" else turn.responses.rephrase, "fallback")
    elif question and kind == "resume" and question.about == "waiting" and turn.state.due:
        # Anything but a refusal leaves the request to be taken up when the turn ends.
        if act in ("no", "cancel", "skip"):
            turn.say(turn.responses.cancelled.format(task=turn.bot.title(turn.state.waiting.pop(0).intent)))
    elif turn.state.tasks:
        _within_task(turn, act, question)
    elif act == "repeat" and turn.state.said:
        if (
            turn.state.said[0].text != turn.responses.repeating
        ):  # A receipt said again is not a second payment.
            turn.say(turn.responses.repeating, "intent")
        turn.events.extend(turn.state.said)
        turn.state.question = question
    else:
        turn.say(
            turn.responses.nothing_to_cancel if act == "cancel" else turn.responses.anything_else, "intent"
        )


def cancel(turn: Turn) -> None:
    turn.say(turn.responses.cancelled.format(task=turn.title))
    turn.end_task("cancelled")
    if turn.bot.phrases.has("everything", turn.message.text):
        turn.end_everything("cancelled")
    turn.state.previous = None
    turn.state.misses = 0


def _why_handed_off(question: Question | None) -> str:
    """A person who is wanted about a payment is wanted for that task's intent."""
    match question:
        case Question("person"):
            return question.about or "failure"
        case Question("intent", [only]):
            return str(only.value)
    return "request"


def _within_task(turn: Turn, act: Act, question: Question | None) -> None:
    responses, task = turn.responses, turn.task
    kind = question.kind if question else None
    slot = turn.task_definition.slots.get(task.awaiting) if kind in ("slot", "doubt") else None
    if act == "yes" and question and kind == "confirmation":
        tasks.consent(turn, question)
        return
    if act == "cancel" or (act == "no" and kind == "resume"):
        cancel(turn)
        return
    if act == "no" and kind == "confirmation":
        turn.say(responses.declined)
        turn.state.previous = turn.end_task("declined")
        return
    if act == "restart":
        turn.say(responses.restarted)
        task.slots, task.doubts, task.skipped, task.checked = {}, {}, [], None
    elif act == "why":
        turn.say((slot.why or responses.why.format(task=turn.title)) if slot else responses.why_confirm)
    elif act == "no" and kind == "doubt":
        task.doubts[task.awaiting] = ()
    elif act in ("skip", "no") and slot and slot.optional:
        task.skipped.append(task.awaiting)
        task.doubts.pop(task.awaiting, None)
    elif act == "skip" and slot and slot.default and task.awaiting in task.doubts:
        del task.doubts[task.awaiting]
    elif act in ("skip", "no") and slot:
        turn.state.misses += 1
        turn.say(responses.required)
    elif act in ("hedge", "skip"):
        turn.say(responses.need_clear_yes if kind == "confirmation" else responses.take_your_time)
    elif act == "yes" and slot:
        turn.state.misses += 1
    tasks.advance(turn)
