"""Language data for the speller: keyboards, chat abbreviations, yes and no, and the words around names.

Word sets are in plain form.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from parlance.text.languages.language import by_word
from parlance.text.languages.vocabulary import words

_NOTHING = re.compile("(?!)")
_QWERTY = ("qwertyuiop", "asdfghjkl", "zxcvbnm")


@dataclass(frozen=True)
class ChatConventions:
    keyboard: tuple[str, ...] = _QWERTY
    # A letter -> the accented letter it may stand for.
    marked: Mapping[str, str] = field(default_factory=dict)
    capitals: Mapping[int, str] = field(default_factory=dict)  # Where str.upper is wrong.
    abbreviations: Mapping[str, str] = field(default_factory=dict)
    quantities: frozenset[str] = frozenset()  # Number words that spelling out numbers does not give.
    answers: frozenset[str] = frozenset()  # Yes and no; empty if they are not known.
    negation: re.Pattern[str] = _NOTHING
    before_thing: frozenset[str] = frozenset()  # A capitalized word after these is no person's name.
    before_name: frozenset[str] = frozenset()
    prepositions: frozenset[str] = frozenset()  # These may lead to a name, and likely do after `paying`.
    paying: frozenset[str] = frozenset()
    before_verb: frozenset[str] = frozenset()  # Pairs that end in a preposition, yet lead to a verb.
    after_name: frozenset[str] = frozenset()
    name_ending: re.Pattern[str] = _NOTHING  # A suffix that marks a name, if an amount is beside the word.


_ENGLISH = ChatConventions(
    abbreviations=by_word(
        {
            "about": "abt",
            "account": "acc acct accnt",
            "accounts": "accts",
            "address": "addr",
            "amount": "amt",
            "appointment": "appt",
            "are": "r",
            "balance": "bal",
            "because": "bc bcz bcoz coz cuz",
            "checking": "chk chkg",
            "could": "cld",
            "from": "frm",
            "message": "msg",
            "number": "nbr num",
            "password": "pw pwd",
            "payment": "pmt pymt",
            "people": "ppl",
            "please": "pls plz plse",
            "really": "rly",
            "savings": "svgs",
            "should": "shld",
            "something": "smth sth",
            "sorry": "sry",
            "statement": "stmt",
            "thanks": "thx thnx tnx thanx",
            "transaction": "txn trx",
            "transactions": "txns",
            "transfer": "xfer tfr trf",
            "what": "wat wht wut",
            "would": "wld",
            "you": "u",
            "your": "ur",
        }
    ),
    quantities=words("half quarter dozen grand hundreds thousands millions nil"),
    answers=words(
        "yes yeah yea yep yup ok okay sure fine right correct confirm confirmed proceed approve approved "
        "agree agreed accept alright ahead absolutely definitely certainly no nope nah"
    ),
    negation=re.compile(
        r"^(not|never|none|nothing|neither|nor|cannot|without|cancel|stop|abort|wrong)$|n't$"
        r"|^(do|does|did|is|are|was|were|has|have|had|ca|wo|could|would|should|ai)nt$"
    ),
    before_thing=words("a an the my your"),
    before_name=words(
        "pay paid send sent give owe tell ask call named called name payee recipient friend brother sister "
        "son daughter wife husband cousin aunt uncle landlord mr mrs ms miss dr dear"
    )
    | {"name is", "this is", "payee is", "recipient is"},
    prepositions=words("to for from with did"),
    paying=words(
        "send sending sent pay paying paid payment transfer transferred wire move give owe money cash funds "
        "speak talk"
    ),
    before_verb=frozenset(
        f"{word} to"
        for word in words(
            "want wants wanted need needs needed like how able unable have has had try trying tried going "
            "possible supposed way ways where take takes me seem seems"
        )
    ),
)

_TURKISH = ChatConventions(
    keyboard=("qwertyuıopğü", "asdfghjklşi", "zxcvbnmöç"),
    marked=dict(zip("cgiosuı", "çğıöşüi", strict=True)),
    capitals={ord("i"): "İ"},
    abbreviations=by_word(
        {
            "arkadaş": "ark",
            "değil": "dgl",
            "görüşürüz": "grsrz",
            "günaydın": "gnydn",
            "için": "icn",
            "kardeşim": "krdsm",
            "lütfen": "ltfn ltf",
            "merhaba": "mrb mrh mrhb",
            "mesaj": "msj",
            "nasıl": "nsl",
            "nasılsın": "nslsn",
            "naber": "nbr",
            "sağol": "sgl saol",
            "selam": "slm",
            "teşekkürler": "tsk tskr tskler tsklr",
        }
    ),
    quantities=words("yarim bucuk ceyrek duzine"),
    answers=words(
        "evet tamam tamamdir olur peki tabii tabi onay onayla onayliyorum dogru aynen kabul devam hayir olmaz"
    ),
    negation=re.compile(
        r"^(degil|yok|asla|iptal|vazgec|dur$)|..m[ae]($|z|y[aei]|d[ai]|m[aei]|sin)|..m[iu]yo"
    ),
    before_name=words("sayin adi adim ismi ismim alici arkadasim kardesim ben"),
    after_name=words("bey beye hanim hanima abi abiye abla ablaya adli adina isimli"),
    name_ending=re.compile(r"[ae]$|[dt][ae]n$"),
)


def chat_conventions_for(code: str) -> ChatConventions:
    return {"en": _ENGLISH, "tr": _TURKISH}.get(code, ChatConventions())
