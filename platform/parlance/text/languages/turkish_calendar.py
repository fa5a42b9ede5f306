"""Turkish words and phrases for dates and times. docs/values.md explains the notation."""

from parlance.text.languages.vocabulary import CalendarWords, Holiday, numbered, words

_SUNDAY = 6

_TERMS = {
    "month": numbered(
        "ocak|ocag|oca subat|sub mart nisan|nis mayis haziran|haz temmuz|tem agustos|agu eylul|eyl ekim|eki "
        "kasim aralik"
    ),
    "weekday": numbered("pazartesi|pzt sali carsamba persembe cuma cumartesi|cmt pazar", first=0),
    "unit": {"gun": 1, "hafta": 2, "ay": 4, "ceyrek": 5, "ceyreg": 5, "yil": 6, "sene": 6}
    | {"gunu": 1, "haftasi": 2, "is gunu": 7},
    "clock_unit": {"saniye": 1, "dakika": 60, "dk": 60, "saat": 3600},
    "shift": {"gecen": -1, "gectigimiz": -1, "onceki": -1, "bir onceki": -1, "evvelki": -1, "bu": 0}
    | {"gelecek": 1, "onumuzdeki": 1, "sonraki": 1, "bir sonraki": 1},
    "final": {"son": -1, "sonuncu": -1, "sondan ikinci": -2},
    "named_day": {"bugun": 0, "bu sabah": 0, "bu aksam": 0, "bu gece": 0, "yarin": 1, "yrn": 1, "dun": -1}
    | {"obur gun": 2, "oburgun": 2, "yarindan sonra": 2, "yarindan sonraki gun": 2, "evvelsi gun": -2}
    | {"evvelki gun": -2, "onceki gun": -2, "dunden onceki gun": -2, "dunden": -1, "yarindan": 1},
    "edge": {"basi": 0, "sonu": 1},
    "part": {"baslari": 0, "ilk yarisi": 0, "ortasi": 1, "ortalari": 1, "sonlari": 2, "ikinci yarisi": 2},
    "weekend": {"hafta sonu": 0, "haftasonu": 0},
    "vague": {"birkac": 0, "bir kac": 0},
    "named_time": {"oglen": 12, "gece yarisi": 0},
    "day_part": {"sabah": 0, "oglen": 12, "ogleden sonra": 12, "aksam": 12, "gece": 24}
    | {"aksamustu": 12, "aksami": 12, "gecesi": 24},
    "daytime": {"sabah": 0, "ogleden sonra": 12, "aksam": 12, "aksami": 12, "gece": 24, "gecesi": 24},
    "minutes": {"ceyrek": 15},
    "now": {"simdi": 0, "hemen": 0},
}

_HOLIDAYS = {
    "yilbasi": (Holiday(1, 1),),
    "yilbasi gecesi|yilbasi aksami": (Holiday(12, 31),),
    "sevgililer gunu": (Holiday(2, 14),),
    "kadinlar gunu": (Holiday(3, 8),),
    "cocuk bayrami": (Holiday(4, 23),),
    "isci bayrami": (Holiday(5, 1),),
    "anneler gunu": (Holiday(5, 8, _SUNDAY),),
    "babalar gunu": (Holiday(6, 15, _SUNDAY),),
    "zafer bayrami": (Holiday(8, 30),),
    "cumhuriyet bayrami": (Holiday(10, 29),),
    "ogretmenler gunu": (Holiday(11, 24),),
    "ramazan bayrami|seker bayrami|kurban bayrami": (),  # These follow the lunar calendar.
    "noel": (Holiday(12, 25),),
}

_BETWEEN = "arasi~|araligi~|kadar~|dek"
_PLACE = "{period}|{unit2} {nth}|{final}"
_AROUND = "civari~|sulari~|gibi"

