"""The reply model that decodes with a trained `Seq2Seq` network and beam search."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
import safetensors.torch
import torch
from tokenizers import Tokenizer
from torch import Tensor

from parlance.generation.encoded import QuantizedEncodings
from parlance.generation.loss import add_up
from parlance.generation.network.seq2seq import Seq2Seq
from parlance.generation.network.sources import Sources
from parlance.generation.reply_model import Encode, GeneratedReply, ReplyPrompt, TokenScores
from parlance.generation.search.beam import Hypotheses, search
from parlance.generation.search.consensus import choose
from parlance.generation.search.constraints import DecodingConstraint, NoRepeatConstraint, TrieConstraint
from parlance.generation.search.reply_index import ReplyIndex, targets_of, tokenize_all
from parlance.generation.settings import GeneratorSettings
from parlance.generation.vocabulary import TokenVocabulary
from parlance.text.sentences import split_sentences

CPU_BATCH, GPU_BATCH = 32, 1024


@dataclass(frozen=True, eq=False)
class Seq2SeqReplyModel:
    network: Seq2Seq
    vocabulary: TokenVocabulary
    source_vocabulary: TokenVocabulary | None  # None over the sentence encoder.
    reply_index: ReplyIndex
    settings: GeneratorSettings
    encode: Encode

    def generate_constrained(self, prompts: Sequence[ReplyPrompt]) -> list[GeneratedReply]:
        reply_index, tokens = self.reply_index, len(self.vocabulary)
        length = 2 * int(reply_index.targets.lengths.max())

        def constraint(hypotheses: int) -> DecodingConstraint:
            return TrieConstraint(reply_index.trie, hypotheses, tokens, reply_index.most_sentences, length)

        return self._write(prompts, constraint, reply_index.read)

    def generate_free(self, prompts: Sequence[ReplyPrompt]) -> list[GeneratedReply]:
        vocabulary, settings = self.vocabulary, self.settings
        free = NoRepeatConstraint(
            self.reply_index.closers,
            vocabulary.forbidden,
            settings.search.no_repeat,
            settings.trainer.reply_length,
        )
        return self._write(prompts, lambda _: free, vocabulary.read)

    @torch.inference_mode()
    def score(self, prompts: Sequence[ReplyPrompt], replies: Sequence[str]) -> TokenScores:
        approved_replies = [split_sentences(reply) for reply in replies]
        targets = targets_of(approved_replies, tokenize_all(approved_replies, self.vocabulary)).to(
            self.network.device
        )
        rows = np.arange(len(prompts))
        return add_up(
            self.network(*self._inputs(prompts[batch]), targets.take(rows[batch])[0])
            for batch in self._batches(len(prompts))
        )

    @torch.inference_mode()
    def _write(
        self,
        prompts: Sequence[ReplyPrompt],
        constraint_for: Callable[[int], DecodingConstraint],
        read: Callable[[list[int]], str],
    ) -> list[GeneratedReply]:
        settings, written = self.settings.search, []
        for batch in (prompts[rows] for rows in self._batches(len(prompts))):
            encoder_output, constraint = (
                self.network.read(*self._inputs(batch)),
                constraint_for(len(batch) * settings.beam),
            )
            near = self.reply_index.references([prompt.neighbours for prompt in batch], settings.neighbours)
            found, cut_short = search(self.network.decoder, encoder_output, constraint, near, settings)
            if isinstance(constraint, NoRepeatConstraint):  # A draft that breaks off is better than none.
                found = Hypotheses.join([found, cut_short.only(found.score.isinf().all(dim=1, keepdim=True))])
            best = choose(found, near)
            columns = (best.tokens[:, 0], best.score[:, 0].isfinite(), best.score[:, 0].exp())
            written += [
                GeneratedReply(read(tokens), probability) if real else GeneratedReply("", 0.0)
                for tokens, real, probability in zip(*(column.tolist() for column in columns), strict=True)
            ]
        return written

    def _batches(self, count: int) -> list[slice]:
        size = GPU_BATCH if self.network.device.type == "cuda" else CPU_BATCH
        return [slice(start, start + size) for start in range(0, count, size)]

    def _inputs(self, prompts: Sequence[ReplyPrompt]) -> tuple[Tensor, Tensor, Tensor]:
        settings, device = self.settings.encoder, self.network.device
        if self.source_vocabulary:
            sources = Sources.tokenized(prompts, self.source_vocabulary, settings, device)
        else:
            encodings = [prompt.encoding or self.encode([prompt.text])[0] for prompt in prompts]
            messages = QuantizedEncodings.of([encodings], settings.length, device)
            sources = Sources.encoded(prompts, messages, self.encode, settings)
        return sources.take(np.arange(len(prompts)))

    def to_parts(self) -> dict[str, bytes]:
        description = {"inputs": self.network.inputs, "settings": self.settings.model_dump()}
        weights = {name: tensor.cpu().clone() for name, tensor in self.network.state_dict().items()}
        vocabularies = {"vocabulary.json": self.vocabulary, "source_vocabulary.json": self.source_vocabulary}
        return {
            "network.json": json.dumps(description).encode(),
            "network.safetensors": safetensors.torch.save(weights),
            **{name: each.tokenizer.to_str().encode() for name, each in vocabularies.items() if each},
        }

    @classmethod
    def from_parts(
        cls,
        parts: Mapping[str, bytes],
        approved_replies: Iterable[Sequence[str]],
        encode: Encode,
        device: torch.device,
    ) -> Self:
        description = json.loads(parts["network.json"])
        settings = GeneratorSettings.model_validate(description["settings"])
        vocabulary = TokenVocabulary(Tokenizer.from_buffer(parts["vocabulary.json"]))
        source = parts.get("source_vocabulary.json")
        network = Seq2Seq(description["inputs"], len(vocabulary), settings)
        network.load_state_dict(safetensors.torch.load(parts["network.safetensors"]))
        return cls(
            network.to(device).eval(),
            vocabulary,
            TokenVocabulary(Tokenizer.from_buffer(source)) if source else None,
            ReplyIndex.build(approved_replies, vocabulary, device),
            settings,
            encode,
        )
