"""What an import did, or would do."""

from dataclasses import dataclass, field

from parlance.corpus.intake.differences import Change, Glimpse
from parlance.corpus.source import Remark
from parlance.phrasing import counted

NEW = "new"  # The stamp of a bot that does not exist yet.


@dataclass(frozen=True, slots=True)
class Imported:
    created: bool
    changes: dict[str, Change]  # By kind of thing, in the singular; only the kinds that changed.
    notes: tuple[str, ...]  # What was skipped or assumed.
    locale: str
    has_waiting: bool  # Whether it left sentences for someone to approve.
    formats: dict[str, str] = field(default_factory=dict)  # What each path was read as.
    remarks: tuple[Remark, ...] = ()
    overwritten: dict[str, list[str]] = field(default_factory=dict)  # Names, by kind. Removed ones too.
    details: tuple[str, ...] = ()  # Sentences that name the fields which change in those.
    glimpses: tuple[Glimpse, ...] = ()
    stamp: str = ""  # Of the draft as the import found it.

    def summary(self) -> dict[str, str]:
        """Word whatever was "added", "updated" and "removed", as in `2 intents, 1 example`."""
        worded = {}
        for verb in ("added", "updated", "removed"):
            counts = {kind: getattr(change, verb) for kind, change in self.changes.items()}
            worded[verb] = ", ".join(counted(n, kind) for kind, n in counts.items() if n)
        return {verb: words for verb, words in worded.items() if words}

    def report(self) -> dict[str, list[Remark]]:
        """The remarks, gathered by what is to be done about them."""
        gathered: dict[str, list[Remark]] = {}
        for remark in self.remarks:
            gathered.setdefault(remark.fix, []).append(remark)
        return gathered
