"""What a currency is called: symbols, ISO codes, Babel's full names and the language's everyday ones."""

from dataclasses import dataclass
from datetime import date

from babel.core import get_global
from babel.numbers import get_currency_name, get_currency_symbol, get_territory_currencies

from parlance.text.languages import Language
from parlance.text.languages import vocabulary as v
from parlance.text.locale import Locale
from parlance.text.values.conventions import babel_locale
from parlance.text.values.lexer import Terms

_SYMBOLS = {
    "$": f"{v.DOLLARS} {v.PESOS}",
    "€": "EUR",
    "£": v.POUNDS,
    "₺|tl": "TRY",
    "¥": "JPY CNY",
    "元|rmb": "CNY",
    "円": "JPY",
    "₹|rs|rs.": v.RUPEES,
    "₽": "RUB",
    "₴": "UAH",
    "₼": "AZN",
    "₾": "GEL",
    "₦": "NGN",
    "฿": "THB",
    "₿|btc": "BTC",
    "us$": "USD",
    "c$": "CAD",
    "au$": "AUD",
    "s$": "SGD",
    "mex$": "MXN",
}
# Codes that are also words or names count only in capitals, unless one is the bot's own currency.
_WORD_LIKE = v.words("ALL AMD BAM BOB COP CUP GEL MAD MOP PEN PHP RON RUB SOS TOP TRY YER")
_IN_USE_ON = date(2025, 1, 1)  # Fixed, so that a message reads the same on any day.


@dataclass(frozen=True, slots=True)
class Unit:
    codes: tuple[str, ...]  # What it can mean; the first is what it means to this bot.
    may_lead: bool = False  # Whether it can stand before the number.
    exponent: int = 0  # -2 for a cent, and 3 for "kEUR".
    needs_capitals: bool = False


def currency_terms(locale: Locale, language: Language) -> Terms[Unit]:
    place = babel_locale(locale.tag)
    territories = get_global("territory_currencies")
    codes = {code for territory in territories for code in get_territory_currencies(territory, _IN_USE_ON)}
    units: dict[str, Unit] = {}
    for code in sorted(codes | {locale.currency}):
        for count in (None, 1, 2, 5):
            name = language.plain(get_currency_name(code, count, place))
            if " " in name or code in (locale.currency, "EUR"):  # A name of one word may be another word too.
                units[name] = Unit((code,))
        symbol = language.plain(get_currency_symbol(code, place))
        if not symbol.isalpha() or code == locale.currency:
            units[symbol] = Unit((code,), may_lead=True)
        doubtful = code in _WORD_LIKE and code != locale.currency
        units[code.lower()] = Unit((code,), may_lead=not doubtful or code == "TRY", needs_capitals=doubtful)
        if code in v.DOLLARS:
            units[f"{code.lower()}$"] = Unit((code,), may_lead=True)
    for code in ("USD", "EUR", "GBP", "CHF"):
        units |= {prefix + code.lower(): Unit((code,), exponent=n) for prefix, n in (("k", 3), ("m", 6))}
    money = language.vocabulary.money
    for names, exponent in ((_SYMBOLS, 0), (money.units, 0), ({"¢": v.CENTS, **money.hundredths}, -2)):
        for spellings, meanings in names.items():
            own_first = tuple(sorted(meanings.split(), key=lambda code: code != locale.currency))
            for name in spellings.split("|"):
                units[name] = Unit(own_first, names is _SYMBOLS or name in money.leading, exponent)
    units = _with_everyday_names(units, money)
    return Terms({name: unit for name, unit in units.items() if name.strip()})


def _with_everyday_names(units: dict[str, Unit], money: v.MoneyWords) -> dict[str, Unit]:
    """Let a full name end in any everyday form of its last word: "canadian bucks", "abd dolar"."""
    forms = {name: spellings.split("|") for spellings in money.units for name in spellings.split("|")}
    variants = {}
    for name, unit in units.items():
        country, _, last = name.rpartition(" ")
        for form in forms.get(last, ()) if country else ():
            variants[f"{country} {form}"] = unit
    return variants | units
