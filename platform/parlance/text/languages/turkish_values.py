"""Turkish words for numbers, money, and phrases that only look like values."""

from parlance.text.languages import vocabulary as v
from parlance.text.languages.turkish_calendar import CALENDAR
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
    changes=words("daha fazla eksik"),
)

VOCABULARY = v.ValueVocabulary(
    numbers=_NUMBERS,
    money=_MONEY,
    calendar=CALENDAR,
    phone_cues=("tel", "cep", "gsm", "aray", "ulas", "sms", "whatsapp"),
    idioms=r"ön(?:|e|ü\w{0,3}|de\w{0,2})|on(?:a|u|un|unla|da|dan|lar\w*)|alt[ıi]n(?!c)\w*|bina(?!lt)\w*"
    r"|(?<!ay[ıi]n )biri(?!nc)\w*"
    r"|birlik\w*|birden|birbir\w*|yüzden|yuzden|y[üu]z[üu]nden|mart[ıi]|pazarl\w+"
    r"|bir (?:dakika|saniye|de|da|daha|an)|7/24|ilk (?:önce|once|defa|kez)"
    r"|iyi (?:ak[şs]amlar|geceler|g[üu]nler|haftalar|hafta ?sonlar[ıi]|seneler|y[ıi]llar|pazarlar)"
    # "Pazar" is also a market, and a weekday takes no locative.
    r"|pazar ?(?:yer|pay|ara[şs]t[ıi]rma|al[ıi][şs]veri[şs]|esnaf|tezg[aâ]h|fiyat|masraf|analiz|de[ğg]er)\w*"
    r"|pazarda(?:ki\w*)?|pazardan(?! (?:beri|itibaren|sonra|[öo]nce|bu yana|\w+ kadar))"
    r"|(?:semt|bit|halk|k[öo]y|sebze|bal[ıi]k|oto|hayvan|sal[ıi]|[çc]ar[şs]amba|per[şs]embe"
    r"|cuma) pazar[ıi]\w*",
    inflects=True,
)
