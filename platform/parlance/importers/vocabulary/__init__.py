"""The words by which importers recognise columns, slots and intents, one module a language.

A file is read with the words of every language, since its names need not be in the bot's own.
"""

from parlance.importers.vocabulary import english, turkish

_LANGUAGES = (english, turkish)


def words(*keys: str) -> list[str]:
    """Return the words under each key in turn, so that the best matches come first."""
    return [word for key in keys for language in _LANGUAGES for word in language.WORDS.get(key, ())]


def pattern(key: str) -> str:
    """Return a regular expression, as one group, that matches what any language has under this key."""
    found = [language.PATTERNS[key] for language in _LANGUAGES if key in language.PATTERNS]
    if not found:
        raise KeyError(key)
    return f"(?:{'|'.join(found)})"
