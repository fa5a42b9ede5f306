"""The words by which a sentence is seen to name, insult or claim something."""

from dataclasses import dataclass

_NOTHING = r"(?!)"


@dataclass(frozen=True)
class Cautions:
    """Sets hold plain words (lower case, no diacritics), and verbose patterns see plain text."""

    given_names: frozenset[str] = frozenset()  # Common names that are no ordinary word, in any letter case.
    wordlike_names: frozenset[str] = frozenset()  # Names only with a capital, where someone is addressed.
    greetings: frozenset[str] = frozenset()  # A rare word after one is a name, even with no capital.
    before_address: frozenset[str] = frozenset()  # Other words that the name of the listener may follow.
    titles_before: frozenset[str] = frozenset()  # The next word is a name.
    titles_after: frozenset[str] = frozenset()
    capitalized: frozenset[str] = frozenset()  # Written with capitals, yet the name of nobody.
    second_person: str = _NOTHING  # Makes a figure the listener's own: "your", but not "you can".
    own_amount: str = _NOTHING  # Stands before an amount that is one customer's, however round it is.
    no_figures: str = _NOTHING  # Phrases whose number or day states nothing: "one moment".
    figures: str = _NOTHING  # Prices and amounts that have no number in them: "free of charge".
    abuse: str = _NOTHING  # Sees folded text, since a diacritic can be all that parts a word from a curse.
    claims: str = _NOTHING  # Says that something was, is being or will be done.
    past_claim: str = _NOTHING  # Within a claim, says that the thing has already been done.
    supposing: str = _NOTHING  # Makes a claim none. It sees the text up to the end of the claim's first word.
