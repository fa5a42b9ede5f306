"""Finds card numbers by rule, so that no mistake of the model can leave one readable."""

import re
from collections.abc import Iterator, Sequence

from parlance.text.checksums import is_card
from parlance.text.masking.lexicon import TOPIC_CUES, CueLexicon
from parlance.text.masking.spans import Span

FEWEST_CARD_DIGITS = 13
_USUAL_DIGITS, _MOST_DIGITS = 16, 19
_CUE_REACH = 40  # Characters.

# Digits with a little of anything between them, or with a letter that was meant as a digit.
_DIGIT_RUN = re.compile(
    r"\d(?:(?:\s*+[^\w\s\0•]{1,6}\s*+|\s++| ?_++ ?|[ -]?[a-z][ -]?|[ -]?[oli]{2,3}[ -]?)?\d)*+"
)
_GROUP = re.compile(r"[\doli]*\d[\doli]*")
_AS_DIGITS = str.maketrans("oli", "011")
_DATE_OR_TIME = re.compile(
    r"(?<!\d)(?<!\d[./:-])(?:(?:19|20)\d\d([-/.])[01]?\d\1[0-3]?\d|[0-3]?\d([-/.])[0-3]?\d\2(?:19|20)\d\d"
    r"|[0-3]?\d([/.])[0-3]?\d\3\d\d|[012]?\d:[0-5]\d(?::[0-5]\d)?)(?![./:]?\d)"
)
_FOUR_GROUPS_AMONG_WORDS = re.compile(
    r"(?<!\d)(?=(\d{4})\D{1,32}+(\d{4})\D{1,32}+(\d{4})\D{1,32}+(\d{4})(?!\d))"
)
_SUM_OR_YEAR = re.compile(r"\d*0|\d\d?[27]5|(?:19|20)\d\d")
_FORMATTED_SUM = re.compile(r"\d[.,]\d\d(?!\d)|\d[.,]\d{3}(?!\d)|[$€£₺]")


def card_numbers(plain: str, lexicon: CueLexicon) -> Iterator[Span]:
    """Find numbers that pass a card's checksum, and mistyped ones. The spans may overlap."""
    undated = _DATE_OR_TIME.sub(lambda found: "\0" * len(found[0]), plain)
    for run in _DIGIT_RUN.finditer(undated):
        if len(run[0]) < FEWEST_CARD_DIGITS:
            continue
        groups = list(_GROUP.finditer(undated, *run.span()))
        digits = [group[0].translate(_AS_DIGITS) for group in groups]
        count, before = sum(map(len, digits)), plain[max(0, run.start() - _CUE_REACH) : run.start()]
        if before.endswith("+") and count < _USUAL_DIGITS - 1:  # A phone number.
            continue
        topic = _last_topic(before, lexicon)
        is_called_a_card = topic == "card" and _USUAL_DIGITS - 1 <= count <= _MOST_DIGITS
        starts_as_one = topic != "reference" and count == _USUAL_DIGITS and digits[0][0] in "45"
        if (is_called_a_card or starts_as_one) and not (_FORMATTED_SUM.search(run[0]) or _are_sums(digits)):
            yield run.span()
            continue
        windows = list(_windows(digits))
        cards = [(a, b) for a, b in windows if _is_valid(digits[a:b], (a == 0) + (b == len(digits)))]
        taken = {at for a, b in cards for at in range(a, b)}
        cards += [
            (a, b) for a, b in windows if taken.isdisjoint(range(a, b)) and _is_mistyped(digits[a:b], topic)
        ]
        yield from ((groups[a].start(), groups[b - 1].end()) for a, b in cards)
    for found in _FOUR_GROUPS_AMONG_WORDS.finditer(undated):
        if is_card("".join(found.groups())):
            yield from map(found.span, range(1, 5))


def has_valid_card(plain: str) -> bool:
    numbers = (re.sub(r"\D", "", run[0]) for run in _DIGIT_RUN.finditer(plain))
    return any(len(number) >= _USUAL_DIGITS - 1 and is_card(number) for number in numbers)


def _windows(groups: Sequence[str]) -> Iterator[Span]:
    """Yield the stretches of groups that are as long as a card, since other figures may adjoin one."""
    for first in range(len(groups)):
        count = 0
        for last in range(first, len(groups)):
            count += len(groups[last])
            if count > _MOST_DIGITS and last > first:
                break
            if count >= FEWEST_CARD_DIGITS:
                yield first, last + 1


def _is_valid(groups: Sequence[str], ends: int) -> bool:
    """`ends` counts the ends of the whole run of digits that these groups reach.

    One number in ten passes the checksum by chance, so a part of a run must also be laid out like a card.
    """
    number, lengths = "".join(groups), [len(group) for group in groups]
    if len(groups) == 1 and len(number) > _USUAL_DIGITS and number[0] in "3456":
        # The expiry date and the security code may follow without a gap.
        return is_card(number) or is_card(number[:_USUAL_DIGITS])
    if len(number) < _USUAL_DIGITS - 1 and number[0] not in "3456":
        return False
    is_laid_out = set(lengths[:-1]) <= {4, 5, 6, 8, 12} and lengths[-1] >= 3
    is_usual = len(number) == _USUAL_DIGITS and (ends > 0 or len(set(lengths)) == 1)
    # Hardly any card has 17 or 18 digits, but many order numbers do.
    is_whole = ends == 2 and (len(number) not in (17, 18) or len(set(lengths[:-1])) <= 1)
    return (is_whole or is_laid_out or is_usual) and is_card(number)


def _is_mistyped(groups: Sequence[str], topic: str) -> bool:
    lengths = sorted(map(len, groups))
    if len(groups) == 1:
        return lengths[0] in (15, 16, 17) and topic != "reference"
    layouts = ([4, 4, 4, 4], [3, 4, 4, 4], [4, 4, 4, 5], [4, 5, 6], [8, 8])
    return lengths in layouts and not _are_sums(groups)


def _are_sums(groups: Sequence[str]) -> bool:
    """Say whether groups read as a list of round sums or years."""
    return len(groups) > 1 and all(
        2 <= len(group) <= 6 and group[0] != "0" and _SUM_OR_YEAR.fullmatch(group) for group in groups
    )


def _last_topic(before: str, lexicon: CueLexicon) -> str:
    cues = lexicon.cues(re.findall("[a-z]+", before))
    return next((cue for cue in reversed(cues) if cue in TOPIC_CUES), "")
