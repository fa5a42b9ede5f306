"""Approval in bulk, which leaves some sentences for a closer look."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from parlance.phrasing import counted
from parlance.text.claims import details, knows_words_of
from parlance.text.normalizer import Normalizer
from parlance.text.one_customer import is_for_one_customer

WITHDRAWN = "withdrawn"
ONE_CUSTOMER = "one customer"
REASONS = {
    "figure": "with a figure",
    "link": "with a link",
    "name": "with a name",
    "personal detail": "with a personal detail",
    "abuse": "with abuse",
    "claim": "with a claim that something was or will be done",
    ONE_CUSTOMER: "written to one customer",
    WITHDRAWN: "whose approval was withdrawn",
}


def never_said(sentences: Sequence[str]) -> list[str]:
    """Tell whoever approved these sentences why the bot will still not say them."""
    why = "holds one customer's name or figure, so it is never said or suggested. Reword it."
    return [f"“{visible(sentence[:200])}” {why}" for sentence in sentences[:5]]


def visible(text: str) -> str:
    """A control character from a corpus could hide words from whoever approves them."""
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


@dataclass
class BulkApproval:
    """Judges sentences one by one, and keeps the count."""

    normalizer: Normalizer
    withdrawn: Collection[str]
    held: int = 0
    _by_reason: Counter[str] = field(default_factory=Counter)

    def reasons(self, sentence: str) -> dict[str, list[str]]:
        """Map each reason to hold the sentence back to the words that give it."""
        found: dict[str, list[str]] = {WITHDRAWN: []} if sentence in self.withdrawn else {}
        for detail in details(sentence, self.normalizer):
            found.setdefault(detail.kind, []).append(detail.text)
        if found and is_for_one_customer(sentence, self.normalizer):
            found[ONE_CUSTOMER] = []
        return found

    def passes(self, sentence: str) -> bool:
        reasons = self.reasons(sentence)
        self.held += bool(reasons)
        self._by_reason.update(reasons.keys())
        return not reasons

    def notes(self) -> list[str]:
        notes = []
        if self.held:
            why = ", ".join(f"{n:,} {REASONS[reason]}" for reason, n in self._by_reason.most_common())
            notes.append(f"Held back {counted(self.held, 'sentence')} for a closer look: {why}.")
        if not knows_words_of(language := self.normalizer.language):
            notes.append(f"Abuse, claims and spelled numbers are not recognised in {language.code!r}.")
        return notes
