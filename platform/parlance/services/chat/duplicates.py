"""Whether a request repeats an action whose outcome is unknown.

Stored slots are masked, so two IBANs look alike in them. A keyed hash of the real values tells them apart.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal

from parlance.services.chat.masking import BotMasker
from parlance.services.encryption import Cipher
from parlance.store.chat.actions import StoredAction
from parlance.text.redaction import MASK
from parlance.text.utterance import Json

_IDENTIFIERS = ("iban", "card", "tckn", "phone", "email")


@dataclass(frozen=True, slots=True)
class DuplicateDetector:
    cipher: Cipher
    masks: BotMasker  # The one that masks only secrets.

    def fingerprint(self, slots: Mapping[str, Json]) -> str:
        """Credentials are left out: a payment that is tried again with a new one-time code is the same."""
        credentials = {name for name, type in self.masks.hidden_slots.items() if type not in _IDENTIFIERS}
        compared = {name: value for name, value in slots.items() if name not in credentials}
        return self._key_id() + self.cipher.fingerprint(_canonical(compared))

    def is_repeat(self, slots: Mapping[str, Json], action: StoredAction) -> bool:
        """An action with no fingerprint under the present key matches whatever its masked slots could be."""
        if action.fingerprint and action.fingerprint.startswith(self._key_id()):
            return action.fingerprint == self.fingerprint(slots)
        return action.slots.keys() == slots.keys() and all(
            MASK in str(stored) or _canonical(stored) == _canonical(slots[name])
            for name, stored in action.slots.items()
        )

    def _key_id(self) -> str:
        return self.cipher.fingerprint("")[:8] + ":"


def _canonical(value: Json) -> str:
    """Write equal values alike: 40 and 40.00 are one amount, and capitals and spaces make no difference."""
    match value:
        case {"amount": amount, "currency": currency}:
            return f"{Decimal(amount).normalize():f} {currency}"
        case dict():
            return json.dumps({name: _canonical(part) for name, part in value.items()}, sort_keys=True)
    return "".join(str(value).casefold().split())