_DATES = {
    "numeric": ("{weekday}? {numeric} {weekday2}?", "{numeric} {likely_year}"),
    "day_of_month": (
        "{weekday}? {day} {month} {year}? {weekday2}?",
        "{shift}? {weekday} gun|gunu? ,? {day} {month} {year}?",
        "{shift} {day} {month}",
        "{shift2} yil|sene {day} {month}",
        "{of_year}? {month} ay? {nth}",
        "{day} -|/ {month} -|/? {year}?",
        "{year} -|/ {day} -|/ {month}",
        "{year} -|/ {month} -|/ {day}",
        "{day} -|/ {year} -|/ {month}",
        "{month} -|/ {day} -|/ {year}",
        "{shift}? ay {nth}",
        "{shift}? ay {day} i|u",
        "{weekday}? {monthday}",
    ),
    "holiday": ("{shift}? {bare_holiday}", "{year} yil? {holiday}", "{shift2} yil|sene {holiday}"),
    "unclear": (
        "obur|evvelsi hafta~|ay~|sene~|yil~",
        "{vague} {unit} once~|evvel|sonra~|icinde",
        "son|gecen|gelecek|onumuzdeki {vague} {unit}",
    ),
    "named_day": ("{named_day}",),
    "now": ("{sure_now}",),
    "soon": ("{seconds} sonra~|icinde",),
    "just_ago": ("{seconds} once~|evvel",),
    "weekday": ("{sure_weekday}", "{weekday} gun|gunu", "{shift} {weekday} gun|gunu?"),
    "weekday_of_week": ("{shift} hafta {weekday} gun|gunu?", "haftaya {weekday} gun|gunu?"),
    "weekday_after": ("{from_when} sonraki ilk? {weekday} gun|gunu?",),
    "weekday_before": ("{from_when} onceki son? {weekday} gun|gunu?",),
    "nth_weekday": (f"{_PLACE} {{weekday}} gun?",),
    "nth_weekend": (f"{_PLACE} {{weekend}}",),
    "nth_unit": (f"{_PLACE} {{count}}? {{unit}}",),
    "ago": ("{duration} once~|evvel", "{duration} once~ {weekday} gun|gunu?"),
    "before": ("{from_when} {duration} once~|evvel",),
    "ahead": (
        "{duration} sonra~",
        "{duration} sonra~ {weekday} gun|gunu?",
        "{named_day}|{from_when} itibaren? {duration} sonra~",
    ),
    "just_after": ("{from_when} sonraki ilk? {unit}",),
    "just_before": ("{from_when} onceki son? {unit}",),
    "edge": ("{unit} {edge}", "{period} {edge}"),
    "day_end": ("{when} sonu~",),
    "part": ("{period}|{unit2} {part}",),
    "month": (
        "{sure_month}",
        "{month} ay",
        "{month} (fatura~|ekstre~|harcama~|donem~|kira~|maas~|oncesi~|sonrasi~|kadar)",
        "{from_month} (once~|sonra~|itibaren)",
        "{month} {year} ay?",
        "{of_year} yil? {month} ay?",
        "{shift} {month} ay?",
        "{shift2} yil|sene {month} ay?",
    ),
    "year": ("{year} yil|sene", "{located_year}", "{likely_year} (once~|sonra~|itibaren)"),
    "decade": ("{year} li|lu yillar~",),
    "century": ("{nth} yuzyil~",),
    "same_day": ("haftaya {named_day}", "{shift} {unit} {named_day}", "{shift} {unit} ayni gun"),
    "quarter": ("{year}? yil? {nth} ceyrek|ceyreg~",),
    "week_number": ("{year}? yil? {nth} hafta",),
    "whole": ("{shift} {unit}",),
    "next_week": ("haftaya",),
    "weekend": ("{shift}? {weekend}",),
    "week_around": ("{when}|{day_of} haftasi~",),
    "recent": ("son|gecen|gectigimiz|onceki {count} {unit}", "son {unit}"),
    "upcoming": ("gelecek|onumuzdeki|sonraki {count} {unit}",),
    "within": ("gelecek|onumuzdeki? {count} {unit} icinde|icerisinde",),
    "rest": ("bu? {unit} geri? kalani~", "bu {unit} icinde? daha sonra", "bu? {unit} ilerleyen gun|gunu"),
    "so_far": ("bu {unit} icinde? daha once",),
}

