"""Helpers for storing a model as named byte strings, called parts, which nest like files in folders."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import save


def array_bytes(arrays: Mapping[str, NDArray[Any]]) -> bytes:
    # safetensors writes a transposed array's memory as if it were not transposed.
    return save({name: np.ascontiguousarray(array) for name, array in arrays.items()})


def nested(folder: str, parts: Mapping[str, bytes]) -> dict[str, bytes]:
    return {f"{folder}/{name}": blob for name, blob in parts.items()}


def within(folder: str, parts: Mapping[str, bytes]) -> dict[str, bytes]:
    prefix = f"{folder}/"
    return {name.removeprefix(prefix): blob for name, blob in parts.items() if name.startswith(prefix)}
