"""Upper and lower case by a language's own rules. Python's methods pair "i" with "I" in every language."""

from parlance.text.languages.language import Language


def lower(text: str, language: Language) -> str:
    # Folding also straightens apostrophes, which must stay as they were written.
    pairs = zip(text, language.fold(text), strict=True)
    return "".join(written if folded == "'" else folded for written, folded in pairs)


def upper(text: str, language: Language) -> str:
    has_dotless_i = language.fold("I") != "i"
    return (text.replace("i", "İ") if has_dotless_i else text).upper()


def upper_first(text: str, language: Language) -> str:
    return upper(text[:1], language) + text[1:]


def capitalize(text: str, language: Language) -> str:
    return upper(text[:1], language) + lower(text, language)[1:]
