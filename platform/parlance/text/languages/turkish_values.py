"""Turkish words for numbers, money, dates and times."""

from parlance.text.languages import vocabulary as v
from parlance.text.languages.vocabulary import numbered, words

_NUMBERS = v.NumberWords(
    small=numbered("sifir bir iki uc dort|dord bes alti yedi sekiz dokuz", first=0)
    | numbered("on yirmi otuz kirk elli altmis yetmis seksen doksan", 10, 10),
    scales={"yuz": 100, "bin": 10**3, "milyon": 10**6, "milyar": 10**9, "trilyon": 10**12},
    multipliers={"duzine": 12, "k": 10**3, "m": 10**6, "mn": 10**6, "mln": 10**6, "mlr": 10**9},
    ordinals=numbered("birinci|ilk ikinci ucuncu dorduncu besinci altinci yedinci sekizinci dokuzuncu")
    | numbered(
        "onuncu yirminci otuzuncu kirkinci ellinci altmisinci yetmisinci sekseninci doksaninci", 10, 10
    )
    | {"yuzuncu": 100, "bininci": 10**3, "milyonuncu": 10**6, "milyarinci": 10**9, "trilyonuncu": 10**12},
    ordinal_endings=words("inci uncu nci ncu ci cu incisi uncusu ncisi"),
    dotted_ordinals=True,
    articles=words("bir bi"),
    fractions={"yarim": "0.5", "ceyrek": "0.25"},
    added_fractions={"bucuk": "0.5", "bucug": "0.5"},
    conjunctions=words("ve"),
    points=words("virgul nokta"),
    minus=words("eksi"),
    either=frozenset({"veya", "ya da", "yada", "yahut"}),
    vague=words("birkac kac kusur kusuru bolu atmis b"),
    percent_before=words("yuzde"),
)

_MONEY = v.MoneyWords(
    units={
        "lira|lirasi|kagit|papel": "TRY",
        "dolar|dolari": v.DOLLARS,
        "amerikan dolari|abd $": "USD",
        "euro|avro|yuro": "EUR",
        "sterlin|sterlini|pound|paund": v.POUNDS,
        "frank|frangi": v.FRANCS,
        "yen": "JPY",
        "yuan|yuani": "CNY",
        "ruble|rublesi": "RUB BYN",
        "manat|manati": "AZN TMT",
        "riyal|riyali": "SAR QAR",
        "dirhem|dirhemi": "AED MAD",
        "peso|pezo": v.PESOS,
        "rupi": v.RUPEES,
        "dinar|dinari": v.DINARS,
        "kron|kronu": "SEK NOK DKK",
        "leva|levasi": "BGN",
        "grivna|grivnasi": "UAH",
        "zloti|zlotisi": "PLN",
        "bitcoin": "BTC",
    },
    hundredths={"kurus|krs|kr": "TRY", "sent|cent": v.CENTS, "peni": "GBP"},
    leading=words("dolar euro avro sterlin"),
)

