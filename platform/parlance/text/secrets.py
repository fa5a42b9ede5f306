"""PINs, security codes and passwords, which only the words beside them give away."""

import re
from collections.abc import Iterator

from parlance.text.plain import Plain, Span

DIGIT_WORD = (
    "(?:zero|oh|one|two|three|four|five|six|seven|eight|nine|sifir|bir|iki|uc|dort|bes|alti|yedi|sekiz|dokuz)"
)
PASSWORD = (
    r"p[as]{2,4} ?w[ord]{1,4}s?|pass ?phrase|pass ?code|psw|pwd?|my pass(?= is\b)|pass(?= ?[:=])"
    r"|memorable word|(?:sifre(?!siz)|sfre|sirfe|sifer|sifrm|sifem|parola)[a-z]*"
)
CODE = (
    r"p[. ]i[. ]n|(?:my)?pin(?:s|im\w*|i|ini\w*|code)?|my p(?:im|ni)|c[cv][vc]2?|csc|otp|2fa"
    r"|(?:security|verification|one[ -]time|sms|access|auth\w*|confirmation|activation|login|secret)"
    r" (?:code|number)s?|(?:guvenlik|dogrulama|onay|sms|aktivasyon|tek kullanimlik) (?:kod|numara)\w*"
    r"|code (?:that )?(?:you|i|they) (?:was |were |just )?(?:sent|texted|got|received)|gelen kod\w*"
    r"|(?:digits|numbers) on the back|arka\w*ki (?:3|uc) (?:hane|rakam)\w*"
)
SHORT_CODE = re.compile(
    rf"(?<!\d)\d(?:[ .,-]{{0,3}}\d){{2,}}+|\b{DIGIT_WORD}(?:[ ,-]{{1,2}}{DIGIT_WORD}\b){{2,}}+"
)
# What people say of a password, or by itself after one was mentioned, other than the password.
_ORDINARY_WORDS = """
    no not wrong incorrect invalid correct right too still the a an my be in on ok okay fine weak lost
    stolen forgotten reset something gone due about log login sign access open use get see it old new case
    for working missing failing expiring being getting showing saying giving asking coming going acting
    causing changing nothing forgetting entering typing only really apparently definitely probably currently
    constantly totally completely actually suddenly default now also just always never very so safe secure
    same different broken bad good and but or please i me this that here which where yes thank thanks hi
    hello bye help why how what sorry wait sure done agent cancel great nice perfect cool menu human
    evet hayir tamam peki tesekkurler merhaba neden nasil iptal icin ile de da ve ama hala artik niye kabul
    dogru var kac cok hic bir sagol ne nedir neydi yok yanlis hatali bloke gecersiz kayip guvenli nerede
    surekli aklimda aklima aklimdan baskasinda baskasinin aktif pasif mi mu hangisi sizde bu yeni eski ayni
    yine tekrar zaten kilitli sms sifirlansin degissin yenilensin gelsin gonderilsin acilsin
    online mobil sifirlama degistirme yenileme
"""
_ORDINARY_ENDINGS = r"ed|yor\w*|[dt][iu]m?|m[iu]s|m[ae]z|m[ae]d[ae]n"
ORDINARY_WORD = re.compile(rf"(?:{'|'.join(_ORDINARY_WORDS.split())}|\w+(?:{_ORDINARY_ENDINGS}))\W*")

_NAMED = re.compile(rf"\b(?:(?P<password>{PASSWORD})|{CODE})(?![a-z])")
_REACH = re.compile(r"(?:\s*+\S++){1,8}")  # How far after its name a secret may be in any shape.
_PIN_SHAPED = re.compile(r"(?<![\w.,])\d{4,8}(?![.,]?\w)")
_BEFORE_A_FIGURE = re.compile(
    r"\b(?:(?:ending|ends|last four|last 4|sonu)(?: in| with| digits)?|send|pay|transfer|withdraw"
    r"|withdrew|deposit|charged|limit[a-z]*|(?:in|since)(?= (?:19|20)\d\d\b)) (?=\d++(?! as ))"
)
_AFTER_A_FIGURE = re.compile(r" (?:ile biten|(?:gonder|yolla|aktar|yatir|cek)(?:m[ae][km]|[aei]?r)?)\b")
_STATED = re.compile(
    r"(?:(?: for(?: [a-z]++){1,3}?)?\s*+(?:[:=]|(?:-|['’]s|is|was)[:\s])"
    r"|(?<=sifrem) |(?<=parolam) )\s*+(\S++)"
)
_SET = re.compile(
    rf"\b(?:chang|set|reset|updat)[a-z]*(?: [a-z]++){{0,3}}? (?:{PASSWORD})(?: from (\S++))? to (\S++)"
    r"|\b(?:sifremi|parolami) (\S++) (?:yap|olarak)"
    rf"|(?<!\S)(\S++) (?:(?:is|was) my (?:[a-z]+ )?(?:{PASSWORD})|benim (?:sifrem|parolam))\b"
)
_MORE_WORDS = re.compile(r"(?: [^\s,.;]++){1,3}(?=[.\s]*+\Z)")
_MIXED_WORD = re.compile(
    r"(?<![^\s:=])(?!\d+(?:st|nd|rd|th|k)\b)(?=[^\s:=]*?[a-z])(?=[^\s:=]*?[\d@#$%^&*_+])[^\s:=\0]{4,}+"
)


def codes_among(rest: str, shape: re.Pattern[str], *within: int) -> Iterator[Span]:
    """Find numbers of a shape, unless the words beside one make it a sum, a year or a card's end."""
    for code in shape.finditer(rest, *within):
        leads = _BEFORE_A_FIGURE.finditer(rest, max(0, code.start() - 30), code.end() + len(" as "))
        if not (any(lead.end() == code.start() for lead in leads) or _AFTER_A_FIGURE.match(rest, code.end())):
            yield code.span()


def named_secrets(plain: Plain) -> Iterator[Span]:
    text, rest = plain.text, plain.rest
    if not (names := list(_NAMED.finditer(text))):
        return
    yield from codes_among(rest, _PIN_SHAPED)
    for found in _SET.finditer(text):
        said = (number for number, word in enumerate(found.groups(), 1) if word)
        yield from (found.span(number) for number in said if not ORDINARY_WORD.fullmatch(found[number]))
    for name in names:
        if (reach := _REACH.match(text, name.end(), name.end() + 200)) is None:
            continue
        if code := SHORT_CODE.match(rest, name.end() + 1):
            yield code.span()
        yield from codes_among(rest, SHORT_CODE, *reach.span())
        if name["password"]:
            yield from (word.span() for word in _MIXED_WORD.finditer(rest, *reach.span()))
            yield from _stated_password(text, *reach.span())


def _stated_password(plain: str, start: int, end: int) -> Iterator[Span]:
    stated = _STATED.match(plain, start, end)
    if stated is None or ORDINARY_WORD.fullmatch(stated[1]):
        return
    yield stated.span(1)
    # A phrase, if it ends the message and says nothing else.
    more = _MORE_WORDS.match(plain, stated.end()) if stated[1].isalpha() else None
    if more and not any(map(ORDINARY_WORD.fullmatch, more[0].split())):
        yield more.span()
