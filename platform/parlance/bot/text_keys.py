"""When two texts count as the same, and the form in which an editor's search finds a text.

Neither depends on a bot's language, so both can be stored, and outlast a change of locale.
"""

import re
from hashlib import blake2b
from unicodedata import normalize

from parlance.text.languages import language_for

_ANY_LANGUAGE = language_for("und")
_LONGEST_SEARCH = 200
_WORD = re.compile(r"\w+")


def searchable(text: str) -> str:
    """Without case and diacritics: `IĞDIR`, `Iğdır` and `igdir` are one."""
    return _ANY_LANGUAGE.plain(normalize("NFC", text))


def search_words(typed: str) -> list[str]:
    """A search finds the texts that hold all of these."""
    return searchable(typed[:_LONGEST_SEARCH]).split()


def finds(typed: str, *texts: str | None) -> bool:
    words = search_words(typed)
    whole = searchable("\n".join(filter(None, texts))) if words else ""
    return all(word in whole for word in words)


def likeness(text: str) -> int:
    """Equal for texts that differ only in case, spacing or punctuation. It fits a signed 64-bit column."""
    folded = _ANY_LANGUAGE.fold(normalize("NFC", text)).replace("ı", "i")  # "I" is the capital of both.
    words = " ".join(_WORD.findall(folded)) or text
    return int.from_bytes(blake2b(words.encode(errors="surrogatepass"), digest_size=8).digest(), signed=True)
