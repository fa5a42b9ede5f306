"""Cuts a text into the units that the model judges. A number or a date is one token, however it is spaced."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from parlance.text.masking.lexicon import CueLexicon
from parlance.text.masking.spans import MASK, SensitiveSpan

# "spelt" is a number with words in it, "mixed" a word with digits or symbols, "sum" a number with a currency,
# "found" what a rule has found or an earlier masking has covered, and "mark" punctuation or an ending.
Form = Literal["word", "number", "spelt", "date", "time", "mixed", "sum", "found", "mark"]

_BREAKS = rf"\s:=,;\"“”«»()\[\]<>{MASK}"
_PIECE = re.compile(
    r"(?P<word>[a-z]++(?=[.?!]*+(?:[\s,;:\"]|\Z)))"  # Most pieces are this, and need no second look.
    rf"|(?P<found>{MASK}(?:\s*+{MASK})*+)"
    r"|(?:https?://|www\.)\S++"
    rf"|!{{0,3}}[^{_BREAKS}.?!'/-](?:[^{_BREAKS}.]|\.(?!\.)|(?<=\d)[,:](?=\d))*+"
    r"|(?P<mark>[.?!]++|\S)"
)
_ENDING = re.compile(r"(?<!\A[a-z])'[a-z]{1,7}\Z|'[a-z]{1,2}\Z")  # "I've" has one, and "O'Neill" none.
_NUMBER = re.compile(r"\+?\d++(?:[.,:/-]\d++)*+")
_NUMBER_AND_REST = re.compile(r"([\d.,]*\d)([a-z]+)")
_SUM = re.compile(r"[+-]?[$€£₺][\d.,]++k?|[\d.,]++[$€£₺%]|%[\d.,]++")
_DATE = re.compile(r"\d{4}([./-])[01]?\d\1[0-3]?\d|[0-3]?\d([./-])[0-3]?\d\2(?:19|20)?\d\d")
_TIME = re.compile(r"[012]?\d:[0-5]\d(?::[0-5]\d)?")
_DIGIT_GROUPS = re.compile(r"\+?\d++(?:-\d++)*+")
_GAP_IN_NUMBER = re.compile(r" {0,3}[()-]? {0,3}")
_GAP_BETWEEN_DIGITS = re.compile(r"\s{0,3}[,./-]{0,3}\s{0,3}")
_DAY, _YEAR = re.compile(r"[0-3]?\d"), re.compile(r"(?:19|20)?\d\d")
_LETTERS = re.compile(r"[a-z]+")
_LONGEST_GAP_IN_DATE = 7  # Characters, as after the day in "3rd of May".


@dataclass(slots=True)
class MaskingToken:
    start: int
    end: int
    text: str  # In plain form. For what a rule has found, its kind.
    form: Form
    cue: str = ""


def tokenize(plain: str, lexicon: CueLexicon, found: Sequence[SensitiveSpan] = ()) -> list[MaskingToken]:
    tokens: list[MaskingToken] = []
    done = 0
    for span in found:
        tokens += _pieces(plain, done, span.start, lexicon)
        tokens.append(MaskingToken(span.start, span.end, span.kind, "found"))
        done = span.end
    tokens += _pieces(plain, done, len(plain), lexicon)
    for token, cue in zip(tokens, lexicon.cues([token.text for token in tokens]), strict=True):
        if token.form == "found":
            continue
        token.cue = cue
        if not cue and token.form in ("word", "mixed") and not token.text.isalpha():
            parts = _LETTERS.findall(token.text)  # As in "pin#4821" and "p.i.n".
            token.cue = next(filter(None, lexicon.cues([*parts, "".join(parts)])), "")
    if any(token.form in ("number", "spelt") for token in tokens):
        return _with_numbers_joined(_with_dates_joined(tokens, plain, lexicon), plain, lexicon)
    return tokens


def _pieces(plain: str, start: int, end: int, lexicon: CueLexicon) -> Iterator[MaskingToken]:
    for piece in _PIECE.finditer(plain, start, end):
        group, text = piece.lastgroup, piece[0]
        if group == "word":
            yield MaskingToken(*piece.span(), text, "spelt" if lexicon.numeral.fullmatch(text) else "word")
        elif group == "found":
            yield MaskingToken(*piece.span(), MASK, "found")
        elif group == "mark":
            yield MaskingToken(*piece.span(), text[0], "mark")
        else:
            yield from _parts(text, piece.start(), lexicon)


def _parts(piece: str, start: int, lexicon: CueLexicon) -> Iterator[MaskingToken]:
    """Separate a value from the ending and the punctuation that touch it."""
    body = piece.rstrip(".?!'/,;)-")
    closing, ending = piece[len(body) :], ""
    if found := _ENDING.search(body):
        body, ending = body[: found.start()], found[0]
    elif (glued := _NUMBER_AND_REST.fullmatch(body)) and glued[2] in lexicon.endings:
        body, ending = glued.groups()
    at = start + len(body)
    yield MaskingToken(start, at, body, _form(body, lexicon))
    if ending:
        yield MaskingToken(at, at + len(ending), ending, "mark")
    if closing:
        yield MaskingToken(at + len(ending), start + len(piece), closing[0], "mark")


def _form(text: str, lexicon: CueLexicon) -> Form:
    if _NUMBER.fullmatch(text):
        return "date" if _DATE.fullmatch(text) else "time" if _TIME.fullmatch(text) else "number"
    if _SUM.fullmatch(text):
        return "sum"
    if text.replace("-", "").replace("'", "").isalpha():
        return "spelt" if lexicon.numeral.fullmatch(text) else "word"
    return "mixed" if any(map(str.isalnum, text)) else "mark"


def _with_dates_joined(tokens: list[MaskingToken], plain: str, lexicon: CueLexicon) -> list[MaskingToken]:
    """Join a month's name with the day and the year beside it."""
    joined: list[MaskingToken] = []
    for token in tokens:
        near = _last_within(joined, token.start - _LONGEST_GAP_IN_DATE)
        if near is not None and _continues_date(joined[near], token, plain, lexicon):
            start = joined[near].start
            joined[near:] = [MaskingToken(start, token.end, plain[start : token.end], "date")]
        else:
            joined.append(token)
    return joined


