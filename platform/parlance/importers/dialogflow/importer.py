"""A Dialogflow ES agent as a bot, with a remark on everything that does not carry over."""

import re
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from parlance.bot.files.text_files import Note
from parlance.bot.locales import require_time_zone
from parlance.bot.source import ImportSource
from parlance.errors import ParlanceError
from parlance.importers.conversion.intents import (
    ImportedIntent,
    ImportedSlot,
    add_intent,
    placeholder_action,
    remark_on_action,
    set_fallback,
)
from parlance.importers.conversion.names import listed
from parlance.importers.conversion.responses import ResponseTemplate, plain_texts, texts_with_gaps
from parlance.importers.conversion.type_inference import TypeInference, YesOrNo, asks_consent, known_locale
from parlance.importers.dialogflow.agent import Agent, IntentFile, is_cx_agent
from parlance.importers.dialogflow.entities import DialogflowEntities
from parlance.importers.dialogflow.messages import Messages
from parlance.importers.dialogflow.parameters import Parameters

# Dialogflow's ready-made follow-ups, whose phrases mean nothing out of their context.
_PREBUILT_FOLLOW_UP = re.compile(r".* - (?:more|later|cancel|next|previous|repeat|select\.number)")


def read_dialogflow(path: Path, locale: str | None, note: Note) -> ImportSource:
    if is_cx_agent(path):
        raise ParlanceError(f"{path} is a Dialogflow CX agent, and only ES agents can be imported.")
    agent = Agent(path, locale, note)
    source = ImportSource(language=known_locale(agent.language))
    _DialogflowReader(source, agent, TypeInference(locale or source.language or "en")).read()
    if not source.examples:
        raise ParlanceError(f"{path} has no training phrases in {agent.language!r}. Export the whole agent.")
    _add_settings(source, agent, is_new=locale is None)
    source.remarks[:] = dict.fromkeys(source.remarks)
    return source


def _add_settings(source: ImportSource, agent: Agent, *, is_new: bool) -> None:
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


