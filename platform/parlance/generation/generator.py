"""The trained generator: a reply of approved sentences, or none; and drafts in its own words."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Self

import safetensors.torch
import torch

from parlance.corpus.definition import Pair
from parlance.errors import ParlanceError
from parlance.generation.approved_replies import sentences_of
from parlance.generation.candidates import CandidateGenerator
from parlance.generation.confidence import Thresholds
from parlance.generation.curves import CURVES, CURVES_PART, Curve
from parlance.generation.device import open_device
from parlance.generation.gibberish import GibberishTest
from parlance.generation.neighbours import SAME_QUERY, NearestPairs
from parlance.generation.network.writer import NetworkWriter
from parlance.generation.reply_classifier import ReplyClassifier
from parlance.generation.settings import DeviceName, GeneratorSettings
from parlance.generation.writer import Encode, Prompt, TokenScores, Writer
from parlance.text.sentences import split_sentences

CHUNK = 4096  # Messages whose encodings are held at once.


@dataclass(frozen=True, eq=False)
class Generator:
    """Safe to share between threads."""

    composer: CandidateGenerator
    gibberish: GibberishTest
    thresholds: Thresholds
    settings: GeneratorSettings
    curves: tuple[Curve, ...]

    def reply(self, prompts: Sequence[Prompt]) -> list[str | None]:
        """Answer each prompt with approved sentences, or with None if the generator is not confident."""
        replies = []
        for chunk in _chunks(prompts):
            encoded, vectors = self.composer.encoded(chunk)
            for candidate, vector in zip(self.composer.propose(encoded), vectors, strict=True):
                # A training query is never treated as gibberish, since someone wrote a reply for it.
                noise = candidate.closeness < SAME_QUERY and self.gibberish.flags(vector)
                # Checked here too, so that it holds for any reply model.
                approved = self._approved.issuperset(split_sentences(candidate.text))
                sure = self.thresholds.passes(candidate)
                replies.append(candidate.text if approved and sure and not noise else None)
        return replies

    def write(self, prompts: Sequence[Prompt], *, held: bool = True) -> list[str]:
        """Return each prompt's best reply, ignoring the thresholds; "" if such replies are not approved.

        `held` constrains decoding to approved sentences.
        """
        writer = self.composer.writer
        write = writer.write_held if held else writer.write_free
        return [each.text for chunk in _chunks(prompts) for each in write(self.composer.consult(chunk)[0])]

    def score(self, pairs: Sequence[Pair]) -> TokenScores:
        if not pairs:
            raise ParlanceError("There are no pairs to score.")
        prompts = [Prompt(pair.query, pair.context) for pair in pairs]
        return self.composer.writer.score(prompts, [pair.reply for pair in pairs])

    @cached_property
    def _approved(self) -> frozenset[str]:
        return frozenset(sentences_of(self.composer.scripts.values()))

    def to_parts(self) -> dict[str, bytes]:
        composer = self.composer
        numbers = {reply: number for number, reply in enumerate(composer.scripts)}
        description = {"settings": self.settings.model_dump(), "thresholds": asdict(self.thresholds)}
        evidence = {
            "queries": composer.neighbours.vectors.half().cpu(),
            "replies": torch.tensor([numbers[reply] for reply in composer.neighbours.replies]).int(),
            "gibberish": torch.tensor(self.gibberish.weights),
        }
        catalogue = composer.neighbours.catalogue
        return {
            **composer.writer.to_parts(),
            **({"catalogue.safetensors": safetensors.torch.save(vars(catalogue))} if catalogue else {}),
            "generator.json": json.dumps(description).encode(),
            "scripts.json": json.dumps(composer.scripts).encode(),
            "evidence.safetensors": safetensors.torch.save(evidence),
            CURVES_PART: CURVES.dump_json(self.curves),
        }

    @classmethod
    def from_parts(cls, parts: Mapping[str, bytes], encode: Encode, on: DeviceName = "cpu") -> Self:
        """Load a generator. A GPU pays for its latency only with large batches."""
        description, scripts = json.loads(parts["generator.json"]), json.loads(parts["scripts.json"])
        settings, device = GeneratorSettings.model_validate(description["settings"]), open_device(on)
        evidence, distinct = safetensors.torch.load(parts["evidence.safetensors"]), list(scripts)
        replies = tuple(distinct[number] for number in evidence["replies"].tolist())
        stored = parts.get("catalogue.safetensors")
        catalogue = ReplyClassifier(**safetensors.torch.load(stored)) if stored else None
        neighbours = NearestPairs(evidence["queries"].to(device).float(), replies, catalogue)
        writer: Writer
        if settings.pretrained:
            from parlance.generation.pretrained.writer import PretrainedWriter

            writer = PretrainedWriter.from_parts(parts, settings.pretrained)
        else:
            writer = NetworkWriter.from_parts(parts, scripts.values(), encode, device)
        return cls(
            CandidateGenerator(writer, neighbours, scripts, settings.search, encode),
            GibberishTest(evidence["gibberish"].numpy()),
            Thresholds(**description["thresholds"]),
            settings,
            CURVES.validate_json(parts[CURVES_PART]),
        )


def _chunks(prompts: Sequence[Prompt]) -> Iterator[Sequence[Prompt]]:
    return (prompts[start : start + CHUNK] for start in range(0, len(prompts), CHUNK))
