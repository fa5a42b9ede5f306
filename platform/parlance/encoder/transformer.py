"""A pretrained BERT-like model, run in int8 by ONNX Runtime."""

import json
import mmap
import tempfile
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import Any, ClassVar, Self
from weakref import WeakValueDictionary

import numpy as np
import onnxruntime
import tokenizers

from parlance.encoder.encoding import Floats
from parlance.encoder.parts import (
    DESCRIPTION,
    GRAPH,
    OVERFLOW_TEST,
    SUBWORDS,
    TOKENIZER,
    ModelKind,
    digest_of,
    subword_row,
)
from parlance.encoder.sources import converted_parts
from parlance.errors import ParlanceError
from parlance.phrasing import gettext

_loaded: WeakValueDictionary[bytes, Any] = WeakValueDictionary()
_loading = threading.Lock()
_runs: ContextVar[dict[tuple[object, bytes], Floats] | None] = ContextVar("runs", default=None)


@contextmanager
def reusing_runs() -> Iterator[None]:
    """Within the block, on this thread, a model runs only once on each text. Keep the block short."""
    token = _runs.set({})
    try:
        yield
    finally:
        _runs.reset(token)


class Int8Transformer:
    """What the sentence encoder and the cross-encoder share: parts, a tokenizer and a session."""

    KIND: ClassVar[ModelKind]

    def __init__(self, parts: Mapping[str, bytes]) -> None:
        self._description = json.loads(parts[DESCRIPTION])
        if self._description.get("digest") != digest_of(parts):
            raise ParlanceError(
                gettext(
                    "The {kind}'s files are damaged. Empty the folder of converted encoders "
                    "(PARLANCE_CACHE), and train again.",
                    kind=self.KIND,
                )
            )
        self.size: int = self._description["size"]
        self._parts = {name: _memory_mapped(blob) for name, blob in parts.items()}
        self._subwords = np.frombuffer(self._parts[SUBWORDS], subword_row(self.size))
        self._tokenizer = tokenizers.Tokenizer.from_buffer(parts[TOKENIZER])
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(self._description["max_subwords"])
        self._session = open_session(parts[GRAPH], parts[OVERFLOW_TEST])

    @classmethod
    def fetch(cls, hub_name_or_folder: str, cache: Path) -> Self:
        """Load a model, which is downloaded and converted unless `cache` already holds it."""
        return cls.from_parts(converted_parts(hub_name_or_folder, cache, cls.KIND))

    @classmethod
    def from_parts(cls, parts: Mapping[str, bytes]) -> Self:
        """Load a model. Versions with the same one share a copy, which is freed with the last of them."""
        with _loading:
            model: Self | None = _loaded.get(parts[DESCRIPTION])
            if model is None:
                model = _loaded[parts[DESCRIPTION]] = cls(parts)
        return model

    def to_parts(self) -> dict[str, bytes]:
        return {name: blob[:] for name, blob in self._parts.items()}

    def _embeddings(self, ids: Sequence[int]) -> Floats:
        rows = self._subwords.take(ids)
        embeddings: Floats = rows["multiples"] * rows["step"]
        return embeddings

    def _states(self, embeddings: Floats) -> Floats:
        """Run the graph on one text's embeddings, (subwords, size)."""
        if (runs := _runs.get()) is None:
            return self._run(embeddings)
        if (key := (self, embeddings.tobytes())) not in runs:
            runs[key] = self._run(embeddings)
        return runs[key].copy()

    def _run(self, embeddings: Floats) -> Floats:
        states: Floats = self._session.run(None, {"embeddings": embeddings[None]})[0][0]
        return states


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


def _memory_mapped(blob: bytes) -> mmap.mmap:
    """Move the bytes to a memory-mapped temporary file, so that only the pages read take memory."""
    with tempfile.TemporaryFile() as file:
        file.write(blob)
        file.flush()
        return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
