"""English words for numbers, money, and phrases that only look like values."""

from parlance.text.languages import vocabulary as v
from parlance.text.languages.english_calendar import CALENDAR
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
        for link in ("", " a", " an", " of a", " of an", " -")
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
    links=words("in of worth"),
    changes=words("more extra less fewer"),
)

VOCABULARY = v.ValueVocabulary(
    numbers=_NUMBERS,
    money=_MONEY,
    calendar=CALENDAR,
    phone_cues=("phone", "call", "mobile", "cell", "tel", "text", "sms", "whatsapp", "reach"),
    idioms=r"may (?:be|have|not|need|seem|sound)|(?:a|one|per|split) second|24/7|401 ?k"
    r"|first (?:name|of all)|at one (?:of|point)|(?<!\d )(?:past|coming|upcoming) (?:days|weeks|months|years)"
    r"|at first|one[ -](?:moment|sec|minute(?! past| to)|more|time|off|thing|question|another)"
    r"|(?:good|nice|great|lovely) (?:morning|afternoon|evening|night|day|week|weekend)"
    r"|(?:merry|happy) (?:christmas|xmas|easter|new year|thanksgiving|halloween|\w+day)"
    r"|(?:tgi|ruby) \w+day|sunday (?:times|school|roast|league|papers?)|usa today"
    r"|(?:my|your|his|her|our|their) (?:last|next) day(?! of)",
)
