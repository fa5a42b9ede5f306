"""Everything that the act classifier has learnt, and how it is stored."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Self

import numpy as np
from safetensors.numpy import load

from parlance.errors import ParlanceError
from parlance.interpreter.acts.corpus import WordRules
from parlance.interpreter.acts.head import Head
from parlance.interpreter.acts.labels import ACTS, CONTEXTS
from parlance.interpreter.acts.words import WordReader
from parlance.nlu.serialization import array_bytes

FORMAT = 1


@dataclass(frozen=True, eq=False)
class ActModel:
    reader: WordReader
    common: frozenset[str]  # Frequent words. The features see any other word also as "<rare>".
    # The delexicalised words of the known ways to say yes. A message with any other word is not consent.
    consent_words: frozenset[str]
    head: Head
    exact: Mapping[int, int]  # The act of each training row, by `exact_key`.

    def to_parts(self) -> dict[str, bytes]:
        description = {
            "format": [FORMAT, ACTS, CONTEXTS],
            "rules": asdict(self.reader.rules),
            "kept": sorted(self.reader.kept),
            "synonyms": self.reader.synonyms,
            "common": sorted(self.common),
            "consent_words": sorted(self.consent_words),
        }
        exact = np.array(sorted(self.exact.items()), np.int64)
        return {
            "words.json": json.dumps(description, ensure_ascii=False, sort_keys=True).encode(),
            "head.safetensors": array_bytes({**vars(self.head), "exact": exact}),
        }

    @classmethod
    def from_parts(cls, parts: Mapping[str, bytes]) -> Self:
        stored, arrays = json.loads(parts["words.json"]), load(parts["head.safetensors"])
        if stored["format"] != [FORMAT, list(ACTS), list(CONTEXTS)]:
            raise ParlanceError("This version's dialogue acts are in an unknown format. Train it again.")
        return cls(
            WordReader(WordRules(**stored["rules"]), stored["kept"], stored["synonyms"]),
            frozenset(stored["common"]),
            frozenset(stored["consent_words"]),
            Head(arrays["ids"], arrays["sparse"], arrays["dense"]),
            dict(arrays["exact"].tolist()),
        )
