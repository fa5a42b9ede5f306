"""The part of a recipe that describes the entity tagger."""

from pydantic import BaseModel, ConfigDict, Field


class TaggerNetworkSettings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    members: int = Field(default=1, ge=1)  # Networks trained from different seeds, and averaged.
    hidden: int = Field(default=96, ge=1)
    epochs: int = Field(default=7, ge=1)
    least_steps: int = Field(default=200, ge=1)  # A small bot gets further epochs, up to this many batches.
    learning_rate: float = Field(default=0.01, gt=0)
    dropout: float = Field(default=0.3, ge=0, lt=1)


class TaggerSettings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    l1: float = Field(default=0.02, ge=0)
    l2: float = Field(default=0.03, ge=0)
    iterations: int = Field(default=50, ge=1)
    components: int = Field(default=16, ge=0)  # How many principal components of the states the CRF sees.
    augment_to: int = Field(default=400, ge=0)  # An intent with fewer examples gets variants up to this many.
    network: TaggerNetworkSettings | None = (
        TaggerNetworkSettings()
    )  # A BiLSTM whose scores are added to the CRF's.
