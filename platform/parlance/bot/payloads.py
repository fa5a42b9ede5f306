"""The syntax of a button's payload: `/intent`, or `/intent{"slot": "value"}`."""

import json
import re
from dataclasses import dataclass
from decimal import Decimal

from parlance.text.utterance import Json

YES, NO = "affirm", "deny"  # Rasa's names for a yes and a no. A bot need not have such intents.
MOST_BRACKETS = 20

_PAYLOAD = re.compile(r"/(?P<intent>[^{@]+)(?:@[0-9.]+)?(?P<values>\{.*\})?", re.DOTALL)


@dataclass(frozen=True, slots=True)
class Payload:
    intent: str
    values: dict[str, Json]

    def __str__(self) -> str:
        return f"/{self.intent}{_as_json(self.values) if self.values else ''}"


def parse_payload(text: str) -> Payload | None:
    if not (found := _PAYLOAD.fullmatch(text.strip())) or text.count("{") + text.count("[") > MOST_BRACKETS:
        return None
    try:
        values = json.loads(
            found["values"] or "{}", parse_float=Decimal, parse_int=Decimal, parse_constant=str
        )
        json.dumps(values, default=str, ensure_ascii=False).encode()  # Fails on half a surrogate pair.
    except (ValueError, ArithmeticError):
        return None
    return Payload(found["intent"].strip(), values)


def _as_json(value: Json) -> str:
    """`json.dumps` cannot write a Decimal as a number."""
    match value:
        case dict():
            return "{" + ", ".join(f"{_as_json(key)}: {_as_json(item)}" for key, item in value.items()) + "}"
        case list():
            return "[" + ", ".join(map(_as_json, value)) + "]"
        case Decimal():
            return str(value)
    return json.dumps(value, ensure_ascii=False)