_BETWEEN = "arasi~|araligi~|kadar|dek"
_CALENDAR = v.CalendarWords(
    terms={
        "month": numbered(
            "ocak|ocag subat|sub mart nisan mayis haziran temmuz agustos|agu eylul|eyl ekim kasim aralik"
        ),
        "weekday": numbered("pazartesi|pzt sali carsamba persembe cuma cumartesi|cmt pazar", first=0),
        "unit": {"gun": 1, "hafta": 2, "ay": 4, "ceyrek": 5, "yil": 6, "sene": 6},
        "shift": {"gecen": -1, "gectigimiz": -1, "onceki": -1, "bir onceki": -1, "bu": 0}
        | {"gelecek": 1, "onumuzdeki": 1, "sonraki": 1, "bir sonraki": 1},
        "named_day": {"bugun": 0, "bu sabah": 0, "bu aksam": 0, "bu gece": 0, "yarin": 1, "dun": -1}
        | {"obur gun": 2, "oburgun": 2, "yarindan sonra": 2, "evvelsi gun": -2, "evvelki gun": -2}
        | {"onceki gun": -2, "dunden onceki gun": -2, "dunden": -1, "yarindan": 1},
        "edge": {"basi": 0, "ilk gun": 0, "sonu": 1, "son gun": 1},
        "weekend": {"hafta sonu": 0, "haftasonu": 0},
        "named_time": {"oglen": 12, "gece yarisi": 0},
        "day_part": {"sabah": 0, "oglen": 12, "ogleden sonra": 12, "aksam": 12, "gece": 24},
        "minutes": {"ceyrek": 15},
        "now": {"simdi": 0, "hemen": 0},
    },
    dates={
        "numeric": ("{numeric} {weekday}?",),
        "day_of_month": (
            "{weekday}? {day} {month} {year}? {weekday2}?",
            "{month} ay? {nth}",
            "{day} -|/ {month} -|/? {year}?",
            "{shift}? ay {nth}",
            "{shift}? ay {day} i|u",
            "{weekday}? {monthday}",
        ),
        "named_day": ("{named_day}",),
        "now": ("{sure_now}",),
        "weekday": ("{sure_weekday}", "{weekday} gun", "{shift} {weekday} gun?"),
        "weekday_of_week": ("{shift} hafta {weekday} gun?", "haftaya {weekday} gun?"),
        "ago": ("{count} {unit} once~|evvel",),
        "ahead": ("{count} {unit} sonra~", "{named_day} {count} {unit} sonra~"),
        "edge": ("{unit} {edge}", "{period} {edge}"),
        "month": (
            "{sure_month}",
            "{month} ay",
            "{month} (fatura~|ekstre~|harcama~|donem~|kira~|maas~)",
            "{month} {year}",
            "{year} yil? {month} ay?",
            "{shift} {month} ay?",
            "{shift2} yil|sene {month} ay?",
        ),
        "year": ("{year} yil|sene", "{located_year}"),
        "quarter": ("{year}? yil? {nth} ceyrek|ceyreg~",),
        "whole": ("{shift} {unit}",),
        "next_week": ("haftaya",),
        "weekend": ("{shift}? {weekend}",),
        "recent": ("son|gecen|gectigimiz {count} {unit}", "son {unit}"),
        "upcoming": ("gelecek|onumuzdeki|sonraki {count} {unit}", "{count} {unit} icinde"),
        "week_of": ("{period} {nth}|son hafta",),
    },
    ranges={
        "range": ("{when} - {when2}", f"{{when}} -|ile|ila|ve? {{when2}} tarih~? {_BETWEEN}"),
        "days": (
            f"{{day}} -|ile|ila {{day2}} {{month}} {{year}}? tarih~? {_BETWEEN}?",
            f"{{month}}? {{shift}}? ay? {{nth}} ile? {{nth2}} {_BETWEEN}",
        ),
        "years_apart": (f"{{year}} -|ile|ve? {{year2}} yil~ {_BETWEEN}?", "{year} - {year2} arasi~?"),
        "since": ("{when}|{year} tarih~? beri", "{when}|{year} tarih~? bu yana"),
    },
    times={
        "clock": (
            "{day_part}? saat? {clock}",
            "{day_part}? saat {bare_hour}",
            "{day_part} {bare_hour}",
            "{day_part}? saat {hour} {bare_minute}",
            "{located_hour}",
        ),
        "named": ("{named_time}",),
        "past": ("{day_part}? saat? {hour} {minute}|{minutes} dakika? gece|geciyor",),
        "to": ("{day_part}? saat? {hour} {minute}|{minutes} dakika? kala|var",),
    },
    homonyms=words("ocak ocag sub nisan agu eylul eyl ekim kasim aralik simdi hemen"),
    locatives=("de", "da", "te", "ta", "deki", "daki", "teki", "taki"),
    day_suffixes=("i", "u", "si"),
)

VOCABULARY = v.Vocabulary(
    numbers=_NUMBERS,
    money=_MONEY,
    calendar=_CALENDAR,
    phone_cues=("tel", "cep", "gsm", "aray", "ulas", "sms", "whatsapp"),
    idioms=r"ön(?:|e|ü\w{0,3}|de\w{0,2})|on(?:a|u|un|unla|da|dan|lar\w*)|alt[ıi]n(?!c)\w*|bina(?!lt)\w*"
    r"|(?<!ay[ıi]n )biri(?!nc)\w*"
    r"|birlik\w*|birden|birbir\w*|yüzden|yuzden|y[üu]z[üu]nden|mart[ıi]|pazarl\w+"
    r"|bir (?:dakika|saniye|de|da|daha|an)|7/24|ilk (?:önce|once|defa|kez)",
    inflects=True,
)
