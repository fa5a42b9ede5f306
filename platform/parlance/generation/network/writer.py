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
from parlance.generation.search.beam import Hypotheses, search
from parlance.generation.search.consensus import choose
from parlance.generation.search.constraints import DecodingConstraint, NoRepeatConstraint, TrieConstraint
from parlance.generation.search.reply_index import ReplyIndex, spell_all, targets_of
from parlance.generation.settings import GeneratorSettings
from parlance.generation.vocabulary import TokenVocabulary
from parlance.generation.writer import Encode, Prompt, TokenScores, Written
from parlance.text.sentences import split_sentences

CPU_BATCH, GPU_BATCH = 32, 1024


@dataclass(frozen=True, eq=False)
class NetworkWriter:
    network: Seq2Seq
    vocabulary: TokenVocabulary
    source_vocabulary: TokenVocabulary | None  # None over the sentence encoder.
    repertoire: ReplyIndex
    settings: GeneratorSettings
    encode: Encode

    def write_held(self, prompts: Sequence[Prompt]) -> list[Written]:
        repertoire, tokens = self.repertoire, len(self.vocabulary)
        length = 2 * int(repertoire.targets.lengths.max())

        def guide(hypotheses: int) -> DecodingConstraint:
            return TrieConstraint(repertoire.trie, hypotheses, tokens, repertoire.most_sentences, length)

        return self._write(prompts, guide, repertoire.read)

    def write_free(self, prompts: Sequence[Prompt]) -> list[Written]:
        vocabulary, settings = self.vocabulary, self.settings
        free = NoRepeatConstraint(
            self.repertoire.closers,
            vocabulary.unspeakable,
            settings.search.no_repeat,
            settings.trainer.reply_length,
        )
        return self._write(prompts, lambda _: free, vocabulary.read)

    @torch.inference_mode()
    def score(self, prompts: Sequence[Prompt], replies: Sequence[str]) -> TokenScores:
        scripts = [split_sentences(reply) for reply in replies]
        targets = targets_of(scripts, spell_all(scripts, self.vocabulary)).to(self.network.device)
        rows = np.arange(len(prompts))
        return add_up(
            self.network(*self._inputs(prompts[batch]), targets.take(rows[batch])[0])
            for batch in self._batches(len(prompts))
        )

    @torch.inference_mode()
    def _write(
        self,
        prompts: Sequence[Prompt],
        guide_for: Callable[[int], DecodingConstraint],
        read: Callable[[list[int]], str],
    ) -> list[Written]:
        settings, written = self.settings.search, []
        for batch in (prompts[rows] for rows in self._batches(len(prompts))):
            memory, guide = self.network.read(*self._inputs(batch)), guide_for(len(batch) * settings.beam)
            near = self.repertoire.references([prompt.neighbours for prompt in batch], settings.neighbours)
            found, cut_short = search(self.network.decoder, memory, guide, near, settings)
            if isinstance(guide, NoRepeatConstraint):  # A draft that breaks off is better than none.
                found = Hypotheses.join([found, cut_short.only(found.score.isinf().all(dim=1, keepdim=True))])
            best = choose(found, near)
            columns = (best.tokens[:, 0], best.score[:, 0].isfinite(), best.score[:, 0].exp())
            written += [
                Written(read(tokens), probability) if real else Written("", 0.0)
                for tokens, real, probability in zip(*(column.tolist() for column in columns), strict=True)
            ]
        return written

    def _batches(self, count: int) -> list[slice]:
        size = GPU_BATCH if self.network.device.type == "cuda" else CPU_BATCH
        return [slice(start, start + size) for start in range(0, count, size)]

    def _inputs(self, prompts: Sequence[Prompt]) -> tuple[Tensor, Tensor, Tensor]:
        settings, device = self.settings.encoder, self.network.device
        if self.source_vocabulary:
            sources = Sources.spelt(prompts, self.source_vocabulary, settings, device)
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
        scripts: Iterable[Sequence[str]],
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
            ReplyIndex.build(scripts, vocabulary, device),
            settings,
            encode,
        )
