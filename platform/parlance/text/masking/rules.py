"""Finds what a checksum or a shape gives away in any context: cards, IBANs, identity numbers and emails."""

import re
from collections.abc import Iterable, Iterator

from parlance.text.checksums import has_ibans, is_iban, is_tckn
from parlance.text.masking.cards import FEWEST_CARD_DIGITS, card_numbers, has_valid_card
from parlance.text.masking.lexicon import CueLexicon
from parlance.text.masking.spans import Kind, SensitiveSpan, Span

_FEWEST_DIGITS = 8  # Some countries' IBANs are mostly letters.
_DIGIT = re.compile(r"\d")
_IBAN = re.compile(r"(?<![a-z\d])(?=([a-z]{2} ?\d\d(?:[ -]{0,2}[a-z\d]){11,30}))")
# Groups that each hold a digit, after at most one of four letters (the bank's code).
_MISTYPED_IBAN = re.compile(
    r"\b[a-z]{2}\d\d(?:[ -]?[a-z]{4})?(?:[ -]{0,2}[a-z]{0,4}\d[a-z\d]*+){1,9}+(?<=[a-z\d -]{16})"
)
_ELEVEN_DIGITS = re.compile(r"(?<![\d+])(?<!\d[ .-])[1-9](?:[ .-]?\d){10}(?![ .-]?\d)|(?<![\d+])\d{11}(?!\d)")


class Rules:
    def __init__(self, lexicon: CueLexicon) -> None:
        self._lexicon = lexicon
        at, dot, provider, domain = (
            f"(?:{lexicon.any_of(name)})" for name in ("_at", "_dot", "_mail_provider", "_domain")
        )
        mailbox = rf"(?<![\w.+%-])(?:\w{{1,32}}+(?:'| \. | {dot} )){{0,3}}[\w.+%-]{{1,64}}+"
        ending = rf"(?: ?[.,] ?| ?[(\[]{dot}[)\]] ?| {dot} | ){domain}\b"
        self._email_sign = re.compile(rf"@|[(\[]{at}[)\]]| {at} \S+\.| {dot} |{provider}")
        # They are compiled when a text first needs them.
        self._emails = (
            rf"{mailbox}@++[\w-]++(?:\.++[\w-]++)*?\.++[a-z]{{2,}}+\b(?:\.[a-z]++)*+",
            rf"{mailbox} ?(?:@|[(\[]{at}[)\]]) ?[\w-]++(?:\.[\w-]+)*?(?:{ending}|\.[a-z]{{2,}})+",
            rf"{mailbox} {at} [\w-]++(?: {dot} [a-z]++)++",
            rf"{mailbox}(?: {at} | ?@ ?){provider}\b(?:{ending})*",
            rf"(?<!\S)\S{{2,64}}?{provider}(?:{ending})+",  # The @ was missed.
            rf"(?<!\S)[a-z]{{2,32}}+[._][a-z\d]{{2,32}}+ {at} [\w-]++(?:\.[a-z]{{2,}}+)++",
        )

    def find(self, plain: str) -> list[SensitiveSpan]:
        """Find spans in order. Each finder sees only what those before it left."""
        found: list[SensitiveSpan] = []

        def take(kind: Kind, spans: Iterable[Span]) -> None:
            nonlocal plain
            pieces, done = [], 0
            for start, end in _joined(spans):
                found.append(SensitiveSpan(start, end, kind))
                pieces += [plain[done:start], "\0" * (end - start)]
                done = end
            plain = "".join(pieces) + plain[done:]

        digits = len(_DIGIT.findall(plain))
        if digits >= _FEWEST_DIGITS:
            take("account", _ibans(plain))
            if digits >= FEWEST_CARD_DIGITS - 1:
                take("card", card_numbers(plain, self._lexicon))
            numbers = _ELEVEN_DIGITS.finditer(plain)
            take("account", (each.span() for each in numbers if is_tckn("".join(_DIGIT.findall(each[0])))))
        if self._email_sign.search(plain):
            take("contact", (each.span() for shape in self._emails for each in re.finditer(shape, plain)))
        return sorted(found, key=lambda span: span.start)


def _ibans(plain: str) -> Iterator[Span]:
    valid_ends = {}
    for found in _IBAN.finditer(plain):
        compact = ""
        for group in re.finditer(r"[a-z\d]+", found[1]) if has_ibans(found[1][:2]) else ():
            compact += group[0]
            if is_iban(compact):
                valid_ends[found.start()] = found.start() + group.end()
    yield from valid_ends.items()
    for found in _MISTYPED_IBAN.finditer(plain):
        if found.start() not in valid_ends and has_ibans(found[0][:2]) and not has_valid_card(found[0]):
            yield found.span()


def _joined(spans: Iterable[Span]) -> list[Span]:
    joined: list[Span] = []
    for start, end in sorted(spans):
        if joined and start <= joined[-1][1]:
            joined[-1] = joined[-1][0], max(end, joined[-1][1])
        else:
            joined.append((start, end))
    return joined
