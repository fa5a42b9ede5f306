"""The fine-tuned model, run in int8 on one core by CTranslate2."""

import io
import math
from collections.abc import Iterable, Iterator, Mapping, Sequence

import ctranslate2
import numpy as np
from scipy.special import logsumexp

from parlance.encoder.encoding import Floats

SubwordSequence = Sequence[str]  # Subwords, of which the last is the end.

BATCH = 16
LONGEST_REPEAT = 3  # No longer n-gram is generated twice, which rules out loops.


def output_map(subwords: Iterable[str]) -> dict[str, bytes]:
    """Return CTranslate2's vocabulary map, which limits free decoding to these subwords and speeds it up."""
    return {"vmap.txt": f"\t{' '.join(sorted(set(subwords)))}\n".encode()}


class Engine:
    """Safe to share between threads."""

    def __init__(self, parts: Mapping[str, bytes]) -> None:
        self.parts = dict(parts)
        files = {name: io.BytesIO(blob) for name, blob in parts.items()}
        self._model = ctranslate2.Translator("generator", files=files, compute_type="int8", intra_threads=1)

    def write(
        self, queries: Sequence[SubwordSequence], beam: int, limit: int
    ) -> list[tuple[list[str], float]]:
        """Return each reply's subwords, with its probability. They lack the end if `limit` cut them off."""
        results = self._model.translate_batch(
            queries,
            max_batch_size=BATCH,
            beam_size=beam,
            length_penalty=0,  # With one, a few unlikely replies that end early stop the whole search.
            max_decoding_length=limit,
            no_repeat_ngram_size=LONGEST_REPEAT + 1,
            disable_unk=True,
            use_vmap=True,
            return_end_token=True,
            return_scores=True,
        )
        return [(result.hypotheses[0], math.exp(result.scores[0])) for result in results]

    def log_probabilities(
        self, query: SubwordSequence, replies: Sequence[SubwordSequence]
    ) -> list[list[float]]:
        """Score each subword of each reply, all steps at once."""
        results = self._model.score_batch([query] * len(replies), [reply[:-1] for reply in replies])
        return [result.log_probs for result in results]

    def predictions(
        self, queries: Sequence[SubwordSequence], replies: Sequence[SubwordSequence]
    ) -> Iterator[Floats]:
        """Follow each reply step by step, and yield the log-probabilities of (steps, all subwords)."""
        for start in range(0, len(replies), BATCH):
            batch = replies[start : start + BATCH]
            results = self._model.translate_batch(
                queries[start : start + BATCH],
                batch,
                beam_size=1,
                min_decoding_length=0,
                max_decoding_length=max(map(len, batch)),
                return_logits_vocab=True,
            )
            for reply, result in zip(batch, results, strict=True):
                logits = np.stack([np.ravel(step) for step in result.logits[0][: len(reply)]])
                yield logits - logsumexp(logits, axis=1, keepdims=True)
