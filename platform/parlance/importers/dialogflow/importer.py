"""A Dialogflow ES agent as a bot, with a remark on everything that does not carry over."""

import re
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from parlance.bot.files.text_files import Note
from parlance.bot.locales import require_time_zone
from parlance.bot.source import Source
from parlance.errors import ParlanceError
from parlance.importers.conversion.intents import (
    ImportedIntent,
    ImportedSlot,
    add_plan,
    remark_on_action,
    set_fallback,
    stand_in,
)
from parlance.importers.conversion.names import listed
from parlance.importers.conversion.responses import ResponseTemplate, plain_texts, texts_with_gaps
from parlance.importers.conversion.type_inference import Answer, TypeInference, asks_consent, known_locale
from parlance.importers.dialogflow.agent import Agent, IntentFile, is_cx_agent
from parlance.importers.dialogflow.entities import DialogflowEntities
from parlance.importers.dialogflow.messages import Messages
from parlance.importers.dialogflow.parameters import Parameters

# Dialogflow's ready-made follow-ups, whose phrases mean nothing out of their context.
_STOCK = re.compile(r".* - (?:more|later|cancel|next|previous|repeat|select\.number)")


def read_dialogflow(path: Path, locale: str | None, note: Note) -> Source:
    if is_cx_agent(path):
        raise ParlanceError(f"{path} is a Dialogflow CX agent, and only ES agents can be imported.")
    agent = Agent(path, locale, note)
    source = Source(language=known_locale(agent.language))
    _Reader(source, agent, TypeInference(locale or source.language or "en")).read()
    if not source.examples:
        raise ParlanceError(f"{path} has no training phrases in {agent.language!r}. Export the whole agent.")
    _add_settings(source, agent, is_new=locale is None)
    source.remarks[:] = dict.fromkeys(source.remarks)
    return source


def _add_settings(source: Source, agent: Agent, *, is_new: bool) -> None:
    settings, place = agent.settings, agent.place
    if others := [language for language in agent.languages if language not in agent.tags]:
        what = f"The agent's texts in {listed(others)} were left out, and those in {agent.language!r} read."
        source.remark(place, what, "Import each language into a bot of its own, and give that language.")
    with suppress(ParlanceError):
        require_time_zone(settings.default_timezone)
        if is_new:
            source.settings = source.settings.model_copy(update={"time_zone": settings.default_timezone})
    if settings.default_timezone and "time_zone" not in source.settings.model_fields_set:
        what = f"The agent's time zone is {settings.default_timezone!r}, and the bot's was left as it is."
        source.remark(place, what, "Check the bot's time zone.")
    if settings.enabled_knowledge_base_names:
        source.remark(place, "An export does not hold the knowledge bases.", "Import their FAQ files.")
    if any("smalltalk" in name for name in settings.active_assistant_agents):
        source.remark(
            place, "Dialogflow's own small talk did not carry over.", "Add intents for what you need."
        )


