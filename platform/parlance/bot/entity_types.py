"""A bot's own kinds of value."""

from collections.abc import Mapping
from typing import NamedTuple, Self

from pydantic import Field

from parlance.bot.model import omitted
from parlance.bot.text_owner import OwnText, TextOwner, Words, has_words


class ValueWording(NamedTuple):
    """What one value of a list is called in one language."""

    label: str = ""
    synonyms: tuple[str, ...] = ()


class EntityType(TextOwner):
    """A list of values with their synonyms, or a regular expression. All languages share the values."""

    values: dict[str, tuple[str, ...]] = Field(default={})
    fuzzy: bool = True
    pattern: str | None = None
    labels: dict[str, str] = omitted({})  # What customers are shown, where that is not the value itself.

    def label(self, value: str) -> str:
        return self.labels.get(value, value)

    def wordings(self, value: str) -> dict[str, ValueWording]:
        """By the code of each further language that has one."""
        found = {
            code: ValueWording(str(own.get(f"labels/{value}", "")), tuple(own.get(f"values/{value}", ())))
            for code, own in self.translations.items()
        }
        return {code: wording for code, wording in found.items() if any(wording)}

    def with_wordings(self, value: str, label: str | None, wordings: Mapping[str, ValueWording]) -> Self:
        """`label` is the default language's. None leaves it as it is."""
        translations = dict(self.translations)
        for code, (own_label, synonyms) in wordings.items():
            given: dict[str, Words] = {f"labels/{value}": own_label, f"values/{value}": synonyms}
            translations[code] = translations.get(code, {}) | given
        labels = (
            self.labels if label is None else {v: t for v, t in (self.labels | {value: label}).items() if t}
        )
        return self.model_copy(update={"labels": labels}).with_translations(translations)

    def own_texts(self) -> dict[str, OwnText]:
        found = {}
        for value, synonyms in self.values.items():
            label = self.label(value)
            found[f"labels/{value}"] = OwnText(("labels", value), label, value, has_words(label))
            found[f"values/{value}"] = OwnText(("values", value), synonyms, value, is_needed=False)
        return found

    def with_own_texts(self, words: Mapping[str, Words]) -> Self:
        if not words:
            return self
        values = {value: words.get(f"values/{value}", synonyms) for value, synonyms in self.values.items()}
        labels = {value: words.get(f"labels/{value}", self.labels.get(value)) for value in self.values}
        labels = {value: label for value, label in labels.items() if label}
        return self.model_copy(update={"values": values, "labels": labels})

    def translated(self, code: str, default_locale: str | None) -> Self:
        own = self
        if self.translations:  # As the base class does, without listing two texts for each value.
            own = self.with_own_texts(self.translations.get(code, {})).model_copy(update={"translations": {}})
        return own.with_labels_understood() if code else own

    def with_labels_understood(self) -> Self:
        """Make each label a synonym, since a customer may type what they were shown."""
        lacking = {
            value: (*self.values[value], label)
            for value, label in self.labels.items()
            if value in self.values and label not in (value, *self.values[value])
        }
        return self.model_copy(update={"values": self.values | lacking}) if lacking else self

    def following(self, names: Mapping[str, str | None]) -> Self:
        """Move labels and translations to values' new names. None stands for a value that is deleted."""
        labels = {new: label for value, label in self.labels.items() if (new := names.get(value, value))}
        translations: dict[str, dict[str, Words]] = {}
        for code, own in self.translations.items():
            for name, words in own.items():
                kind, _, value = name.partition("/")
                if new := names.get(value, value):
                    translations.setdefault(code, {})[f"{kind}/{new}"] = words
        return self.model_copy(update={"labels": labels, "translations": translations})

    def _tidied(self, translations: Mapping[str, Mapping[str, Words]]) -> dict[str, dict[str, Words]]:
        """A stored list is often read without its values, so one that is absent may not be gone."""
        kept = {
            code: {n: own[n] for n in sorted(own) if own[n]} for code, own in sorted(translations.items())
        }
        return {code: own for code, own in kept.items() if own}
