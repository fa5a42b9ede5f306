"""Checks of this machine's folders, and of the device that torch would use."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

from parlance.services.doctor.finding import Finding
from parlance.services.installation import Installation

MIN_FREE_BYTES = 10**9  # A version takes up to a few hundred megabytes, and is copied while it is stored.
_NVIDIA_DRIVER = Path("/proc/driver/nvidia/version")


def check_folders(installation: Installation) -> Iterator[Finding]:
    yield _folder("PARLANCE_HOME", installation.settings.home)
    try:
        yield _folder("TMPDIR", Path(tempfile.gettempdir()))
    except FileNotFoundError:
        yield Finding("fault", "No temporary folder can be written.", "Set TMPDIR to one, or mount /tmp.")


def is_writable(folder: Path) -> bool:
    """Say whether this user can write in a folder, or create it."""
    nearest = _nearest(folder)
    return nearest.is_dir() and os.access(nearest, os.W_OK | os.X_OK)


def _nearest(folder: Path) -> Path:
    return next(path for path in (folder, *folder.parents) if os.path.exists(path))  # noqa: PTH110


def _folder(variable: str, folder: Path) -> Finding:
    if not is_writable(folder):
        remedy = f"Make it a folder that this user owns, or set {variable} to another."
        return Finding("fault", f"Cannot write in {folder}.", remedy)
    free = shutil.disk_usage(_nearest(folder)).free
    if free < MIN_FREE_BYTES:
        remedy = f"Free some space, or set {variable} to another folder."
        return Finding("warning", f"{folder} has only {free / 1e6:,.0f} MB free.", remedy)
    return Finding("ok", f"{folder} can be written, and has {free / 1e9:,.0f} GB free.")


def check_device(installation: Installation) -> Iterator[Finding]:
    import torch

    from parlance.generation.device import describe, gpu_problem

    wanted, problem = installation.settings.generator_device, gpu_problem()
    if problem is None:
        name = describe(torch.device("cuda"))
        serving = "the CPU, as PARLANCE_GENERATOR_DEVICE is cpu" if wanted == "cpu" else "it too"
        yield Finding(
            "ok", f"Torch {torch.__version__} trains on {name}. A server's generator uses {serving}."
        )
    elif wanted == "cuda":
        yield Finding("fault", "PARLANCE_GENERATOR_DEVICE is cuda, so no generator will load.", problem)
    elif torch.cuda.is_available() or _NVIDIA_DRIVER.exists():
        yield Finding("warning", "This machine has a GPU, but training uses the CPU.", problem)
    elif torch.version.cuda:
        yield Finding(
            "warning",
            f"There is no GPU, and torch {torch.__version__} brings gigabytes of CUDA libraries.",
            "To save them, install torch's CPU build before Parlance, in a new environment: "
            f"pip install torch=={torch.__version__.partition('+')[0]} "
            "--index-url https://download.pytorch.org/whl/cpu",
        )
    else:
        yield Finding("ok", f"Torch {torch.__version__} trains and serves on the CPU.")
