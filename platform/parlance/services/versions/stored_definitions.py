"""A version's settings and intents, for those who need none of its examples, lists or documents."""

from typing import Any

from pydantic import BaseModel
from sqlalchemy import Connection

from parlance.bundle import DEFINITION_PART
from parlance.store.release import versions


class WrittenDefinition(BaseModel):
    """As JSON values, so that a caller validates only the part that it reads."""

    settings: dict[str, Any] = {}
    intents: dict[str, Any] = {}


def written_definition(c: Connection, bot: str, version: int) -> WrittenDefinition:
    stored = versions.read(c, bot, version, [DEFINITION_PART])[1][DEFINITION_PART]
    return WrittenDefinition.model_validate_json(stored)
