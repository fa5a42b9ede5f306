"""Chooses torch's device and precision, and seeds its random numbers."""

from collections.abc import Iterator
from contextlib import contextmanager

import torch

from parlance.errors import ParlanceError
from parlance.generation.settings import DeviceName


def open_device(name: DeviceName = "auto") -> torch.device:
    """Choose CUDA when present, and hold torch to one CPU thread.

    The decoder's matrices are too small to gain from more threads, which would fight a server's
    workers for cores and make the trained weights depend on the machine's core count.
    """
    present = name != "cpu" and torch.cuda.is_available()  # Asking starts the driver.
    if name == "cuda" and not present:
        raise ParlanceError("The recipe trains the generator on 'cuda', but torch finds no GPU. Use 'auto'.")
    torch.set_num_threads(1)
    return torch.device("cuda" if present else "cpu")


def has_bfloat16(device: torch.device) -> bool:
    """Where the hardware lacks it, emulation is slower than float32."""
    if device.type == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return bool(torch.cpu._is_avx512_bf16_supported())


@contextmanager
def seeded(seed: int, device: torch.device) -> Iterator[None]:
    """Draw torch's random numbers from `seed`, and give the caller's own sequence back afterwards."""
    with torch.random.fork_rng(devices=[device] if device.type == "cuda" else []):
        torch.manual_seed(seed)
        yield
