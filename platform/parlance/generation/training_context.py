"""What a training run has around it, apart from its pairs and settings."""

from dataclasses import dataclass
from pathlib import Path

from parlance.generation.distributed import ALONE, ProcessGroup
from parlance.progress import Progress, unreported


@dataclass(frozen=True, slots=True)
class TrainingContext:
    seed: int = 0
    progress: Progress = unreported
    checkpoints: Path | None = None  # A folder for these pairs and settings alone. What it holds is resumed.
    team: ProcessGroup = ALONE
