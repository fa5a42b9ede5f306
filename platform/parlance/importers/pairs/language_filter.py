"""Whether a short, untidy text may be in the bot's language."""

from functools import cache
from typing import Any

from parlance.text.languages import Language

# The model gives "yes" and "DM sent" to any language at all, so only a clear verdict counts against a text.
_SURE = 0.25
_ODDS = 20


def may_be_in(language: Language, text: str) -> bool:
    # Two of the language's small words settle it, at a tenth of the model's cost.
    if sum(len(word) > 2 for word in language.closed_classes.keys() & language.plain(text).split()) > 1:
        return True
    ranking = _identifier().rank(text)
    best: float = ranking[0][1]
    return best < _SURE or best < _ODDS * dict(ranking).get(language.code, 1.0)


def likeliest(text: str) -> str:
    language: str = _identifier().classify(text)[0]
    return language


def can_tell(language: Language) -> bool:
    return language.code in _identifier().labels


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
