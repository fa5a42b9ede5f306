"""Validates and encodes a message with the turns before it."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType

import numpy as np

from parlance.encoder.encoding import Floats
from parlance.errors import ParlanceError, TooLargeError
from parlance.generation.reply_model import Encode
from parlance.text.normalizer import require_message
from parlance.text.redaction import redact

MAX_TURNS = 50
NONE_KNOWN: Mapping[str, Floats] = MappingProxyType({})
_CHUNK = 2000  # Texts whose token states are in memory at once.


def require_turns(text: str, context: Sequence[str]) -> None:
    if not isinstance(text, str):
        raise ParlanceError("The text must be a string.")
    require_message(text)
    if isinstance(context, str | bytes) or not isinstance(context, Sequence):
        raise ParlanceError("The context must be a list of the earlier turns, oldest first.")
    if len(context) > MAX_TURNS:
        raise TooLargeError(f"The context has {len(context):,} turns; the limit is {MAX_TURNS}.")
    for number, turn in enumerate(context, 1):
        if not isinstance(turn, str):
            raise ParlanceError(f"Turn {number} of the context must be a string.")
        try:
            require_message(turn)
        except ParlanceError as error:
            raise type(error)(f"Turn {number} of the context: {error}") from None


def latest(text: str, context: Sequence[str], turns: int) -> list[str]:
    """Return the message and up to `turns` before it, newest first: the customer's are at even places."""
    return [text, *reversed(context)][: 1 + turns]


def embed(texts: Sequence[str], encode: Encode, known: Mapping[str, Floats] = NONE_KNOWN) -> Floats:
    """Map texts to (texts, encoder). Secrets are masked first, as they are in a stored transcript."""
    masked = list(map(redact, texts))
    new = [text for text in dict.fromkeys(masked) if text not in known]
    found: dict[str, Floats] = {}
    for start in range(0, len(new), _CHUNK):
        chunk = new[start : start + _CHUNK]
        found.update(zip(chunk, (encoding.vector for encoding in encode(chunk)), strict=True))
    return np.stack([found[text] if text in found else known[text] for text in masked])
