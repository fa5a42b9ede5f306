"""What an intent did in another product, and the intent or task that does the same here."""

from collections import Counter
from dataclasses import dataclass, field, replace

from parlance.bot.definition import Example, Intent, Slot, Span, Task
from parlance.bot.source import Source, SourceLocation
from parlance.importers.conversion.names import listed, slot_name
from parlance.importers.conversion.responses import (
    ResponseTemplate,
    as_template,
    bare_questions,
    blanks_in,
    plain_texts,
    result_output,
    slot_output,
    without_units,
)
from parlance.importers.conversion.type_inference import TypeInference
from parlance.text.utterance import VALUE_TYPES

RESULT_TEXT = "{{ result.text }}"

_BANKING = ("money", "card", "iban")
_CONNECT = (
    "Connect the action: until then the task reads back, and says that it did not go through. "
    "If the action changes nothing, mark the task read-only; if it needs no sign-in, public."
)

Examples = list[tuple[SourceLocation, Example]]


@dataclass(slots=True)
class ImportedSlot:
    """A slot of a form, or a parameter."""

    name: str
    place: SourceLocation
    slot: Slot  # Without its question.
    question: ResponseTemplate | None = None
    labels: tuple[str, ...] = ()  # Those of the examples' labels that fill it.


@dataclass(slots=True)
class ImportedIntent:
    name: str
    place: SourceLocation
    examples: Examples
    domain: str = "general"
    title: str | None = None
    needs: list[ImportedSlot] = field(default_factory=list)
    confirm: ResponseTemplate | None = None
    action: str | None = None  # It stands for code that did not carry over.
    reply: ResponseTemplate | None = None
    reply_gives_way: bool = False  # To the action's own text, if it has any.
    hand_off: bool = False


def stand_in(intent: str) -> str:
    """Name an action that is yet to be connected. The prefix keeps it from being one of the sample bank's."""
    return f"fulfil_{slot_name(intent)}"


def add_plan(source: Source, plan: ImportedIntent, evidence: TypeInference) -> None:
    builder = _Builder(source, plan, evidence)
    source.intents[plan.name] = builder.intent()
    source.places["intents", plan.name] = plan.place
    for place, example in builder.examples(source.intents[plan.name].task):
        source.add_example(example, place)


def set_fallback(source: Source, *speeches: ResponseTemplate | None) -> None:
    if texts := list(dict.fromkeys(text for speech in speeches for text in plain_texts(speech))):
        given = {"fallback": texts[0], "fallback_variants": tuple(texts[1:])}
        source.settings = source.settings.model_copy(update=given)
    for speech in filter(None, speeches):
        if speech.buttons or speech.blanks:
            what = "The fallback is plain text here, so its buttons, and wordings with values, were left out."
            source.remark(speech.place, what, "Reword the bot's fallback if it relied on them.")


