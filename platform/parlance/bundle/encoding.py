"""Encodes plain texts for the generator and smart reply, with the same preprocessing as a parse."""

from collections.abc import Sequence
from datetime import UTC, datetime

from parlance.encoder.encoding import Encoding
from parlance.generation.reply_model import Encode
from parlance.nlu.pipeline import Preprocessor
from parlance.text.normalizer import MAX_LENGTH

# Examples are parsed as of this fixed time, so that a model does not depend on the day it was trained.
READ_AT = datetime(2025, 6, 18, 12, tzinfo=UTC)


def encode_with(preprocessor: Preprocessor) -> Encode:
    """Normalize, spell and encode, as for a customer's message."""

    def encode(texts: Sequence[str]) -> list[Encoding]:
        utterances = [preprocessor.utterance(text[:MAX_LENGTH], READ_AT) for text in texts]
        return [encoding for encoding in preprocessor.encode(utterances) if encoding]

    return encode
