"""A network's tokens: byte-level subwords, which spell any text exactly, or the papers' lower-cased words."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Self

from tokenizers import Regex, Tokenizer, decoders, models, normalizers, pre_tokenizers, trainers

from parlance.generation.settings import VocabularySettings

Tokens = tuple[int, ...]

# Special tokens take the first ids and have no text, so no input can imitate one.
PADDING, START, SENTENCE_END, REPLY_END = SPECIAL_TOKENS = range(4)
UNKNOWN = "unknown word"  # No word has a space in it.
_WORD = r"\w+(?:['’]\w+)*|[^\w\s]"
_SPACED_STOP = re.compile(r" (?=[.,!?;:])")


@dataclass(frozen=True, eq=False)
class TokenVocabulary:
    tokenizer: Tokenizer

    @classmethod
    def fit(cls, texts: Sequence[str], settings: VocabularySettings) -> Self:
        size = settings.size - len(SPECIAL_TOKENS)
        trainer: trainers.Trainer
        if settings.kind == "words":
            tokenizer = Tokenizer(models.WordLevel(unk_token=UNKNOWN))
            # Python's and Rust's lower case of İ is two characters, the second of them no letter.
            tokenizer.normalizer = normalizers.Sequence(
                [normalizers.Replace("İ", "i"), normalizers.Lowercase()]
            )
            tokenizer.pre_tokenizer = pre_tokenizers.Split(Regex(_WORD), "removed", invert=True)
            trainer = trainers.WordLevelTrainer(
                vocab_size=size, special_tokens=[UNKNOWN], show_progress=False
            )
        else:
            tokenizer = Tokenizer(models.BPE())
            tokenizer.pre_tokenizer, tokenizer.decoder = pre_tokenizers.ByteLevel(), decoders.ByteLevel()
            alphabet = pre_tokenizers.ByteLevel.alphabet()
            trainer = trainers.BpeTrainer(vocab_size=size, initial_alphabet=alphabet, show_progress=False)
        tokenizer.train_from_iterator(texts, trainer)
        return cls(tokenizer)

    def __len__(self) -> int:
        return len(SPECIAL_TOKENS) + int(self.tokenizer.get_vocab_size())

    @property
    def forbidden(self) -> list[int]:
        unknown = self.tokenizer.token_to_id(UNKNOWN)
        return [PADDING, START] if unknown is None else [PADDING, START, len(SPECIAL_TOKENS) + unknown]

    def letters(self) -> list[int]:
        """Return each token's length in characters, including its leading space; 0 for special tokens."""
        numbers = self.tokenizer.get_vocab()
        return [0] * len(SPECIAL_TOKENS) + [len(token) for token in sorted(numbers, key=numbers.__getitem__)]

    def tokenize(self, sentence: str) -> Tokens:
        return (*(len(SPECIAL_TOKENS) + token for token in self.tokenizer.encode(sentence).ids), SENTENCE_END)

    def read(self, tokens: Sequence[int]) -> str:
        """Turn tokens back into text. Bytes that make no character are dropped."""
        runs = (
            list(run)
            for tokenized, run in groupby(tokens, lambda token: token not in SPECIAL_TOKENS)
            if tokenized
        )
        sentences = (self.tokenizer.decode([token - len(SPECIAL_TOKENS) for token in run]) for run in runs)
        text = " ".join(" ".join(sentences).replace("\ufffd", "").split())
        return text if self.tokenizer.decoder else _SPACED_STOP.sub("", text)