class _Builder:
    def __init__(self, source: Source, plan: ImportedIntent, evidence: TypeInference) -> None:
        self.source, self.plan, self.evidence = source, plan, evidence
        self.needs: dict[str, ImportedSlot] = {}  # By their names here.
        for need in plan.needs:
            self.needs[slot_name(need.name, self.needs)] = need

    def intent(self) -> Intent:
        plan = self.plan
        # Only what is set counts, so that an export without answers leaves the draft's own in place.
        fields: dict[str, object] = {"domain": plan.domain} if plan.domain != "general" else {}
        is_task = (
            plan.action
            or plan.confirm
            or any(not need.slot.optional for need in plan.needs)
            or (plan.reply and any(need.name in plan.reply.blanks for need in plan.needs))
        )
        claims = not (plan.action or plan.hand_off) and self.evidence.claims(plan.reply)
        if claims and is_task and (plan.confirm or any(need.slot.type in _BANKING for need in plan.needs)):
            self._give_action()
        elif claims:
            what = f"The reply of {plan.name!r} seems to say that something is done, and no action does it."
            self.source.remark(plan.place, what, "Give it an action, or see that it promises nothing.")
        if is_task:
            fields["task"] = self._task()
        elif plan.reply and (texts := self._plain(plan.reply, f"the reply of {plan.name!r}")):
            fields |= {"reply": texts[0], "variants": texts[1:]}
        if plan.hand_off:
            fields["hand_off"] = True
        if plan.reply and fields.keys() & {"task", "reply"}:
            fields |= {"buttons": list(plan.reply.buttons), "payloads": plan.reply.payloads}
        return Intent.model_validate(fields | ({"title": plan.title} if plan.title else {}))

    def examples(self, task: Task | None) -> Examples:
        """In a task, a label is a slot's name."""
        if task is None:
            return self.plan.examples
        takers = Counter(label for need in self.plan.needs for label in set(need.labels))
        slots = {
            label: name for name, need in self.needs.items() for label in need.labels if takers[label] == 1
        }
        examples, lost = [], []
        for place, example in self.plan.examples:
            spans = []
            for span in example.entities:
                words, name = example.text[span.start : span.end], slots.get(span.entity)
                type = task.slots[name].type if name else None
                if name and type and (type not in VALUE_TYPES or self.evidence.holds(words, type)):
                    spans.append(Span(start=span.start, end=span.end, entity=name))
                else:
                    lost.append((place, f"[{words}]({span.entity})"))
            examples.append((place, example.model_copy(update={"entities": tuple(spans)})))
        if lost:
            self.source.remark(
                lost[0][0],
                f"In {self.plan.name!r}, these labels fit no one slot, or not its type, and were taken "
                f"off their words: {listed(label for _, label in lost)}.",
                "If the task must understand them, give it a slot with a list that holds them.",
            )
        return examples

    def _give_action(self) -> None:
        """No customer may be told that money has moved when nothing has run."""
        plan = self.plan = replace(self.plan, action=stand_in(self.plan.name))
        what = f"The task {plan.name!r} says that something is done, so it needs {plan.action!r} to do it."
        self.source.remark(plan.place, what, _CONNECT)

    def _task(self) -> Task:
        plan = self.plan
        slots = {name: self._slot(need) for name, need in self.needs.items()}
        confirms = self._templates(plan.confirm, f"the read-back of {plan.name!r}", results=False)
        if plan.confirm and len(confirms) > 1:
            what = f"A read-back has one wording, so {plan.name!r} keeps only the first of {len(confirms)}."
            self.source.remark(plan.confirm.place, what)
        if plan.confirm and not confirms:
            confirms = [self.evidence.spoken.go_ahead]
        replies = self._templates(plan.reply, f"the reply of {plan.name!r}", results=bool(plan.action))
        if plan.action:
            replies = list(map(self._with_result, replies))
        elif not replies or plan.confirm or any(not slot.optional for slot in slots.values()):
            what = (
                f"The task {plan.name!r} has no action{'' if replies else ' or reply'}, so it does nothing."
            )
            self.source.remark(plan.place, what, "Give it an action, or see that it promises nothing.")
        first, *others = replies or [RESULT_TEXT if plan.action else self.evidence.spoken.no_answer]
        return Task(
            slots=slots,
            confirm=confirms[0] if confirms else None,
            action=plan.action,
            reply=first,
            variants=tuple(others),
            public=plan.action is None,
        )

    def _with_result(self, reply: str) -> str:
        if reply.endswith(":"):  # "Here is your balance:" leads up to what the code said.
            return f"{reply} {RESULT_TEXT}"
        if self.plan.reply_gives_way:
            return f'{{% if result contains "text" %}}{RESULT_TEXT}{{% else %}}{reply}{{% endif %}}'
        return reply

    def _slot(self, need: ImportedSlot) -> Slot:
        if need.slot.optional and need.question is None:
            return need.slot
        whose = f"the question for {need.name!r}"
        texts = (self._plain(need.question, whose) or bare_questions(need.question)) if need.question else []
        if not (texts := [text for text in texts if "{{" not in text and "{%" not in text]):
            texts = [self.evidence.spoken.ask.format(slot=slot_name(need.name).replace("_", " "))]
            if need.slot.default is None:
                what = f"No question for {need.name!r} could be carried over, so it asks {texts[0]!r}"
                self.source.remark(need.place, f"{what}.", "Write a better one in the task.")
        asked: dict[str, object] = {"ask": texts[0], "variants": tuple(texts[1:])}
        if need.question:
            asked |= {"buttons": tuple(need.question.buttons), "payloads": need.question.payloads}
        return need.slot.model_copy(update=asked)

    def _plain(self, speech: ResponseTemplate, whose: str) -> list[str]:
        self._remark_on_blanks(speech, speech.blanks, whose)
        return plain_texts(speech)

    def _templates(self, speech: ResponseTemplate | None, whose: str, *, results: bool) -> list[str]:
        if speech is None:
            return []
        values = {need.name: slot_output(name) for name, need in self.needs.items()}
        values = {f"{name}_formatted": output for name, output in values.items()} | values
        amounts = [need.name for need in self.plan.needs if need.slot.type == "money"]
        wordings = [without_units(wording, amounts) for wording in speech.wordings]
        unknown = [name for wording in wordings for name in blanks_in(wording) if name not in values]
        if results:  # Liquid would answer `size`, `first` and `last` itself if the result lacked them.
            values |= {name: result_output(slot_name(name, ("size", "first", "last"))) for name in unknown}
        else:
            self._remark_on_blanks(speech, unknown, whose)
        usable = [wording for wording in wordings if values.keys() >= set(blanks_in(wording))]
        return list(dict.fromkeys(as_template(wording, values) for wording in usable))

    def _remark_on_blanks(self, speech: ResponseTemplate, unknown: list[str], whose: str) -> None:
        if unknown:
            what = (
                f"Wordings of {whose} that need {listed(unknown)} were left out: it has no such value here."
            )
            self.source.remark(speech.place, what, "Reword it, or have a task's action return the value.")


def remark_on_action(source: Source, plan: ImportedIntent, place: SourceLocation, code: str) -> None:
    """Say, of a task that has been added, what its action has to do."""
    task = source.intents[plan.name].task
    assert task
    replies = " ".join([task.reply, *task.variants])
    fields = [part.split("}")[0].strip('.[" ]') for part in replies.split("{{ result")[1:]]
    returning = f", and shows its result's {listed(fields)}" if fields else ""
    what = (
        f"The task {plan.name!r} ran {code}, which did not carry over. It calls {plan.action!r}{returning}."
    )
    source.remark(place, what, _CONNECT)