class _Reader:
    def __init__(self, source: Source, agent: Agent, evidence: TypeInference) -> None:
        self.source, self.evidence, self.messages = source, evidence, Messages(source, agent.tags)
        self.parameters = Parameters(source, DialogflowEntities(source, agent, evidence), self.messages)
        self.all = agent.intents()
        self.plans: dict[str, tuple[IntentFile, ImportedIntent]] = {}
        self.offering: dict[tuple[str, str], set[str]] = defaultdict(set)  # The names of plans.
        self.by_action: dict[str, list[ImportedIntent]] = defaultdict(
            list
        )  # Of intents that need no context.
        self.code: dict[
            str, IntentFile
        ] = {}  # For each task, the intent whose webhook or action it stands for.

    def read(self) -> None:
        fallbacks = []
        # Those with contexts may join the intent that they follow, and a no waits to see what its yes does.
        for written in sorted(self.all, key=lambda w: (bool(w.intent.contexts), self._answer(w) == "no")):
            intent = written.intent
            if intent.priority < 0:
                self._leave_out(
                    written, "was switched off", "Switch it on and export again, if it is needed."
                )
            elif intent.fallback_intent and not intent.contexts:
                fallbacks.append(self.messages.speech(written, ()))
                for place, example in self.parameters.examples(written, None, []):
                    self.source.add_example(example, place)
                if intent.webhook_used:
                    self.source.remark(written.place, "The fallback's webhook did not carry over.")
            elif not (intent.contexts and self._joins(written)):
                self._plan(written)
        set_fallback(self.source, *fallbacks)
        for name, (_, plan) in self.plans.items():
            add_plan(self.source, plan, self.evidence)
            if doer := self.code.get(name):
                action = doer.intent.response.action
                code = "a webhook" if doer.intent.webhook_used else f"your app's {action or name!r}"
                remark_on_action(self.source, plan, doer.place, code)

    def _plan(self, written: IntentFile) -> None:
        intent, remark = written.intent, self.source.remark
        needs = self.parameters.needs(written)
        reply = self.messages.speech(written, [need.name for need in needs])
        self._take_events(written, reply)
        if not (examples := self.parameters.examples(written, intent.name, needs)):
            self._leave_out(
                written, "has no training phrases", "Create it, if customers should be able to ask."
            )
            return
        if intent.name in self.plans:
            raise written.place.error(f"the intent {intent.name!r} is in two files", "Remove one of them.")
        words = re.sub(r"[._]+", " ", intent.name).strip()
        plan = ImportedIntent(intent.name, written.place, examples, needs=needs, reply=reply)
        if "." in intent.name.strip("."):
            plan.domain, plan.title = intent.name.strip(".").partition(".")[0], words
        self.plans[intent.name] = written, plan
        for offer in intent.offers:
            self.offering[offer].add(intent.name)
        if intent.response.action and not intent.contexts:
            self.by_action[intent.response.action].append(plan)
        if intent.contexts:
            what = f"{intent.name!r} needed the context {listed(intent.contexts)}, and now needs none."
            remark(
                written.place, what, "Check that its answer makes sense by itself, or make it a task's slot."
            )
        if intent.webhook_for_slot_filling:
            what = f"The webhook that checked the parameters of {intent.name!r} did not carry over."
            remark(written.place, what, "Give its slots a min, max or choices, or the task a check action.")
        if intent.webhook_used and plain_texts(reply) and _welcomes(written):
            remark(written.place, f"The webhook of {intent.name!r} did not carry over; its own text greets.")
        elif intent.webhook_used or (_names_an_action(written) and self._promises(plan)):
            self._give_action(plan, written)

    def _promises(self, plan: ImportedIntent) -> bool:
        """An action's name alone says little. With values to collect or a deed to report, an app ran it."""
        return any(not need.slot.optional for need in plan.needs) or self.evidence.claims(plan.reply)

    def _give_action(self, plan: ImportedIntent, doer: IntentFile) -> None:
        plan.action, self.code[plan.name] = stand_in(plan.name), doer
        plan.reply_gives_way = doer.intent.webhook_used

    def _take_events(self, written: IntentFile, reply: ResponseTemplate | None) -> None:
        events = [event.name for event in written.intent.events if event.name]
        if _welcomes(written) and (texts := plain_texts(reply)):
            self.source.settings = self.source.settings.model_copy(update={"greeting": texts[0]})
        if others := [event for event in events if event.upper() != "WELCOME"]:
            what = f"The events {listed(others)} of {written.intent.name!r} did not carry over."
            self.source.remark(
                written.place, what, "Send the message '/' and the intent's name in their place."
            )

    def _joins(self, written: IntentFile) -> bool:
        """Make an intent with contexts a part of the one that it follows, or leave it out, if it is such."""
        intent = written.intent
        answer, parent = self._answer(written), self._parent(written)
        if parent and answer == "yes" and self._becomes_read_back(parent[1], parent[0], written):
            return True
        if parent and answer == "no" and parent[1].confirm:
            what = f"{intent.name!r} and its responses were left out: a no ends the task by itself."
            self.source.remark(written.place, what)
        elif answer or intent.fallback_intent or _STOCK.fullmatch(intent.name):
            why = f"means something only in the context {listed(intent.contexts)}"
            self._leave_out(written, why, "Offer a button for it, or make the sequence a task.")
        elif same := self._same_action(written):
            self._merge(written, same)
        else:
            return False
        return True

    def _answer(self, written: IntentFile) -> Answer | None:
        texts = ["".join(chunk.text for chunk in phrase.data) for _, phrase in written.phrases]
        return self.evidence.answer(written.intent.name, texts)

    def _parent(self, written: IntentFile) -> tuple[IntentFile, ImportedIntent] | None:
        parents = set.intersection(*(self.offering[need] for need in written.intent.needs))
        return self.plans[min(parents)] if len(parents) == 1 else None

    def _becomes_read_back(self, plan: ImportedIntent, parent: IntentFile, yes: IntentFile) -> bool:
        own = [need for need in self._unreported_needs(yes) if not need.slot.optional]
        collects = any(not need.slot.optional for need in (*plan.needs, *own))
        acts = yes.intent.webhook_used or _names_an_action(yes) or collects or plan.action
        asks = all(map(asks_consent, texts_with_gaps(plan.reply))) and (plan.reply or acts)
        if plan.confirm or not asks or (parent.intent.webhook_used and not yes.intent.webhook_used):
            return False
        plan.needs += [need for need in own if all(need.name != other.name for other in plan.needs)]
        plan.confirm = plan.reply and replace(plan.reply, buttons={})
        plan.reply = self.messages.speech(yes, [need.name for need in plan.needs])
        if acts or self.evidence.claims(plan.reply):
            self._give_action(plan, yes)
        what = f"{yes.intent.name!r} became the yes to {plan.name!r}, without its phrases."
        self.source.remark(yes.place, what, "Nothing to do: a read-back knows a clear yes.")
        return True

    def _same_action(self, written: IntentFile) -> ImportedIntent | None:
        alike = self.by_action[written.intent.response.action]
        return alike[0] if len(alike) == 1 else None

    def _unreported_needs(self, written: IntentFile) -> list[ImportedSlot]:
        """The parameters of an intent that joins another, most of which become no slots."""
        return replace(self.parameters, source=Source()).needs(written)

    def _merge(self, written: IntentFile, plan: ImportedIntent) -> None:
        needs = []
        for need in self._unreported_needs(written):
            kinds = ("date", "period") if need.slot.type == "date" else (need.slot.type,)
            alike = [own for own in plan.needs if own.name == need.name] or [
                own for own in plan.needs if own.slot.type in kinds
            ]
            needs += [replace(need, labels=alike[0].labels)] if len(alike) == 1 else []
        plan.examples += self.parameters.examples(written, plan.name, needs)
        what = (
            f"The phrases of {written.intent.name!r} joined {plan.name!r}, but not its context or response."
        )
        self.source.remark(
            written.place, what, "A read-only task takes follow-ups such as 'and in savings?' by itself."
        )

    def _leave_out(self, written: IntentFile, why: str, fix: str) -> None:
        self.source.remark(
            written.place, f"{written.intent.name!r} {why}, and was left out with its responses.", fix
        )


def _welcomes(written: IntentFile) -> bool:
    return any(event.name.upper() == "WELCOME" for event in written.intent.events)


def _names_an_action(written: IntentFile) -> bool:
    """Dialogflow makes up a follow-up's action from its parent's name, and has its own for the welcome."""
    action = written.intent.response.action
    return (
        bool(action)
        and not action.startswith(("input.", "smalltalk."))
        and not re.search(r"\.[\w-]+-\w+$", action)
    )
