"""The masking model of this process. It is read from the cache, or else fitted, but never done without."""

import hashlib
import json
import struct
from dataclasses import fields
from functools import cache, partial
from pathlib import Path

from parlance import fit_cache
from parlance.fit_cache import Parts
from parlance.phrasing import gettext
from parlance.progress import Progress, unreported
from parlance.text.masking.corpus import read_wordings, trained_packs
from parlance.text.masking.detector import MaskingModel

_WEIGHTS = ("weights", "delexicalised")  # The fields of the model that hold them.
# Besides the packs, the model depends on these files of `parlance.text`.
_SOURCES = (
    *("masking/*.py", "masking/data/*.yml", "checksums.py"),
    *("languages/letters.py", "languages/masking_cues.py", "languages/notation.py"),
)

_model: MaskingModel | None = None


def masking_model() -> MaskingModel:
    """Waits for the fit if nothing has prepared the model and the cache lacks it."""
    return _model or prepare_masking()


def prepare_masking(folder: Path | None = None, progress: Progress = unreported) -> MaskingModel:
    """Have the model in memory, and also in `folder` if one is given.

    Call it before work that must not wait for a fit, such as a turn or a transaction that writes. With no
    folder, the model comes from the installation's cache.
    """
    global _model
    if folder or _model is None:
        folder = folder or fit_cache.default_folder() or _configured_folder()
        parts = fit_cache.cached_parts(model_file_name(), partial(_fit, progress), folder)
        _model = _model or _from_parts(parts)
    return _model


@cache
def model_file_name() -> str:
    """It holds a hash of the corpus and the code, so that a change to either outdates the cached model."""
    text = Path(__file__).parent.parent
    contents = [path.read_bytes() for pattern in _SOURCES for path in sorted(text.glob(pattern))]
    contents += (pack.digest("masking/", "language.yml").encode() for pack in trained_packs())
    digest = hashlib.sha256(b"\0".join(contents)).hexdigest()
    return f"masking-{digest[:16]}.safetensors"


def _configured_folder() -> Path:
    from parlance.settings import Settings

    return Settings().encoder_cache


def _fit(progress: Progress) -> Parts:
    progress(stage := gettext("Fitting the masking model"), 0, 0)
    from parlance.text.masking.training import fit  # It needs scikit-learn, and masking does not.

    model = fit(read_wordings())
    progress(stage, 1, 1)
    return _to_parts(model)


def _to_parts(model: MaskingModel) -> Parts:
    """The weights are kept apart from their features' names, since numbers in JSON are slow to read."""
    stored = {field.name: getattr(model, field.name) for field in fields(model)}
    numbers: list[float] = []
    for field in _WEIGHTS:
        models = stored[field].items()
        numbers += (weight for _, rows in models for row in rows.values() for weight in row.values())
        stored[field] = {name: {kind: list(row) for kind, row in rows.items()} for name, rows in models}
    return {
        "model.json": json.dumps(stored, separators=(",", ":")).encode(),
        "weights": struct.pack(f"<{len(numbers)}d", *numbers),
    }


def _from_parts(parts: Parts) -> MaskingModel:
    stored, blob = json.loads(parts["model.json"]), parts["weights"]
    numbers = iter(struct.unpack(f"<{len(blob) // 8}d", blob))
    for rows in (rows for field in _WEIGHTS for rows in stored[field].values()):
        for kind, names in rows.items():
            rows[kind] = dict(zip(names, numbers, strict=False))  # Takes as many numbers as it has names.
    return MaskingModel(**stored)
