"""One turn in the making: the state being changed, and the events so far."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from parlance.bot.definition import Task
from parlance.bot.responses import Response
from parlance.dialogue.commands import Command, CommandSource
from parlance.dialogue.compiled_bot import CompiledBot
from parlance.dialogue.context import ActionExecutor, Call, Outcome, TurnContext
from parlance.dialogue.events import BotUttered, Ending, Event, HandedOff, Source, TaskEnded
from parlance.dialogue.state import Choice, OpenTask, Question, Request, State
from parlance.text.languages.wording import SystemResponses

MOST_WAITING = 5


class Unanswered(Exception):
    """Stops a turn at a call that has no answer."""

    def __init__(self, call: Call) -> None:
        self.call = call


@dataclass(slots=True)
class Turn:
    bot: CompiledBot
    state: State
    source: CommandSource
    context: TurnContext
    executor: ActionExecutor
    asked: Question | None = None  # The question that the message follows.
    deferred: int = 0  # How many requests this turn has put in the waiting list.
    commands: list[Command] = field(default_factory=list)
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

    def offer(self, text: str, source: Source, response: Response, *more: str) -> None:
        """Say something with the buttons that the operator wrote for it."""
        self.events.append(BotUttered(text, source, (*response.buttons, *more), response.payloads))

    def vary(self, key: str, response: Response, built_in: str = "") -> str:
        """Take wordings in turn and not by chance, so that a test or a replay always hears the same.

        `built_in` is the first wording of a response that has no text.
        """
        first, variants = response.text or built_in, response.variants
        if not variants:
            return first
        due = self.state.wordings.get(key, 0) % (len(variants) + 1)
        self.state.wordings[key] = due + 1
        return (first, *variants)[due]

    def ask(self, question: Question, text: str, buttons: Sequence[str], source: Source = "task") -> None:
        self.state.question = question
        self.say(text, source, buttons)

    def ask_yes_no(self, question: Question, text: str) -> None:
        self.ask(question, text, [self.responses.yes, self.responses.no])

    def offer_person(
        self,
        text: str,
        source: Source,
        reason: str | None = None,
        options: tuple[Choice, ...] = (),
        request: str = "",
    ) -> None:
        """`reason` is that of the hand-off. `options` are intents that `request` may have been for."""
        responses = self.responses
        way_out = responses.cancel if self.state.tasks else responses.no
        buttons = [responses.person, *(option.label for option in options), way_out]
        self.ask(Question("person", options, reason, request), text, buttons, source)

    def defer(self, requests: Sequence[Request]) -> None:
        """Put requests ahead of those from earlier turns, or refuse them if there would be too many."""
        if len(requests) + len(self.state.waiting) > MOST_WAITING:
            self.say(self.responses.too_many)
        else:
            self.state.waiting[self.deferred : self.deferred] = requests
            self.deferred += len(requests)

    def call(self, call: Call) -> Outcome:
        outcome = self.executor(call)
        if outcome is None:
            raise Unanswered(call)
        return outcome

    def end_task(self, ending: Ending) -> OpenTask:
        task = self.state.tasks.pop()
        self.state.question, self.state.topic = None, task.name
        self.events.append(TaskEnded(task.name, ending, task.values))
        return task

    def end_everything(self, ending: Ending) -> None:
        while self.state.tasks:
            self.end_task(ending)
        self.state.waiting.clear()
        self.state.question = self.state.previous = self.state.topic = None
        self.state.misses = 0

    def hand_off(self, reason: str) -> None:
        is_news = bool(self.state.tasks) or reason in self.bot.definition.intents
        self.end_everything("handed_off")
        if is_news or not self.context.in_queue:
            self.events.append(HandedOff(reason))
        if self.context.in_queue:
            self.say(self.responses.still_queued, "intent")
            return
        self.say(self.responses.queued if self.context.agent_present() else self.responses.no_agent, "intent")