def _last_within(tokens: Sequence[MaskingToken], reach: int) -> int | None:
    """Find the last token that is more than an ending, a comma or a two-letter word, if it is near."""
    for at in range(len(tokens) - 1, -1, -1):
        token = tokens[at]
        if token.end < reach:
            break
        if token.form != "mark" and (token.form != "word" or len(token.text) > 2):
            return at
    return None


def _continues_date(last: MaskingToken, token: MaskingToken, plain: str, lexicon: CueLexicon) -> bool:
    if token.text in lexicon.months:
        return bool(_DAY.fullmatch(last.text))
    if last.text in lexicon.months:
        return plain[last.end : token.start] == " " and bool(_DAY.fullmatch(token.text))
    lacks_year = last.form == "date" and len(_NUMBER.findall(last.text)) == 1 and " " in last.text
    return lacks_year and token.start - last.end <= len("rd, ") and bool(_YEAR.fullmatch(token.text))


def _with_numbers_joined(tokens: list[MaskingToken], plain: str, lexicon: CueLexicon) -> list[MaskingToken]:
    joined: list[MaskingToken] = []
    runs: dict[int, list[MaskingToken]] = {}  # The parts of each number, by its place in `joined`.
    latest = -1
    for token, following in zip(tokens, [*tokens[1:], None], strict=True):
        if token.form not in ("number", "spelt"):
            joined.append(token)
            continue
        is_sum = following is not None and following.cue == "currency"
        continues = runs and _continues_number(runs[latest][-1], token, plain, lexicon)
        if continues and not (is_sum and token.form == "number" and len(token.text) > 1):
            del joined[latest + 1 :]
            runs[latest].append(token)
        else:
            latest = len(joined)
            runs[latest] = [token]
            joined.append(token)
        if is_sum:
            joined[latest].form = "sum"
    for at, parts in runs.items():
        first, end = parts[0], parts[-1].end
        if len(parts) > 1:
            start = first.start - (plain[first.start - 1 : first.start] + plain[first.end] == "()")
            is_spelt = first.form == "number" and any(part.form == "spelt" for part in parts)
            joined[at] = MaskingToken(start, end, plain[start:end], "spelt" if is_spelt else first.form)
        elif first.form == "spelt" and len(first.text) <= lexicon.longest_numeral:
            first.form = "word"
    return joined


def _continues_number(last: MaskingToken, token: MaskingToken, plain: str, lexicon: CueLexicon) -> bool:
    def is_digit(each: MaskingToken) -> bool:
        return len(each.text) == 1 or each.text in lexicon.digit_words

    if last.form == token.form == "spelt" or (is_digit(last) and is_digit(token)):
        return bool(_GAP_BETWEEN_DIGITS.fullmatch(plain, last.end, token.start))
    are_groups = _DIGIT_GROUPS.fullmatch(last.text) and _DIGIT_GROUPS.fullmatch(token.text)
    return bool(are_groups and _GAP_IN_NUMBER.fullmatch(plain, last.end, token.start))