class _DialogflowReader:
    def __init__(self, source: ImportSource, agent: Agent, inference: TypeInference) -> None:
        self.source, self.inference, self.messages = source, inference, Messages(source, agent.tags)
        self.parameters = Parameters(source, DialogflowEntities(source, agent, inference), self.messages)
        self.all = agent.intents()
        self.imported_intents: dict[str, tuple[IntentFile, ImportedIntent]] = {}
        self.providers: dict[tuple[str, str], set[str]] = defaultdict(set)  # Intents' names.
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
                fallbacks.append(self.messages.response_of(written, ()))
                for place, example in self.parameters.examples(written, None, []):
                    self.source.add_example(example, place)
                if intent.webhook_used:
                    self.source.remark(written.place, "The fallback's webhook did not carry over.")
            elif not (intent.contexts and self._joins(written)):
                self._import_intent(written)
        set_fallback(self.source, *fallbacks)
        for name, (_, imported) in self.imported_intents.items():
            add_intent(self.source, imported, self.inference)
            if fulfilling := self.code.get(name):
                action = fulfilling.intent.response.action
                code = "a webhook" if fulfilling.intent.webhook_used else f"your app's {action or name!r}"
                remark_on_action(self.source, imported, fulfilling.place, code)

    def _import_intent(self, written: IntentFile) -> None:
        intent, remark = written.intent, self.source.remark
        imported_slots = self.parameters.slots(written)
        reply = self.messages.response_of(written, [imported_slot.name for imported_slot in imported_slots])
        self._take_events(written, reply)
        if not (examples := self.parameters.examples(written, intent.name, imported_slots)):
            self._leave_out(
                written, "has no training phrases", "Create it, if customers should be able to ask."
            )
            return
        if intent.name in self.imported_intents:
            raise written.place.error(f"the intent {intent.name!r} is in two files", "Remove one of them.")
        words = re.sub(r"[._]+", " ", intent.name).strip()
        imported = ImportedIntent(intent.name, written.place, examples, slots=imported_slots, reply=reply)
        if "." in intent.name.strip("."):
            imported.domain, imported.title = intent.name.strip(".").partition(".")[0], words
        self.imported_intents[intent.name] = written, imported
        for context in intent.provided_contexts:
            self.providers[context].add(intent.name)
        if intent.response.action and not intent.contexts:
            self.by_action[intent.response.action].append(imported)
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
        elif intent.webhook_used or (_names_an_action(written) and self._promises(imported)):
            self._give_action(imported, written)

    def _promises(self, imported: ImportedIntent) -> bool:
        """Guess that an app ran the action, if the intent needs values or its reply claims a result."""
        return any(
            not imported_slot.slot.optional for imported_slot in imported.slots
        ) or self.inference.claims(imported.reply)

    def _give_action(self, imported: ImportedIntent, fulfilling: IntentFile) -> None:
        imported.action, self.code[imported.name] = placeholder_action(imported.name), fulfilling
        imported.action_text_wins = fulfilling.intent.webhook_used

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
        elif answer or intent.fallback_intent or _PREBUILT_FOLLOW_UP.fullmatch(intent.name):
            why = f"means something only in the context {listed(intent.contexts)}"
            self._leave_out(written, why, "Offer a button for it, or make the sequence a task.")
        elif same := self._same_action(written):
            self._merge(written, same)
        else:
            return False
        return True

    def _answer(self, written: IntentFile) -> YesOrNo | None:
        texts = ["".join(chunk.text for chunk in phrase.data) for _, phrase in written.phrases]
        return self.inference.answer(written.intent.name, texts)

    def _parent(self, written: IntentFile) -> tuple[IntentFile, ImportedIntent] | None:
        parents = set.intersection(*(self.providers[context] for context in written.intent.required_contexts))
        return self.imported_intents[min(parents)] if len(parents) == 1 else None

    def _becomes_read_back(self, imported: ImportedIntent, parent: IntentFile, yes: IntentFile) -> bool:
        own = [
            imported_slot for imported_slot in self._unreported_slots(yes) if not imported_slot.slot.optional
        ]
        collects = any(not imported_slot.slot.optional for imported_slot in (*imported.slots, *own))
        acts = yes.intent.webhook_used or _names_an_action(yes) or collects or imported.action
        asks = all(map(asks_consent, texts_with_gaps(imported.reply))) and (imported.reply or acts)
        if imported.confirm or not asks or (parent.intent.webhook_used and not yes.intent.webhook_used):
            return False
        imported.slots += [
            imported_slot
            for imported_slot in own
            if all(imported_slot.name != other.name for other in imported.slots)
        ]
        imported.confirm = imported.reply and replace(imported.reply, buttons={})
        imported.reply = self.messages.response_of(
            yes, [imported_slot.name for imported_slot in imported.slots]
        )
        if acts or self.inference.claims(imported.reply):
            self._give_action(imported, yes)
        what = f"{yes.intent.name!r} became the yes to {imported.name!r}, without its phrases."
        self.source.remark(yes.place, what, "Nothing to do: a read-back knows a clear yes.")
        return True

    def _same_action(self, written: IntentFile) -> ImportedIntent | None:
        alike = self.by_action[written.intent.response.action]
        return alike[0] if len(alike) == 1 else None

    def _unreported_slots(self, written: IntentFile) -> list[ImportedSlot]:
        """The parameters of an intent that joins another, most of which become no slots."""
        return replace(self.parameters, source=ImportSource()).slots(written)

    def _merge(self, written: IntentFile, imported: ImportedIntent) -> None:
        imported_slots = []
        for imported_slot in self._unreported_slots(written):
            kinds = ("date", "period") if imported_slot.slot.type == "date" else (imported_slot.slot.type,)
            alike = [own for own in imported.slots if own.name == imported_slot.name] or [
                own for own in imported.slots if own.slot.type in kinds
            ]
            imported_slots += [replace(imported_slot, labels=alike[0].labels)] if len(alike) == 1 else []
        imported.examples += self.parameters.examples(written, imported.name, imported_slots)
        what = f"The phrases of {written.intent.name!r} joined {imported.name!r}, "
        what += "but not its context or response."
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
