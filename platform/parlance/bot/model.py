"""The base of every part of a bot's definition."""

from typing import Any

from pydantic import BaseModel, ConfigDict


class DefinitionModel(BaseModel):
    """A key is a name in files, forms and stored JSON. It is a field's name, except in a `ResponseOwner`."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    @classmethod
    def key_types(cls) -> dict[str, Any]:
        return {name: field.annotation for name, field in cls.model_fields.items()}

    @property
    def keys_set(self) -> set[str]:
        """The keys that were given. An import changes only those."""
        return self.model_fields_set

    def value_at(self, key: str) -> Any:
        return getattr(self, key)
