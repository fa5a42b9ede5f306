"""English words for numbers, money, dates and times."""

from parlance.text.languages import vocabulary as v
from parlance.text.languages.vocabulary import numbered, words

_NUMBERS = v.NumberWords(
    small=numbered(
        "zero|nought|naught one two three four five six seven eight nine ten eleven twelve thirteen "
        "fourteen fifteen sixteen seventeen eighteen nineteen",
        first=0,
    )
    | numbered("twenty thirty forty|fourty fifty sixty seventy eighty ninety|ninty", 20, 10),
    scales={"hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12},
    multipliers={"dozen": 12, "dozens": 12, "hundreds": 100}
    | dict.fromkeys(("k", "grand", "thou", "thousands"), 10**3)
    | dict.fromkeys(("lakh", "lakhs", "lac"), 10**5)
    | dict.fromkeys(("m", "mm", "mn", "mln", "mil", "mill", "mio", "millions"), 10**6)
    | dict.fromkeys(("crore", "crores"), 10**7)
    | dict.fromkeys(("bn", "bln", "billions"), 10**9)
    | dict.fromkeys(("tn", "tln"), 10**12),
    ordinals=numbered(
        "first second third fourth fifth sixth seventh eighth ninth|nineth tenth eleventh twelfth thirteenth "
        "fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth"
    )
    | numbered("twentieth thirtieth fortieth fiftieth sixtieth seventieth eightieth ninetieth", 20, 10)
    | {"hundredth": 100, "thousandth": 10**3, "millionth": 10**6, "billionth": 10**9, "trillionth": 10**12},
    ordinal_endings=words("st nd rd th"),
    articles=words("a an"),
    fractions={
        f"{part}{link}": size
        for size, parts in {
            "0.5": ("half", "a half", "one half"),
            "0.25": ("quarter", "a quarter", "one quarter"),
            "0.75": ("three quarters", "three - quarters"),
        }.items()
        for part in parts
        for link in ("", " a", " of a", " -")
    },
    added_fractions={"and a half": "0.5", "and one half": "0.5", "and half": "0.5", "and a quarter": "0.25"}
    | {"and one quarter": "0.25", "and three quarters": "0.75"},
    conjunctions=words("and &"),
    joiners=words("and &"),
    points=words("point dot"),
    minus=words("minus negative"),
    either=words("or"),
    vague=words(
        "few several couple many umpteen something odd half halves quarter quarters thirds fourths fifths "
        "sixths sevenths eighths ninths tenths hundredths thousandths oh b g"
    ),
    percent_after=frozenset({"percent", "per cent", "pct", "percents"}),
)

_MONEY = v.MoneyWords(
    units={
        "dollar|dollars|buck|bucks|dolar|dolars|dollers|dlrs": v.DOLLARS,
        "us dollar|us dollars|u.s. dollars|american dollars|u.s. $|u.s $": "USD",
        "euro|euros": "EUR",
        "pound|pounds": v.POUNDS,
        "quid|sterling|pound sterling|pounds sterling": "GBP",
        "lira|liras|turkish liras": "TRY",
        "yen": "JPY",
        "yuan|renminbi": "CNY",
        "franc|francs": v.FRANCS,
        "peso|pesos": v.PESOS,
        "rupee|rupees": v.RUPEES,
        "ruble|rubles|rouble|roubles": "RUB BYN",
        "dirham|dirhams": "AED MAD",
        "riyal|riyals": "SAR QAR",
        "krona|kronor": "SEK ISK",
        "krone|kroner": "NOK DKK",
        "zloty|zlotys": "PLN",
        "rand": "ZAR",
        "naira": "NGN",
        "baht": "THB",
        "shekel|shekels": "ILS",
        "dinar|dinars": v.DINARS,
        "shilling|shillings": "KES TZS UGX",
        "rial|rials": "OMR IRR YER",
        "koruna|korunas": "CZK",
        "forint|forints": "HUF",
        "hryvnia|hryvnias": "UAH",
        "ringgit|ringgits": "MYR",
        "rupiah|rupiahs": "IDR",
        "reais": "BRL",
        "cedi|cedis": "GHS",
        "taka": "BDT",
        "bitcoin|bitcoins": "BTC",
    },
    hundredths={"cent|cents|c": v.CENTS, "penny|pennies": "GBP USD CAD", "pence|p": "GBP", "kurus": "TRY"},
    leading=frozenset({"dollar", "dollars", "euro", "euros", "pounds", "rupees", "u.s. $", "u.s $"}),
)

_MONTH_AND_YEAR = "{month} ,|of|in? {year}?"
_TO = "to|-|until|till|through|thru"
_CALENDAR = v.CalendarWords(
    terms={
        "month": numbered(
            "january|jan february|feb march|mar april|apr may june|jun july|jul august|aug "
            "september|sep|sept october|oct november|nov december|dec"
        ),
        "weekday": numbered(
            "monday|mon tuesday|tue|tues wednesday|wed thursday|thu|thur|thurs friday|fri saturday|sat "
            "sunday|sun",
            first=0,
        ),
        "unit": numbered("day|days week|weeks fortnight|fortnights month|months quarter|quarters year|years"),
        "shift": {
            "last": -1,
            "previous": -1,
            "prior": -1,
            "this past": -1,
            "past": -1,
            "this": 0,
            "current": 0,
        }
        | {"next": 1, "coming": 1, "this coming": 0, "following": 1, "upcoming": 1},
        "named_day": {"today": 0, "tonight": 0, "tomorrow": 1, "tmrw": 1, "tmr": 1, "tomorow": 1}
        | {"tommorow": 1, "tommorrow": 1, "yesterday": -1, "last night": -1, "this morning": 0}
        | {"this afternoon": 0, "this evening": 0, "day after tomorrow": 2, "day before yesterday": -2},
        "edge": {"start": 0, "beginning": 0, "first day": 0, "end": 1, "last day": 1},
        "quarter": numbered("q1 q2 q3 q4"),
        "weekend": {"weekend": 0},
        "now": {"now": 0, "immediately": 0, "asap": 0},
        "named_time": {"noon": 12, "midday": 12, "midnight": 0},
        "meridiem": {"am": 0, "a.m.": 0, "a.m": 0, "pm": 12, "p.m.": 12, "p.m": 12},
        "day_part": {"in the morning": 0, "in the afternoon": 12, "in the evening": 12, "at night": 24},
        "minutes": {"half": 30, "quarter": 15, "a quarter": 15},
    },
    dates={
        "numeric": ("{numeric}", "{weekday} ,? {numeric}"),
        "day_of_month": (
            f"{{weekday}}? ,? the? {{day}} day? of|-|/? {_MONTH_AND_YEAR}",
            "{day} -|/ {month} -|/ {year}",
            "{weekday}? ,? {month} .|-|/|the? {day} ,|-|/|of? {year}?",
            "(on|by|until|till|before|after|due|for|dated|around) the {bare_nth}",
            "(on|by|until|till|before|after|due|dated|around|from|was) the? {monthday}",
            "(on|by|until|till|before|after|due|dated|around) the {nth} {shift} month",
            "the? {monthday} {shift} month",
            "{weekday} the {bare_nth}",
            "the? {nth} of the? {shift}? month",
            "{shift} month on? the {bare_nth}",
        ),
        "unclear": ("{day} {month} {day2}",),
        "named_day": ("the? {named_day}",),
        "now": ("{sure_now}",),
        "weekday": ("{sure_weekday}", "(on|by|until|till) {weekday}", "{shift} {weekday}"),
        "weekday_of_week": ("{weekday} of? the? {shift} week", "{shift} week on? {weekday}"),
        "ago": ("{count} {unit} ago|back|earlier", "{count} {unit} before {when}"),
        "ahead": (
            "in {count} {unit}",
            "{count} {unit} from now",
            "{count} {unit} later",
            "{count} {unit} from|after {when}",
        ),
        "edge": (
            "the? {edge} of the? {unit}",
            "the? {edge} of {period}",
        ),
        "month": (
            "{sure_month}",
            "(in|during|for|of|until|by) {month}",
            "{month} ,|of|-|/? {year}",
            "{shift} {month}",
            "{month} of? {shift2} year",
        ),
        "year": ("(in|during|year) {year}", "the? year of {year}"),
        "quarter": ("{quarter} of? {year}?", "{year} -? {quarter}", "the? {nth} quarter of? {year}?"),
        "whole": ("the? {shift} calendar? {unit}",),
        "beyond": ("the? {unit} before|after {bare_shift}",),
        "month_end": ("month -? end",),
        "weekend": ("{shift}|the {weekend}",),
        "recent": ("the|this? last|past|previous {count} {unit}", "the|this? past {unit}", "the last {unit}"),
        "upcoming": ("the? next|coming {count} {unit}",),
        "so_far": ("{unit} -? to -? date",),
        "week_of": ("the? {nth} week of|in {period}", "the? last week of|in {period}"),
    },
    ranges={
        "range": (
            f"from {{when}} {_TO} {{when2}}",
            "between {when} and|- {when2}",
            "{when} -|through|thru {when2}",
        ),
        "days": (
            f"from? the? {{day}} {_TO} the? {{day2}} of? {_MONTH_AND_YEAR}",
            f"between the? {{day}} and|- the? {{day2}} of? {_MONTH_AND_YEAR}",
            f"from? {{month}} {{day}} {_TO} {{bare_day2}} ,? {{year}}?",
            "between {month} {day} and|- {bare_day2} ,? {year}?",
            f"from the? {{nth}} {_TO} the? {{nth2}}",
            "between the? {nth} and the? {bare_nth2}",
        ),
        "week_from": ("the? week of|starting|beginning|commencing on? {when}",),
        "years_apart": ("{year} - {year2}",),
        "since": (
            "since {when}",
            "between {when} and now",
            "since {year}",
            "since the {bare_nth}",
            f"from {{when}} {_TO} now|date",
        ),
    },
    times={
        "clock": (
            "{clock} {day_part}?",
            "{hour} {meridiem}|{day_part}",
            "{hour} o'clock|oclock {meridiem}|{day_part}?",
            "{hour} {minute} {meridiem}|{day_part}",
            "(at) {bare_hour}",
            "{day_part} at {hour}",
            "(at) {hour} {bare_minute}",
        ),
        "named": ("12? {named_time}",),
        "past": ("{minute}|{minutes} minutes|min|mins? past {hour} {meridiem}|{day_part}?",),
        "to": (
            "{minutes} to {hour} {meridiem}|{day_part}?",
            "{minute} minutes to {hour} {meridiem}|{day_part}?",
        ),
    },
    homonyms=words(
        "march april may june august jan mar apr jun jul aug sep dec mon wed thu sat sun now immediately asap"
    ),
    ranked=words("time try attempt one card account option page line step floor week month year street"),
)

VOCABULARY = v.Vocabulary(
    numbers=_NUMBERS,
    money=_MONEY,
    calendar=_CALENDAR,
    phone_cues=("phone", "call", "mobile", "cell", "tel", "text", "sms", "whatsapp", "reach"),
    idioms=r"may (?:be|have|not|need|seem|sound)|(?:a|one|per|split) second|24/7|401 ?k"
    r"|first (?:name|of all)|at one (?:of|point)|(?:past|coming|upcoming) (?:days|weeks|months|years)"
    r"|at first|one[ -](?:moment|sec|minute(?! past| to)|more|time|off|thing|question|another)",
)
