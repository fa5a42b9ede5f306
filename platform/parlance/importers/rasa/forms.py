"""The slots of a Rasa form as those of a task."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from parlance.bot.definition import Slot
from parlance.importers import vocabulary
from parlance.importers.conversion.entities import OPEN_FIX, add_list, refined_type
from parlance.importers.conversion.intents import ImportedIntent, ImportedSlot
from parlance.importers.conversion.names import entity_name, listed, slot_name, with_role
from parlance.importers.conversion.responses import ResponseTemplate
from parlance.importers.conversion.type_inference import TypeInference, YesOrNo
from parlance.importers.rasa.entities import RasaEntities
from parlance.importers.rasa.project import DUCKLING, RasaProject, RasaSlot, SlotMapping
from parlance.importers.rasa.responses import Responses
from parlance.importers.rasa.story_paths import CONFIRMING
from parlance.text.utterance import VALUE_TYPES

YES_NO = "yes_no"

_BUILT_IN = DUCKLING | {"MONEY": ("money",), "CARDINAL": ("number",), "DATE": ("date", "period")}
_CONTINUING = re.compile(vocabulary.pattern("continue"), re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Forms:
    project: RasaProject
    entities: RasaEntities
    responses: Responses
    inference: TypeInference
    answer: Callable[[str], YesOrNo | None]

    def add_form(self, imported: ImportedIntent, name: str) -> None:
        form, remark = self.project.forms[name], self.project.source.remark
        if not form.slots:
            remark(form.place, f"The slots of {name!r} are in code.", "Add them to its task.")
        for slot, own in form.slots.items():
            declared = self.project.slots.get(slot, RasaSlot(form.place))
            mappings = own or self._mappings(slot, name)
            asks = (f"utter_ask_{name}_{slot}", f"utter_ask_{name}__{slot}", f"utter_ask_{slot}")
            question = next(filter(None, map(self.responses.say, asks)), None)
            yes_or_no = self._is_yes_or_no(declared, mappings)
            if yes_or_no and _CONTINUING.search(slot):
                what = f"The slot {slot!r} of {name!r} and its question were left out."
                remark(declared.place, what, "Nothing to do: a task that gets nowhere offers to cancel.")
            elif (
                CONFIRMING.search(slot)
                and (yes_or_no or slot == list(form.slots)[-1])
                and not self._taken(mappings)
            ):
                imported.confirm = question
                what = f"The slot {slot!r} of {name!r} became the read-back, so the action does not get it."
                remark(declared.place, what, "The action runs only after a clear yes; check the wording.")
            elif all(imported_slot.name != slot for imported_slot in imported.slots):
                if yes_or_no and question:
                    question = replace(question, buttons={})
                imported.slots.append(self._imported_slot(imported, name, slot, declared, mappings, question))

    def add_optional(self, imported: ImportedIntent) -> None:
        """Outside a form's own slots, Rasa still gave its code and responses whatever the message held."""
        marked = dict.fromkeys(
            (piece.entity, piece.role)
            for _, pieces in self.project.examples.get(imported.name, [])
            for piece in pieces
            if piece.entity
        )
        for entity, role in marked:
            label = self.entities.label(entity, role)
            if all(label not in imported_slot.labels for imported_slot in imported.slots):
                fills = (
                    n for n in self.project.slots if (entity, role) in self._taken(self._mappings(n, None))
                )
                self._add_optional(imported, next(fills, with_role(entity, role)), entity, role)
        for name in imported.reply.placeholders if imported.reply and not imported.action else ():
            taken = self._taken(self._mappings(name, None)) if name in self.project.slots else []
            if taken and all(imported_slot.name != name for imported_slot in imported.slots):
                self._add_optional(imported, name, *taken[0], carry=True)
                what = (
                    f"The reply of {imported.name!r} shows {name!r}, which is blank until it has been given."
                )
                self.project.source.remark(imported.place, what, "Make the slot required, with a question.")

    def _add_optional(
        self, imported: ImportedIntent, name: str, entity: str, role: str | None, carry: bool = False
    ) -> None:
        label = self.entities.label(entity, role)
        if same := next(
            (imported_slot for imported_slot in imported.slots if imported_slot.name == name), None
        ):
            same.labels += (label,)
            return
        if entity in DUCKLING and not self.entities.value_type(entity):
            return  # "Balance", labelled as an amount, meant something only to code.
        defined = self.project.source.entities.get(entity_name(entity))
        is_closed = defined and (defined.pattern or not self.entities.is_open(entity))
        type = entity_name(entity) if is_closed else self.entities.value_type(entity) or "text"
        slot = Slot(type=type, optional=True, carry=carry, known_as=_known_as(name, with_role(entity, role)))
        imported.slots.append(ImportedSlot(name, imported.place, slot, labels=(label,)))

    def _mappings(self, slot: str, form: str | None) -> tuple[SlotMapping, ...]:
        declared = self.project.slots.get(slot)
        if declared is None or declared.mappings is None:
            is_entity = slot in self.project.entities or slot in self.entities.marked
            return (SlotMapping("from_entity", slot),) if is_entity else ()
        return tuple(mapping for mapping in declared.mappings if not mapping.forms or form in mapping.forms)

    def _taken(self, mappings: tuple[SlotMapping, ...]) -> list[tuple[str, str | None]]:
        """The entities and roles that fill a slot, those with a role first."""
        pairs = dict.fromkeys((m.entity, m.role) for m in mappings if m.type == "from_entity" and m.entity)
        return sorted(pairs, key=lambda pair: pair[1] is None)

    def _is_yes_or_no(self, declared: RasaSlot, mappings: tuple[SlotMapping, ...]) -> bool:
        answers = {self.answer(intent) for m in mappings if m.type == "from_intent" for intent in m.intents}
        # A yes may also stand for a value that code offers, as in "Use your last address?".
        takes_value = any(self.entities.value_type(entity) for entity, _ in self._taken(mappings))
        return declared.type == "bool" or (answers >= {"yes", "no"} and not takes_value)

    def _imported_slot(
        self,
        imported: ImportedIntent,
        form: str,
        name: str,
        declared: RasaSlot,
        mappings: tuple[SlotMapping, ...],
        question: ResponseTemplate | None,
    ) -> ImportedSlot:
        taken = self._taken(mappings)
        by_intent = {i: m.value for m in mappings if m.type == "from_intent" and m.value for i in m.intents}
        triggers = [m for m in mappings if m.type == "from_trigger_intent" and m.value]
        initial = declared.initial if (declared.initial or "").strip("0.") else None
        default = next((m.value for m in triggers if imported.name in m.intents or not m.intents), initial)
        if self._is_yes_or_no(declared, mappings):
            type, default = self._add_yes_no(declared), None
        else:
            if question:  # A button that sent an intent only to give the slot a value now sends the value.
                meanings = {k: by_intent.get(v.removeprefix("/"), v) for k, v in question.buttons.items()}
                question = replace(question, buttons=meanings)
            fixed = [*declared.values, *(m.value or "" for m in triggers)]
            fixed += [value for intent, value in by_intent.items() if not self.answer(intent)]
            type = self._type(imported, name, declared, mappings, fixed, question)
            phrases = [
                phrase
                for entity, _ in taken
                if entity != "number"
                for phrase in self.entities.phrases(entity)
            ]
            type = refined_type(self.project.source, self.inference, declared.place, name, type, phrases)
        skippable = type != YES_NO and set(map(self.answer, by_intent)) - {None} == {"no"}
        slot = Slot(
            type=type,
            default=default,
            optional=skippable and question is not None,
            known_as=_known_as(name, with_role(*taken[0])) if taken else _known_as(name, name),
        )
        self._remark(form, name, declared, mappings, type)
        labels = tuple(self.entities.label(entity, role) for entity, role in taken)
        return ImportedSlot(name, declared.place, slot, question, labels)

    def _add_yes_no(self, declared: RasaSlot) -> str:
        spoken, fold = self.inference.spoken, self.inference.language.fold
        values = [(fold(spoken.yes), ()), (fold(spoken.no), ())]
        add_list(self.project.source, YES_NO, declared.place, values, fold, fuzzy=False)
        return YES_NO

    def _type(
        self,
        imported: ImportedIntent,
        name: str,
        declared: RasaSlot,
        mappings: tuple[SlotMapping, ...],
        fixed: list[str],
        question: ResponseTemplate | None,
    ) -> str:
        source, names = self.project.source, [entity for entity, _ in self._taken(mappings)] or [name]
        if built_in := next((kinds for entity, kinds in _BUILT_IN.items() if entity in names), None):
            if len(built_in) > 1:
                return self.inference.moment_type(self.project.texts(imported.name))
            return "money" if built_in == ("number",) and self.entities.is_money(name) else built_in[0]
        entity, own = names[0], entity_name(names[0])
        if own in source.entities and source.entities[own].pattern:
            return own
        # Beside an entity with synonyms, `from_text` is only a fallback for what the tagger misses.
        takes_text = any(m.type == "from_text" for m in mappings) and not self.entities.has_synonyms(entity)
        is_open = not declared.values and (takes_text or self.entities.is_open(entity))
        if own in source.entities and not fixed:
            return "text" if is_open else own
        if shown := self.entities.value_type(entity):
            return shown
        if fixed and not is_open:
            given = [*fixed, *_button_values(question, entity), *self.entities.phrases(entity)]
            known = source.entities[own].values.items() if own in source.entities else ()
            entries = [*self.entities.entries(given), *known]
            add_list(source, own, declared.place, entries, self.inference.language.fold, fuzzy=False)
            return own
        if self.entities.is_money(name):
            return "money"
        return "number" if declared.type == "float" else "text"

    def _remark(
        self, form: str, name: str, declared: RasaSlot, mappings: tuple[SlotMapping, ...], type: str
    ) -> None:
        entity = self.project.source.entities.get(type)
        if type == "money":
            takes, fix = "an amount of money, with no limits", "Set its min and max, and the bot's currency."
        elif type in VALUE_TYPES:
            takes, fix = f"a value of the type {type!r}", "Check that this is the right type."
        elif entity and entity.values:
            takes, fix = f"only {listed(entity.values)}", "Correct its list if that is not complete."
        elif entity:
            takes, fix = f"what the pattern {type!r} matches", ""
        elif any(entity_name(each) in self.project.source.entities for each, _ in self._taken(mappings)):
            takes, fix = "any text, as well as the values and synonyms of its list", OPEN_FIX
        else:
            takes, fix = "any text", "If only some values are right, give it a list or a choices action."
        what = f"The slot {name!r} of {form!r} " + (
            f"is {slot_name(name)!r} here, and " * (slot_name(name) != name)
        )
        coded = any(mapping.type in ("custom", "controlled") for mapping in mappings)
        extras = " The code that filled it did not carry over." * coded
        extras += " It holds one value, not a list." * (declared.type == "list")
        self.project.source.remark(declared.place, f"{what}takes {takes}.{extras}", fix)


def _known_as(name: str, entity: str) -> str | None:
    return None if slot_name(name) == entity else entity


def _button_values(question: ResponseTemplate | None, entity: str) -> list[str]:
    key = re.escape(json.dumps(entity, ensure_ascii=False))
    meanings = question.buttons.values() if question else ()
    return [value for meaning in meanings for value in re.findall(rf'{key}\s*:\s*"([^"]+)"', meaning)]
