"""What one check found."""

from dataclasses import dataclass
from typing import Literal

NO_KEY = "cannot be checked without the installation's key."


@dataclass(frozen=True, slots=True)
class Finding:
    # With a fault something does not work. With a warning it works, but perhaps not for long or not well.
    level: Literal["ok", "warning", "fault", "skipped"]
    text: str
    remedy: str = ""  # Empty if the text gives it.
