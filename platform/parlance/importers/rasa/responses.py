"""Rasa's responses as templates, and a record of which were used."""

import re

from parlance.importers.conversion.names import listed
from parlance.importers.conversion.responses import Placeholder, ResponseTemplate, TemplateParts, in_sequence
from parlance.importers.rasa.project import RasaProject, Variation

_BRACES = re.compile(r"(\{\{|\}\}|\{[\w.-]+\})")
_CHANNELS = (None, "rest", "socketio")  # In order of preference.


class Responses:
    def __init__(self, project: RasaProject) -> None:
        self._project = project
        self._templates: dict[str, ResponseTemplate | None] = {}
        # Custom code can set any slot, so an initial value is a constant only if there is no code.
        has_code = any(name not in project.responses for name in project.actions)
        self._constants = {
            name: slot.initial
            for name, slot in project.slots.items()
            if slot.initial is not None
            and name not in project.entities
            and not any(name in form.slots for form in project.forms.values())
            and all(mapping.type in ("custom", "controlled") for mapping in slot.mappings or ())
            and not (has_code and slot.initial)
        }

    def say(self, *names: str) -> ResponseTemplate | None:
        for name in names:
            if name not in self._templates and self._project.responses.get(name):
                self._templates[name] = self._template(name, self._project.responses[name])
        return in_sequence(filter(None, map(self._templates.get, names)))

    def unused(self) -> list[str]:
        return [
            name for name, found in self._project.responses.items() if found and name not in self._templates
        ]

    def _template(self, name: str, variations: list[Variation]) -> ResponseTemplate | None:
        remark = self._project.source.remark
        if conditional := [variation for variation in variations if variation.conditional]:
            what = f"Variations of {name!r} that depend on a slot were left out."
            remark(conditional[0].place, what, "In a task's reply, write them with {% if %}.")
        usual = [variation for variation in variations if not variation.conditional]
        channels = dict.fromkeys(variation.channel for variation in usual)
        channel = next((each for each in (*_CHANNELS, *channels) if each in channels), None)
        if others := [variation for variation in usual if variation.channel != channel]:
            names = listed(variation.channel or "" for variation in others)
            remark(others[0].place, f"Variations of {name!r} for the channel {names} were left out.")
        kept = [variation for variation in usual if variation.channel == channel]
        for variation in kept:
            if "image" in variation.extras:
                remark(
                    variation.place, f"The image of {name!r} is given as its address, since replies are text."
                )
            if extras := [key for key in variation.extras if key != "image"]:
                what = f"{listed(extras)} in {name!r} did not carry over, since replies are text and buttons."
                remark(variation.place, what, "Say it in the reply's text.")
        if not kept:
            return None
        wordings = tuple(self._wording(variation.text) for variation in kept if variation.text)
        buttons = {label: _meaning(payload) for each in kept for label, payload in each.buttons.items()}
        return ResponseTemplate(kept[0].place, wordings, buttons)

    def _wording(self, text: str) -> TemplateParts:
        parts: list[str | Placeholder] = []
        for n, part in enumerate(_BRACES.split(text)):
            if n % 2 == 0 or part in ("{{", "}}"):
                parts.append(part[0] if n % 2 else part)
            else:
                parts.append(self._constants.get(part[1:-1], Placeholder(part[1:-1])))
        return tuple(part for part in parts if part)


def _meaning(payload: str) -> str:
    """A payload's braces may be doubled, as in any response, and Rasa ignores what follows them."""
    if not payload.startswith("/") or "}" not in payload:
        return payload
    payload = payload[: payload.rindex("}") + 1]
    return payload.replace("{{", "{").replace("}}", "}") if "{{" in payload else payload
