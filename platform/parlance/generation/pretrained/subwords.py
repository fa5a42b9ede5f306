"""Text to a checkpoint's subwords and back, with nothing lost to its unknown token."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self, cast

from tokenizers import Tokenizer


@dataclass(frozen=True, eq=False)
class Subwords:
    """A tokenizer that maps characters outside its vocabulary to subwords that the corpus never uses.

    T5, for example, has no token for `ş`, `^` or an emoji.
    """

    tokenizer: Tokenizer
    unknown: str | None
    end: str
    stand_ins: Mapping[str, str]  # A character, and the subword that stands for it.

    @classmethod
    def fit(cls, tokenizer: Tokenizer, unknown: str | None, end: str, texts: Iterable[str]) -> Self:
        tokenizer.no_padding()
        tokenizer.no_truncation()
        plain = cls(tokenizer, unknown, end, {})
        used = {end, *(token.content for token in tokenizer.get_added_tokens_decoder().values())}
        unspelt: Counter[str] = Counter()
        for text in texts:
            for subword, typed in plain._pieces(text):
                used.add(subword)
                if subword == unknown:
                    unspelt.update(typed)
        numbers = tokenizer.get_vocab()
        spare = sorted(numbers.keys() - used, key=numbers.__getitem__, reverse=True)  # The rarest first.
        characters = (character for character, _ in unspelt.most_common())
        return replace(plain, stand_ins=dict(zip(characters, spare, strict=False)))

    def query(self, turns: Sequence[str], limit: int) -> list[str]:
        """Tokenize the turns newest first, so that truncation drops the oldest."""
        return self.tokenize(" | ".join(reversed(turns)), limit)

    def tokenize(self, text: str, limit: int) -> list[str]:
        """Return at most `limit` subwords, of which the last is the end."""
        tokenized = []
        for subword, typed in self._pieces(text):
            if subword == self.unknown:
                tokenized += [self.stand_ins[character] for character in typed if character in self.stand_ins]
            elif subword != self.end:
                tokenized.append(subword)
        return [*tokenized[: limit - 1], self.end]

    def numbers(self, subwords: Iterable[str]) -> list[int]:
        return [cast(int, self.tokenizer.token_to_id(subword)) for subword in subwords]

    def text(self, subwords: Iterable[str]) -> str:
        characters = {subword: character for character, subword in self.stand_ins.items()}
        special = {
            token.content for token in self.tokenizer.get_added_tokens_decoder().values() if token.special
        }
        pieces = [characters.get(subword, subword) for subword in subwords if subword not in special]
        decoder = self.tokenizer.decoder
        return " ".join((decoder.decode(pieces) if decoder else " ".join(pieces)).split())

    def to_parts(self) -> dict[str, bytes]:
        description = {"unknown": self.unknown, "end": self.end, "stand_ins": self.stand_ins}
        return {
            "tokenizer.json": self.tokenizer.to_str().encode(),
            "subwords.json": json.dumps(description).encode(),
        }

    @classmethod
    def from_parts(cls, parts: Mapping[str, bytes]) -> Self:
        return cls(Tokenizer.from_buffer(parts["tokenizer.json"]), **json.loads(parts["subwords.json"]))

    def _pieces(self, text: str) -> Iterator[tuple[str, str]]:
        """Yield each subword with the characters behind it."""
        encoding = self.tokenizer.encode(text)
        # A unigram model gives an unknown token's own text as its name, so look tokens up by id.
        for number, (start, end) in zip(encoding.ids, encoding.offsets, strict=True):
            yield cast(str, self.tokenizer.id_to_token(number)), text[start:end].strip()
