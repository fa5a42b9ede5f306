"""Between a loaded version and the dialogue: the message that goes in, and the answer that comes out."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict
from datetime import datetime
from functools import cache
from typing import TYPE_CHECKING
from zoneinfo import ZoneInfo

from parlance.dialogue.events import ActionRan, HandedOff
from parlance.dialogue.message import Call, Customer, Message
from parlance.dialogue.script import Script
from parlance.dialogue.step import Step
from parlance.services.chat.free_generation import draft
from parlance.services.live import Loaded
from parlance.text.normalizer import require_message
from parlance.text.utterance import Json

if TYPE_CHECKING:
    from parlance.nlu.understanding import Reading


def script_of(loaded: Loaded) -> Script:
    return loaded.bundle.script


def read_message(
    loaded: Loaded,
    text: str,
    now: datetime,
    customer: Customer | None,
    *,
    agent_present: Callable[[], bool] = lambda: False,
    is_unsettled: Callable[[Call], bool] = lambda call: False,
    overtaken: bool = False,
    earlier_turns: Callable[[], Sequence[str]] = tuple,
    writes_freely: Callable[[], bool] = lambda: False,
    switched_off: Callable[[], Mapping[str, str]] = dict,
) -> Message:
    """The dialogue steps again after each call to the bank, so whatever it may ask for is worked out once."""
    require_message(text)
    bundle, local = loaded.bundle, now.astimezone(ZoneInfo(loaded.bundle.corpus.settings.time_zone))
    to_utterance = cache(lambda part: bundle.understanding.reader.utterance(part, local))

    @cache
    def read(part: str) -> "Reading":
        require_message(part)
        return bundle.understanding.read_utterances([to_utterance(part)])[0]

    unsettled: dict[str, bool] = {}

    def was_unsettled(call: Call) -> bool:
        if repr(call) not in unsettled:
            unsettled[repr(call)] = is_unsettled(call)
        return unsettled[repr(call)]

    @cache
    def compose() -> str | None:
        if bundle.generator is None:
            return None
        context = earlier_turns()
        held = bundle.generate(read(text), context)
        # Only the held reply is tested for fit, so without one there is no free reply either.
        if not (held and loaded.may_say(held)):
            return None
        return (writes_freely() and draft(loaded, text, context)) or held

    return Message(
        text,
        now,
        customer,
        to_utterance,
        lambda part: read(part).parse,
        compose,
        cache(agent_present),
        was_unsettled,
        overtaken,
        cache(switched_off),
    )


def answer_of(step: Step, version: int) -> dict[str, Json]:
    """Shape a step as the API's turn."""
    task = step.state.tasks[-1] if step.state.tasks else None
    return {
        "replies": [
            {"text": s.text, "source": s.source, "buttons": list(s.buttons)}
            | ({"payloads": s.payloads} if s.payloads else {})
            for s in step.said
        ],
        "task": task and {"name": task.name, "slots": task.values, "awaiting": task.awaiting},
        "actions": [asdict(event) for event in step.events if isinstance(event, ActionRan)],
        "model_version": version,
        "hand_off": "waiting" if any(isinstance(event, HandedOff) for event in step.events) else None,
    }
