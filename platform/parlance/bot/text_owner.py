"""The base of each part of a definition that holds texts.

A part's fields are in the bot's default language. It keeps their translations itself, so they go wherever it
is moved, copied or renamed.
"""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple, Self

from pydantic import model_validator

from parlance.bot.model import DefinitionModel, omitted

Keys = tuple[str, ...]
Words = str | tuple[str, ...]  # A text; or a list whose length is up to each language, such as synonyms.

BUILT_IN_READ_BACK = "true"  # As in `confirm: true`.

_LIQUID = re.compile(r"\{\{.*?\}\}|\{%.*?%\}", re.DOTALL)


class OwnText(NamedTuple):
    keys: Keys  # They lead to it from its part. A button is named by its position.
    original: Words  # In the default language.
    anchor: str  # What identifies it once it has moved: usually its own words.
    is_needed: bool  # Whether a language that lacks it counts as incomplete.

    @classmethod
    def of(cls, original: str, *keys: str, is_optional: bool = False) -> "OwnText":
        return cls(keys, original, original, has_words(original) and not is_optional)


def has_words(text: str) -> bool:
    """Whether there is anything to translate outside its placeholders."""
    return any(map(str.isalpha, _LIQUID.sub("", text)))


class TextOwner(DefinitionModel):
    translations: dict[str, dict[str, Words]] = omitted({})  # By language code, then as in `own_texts`.

    @classmethod
    def key_types(cls) -> dict[str, Any]:
        return {key: kind for key, kind in super().key_types().items() if key != "translations"}

    @property
    def keys_set(self) -> set[str]:
        return self.model_fields_set - {"translations"}

    def own_texts(self) -> dict[str, OwnText]:
        """Its texts, without those of the parts within it, by the names under which they are translated."""
        fields = {key: getattr(self, key) for key in self.TEXTS if key in type(self).model_fields}
        return {
            key: OwnText.of(text, key)
            for key, text in fields.items()
            if text and isinstance(text, str) and (key, text) != ("confirm", BUILT_IN_READ_BACK)
        }

    def with_own_texts(self, words: Mapping[str, Words]) -> Self:
        """Put other words in the place of some of `own_texts`."""
        return self.model_copy(update=words) if words else self

    def translated(self, code: str, default_locale: str | None) -> Self:
        """Its own texts in one language, or else as they are. It keeps no translations."""
        if not self.translations:
            return self
        present = self.own_texts()
        words = {name: each for name, each in self.translations.get(code, {}).items() if name in present}
        return self.with_own_texts(words).model_copy(update={"translations": {}})

    def with_translations(self, translations: Mapping[str, Mapping[str, Words]]) -> Self:
        tidy = self._tidied(translations)
        return self if tidy == self.translations else self.model_copy(update={"translations": tidy})

    def _tidied(self, translations: Mapping[str, Mapping[str, Words]]) -> dict[str, dict[str, Words]]:
        """Without those of texts that are gone, and in one order, since a version is found by its hash."""
        names = self.own_texts() if translations else {}
        kept = {code: {n: words[n] for n in names if words.get(n)} for code, words in translations.items()}
        return {code: kept[code] for code in sorted(kept) if kept[code]}

    @model_validator(mode="after")
    def _tidy(self) -> Self:
        if self.translations:
            self.__dict__["translations"] = self._tidied(self.translations)
        return self
