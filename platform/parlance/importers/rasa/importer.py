"""A Rasa project as a bot, with a remark on everything that does not carry over."""

import re
from functools import cache
from pathlib import Path

from parlance.bot.definition import Example
from parlance.bot.files.text_files import Note
from parlance.bot.source import ImportSource, SourceLocation
from parlance.errors import ParlanceError
from parlance.importers import vocabulary
from parlance.importers.conversion.intents import ImportedIntent, add_intent, remark_on_action, set_fallback
from parlance.importers.conversion.names import listed
from parlance.importers.conversion.type_inference import TypeInference, known_locale
from parlance.importers.rasa.discovery import declared_language
from parlance.importers.rasa.entities import RasaEntities
from parlance.importers.rasa.files import read_project
from parlance.importers.rasa.forms import Forms
from parlance.importers.rasa.project import OUT_OF_SCOPE, RasaProject
from parlance.importers.rasa.responses import Responses
from parlance.importers.rasa.story_paths import Route, StoryPaths
from parlance.importers.rasa.unconverted import remark_on_leftovers

_UNANSWERABLE = (OUT_OF_SCOPE, "nlu_fallback")
_HANDING_OFF = re.compile(vocabulary.pattern("hand_off"), re.IGNORECASE)
_RESETTING = re.compile(vocabulary.pattern("reset_slots"), re.IGNORECASE)


def read_rasa(path: Path, locale: str | None, note: Note) -> ImportSource:
    declared = known_locale(declared_language(path))
    inference = TypeInference(locale or declared or "en")
    project = read_project(path, inference.language.code, note)
    if not project.examples and not (project.lookups or project.regexes or project.synonyms):
        fix = "Name the project's folder, which has data/ in it."
        if project.has_flows:
            fix = "It is made of Rasa Pro's flows, which are not read. Write each as an intent with a task."
        raise ParlanceError(f"{path} has no NLU examples. {fix}")
    source = project.source
    source.language = declared
    _RasaReader(project, inference).read()
    source.remarks[:] = dict.fromkeys(source.remarks)
    return source


