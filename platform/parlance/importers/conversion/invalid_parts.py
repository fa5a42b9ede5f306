"""Takes out of another product's bot what would do nothing here, and says so in the report.

The same mistake in a bot's own files stops the import. An export is not written by hand, so it goes ahead.
"""

from collections.abc import Callable, Iterable
from typing import Any

from parlance.bot.definition import BotDefinition, BotSettings, Intent, Slot
from parlance.bot.definition_errors import DefinitionError
from parlance.bot.model import DefinitionModel
from parlance.bot.payloads import Payload, parse_payload
from parlance.bot.responses import Response
from parlance.bot.source import ImportSource, Remark
from parlance.phrasing import gettext

Check = Callable[[BotDefinition], Iterable[DefinitionError]]

_Holder = Intent | Slot | Response
_Keys = tuple[str, ...]

_FIX = gettext("Correct it here, if the bot needs it.")


def drop_invalid(source: ImportSource, draft: BotDefinition, mistakes: Check) -> list[Remark]:
    """Change the source, so that it adds no mistake to the draft. The draft's own intents are left alone."""
    remarks: list[Remark] = []
    while True:  # One removal may uncover another mistake.
        new = {name for name, intent in source.intents.items() if intent != draft.intents.get(name)}
        bot = BotDefinition(
            settings=draft.settings.model_copy(
                update={key: getattr(source.settings, key) for key in source.settings.keys_set}
            ),
            intents=draft.intents | source.intents,
            entities=draft.entities | source.entities,
        )
        first: dict[
            _Keys, DefinitionError
        ] = {}  # One for each intent, since taking a wording out renumbers the rest.
        for mistake in mistakes(bot):
            if mistake.keys[0] == "settings" or mistake.keys[1] in new:
                first.setdefault(mistake.keys[:2], mistake)
        if not (fixed := [mistake for mistake in first.values() if _take_out(source, mistake.keys)]):
            return remarks
        for mistake in fixed:
            owner = repr(mistake.keys[1]) if mistake.keys[0] == "intents" else gettext("the settings")
            what = gettext("In {owner}, {problem}. That was left out.", owner=owner, problem=mistake.problem)
            remarks.append(Remark(str(source.place_of(mistake.keys) or ""), what, _FIX))


def _take_out(source: ImportSource, at: _Keys) -> bool:
    """Return whether anything changed."""
    if at[0] == "settings":
        old, given = source.settings, source.settings.model_dump(exclude_unset=True)
        if at[1] == "fallback_variants" and at[1] in given:
            given[at[1]] = _without(old.fallback_variants, at[2])
        else:
            given.pop(at[1], None)
        source.settings = BotSettings(**given)
        return source.settings != old
    intent = source.intents[at[1]]
    source.intents[at[1]] = _without_part(intent, at[2:])
    return source.intents[at[1]] != intent


def _without_part(part: Any, at: _Keys) -> Any:
    """Follow the keys down to the intent, slot or response whose field is at fault."""
    match part, at:
        case Intent() | Slot() | Response(), (key, *_) if key not in ("task", "cases"):
            return _without_field(part, at)
        case tuple(), (number, *_) if number.isdigit():
            return tuple(_without_part(p, at[1:]) if n == int(number) else p for n, p in enumerate(part))
        case dict(), (key, *_) if key in part:
            return part | {key: _without_part(part[key], at[1:])}
        case DefinitionModel(), (key, *_):
            for name, field in type(part).model_fields.items():
                if key == (field.alias or name):
                    return part.model_copy(update={name: _without_part(getattr(part, name), at[1:])})
    return part


def _without_field(holder: _Holder, at: _Keys) -> _Holder:
    changes: dict[str, object]
    response = holder if isinstance(holder, Response) else holder.response
    payloads = dict(response.payloads)
    match at:
        case ("payloads", label, key) if payload := parse_payload(payloads[label]):
            values = {name: value for name, value in payload.values.items() if name != key}
            changes = {"payloads": payloads | {label: str(Payload(payload.intent, values))}}
        case ("payloads", label):  # The button then sends its label, which at least reads as a message.
            del payloads[label]
            changes = {"payloads": payloads}
        case ("buttons", number):
            payloads.pop(response.buttons[int(number)], None)
            changes = {"buttons": _without(response.buttons, number), "payloads": payloads}
        case ("variants", number):
            changes = {"variants": _without(response.variants, number)}
        case ("reply",):
            changes = {"reply": next(iter(response.variants), None), "variants": response.variants[1:]}
        case ("title" | "default" as field,):
            changes = {field: None}
        case _:
            changes = {}
    return holder.model_copy(update=changes)


def _without(texts: tuple[str, ...], number: str) -> tuple[str, ...]:
    return tuple(text for place, text in enumerate(texts) if place != int(number))
