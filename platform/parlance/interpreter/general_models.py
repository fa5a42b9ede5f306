"""Keeps the models that are fitted once for a language, from its pack's corpora, and not for each bot."""

import hashlib
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Literal

from parlance.fit_cache import Parts as Parts
from parlance.fit_cache import cached_parts
from parlance.text.languages.pack import Pack

Kind = Literal["acts", "slots", "feelings"]  # A package here, and a folder of a pack.
# What the models depend on besides their own corpus: how a text is cut into words and values.
_READING = ("language.yml", "lexicon.yml", "values.yml", "calendar.yml")


def general_parts(
    kind: Kind, pack: Pack, fit: Callable[[], Parts], folder: Path | None, key: bytes = b""
) -> Parts:
    """Return what `fit` makes of a pack's corpus, from memory or from `folder` if either has it.

    `key` stands for whatever else the model depends on.
    """
    digest = hashlib.sha256(_digest(kind, pack) + key).hexdigest()[:16]
    return cached_parts(f"{kind}-{pack.code}-{digest}.safetensors", fit, folder)


@lru_cache(maxsize=64)
def _digest(kind: Kind, pack: Pack) -> bytes:
    """Hash the corpus and the code that learns from it, so that a change to either outdates the cache."""
    read = {"acts": _READING, "slots": (*_READING, "acts/"), "feelings": ()}[kind]
    code = sorted((Path(__file__).parent / kind).rglob("*.py"))
    contents = [pack.digest(f"{kind}/", *read).encode(), *(path.read_bytes() for path in code)]
    return hashlib.sha256(b"\0".join(contents)).digest()