class _RasaReader:
    def __init__(self, project: RasaProject, inference: TypeInference) -> None:
        self.project, self.source, self.inference = project, project.source, inference
        self.answer = cache(lambda intent: inference.answer(intent, project.texts(intent)))
        self.entities, self.responses = RasaEntities(project, inference), Responses(project)
        self.paths = StoryPaths(project, self.answer)
        self.forms = Forms(project, self.entities, self.responses, inference, self.answer)
        self.has_code = any(map(self.paths.is_code, project.actions))
        self.handled: set[str] = set()  # The actions, forms and slots that have had their own remark.

    def read(self) -> None:
        self.entities.add_all()
        labels = self._button_labels()
        for name, place in self.project.intents.items():
            if name.partition("/")[0].lower() in _UNANSWERABLE and not self._is_retrieved(name):
                for at, example in self.entities.examples(name, None):
                    self.source.add_example(example, at)
            elif examples := self.entities.examples(name, name):
                self._add(ImportedIntent(name, place, examples))
            elif name in labels and self.paths.mentions(name) and not self.answer(name):
                self._add(
                    ImportedIntent(
                        name, place, [(place, Example(text=text, intent=name)) for text in labels[name]]
                    )
                )
                what = f"Only buttons led to {name!r}, so their labels are its examples."
                self.source.remark(place, what, "Add a few more.")
        self._add_fallback()
        self.entities.add_stray_synonyms()
        remark_on_leftovers(self.project, self.paths, self.responses, self.handled)

    def _is_retrieved(self, intent: str) -> bool:
        return "/" in intent and f"utter_{intent}" in self.project.responses

    def _button_labels(self) -> dict[str, dict[str, None]]:
        labels: dict[str, dict[str, None]] = {}
        for variation in (each for found in self.project.responses.values() for each in found):
            for label, payload in variation.buttons.items():
                labels.setdefault(payload.partition("{")[0].removeprefix("/"), {})[label] = None
        return labels

    def _add_fallback(self) -> None:
        """There is one answer here for what is out of scope and for what is not understood."""
        routes = [self.paths.route(name).actions for name in _UNANSWERABLE]
        said = [
            actions or [usual]
            for actions, usual in zip(routes, ("utter_out_of_scope", "utter_default"), strict=True)
        ]
        set_fallback(self.source, *(self.responses.say(*actions) for actions in said))

    def _route(self, intent: str) -> Route:
        group, own = intent.partition("/")[0], f"utter_{intent}"
        if group != intent:  # A retrieval intent's rule names only its group.
            route = self.paths.route(intent if self.paths.mentions(intent) else group)
            general = (f"utter_{group}", f"respond_{group}")
            route.actions = [own if action in general else action for action in route.actions or [own]]
            return route
        if own in self.project.responses and not (
            self.has_code or self.paths.mentions(intent) or self.answer(intent)
        ):
            if self.project.stories:
                what = f"No rule or story has {intent!r}, so it was given {own!r} for its name."
                self.source.remark(self.project.intents[intent], what, "Check that this is its answer.")
            return Route(actions=[own])
        return self.paths.route(intent)

    def _add(self, imported: ImportedIntent) -> None:
        route = self._route(imported.name)
        place = route.place or imported.place
        if "/" in imported.name:
            imported.domain, _, topic = imported.name.partition("/")
            imported.title = topic.replace("_", " ") or None
        for form in route.forms:
            self.forms.add_form(imported, form)
            self.handled |= {form, *self.project.forms[form].slots}
        if route.before:
            what = (
                f"{listed(route.before)} came before the form of {imported.name!r}, and did not carry over."
            )
            self.source.remark(place, what, "Put any words in the task's first question.")
        imported.confirm = self.responses.say(*route.confirm) or imported.confirm
        imported.reply = self.responses.say(*route.actions)
        known = self.project.responses
        if missing := [a for a in route.actions if not (known.get(a) or self.paths.is_code(a))]:
            what = f"{imported.name!r} is answered with {listed(missing)}, which the domain lacks."
            self.source.remark(place, what, "Write its reply.")
        code = self._take_code(imported, route, place)
        self.forms.add_optional(imported)
        add_intent(self.source, imported, self.inference)
        if imported.action:
            at = self.project.actions.get(code[0], place)
            remark_on_action(self.source, imported, at, f"the custom code of {listed(code)}")
        if self.source.intents[imported.name].task:
            self.handled.update(imported_slot.name for imported_slot in imported.slots)

    def _take_code(self, imported: ImportedIntent, route: Route, place: SourceLocation) -> list[str]:
        """Give the intent one action for all the custom code on its route, and return that code's names."""
        remark, actions = self.source.remark, self.project.actions
        for form in route.forms:
            if (validator := f"validate_{form}") in actions:
                what = (
                    f"The checks in {validator!r} did not carry over, so any value of a slot's type passes."
                )
                remark(
                    actions[validator], what, "Give them a min, max or choices, or the task a check action."
                )
                self.handled.add(validator)
            if not self.project.forms[form].slots:  # The whole form was code, and so was what it did.
                route.actions.insert(0, f"{form}_submit")
        code = list(dict.fromkeys(filter(self.paths.is_code, route.actions)))
        if resetting := [action for action in code if _RESETTING.search(action)]:
            remark(place, f"{listed(resetting)} was left out, since a task's values end with it.")
        self.handled.update(code)
        code = [action for action in code if action not in resetting]
        if code and not route.forms and all(map(_HANDING_OFF.search, code)):
            imported.hand_off = True
            what = f"In place of the code of {listed(code)}, {imported.name!r} hands off to the agent desk."
            remark(actions.get(code[0], place), what, "Check that this is what it did.")
        elif code:
            # The prefix keeps it from being taken for an action of the sample bank.
            imported.action = "action_" + (code[0] if len(code) == 1 else imported.name).removeprefix(
                "action_"
            )
        return code
