"""Runs the rules, then lets a logistic regression judge each remaining candidate from its context."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import repeat
from typing import cast

from parlance.text.masking.cards import FEWEST_CARD_DIGITS
from parlance.text.masking.features import features
from parlance.text.masking.lexicon import ALERT_CUES, SECRET_CUES, TOPIC_CUES, CueLexicon, plain_form
from parlance.text.masking.message import Message
from parlance.text.masking.rules import Rules
from parlance.text.masking.spans import SECRET_KINDS, Kind, SensitiveSpan
from parlance.text.masking.tokens import MaskingToken

HARMLESS = "harmless"

# For each kind, and for HARMLESS, what each feature adds to its score.
Weights = Mapping[str, Mapping[str, float]]

_SENSITIVE_FROM = 0.35  # The probability from which a candidate is masked.
_SECRET_FROM = 0.3  # The share of that probability from which it is a secret, whatever else it may be.
_BESIDE = 3  # Tokens.
_CODE = re.compile(r"\d(?: ?\d){2,7}")
_EXCLAMATION = re.compile("!+")
_JOINING_GAP = re.compile(r"[ ,'-]{0,3}")


@dataclass(frozen=True, slots=True)
class Finding:
    span: SensitiveSpan
    probability: float  # That it is sensitive. It is 1 for what a rule has found.
    by_rule: bool


class Detector:
    """It never changes after it is made, so threads can share it."""

    def __init__(
        self,
        lexicon: CueLexicon,
        vocabulary: Mapping[str, int],
        weights: Mapping[str, Weights],
        *,
        is_cautious: bool = False,
    ) -> None:
        """`weights` holds a model for ordinary words and one for all other candidates (see `model_for`)."""
        self.lexicon, self.vocabulary, self.weights = lexicon, vocabulary, weights
        self._rules, self._is_cautious = Rules(lexicon), is_cautious

    def read(self, text: str, earlier: Sequence[str], expected: bool) -> tuple[Message, list[SensitiveSpan]]:
        """Return a message for the model, and what the rules found in it."""
        plain = plain_form(text)
        found = self._rules.find(plain)
        return Message(text, plain, found, earlier, expected, self.lexicon, self.vocabulary), found

    def find(self, text: str, earlier: Sequence[str] = (), *, expected: bool = True) -> list[Finding]:
        message, found = self.read(text, earlier, expected)
        findings = [Finding(span, 1.0, by_rule=True) for span in found]
        kinds: dict[int, str] = {}
        for at in message.candidates(kinds):
            token = message.tokens[at]
            if by_rule := self._is_spelt_card(token):
                odds: dict[Kind, float] = {"card": 1e9}
            elif self._is_cautious and _is_beside_secret(message.tokens, at):
                odds = {"credential": 1e9}
            else:
                odds = self._odds(model_for(token), features(message, at, kinds))
            probability = 1 - 1 / (1 + sum(odds.values()))
            if probability >= _SENSITIVE_FROM:
                kinds[at] = kind = _likeliest(odds)
                # An exclamation mark that touches a password is probably a part of it.
                marks = _EXCLAMATION.match(text, token.end) if token.form == "mixed" else None
                end = marks.end() if marks else token.end
                findings.append(Finding(SensitiveSpan(token.start, end, kind), probability, by_rule))
        return _joined(text, sorted(findings, key=lambda finding: finding.span.start))

    def _odds(self, model: str, names: Sequence[str]) -> dict[Kind, float]:
        """Give each kind's odds against the candidate being harmless."""
        scores = {label: sum(map(row.get, names, repeat(0.0))) for label, row in self.weights[model].items()}
        harmless = scores.pop(HARMLESS, 0)
        return {cast(Kind, kind): math.exp(min(score - harmless, 50)) for kind, score in scores.items()}

    def _is_spelt_card(self, token: MaskingToken) -> bool:
        if token.form != "spelt":
            return False
        words = re.findall(r"[a-z]+|\d", token.text)
        digits = sum(word.isdigit() or word in self.lexicon.digit_words for word in words)
        return digits >= FEWEST_CARD_DIGITS - 1


@dataclass(frozen=True, eq=False)
class MaskingModel:
    """All that is learnt from the packs' wordings."""

    languages: Sequence[str]  # Those that have wordings.
    cues: Mapping[str, Sequence[str]]
    vocabulary: Mapping[str, int]
    weights: Mapping[str, Weights]
    delexicalised: Mapping[str, Weights]  # For the languages that have only cues.

    @cached_property
    def detector(self) -> Detector:
        """The detector of the languages that have wordings."""
        return Detector(CueLexicon(self.cues), self.vocabulary, self.weights)


def _is_beside_secret(tokens: Sequence[MaskingToken], at: int) -> bool:
    """Where the word order is not known, a few digits are a secret if only a secret's name is near them."""
    near = {token.cue for token in tokens[max(at - _BESIDE, 0) : at + _BESIDE + 1]}
    is_explained = not near.isdisjoint({*(TOPIC_CUES - ALERT_CUES), "unit", "currency"})
    is_code = tokens[at].form == "number" and _CODE.fullmatch(tokens[at].text) is not None
    return is_code and not is_explained and not near.isdisjoint(SECRET_CUES)


def model_for(token: MaskingToken) -> str:
    return "words" if token.form == "word" else "values"


def _likeliest(odds: Mapping[Kind, float]) -> Kind:
    """A secret that is taken for a phone number would be stored, so doubt goes the other way."""
    secrets = {kind: odds[kind] for kind in SECRET_KINDS if kind in odds}
    among = secrets if sum(secrets.values()) >= _SECRET_FROM * sum(odds.values()) else odds
    return max(among, key=among.__getitem__)


def _joined(text: str, findings: Sequence[Finding]) -> list[Finding]:
    """Make one finding of the words of a passphrase."""
    joined: list[Finding] = []
    for finding in findings:
        last, span = joined[-1] if joined else None, finding.span
        is_phrase = last and last.span.kind == span.kind == "credential"
        if last and is_phrase and _JOINING_GAP.fullmatch(text, min(last.span.end, span.start), span.start):
            whole = SensitiveSpan(last.span.start, span.end, span.kind)
            joined[-1] = Finding(whole, max(last.probability, finding.probability), by_rule=False)
        else:
            joined.append(finding)
    return joined
