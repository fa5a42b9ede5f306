"""One turn in the making: the state being changed, and the events so far."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from parlance.bot.definition import Intent, Slot, Task
from parlance.dialogue.compiled_bot import CompiledBot
from parlance.dialogue.events import BotUttered, Ending, Event, HandedOff, Source, TaskEnded
from parlance.dialogue.message import ActionExecutor, Call, Message, Outcome
from parlance.dialogue.state import OpenTask, Question, State
from parlance.text.languages.wording import SystemResponses


class Unanswered(Exception):
    """Stops a turn at a call that has no answer."""

    def __init__(self, call: Call) -> None:
        self.call = call


@dataclass(slots=True)
class Turn:
    bot: CompiledBot
    state: State
    message: Message
    bank: ActionExecutor
    events: list[Event] = field(default_factory=list)

    @property
    def responses(self) -> SystemResponses:
        return self.bot.responses

    @property
    def task(self) -> OpenTask:
        return self.state.tasks[-1]

    @property
    def task_definition(self) -> Task:
        return self.bot.tasks[self.task.name]

    @property
    def title(self) -> str:
        return self.bot.title(self.task.name)

    def say(self, text: str, source: Source = "task", buttons: Sequence[str] = ()) -> None:
        self.events.append(BotUttered(text, source, tuple(buttons)))

    def offer(self, text: str, source: Source, holder: Intent | Slot, *more: str) -> None:
        """Say something with the buttons that the operator wrote for it."""
        self.events.append(BotUttered(text, source, (*holder.buttons, *more), holder.payloads))

    def vary(self, key: str, first: str, variants: Sequence[str]) -> str:
        """Take wordings in turn and not by chance, so that a test or a replay always hears the same."""
        if not variants:
            return first
        due = self.state.wordings.get(key, 0) % (len(variants) + 1)
        self.state.wordings[key] = due + 1
        return (first, *variants)[due]

    def ask(self, question: Question, text: str, buttons: Sequence[str], source: Source = "task") -> None:
        self.state.question = question
        self.say(text, source, buttons)

    def call(self, call: Call) -> Outcome:
        outcome = self.bank(call)
        if outcome is None:
            raise Unanswered(call)
        return outcome

    def end_task(self, ending: Ending) -> OpenTask:
        task = self.state.tasks.pop()
        self.state.question = None
        self.events.append(TaskEnded(task.name, ending, task.values))
        return task

    def end_everything(self, ending: Ending) -> None:
        while self.state.tasks:
            self.end_task(ending)
        self.state.waiting.clear()
        self.state.question = self.state.previous = None
        self.state.misses = 0

    def hand_off(self, reason: str) -> None:
        self.end_everything("handed_off")
        self.events.append(HandedOff(reason))
        self.say(self.responses.queued if self.message.agent_present() else self.responses.no_agent, "intent")
