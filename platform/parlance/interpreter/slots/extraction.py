"""What a message gave for a task's slots."""

from dataclasses import dataclass, field

from parlance.dialogue.state import Choice
from parlance.interpreter.slots.mentions import Gap


@dataclass(frozen=True, slots=True)
class SlotCandidate:
    """What the customer gave for one slot."""

    text: str
    readings: tuple[Choice, ...]  # Several if ambiguous; none if it is not among the customer's choices.
    unsure: bool = False  # Even a single reading is asked about.
    gap: Gap | None = None


@dataclass(frozen=True, slots=True)
class SlotExtraction:
    candidates: dict[str, SlotCandidate]
    withdrawn: tuple[str, ...] = ()  # Slots to ask for again: "not Sam", "change the amount".
    other_words: tuple[str, ...] = ()  # Empty for a bare answer.
    arithmetic: bool = False  # "10 more", "half of 80": the customer is asked for the result.
    # By slot, words that seem to be about it but gave it nothing. No default may stand in for them.
    overlooked: dict[str, str] = field(default_factory=dict)

    @property
    def is_bare(self) -> bool:
        """Whether the message is about slots and nothing else."""
        return bool(self.candidates or self.withdrawn) and not self.other_words
