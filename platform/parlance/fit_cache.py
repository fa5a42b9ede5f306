"""Keeps models that are fitted once and serve every bot: in memory, and as files in the cache folder.

Every command imports this, so it imports its libraries only when it reads or writes a file.
"""

import json
import logging
import os
import tempfile
import threading
import zlib
from collections.abc import Callable
from pathlib import Path

Parts = dict[str, bytes]

_log = logging.getLogger(__name__)
_fitted: dict[str, Parts] = {}
_locks: dict[str, threading.Lock] = {}  # One for each model, so that no fit holds up another model.
_unusable: set[Path] = set()  # Files that could not be kept. Each is reported once.
_default_folder: Path | None = None


def set_default_folder(folder: Path) -> None:
    """Name the folder for a model that is first needed by code that knows no installation."""
    global _default_folder
    _default_folder = folder


def default_folder() -> Path | None:
    return _default_folder


def cached_parts(name: str, fit: Callable[[], Parts], folder: Path | None) -> Parts:
    """Return what `fit` makes, from memory or from the file `name` in `folder` if either has it.

    The name must change with whatever the model depends on. If the folder lacks the file, it is written.
    """
    was_damaged, failure = False, None

    def in_memory() -> Parts:
        return _fitted.get(name) or _fitted.setdefault(name, fit())

    with _locks.setdefault(name, threading.Lock()):
        path = folder and folder / name
        # Path.is_file would raise if the folder may not be entered.
        if path and path not in _unusable and not (name in _fitted and os.path.isfile(path)):  # noqa: PTH113
            try:
                stored, was_damaged = _through_file(path, in_memory)
                _fitted.setdefault(name, stored)
            except OSError as error:
                _unusable.add(path)
                failure = error.strerror or str(error)
        parts = in_memory()
    # Outside the lock, since masking a line of the log may ask for this very model.
    if was_damaged:
        _log.warning("A model in %s was damaged, so it has been fitted again.", folder)
    if failure:
        _log.warning(
            "Cannot keep a model in %s (%s), so each process fits it again. "
            "Let Parlance write there, or set PARLANCE_CACHE to another folder.",
            folder,
            failure,
        )
    return parts


def is_stored(path: Path) -> bool:
    """Say whether a model's file can be read and is whole."""
    try:
        return _read(path) is not None
    except OSError:
        return False


def _through_file(path: Path, fit: Callable[[], Parts]) -> tuple[Parts, bool]:
    """Also say whether a damaged file was replaced."""
    if stored := _read(path):
        return stored, False

    from filelock import FileLock

    path.parent.parent.mkdir(mode=0o700, parents=True, exist_ok=True)  # Usually the home, which is private.
    path.parent.mkdir(exist_ok=True)
    with FileLock(path.with_suffix(".lock")):  # Of several processes, one fits and the others wait for it.
        if stored := _read(path):
            return stored, False
        was_damaged = path.exists()
        _write(path, parts := fit())
        return parts, was_damaged


def _write(path: Path, parts: Parts) -> None:
    import numpy as np
    from safetensors.numpy import save

    arrays = {name: np.frombuffer(blob, np.uint8) for name, blob in parts.items()}
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        (written := Path(scratch, path.name)).write_bytes(save(arrays, {"crc32": _checksum(parts)}))
        written.replace(path)  # Atomic, as other processes may be reading it.


def _read(path: Path) -> Parts | None:
    """None if the file is missing or damaged."""
    from safetensors import SafetensorError, deserialize

    try:
        content = path.read_bytes()
        tensors = deserialize(content)  # type: ignore[no-untyped-call]
    except (FileNotFoundError, SafetensorError):
        return None
    parts = {name: bytes(tensor["data"]) for name, tensor in sorted(tensors)}
    # The library gives a file's metadata only along with numpy or torch, which masking does not import.
    header = json.loads(content[8 : 8 + int.from_bytes(content[:8], "little")])
    return parts if header.get("__metadata__") == {"crc32": _checksum(parts)} else None


def _checksum(parts: Parts) -> str:
    return " ".join(f"{name}:{zlib.crc32(blob):08x}" for name, blob in sorted(parts.items()))
