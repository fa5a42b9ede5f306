"""Lexemes as the tokens that the models see."""

import unicodedata
from collections.abc import Sequence

from parlance.text.utterance import Token
from parlance.text.values.lexed_text import LexedText, ValueMatch


def tokens_of(message: LexedText, values: Sequence[ValueMatch]) -> tuple[Token, ...]:
    """Join the letters and digits that touch, except across a value's edge, and split suffixes off."""
    folded, owners = message.folded, {at: found for found in values for at in range(found.first, found.end)}
    tokens: list[Token] = []
    joinable = False
    for at, lexeme in enumerate(message.lexemes[: message.size]):
        start, end, kind, is_mark = lexeme.start, lexeme.end, lexeme.kind, lexeme.kind == "mark"
        if owner := owners.get(at):
            kind = owner.type
        elif is_mark:
            kind = "punctuation" if unicodedata.category(folded[start])[0] == "P" else "symbol"
        elif kind == "numeral":
            kind = "code"
        if lexeme.glued and joinable and not is_mark and owner is owners.get(at - 1):
            previous = tokens.pop()
            start, kind = previous.start, kind if kind == previous.kind else "code"
        tokens.append(Token(folded[start:end], start, end, kind))
        joinable = not is_mark and lexeme.stop == end
        if lexeme.stop > end:
            kind = owner.type if owner and at + 1 < owner.end else "suffix"
            tokens.append(Token(folded[end : lexeme.stop], end, lexeme.stop, kind))
    return tuple(tokens)
