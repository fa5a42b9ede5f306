"""How long a bot's names and texts may be, and which characters they may hold."""

import re
from collections.abc import Iterator

from parlance.bot.definition_errors import DefinitionError
from parlance.phrasing import gettext, joined

MAX_NAME = 200
MAX_REPLY = 10_000
ONE_LINE_NAME = re.compile(rf"(?!\s)[^\x00-\x1f]{{1,{MAX_NAME}}}(?<!\s)")
LABEL = re.compile(rf"(?!\s)[^\x00-\x1f()\[\]]{{1,{MAX_NAME}}}(?<!\s)")
NAME_FIX = gettext("Use 1 to {limit} characters on one line, with no space around them.", limit=MAX_NAME)
LABEL_FIX = gettext(
    "Use 1 to {limit} characters on one line, with no space around them and no brackets.", limit=MAX_NAME
)


def too_long(at: tuple[str, ...], text: str | None, limit: int) -> Iterator[DefinitionError]:
    if text and len(text) > limit:
        yield DefinitionError(at, joined([repr(at[-1]), length_fault(text, limit)]))


def length_fault(text: str, limit: int) -> str | None:
    if len(text) > limit:
        return gettext(
            "has {number:,} characters, and the limit is {limit:,}. Shorten it", number=len(text), limit=limit
        )
    if "\0" in text:
        return gettext("holds the control character U+0000. Remove it")
    return None if text.strip() else gettext("is empty. Write it, or remove it")
