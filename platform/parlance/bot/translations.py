"""Finds, reads and sets the translations of any part of a definition, and of all the parts within it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeVar, get_args

from parlance.bot.model import DefinitionModel
from parlance.bot.response_owner import ResponseOwner
from parlance.bot.text_owner import Keys, TextOwner, Words

_Part = TypeVar("_Part", bound=DefinitionModel)

_ENTRIES = ("buttons", "payloads", "labels", "values")  # The key after one of these says which entry.


@dataclass(frozen=True, slots=True)
class Text:
    address: Keys  # As in ("intents", "pay", "task", "steps", "2", "say", "text").
    original: Words
    anchor: str
    is_needed: bool
    translations: Mapping[str, Words]  # By language code.

    @property
    def kind(self) -> str:
        return kind_at(self.address)

    @property
    def is_positional(self) -> bool:
        """Whether its address changes when steps, cases, cards or buttons are reordered."""
        return self.kind in ("buttons", "payloads") or any(key.isdecimal() for key in self.address[:-1])


def kind_at(address: Keys) -> str:
    return address[-2] if len(address) > 1 and address[-2] in _ENTRIES else address[-1]


def mapped(part: _Part, change: Callable[[Keys, TextOwner], TextOwner], at: Keys = ()) -> _Part:
    """Apply `change` to the part and to each within it. What it leaves as it is, is not copied."""
    own: Any = change(at, part) if isinstance(part, TextOwner) else part
    changed = {}
    for name, key in _inner_fields(type(part)):
        if (value := getattr(own, name)) and (new := _each(value, change, (*at, key))) is not value:
            changed[name] = new
    result: _Part = own.model_copy(update=changed) if changed else own
    return result


def parts(part: DefinitionModel, at: Keys = ()) -> dict[Keys, TextOwner]:
    found: dict[Keys, TextOwner] = {}
    mapped(part, found.setdefault, at)
    return found


def texts(part: DefinitionModel, at: Keys = ()) -> list[Text]:
    return [
        Text(
            (*here, *own.keys),
            own.original,
            own.anchor,
            own.is_needed,
            {code: words[name] for code, words in each.translations.items() if name in words},
        )
        for here, each in parts(part, at).items()
        for name, own in each.own_texts().items()
    ]


def languages_in(part: DefinitionModel) -> list[str]:
    return sorted({code for each in parts(part).values() for code in each.translations})


def translated(part: _Part, code: str, default_locale: str | None = None) -> _Part:
    """The part in one language. With `default_locale`, an untranslated date limit is marked as in that."""
    return mapped(part, lambda _, each: each.translated(code, default_locale))


def untranslated(part: _Part) -> _Part:
    """The part in the default language alone."""
    return translated(part, "")


def with_words(part: _Part, given: Mapping[Keys, Mapping[str, Words]], at: Keys = ()) -> _Part:
    """Set translations, by their texts' addresses and then by language. Empty words remove one."""

    def change(here: Keys, each: TextOwner) -> TextOwner:
        new = {code: dict(words) for code, words in each.translations.items()}
        for name, own in each.own_texts().items():
            for code, words in given.get((*here, *own.keys), {}).items():
                new.setdefault(code, {})[name] = words
        return each.with_translations(new)

    return mapped(part, change, at)


def without_language(part: _Part, code: str) -> _Part:
    return mapped(part, lambda _, each: each.with_translations({**each.translations, code: {}}))


def carried(new: _Part, old: DefinitionModel | None) -> _Part:
    """Give a part that replaces `old` the translations that it lacks.

    A text that has moved is found by its words, and one that was reworded by its address. One that was
    reworded where its address is only a position may be another text altogether, so it gets nothing.
    """
    if old is None or not languages_in(old):
        return new
    by_address = {text.address: text for text in texts(old)}
    by_words = {(text.kind, text.anchor): text for text in by_address.values() if text.translations}
    given = {}
    for text in texts(new):
        earlier = by_address.get(text.address)
        if earlier is None or earlier.anchor != text.anchor:
            earlier = by_words.get((text.kind, text.anchor)) or (None if text.is_positional else earlier)
        if earlier:
            given[text.address] = {**earlier.translations, **text.translations}
    return with_words(new, given)


def rewritten(
    part: _Part, rewrite: Callable[[_Part], _Part], rewrite_words: Callable[[_Part], _Part]
) -> _Part:
    """Rewrite the untranslated part, and give it the part's translations, each with its words rewritten.

    Both functions return the part that they are given if they change nothing.
    """
    if not (views := {code: translated(part, code) for code in languages_in(part)}):
        return rewrite(part)
    new = rewrite(original := untranslated(part))
    new_views = {code: rewrite_words(view) for code, view in views.items()}
    if new is original and all(new_views[code] is view for code, view in views.items()):
        return part
    had = {text.address: text.translations for text in texts(part)}
    given: dict[Keys, dict[str, Words]] = {}
    for code, view in new_views.items():
        for text in texts(view):
            if code in had.get(text.address, ()):
                given.setdefault(text.address, {})[code] = text.original
    return part if (new := with_words(new, given)) == part else new


def _each(value: Any, change: Callable[[Keys, TextOwner], TextOwner], at: Keys) -> Any:
    if isinstance(value, DefinitionModel):
        return mapped(value, change, at)
    items = value if isinstance(value, dict) else dict(enumerate(value))
    new = {key: mapped(item, change, (*at, str(key))) for key, item in items.items()}
    if all(new[key] is item for key, item in items.items()):
        return value
    return new if isinstance(value, dict) else tuple(new.values())


@cache
def _inner_fields(model: type[DefinitionModel]) -> list[tuple[str, str]]:
    """The name and key of each field that can hold a part with texts."""
    keys = {"response": next(iter(model.RESPONSE_KEYS))} if issubclass(model, ResponseOwner) else {}
    return [
        (name, keys.get(name) or field.alias or name)
        for name, field in model.model_fields.items()
        if _holds_texts(field.annotation)
    ]


def _holds_texts(kind: Any) -> bool:
    if isinstance(kind, type) and issubclass(kind, DefinitionModel):
        return issubclass(kind, TextOwner) or bool(_inner_fields(kind))
    return any(map(_holds_texts, get_args(kind)))
