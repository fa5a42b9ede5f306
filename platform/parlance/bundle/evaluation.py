"""How a version did on examples that were held out of its training. Reading it loads no model."""

from pydantic import BaseModel, ConfigDict

EVALUATION_PART = "evaluation.json"


class _Measured(BaseModel):
    model_config = ConfigDict(frozen=True)


class IntentScore(_Measured):
    precision: float
    recall: float
    f1: float
    support: int


class Misclassification(_Measured):
    text: str
    intent: str | None  # Its label. None is out of scope.
    found: str | None  # None if it was refused, although its own intent ranked first.
    confidence: float  # In the intent that ranked first.
    is_query: bool = False  # Of one of the generator's pairs, and so not among the draft's examples.


class TradeOff(_Measured):
    """What one scope threshold gives, with the rows weighed to stand for what customers send."""

    coverage: float
    wrong_answer_rate: float
    out_of_scope_recall: float | None
    threshold: float


class Evaluation(_Measured):
    scores: dict[str, float]
    held_out: int  # Rows in scope.
    intents: dict[str, IntentScore]
    mistakes: tuple[Misclassification, ...]
    trade_offs: tuple[TradeOff, ...]  # By rising threshold; the version's own is among them.

    def confusions(self) -> dict[tuple[str | None, str | None], list[Misclassification]]:
        """By label and what was found, the commonest first, and in each the surest mistake first."""
        found: dict[tuple[str | None, str | None], list[Misclassification]] = {}
        for mistake in sorted(self.mistakes, key=lambda mistake: -mistake.confidence):
            found.setdefault((mistake.intent, mistake.found), []).append(mistake)
        return dict(sorted(found.items(), key=lambda confusion: -len(confusion[1])))
