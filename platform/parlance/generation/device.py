"""Chooses torch's device and precision, seeds its random numbers, and explains a GPU that is full."""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

import torch

from parlance.errors import ParlanceError
from parlance.generation.settings import DeviceName
from parlance.phrasing import gettext, joined

CPU = torch.device("cpu")
# Only torch's own allocator raises OutOfMemoryError. CUDA's runtime and driver, CTranslate2, cuBLAS and
# cuDNN say it in these words.
_OUT_OF_MEMORY = re.compile(r"CUDA .*error:? out of memory|_STATUS_ALLOC_FAILED|_DEVICE_ALLOCATION_FAILED")

log = logging.getLogger(__name__)


class GpuMemoryError(ParlanceError):
    """The GPU has too little free memory."""


def open_device(name: DeviceName = "auto", gpu: int = 0) -> torch.device:
    """Choose this GPU if torch can compute on it, and hold torch to one CPU thread.

    The decoder's matrices are too small to gain from more threads, which would fight a server's
    workers for cores and make the trained weights depend on the machine's core count.

    Unless `name` is "cpu" this starts the driver, and a process forked afterwards cannot use CUDA.
    """
    torch.set_num_threads(1)
    if name == "cpu" or (name == "auto" and not torch.cuda.is_available()):
        return CPU
    if (problem := gpu_problem(gpu)) is None:
        return torch.device("cuda", gpu)
    if name == "cuda":
        raise ParlanceError(
            gettext(
                "The device is set to 'cuda', which cannot be used. {detail} Or use 'auto'.", detail=problem
            )
        )
    _warn_once(f"Using the CPU. {problem}")
    return CPU


@cache
def gpu_problem(gpu: int = 0) -> str | None:
    """Say why torch cannot compute on this GPU, and what to do about it.

    `is_available` only counts devices. For one that it has no kernels for, torch just warns, and then fails
    at the first operation. So a small network is run there.
    """
    if not torch.cuda.is_available():
        release = torch.__version__
        if torch.version.cuda:
            return gettext("Torch {release} finds no GPU. Check the driver with nvidia-smi.", release=release)
        return gettext("Torch {release} finds no GPU. Install its CUDA build.", release=release)
    try:
        run_trial(torch.device("cuda", gpu))
    except Exception as error:  # Among them AcceleratorError, DeferredCudaCallError and AssertionError.
        if _is_out_of_memory(error):
            return gettext("GPU {gpu} has no free memory. See what holds it with nvidia-smi.", gpu=gpu)
        cause = str(error).strip().partition("\n")[0] or type(error).__name__
        return gettext(
            "Torch {release} cannot compute on GPU {gpu} ({cause}). Install a build of torch "
            "for this GPU and its driver: see https://pytorch.org/get-started/locally/.",
            release=torch.__version__,
            gpu=gpu,
            cause=cause,
        )
    return None


def run_trial(device: torch.device) -> None:
    """Use torch's own kernels, cuBLAS and cuDNN, each of which supports its own range of GPUs."""
    with torch.random.fork_rng(devices=[]), torch.no_grad():
        states, _ = torch.nn.LSTM(8, 8).to(device)(torch.ones(2, 8, device=device))
        (states @ states.T).sum().item()


def describe(device: torch.device) -> str:
    return torch.cuda.get_device_name(device) if device.type == "cuda" else "CPU"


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


@contextmanager
def memory_advice(work: str, advice: str) -> Iterator[None]:
    """Turn a full GPU into an error that says what to change. It also serves as a decorator."""
    try:
        yield
    except RuntimeError as error:
        if not _is_out_of_memory(error):
            raise
        what = gettext("The GPU ran out of memory while {detail}.", detail=work)
        raise GpuMemoryError(
            joined([what, advice, gettext("nvidia-smi shows what else holds its memory.")])
        ) from error


def _is_out_of_memory(error: Exception) -> bool:
    return isinstance(error, torch.OutOfMemoryError) or bool(_OUT_OF_MEMORY.search(str(error)))


@cache
def _warn_once(message: str) -> None:
    log.warning("%s", message)
