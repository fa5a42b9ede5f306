"""The part of a recipe that describes the speller."""

from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict


class SpellerSettings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    algorithm: Literal["backoff", "paper"] = "backoff"
    window: Annotated[Literal[3, 5], BeforeValidator(lambda size: {"3": 3, "5": 5}.get(str(size), size))] = 3
