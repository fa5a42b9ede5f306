"""Keeps the models that are fitted once for a language, from the shipped corpora, and not for each bot."""

import hashlib
import logging
import tempfile
import threading
from collections.abc import Callable
from functools import cache
from pathlib import Path

import numpy as np
from filelock import FileLock
from safetensors import SafetensorError
from safetensors.numpy import load

from parlance.nlu.serialization import array_bytes

Parts = dict[str, bytes]
FALLBACK_LANGUAGE = "en"

_log = logging.getLogger(__name__)
_fitted: dict[str, Parts] = {}
_fitting = threading.Lock()


def corpus_folder(package: Path, language: str) -> Path:
    """A language with no corpus of its own uses the English one, as it uses the English wording."""
    data = package / "data"
    return data / (language if (data / language).is_dir() else FALLBACK_LANGUAGE)


def general_parts(corpus: Path, fit: Callable[[], Parts], folder: Path | None, key: bytes = b"") -> Parts:
    """Return what `fit` makes of a corpus, from memory or from `folder` if either has it.

    `key` stands for whatever else the model depends on.
    """
    digest = hashlib.sha256(_digest(corpus) + key).hexdigest()[:16]
    name = f"{corpus.parents[1].name}-{corpus.name}-{digest}.safetensors"

    def in_memory() -> Parts:
        return _fitted.get(name) or _fitted.setdefault(name, fit())

    with _fitting:
        if folder is None or (name in _fitted and (folder / name).exists()):
            return in_memory()
        try:
            return _fitted.setdefault(name, _through_file(folder / name, in_memory))
        except OSError as error:
            _log.warning("Cannot keep %s, so each process fits it again: %s", folder / name, error)
            return in_memory()


@cache
def _digest(corpus: Path) -> bytes:
    """Hash the corpus and the code that learns from it, so that a change to either outdates the cache."""
    files = sorted([*corpus.iterdir(), *corpus.parents[1].rglob("*.py")])
    return hashlib.sha256(b"\0".join(path.read_bytes() for path in files)).digest()


def _through_file(path: Path, fit: Callable[[], Parts]) -> Parts:
    if stored := _read(path):
        return stored
    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path.with_suffix(".lock")):  # Of several processes, one fits and the others wait for it.
        if stored := _read(path):
            return stored
        parts = fit()
        with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
            arrays = {name: np.frombuffer(blob, np.uint8) for name, blob in parts.items()}
            (written := Path(scratch, path.name)).write_bytes(array_bytes(arrays))
            written.replace(path)  # Atomic, as other processes may be reading it.
        return parts


def _read(path: Path) -> Parts | None:
    try:
        return {name: array.tobytes() for name, array in load(path.read_bytes()).items()}
    except FileNotFoundError:
        return None
    except SafetensorError as error:
        _log.warning("%s is damaged, so it is fitted again: %s", path, error)
        return None
