"""A pretrained sentence encoder, run in int8 by ONNX Runtime."""

import hashlib
import json
import mmap
import os
import tempfile
import threading
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from weakref import WeakValueDictionary

import numpy as np
import onnxruntime
import tokenizers

from parlance.encoder.encoding import Encoding, Floats
from parlance.encoder.parts import (
    DESCRIPTION,
    GRAPH,
    OVERFLOW_TEST,
    SUBWORDS,
    TOKENIZER,
    digest_of,
    subword_row,
)
from parlance.encoder.sources import converted_parts
from parlance.errors import ParlanceError
from parlance.progress import Progress, unreported


def open_session(graph: bytes, overflow_test: bytes) -> onnxruntime.InferenceSession:
    """Open a session, with unsigned weights only if signed ones overflow on this processor.

    Without VNNI, x86 accumulates signed products in 16 bits. Unsigned weights are safe but about half as
    fast.
    """
    [share] = _session(overflow_test, unsigned=False).run(None, {})
    return _session(graph, unsigned=bool(abs(share - 1) > 0.001))


def _session(graph: bytes, *, unsigned: bool) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # So each call runs on its caller's thread.
    options.log_severity_level = 3  # Errors only.
    levels = onnxruntime.GraphOptimizationLevel  # Optimization is needed only to make the weights unsigned.
    options.graph_optimization_level = levels.ORT_ENABLE_EXTENDED if unsigned else levels.ORT_DISABLE_ALL
    options.add_session_config_entry("session.x64quantprecision", str(int(unsigned)))
    # Load from a file, as a session keeps a copy of any bytes that it is given. The folder is otherwise empty
    # because a graph can refer to the files beside it.
    with tempfile.TemporaryDirectory() as scratch:
        (path := Path(scratch, "graph.onnx")).write_bytes(graph)
        return onnxruntime.InferenceSession(
            path, options, ["CPUExecutionProvider"], disabled_optimizers=["SkipLayerNormFusion"]
        )


TEXTS_PER_TASK = 32
_CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
_POOLS: dict[str, Callable[[Floats], Floats]] = {
    "cls": lambda states: states[0],
    "max": lambda states: states.max(axis=0),
    "mean": lambda states: states.sum(axis=0),  # The same once the vector has unit length.
}
# Any text would do, but stored versions' example hashes are keyed by this one's encoding.
_PROBE = "Could you send $1,200 from my savings to Ayşe tomorrow?"

_loaded: WeakValueDictionary[bytes, "SentenceEncoder"] = WeakValueDictionary()
_loading = threading.Lock()


class SentenceEncoder:
    """Safe to share between threads. A text's encoding does not depend on what is encoded beside it."""

    def __init__(self, parts: Mapping[str, bytes]) -> None:
        description = json.loads(parts[DESCRIPTION])
        if description.get("digest") != digest_of(parts):
            raise ParlanceError(
                "The sentence encoder's files are damaged. Empty the folder of converted encoders "
                "(PARLANCE_CACHE), and train again."
            )
        self.size: int = description["size"]
        self._pool = _POOLS[description["pooling"]]
        self._parts = {name: _memory_mapped(blob) for name, blob in parts.items()}
        self._subwords = np.frombuffer(self._parts[SUBWORDS], subword_row(self.size))
        self._tokenizer = tokenizers.Tokenizer.from_buffer(parts[TOKENIZER])
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(description["max_subwords"])
        self._session = open_session(parts[GRAPH], parts[OVERFLOW_TEST])

    @classmethod
    def fetch(cls, hub_name_or_folder: str, cache: Path) -> "SentenceEncoder":
        """Load a model, which is downloaded and converted unless `cache` already holds it."""
        return cls.from_parts(converted_parts(hub_name_or_folder, cache))

    @classmethod
    def from_parts(cls, parts: Mapping[str, bytes]) -> "SentenceEncoder":
        """Load an encoder. Versions with the same one share a copy, which is freed with the last of them."""
        with _loading:
            if (encoder := _loaded.get(parts[DESCRIPTION])) is None:
                encoder = _loaded[parts[DESCRIPTION]] = cls(parts)
        return encoder

    def to_parts(self) -> dict[str, bytes]:
        return {name: blob[:] for name, blob in self._parts.items()}

    def fingerprint(self) -> bytes:
        """Hash the model and its output, so the result changes with anything that alters the vectors."""
        return hashlib.sha256(self._parts[DESCRIPTION][:] + self._encoded(_PROBE).states.tobytes()).digest()

    def encode(self, texts: Sequence[str], progress: Progress = unreported) -> list[Encoding]:
        """Encode a few texts on the calling thread, or many on all cores."""
        if len(texts) <= TEXTS_PER_TASK:
            return self._each_encoded(texts)
        distinct = list(dict.fromkeys(texts))
        tasks = [
            distinct[start : start + TEXTS_PER_TASK] for start in range(0, len(distinct), TEXTS_PER_TASK)
        ]
        encodings: dict[str, Encoding] = {}
        with ThreadPoolExecutor(_CORES) as pool:
            for task, result in zip(tasks, pool.map(self._each_encoded, tasks), strict=True):
                encodings.update(zip(task, result, strict=True))
                progress("Encoding", len(encodings), len(distinct))
        return [encodings[text] for text in texts]

    def _each_encoded(self, texts: Sequence[str]) -> list[Encoding]:
        """Encode one at a time: a batch would share a quantization scale, so texts would interact."""
        return [self._encoded(text) for text in texts]

    def _encoded(self, text: str) -> Encoding:
        subwords = self._tokenizer.encode(text)
        rows = self._subwords.take([subwords.ids])
        [[states]] = self._session.run(None, {"embeddings": rows["multiples"] * rows["step"]})
        pooled = self._pool(states)
        return Encoding(pooled / np.sqrt(pooled @ pooled), states, tuple(subwords.offsets))


def _memory_mapped(blob: bytes) -> mmap.mmap:
    """Move the bytes to a memory-mapped temporary file, so that only the pages read take memory."""
    with tempfile.TemporaryFile() as file:
        file.write(blob)
        file.flush()
        return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
