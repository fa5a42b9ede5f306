"""An editor's search, over a column that holds `searchable` text."""

from collections.abc import Iterator

from sqlalchemy import ColumnElement

from parlance.bot.text_keys import search_words


def contains_words(column: ColumnElement[str], words: str) -> Iterator[ColumnElement[bool]]:
    return (column.contains(word, autoescape=True) for word in search_words(words))