_RANGES = {
    "range": (
        "{when} -|~ {when2}",
        f"{{when}}|{{likely_year}} -|ile|ila|ve? {{when2}}|{{likely_year2}} tarih~|yil~? {_BETWEEN}",
        "{from_when} {to_when2}",
        f"{{from_year}} {{to_when2}} {_BETWEEN}?",
        f"{{year}} -|~|ile|ve? {{year2}} yil~ {_BETWEEN}?",
        f"{{year}} -|~ {{year2}} {_BETWEEN}?",
    ),
    "days": (
        f"{{day}} -|ile|ila {{day2}} {{month}} {{year}}? tarih~? {_BETWEEN}?",
        f"{{day}} ve {{day2}} {{month}} {{year}}? tarih~? {_BETWEEN}",
        f"{{month}}? {{shift}}? ay? {{nth}} ile? {{nth2}} {_BETWEEN}",
    ),
    "on_weekday": ("{dated} {weekday} gun|gunu?",),
    "lasting": ("{from_when} itibaren|baslayarak {duration}",),
    "since": ("{when}|{year} tarih~? beri", "{when}|{year} tarih~? bu yana"),
}

_TIMES = {
    "clock": (
        "{day_part}? saat? {clock}",
        "{day_part}? saat {bare_hour}",
        "{day_part} {bare_hour}",
        f"{{day_part}} saat? {{hour}} ({_AROUND})",
        f"saat {{hour}} ({_AROUND})",
        "{day_part}? saat {hour} {bare_minute}",
        "{located_hour}",
    ),
    "named": ("{named_time}",),
    "past": ("{day_part}? saat? {hour} {minute}|{minutes} dakika? gece|geciyor",),
    "to": ("{day_part}? saat? {hour} {minute}|{minutes} dakika? kala|var",),
}

_FROM = r"(?:[dt][ae]n»|» (?:gunu|ayi|yili|tarihi)nden)"

CALENDAR = CalendarWords(
    terms=_TERMS,
    holidays=_HOLIDAYS,
    dates=_DATES,
    ranges=_RANGES,
    times=_TIMES,
    relations={
        "unread": r"» (?:gunu )?(?:haric\w*|disinda\w*|disi)\b|[dt][ae]n» baska\b|\bher «|\bmali «"
        r"|l[ae]r[iu]»"
        r"|\w+[dt][ae]n (?:«(?:sonraki|onceki) |(?:sonraki|onceki) (?:ilk |son )?«)"
        rf"|{_FROM} \w+ (?:gun|hafta|ay|yil|saat)\w* (?:once|sonra)\w*"
        # The first half of a compound noun: "pazar çantası".
        r"|«pazar» (?!gun|sabah|aksam|gece|ogle|oncesi|sonrasi)\w+(?:s[iu]|[iu]n(?:d[ae]n?|[aeiu]))\b",
        "from": rf"{_FROM} (?:itibaren|baslayarak)\b|» (?:itibari\w+|ve sonrasi\w*)",
        "until": r"» (?:(?:gunu|ayi|yili|tarihi)n[ae] )?(?:kadar\w*|dek|degin)\b|» ve oncesi\w*|\ben gec «",
        "after": rf"{_FROM} sonra\w*|» sonrasi\w*",
        "before": rf"{_FROM} (?:once|evvel)\w*|» oncesi\w*",
    },
    homonyms=words("ocak ocag oca sub nisan nis haz tem agu eylul eyl ekim eki kasim aralik simdi hemen"),
    lookalikes=words("pazaryeri patatesi hazirlan"),
    pairings=words("ve veya ile ila -"),
    locatives=("de", "da", "te", "ta", "deki", "daki", "teki", "taki"),
    genitives=("in", "un"),
    ablatives=("den", "dan", "ten", "tan"),
    datives=("a", "e"),
    day_suffixes=("i", "u", "si"),
)
