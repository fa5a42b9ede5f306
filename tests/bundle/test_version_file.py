import io
import random
from hashlib import sha256
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from parlance.bundle import version_file
from parlance.bundle.version_file import DESCRIPTION, Manifest, VersionDescription
from parlance.errors import ParlanceError

PARTS = {"corpus.json": b"{}", "model": bytes(range(200)), "twin": b"{}"}
HASHES = {name: sha256(content).hexdigest() for name, content in PARTS.items()}
MANIFEST = {"format": 1, "parts": HASHES, "recipe": "default", "scores": {"accuracy": 0.5}, "generator": None}
DESCRIBED = VersionDescription(bot="şube", version=3, trained_by="ada", manifest=MANIFEST, withdrawn=["No."])


def written(parts=PARTS):
    version_file.write(file := io.BytesIO(), DESCRIBED, parts)
    return file


def test_a_file_with_any_bytes_changed_or_cut_reads_the_same_or_is_refused():
    whole, chance, refused = written().getvalue(), random.Random(0), 0
    assert version_file.read(io.BytesIO(whole)) == (DESCRIBED, PARTS)
    for _ in range(3000):
        damaged = bytearray(whole[: chance.choice([len(whole)] * 9 + [chance.randrange(1, len(whole))])])
        for _ in range(chance.randint(1, 3)):
            damaged[chance.randrange(len(damaged))] = chance.randrange(256)
        try:
            assert version_file.read(io.BytesIO(damaged)) == (DESCRIBED, PARTS)
        except ParlanceError:
            refused += 1
    assert refused > 2000


def test_a_version_with_a_model_for_each_of_thousands_of_intents_fits():
    parts = {f"entities/{number}.crfsuite": b"{}" for number in range(3000)}
    manifest = Manifest(**MANIFEST | {"parts": dict.fromkeys(parts, HASHES["twin"])})
    version_file.write(file := io.BytesIO(), DESCRIBED.model_copy(update={"manifest": manifest}), parts)
    assert version_file.read(file)[1] == parts


def test_a_part_is_checked_against_its_hash():
    with pytest.raises(ParlanceError, match="part 'model' does not match its hash"):
        version_file.read(written(PARTS | {"model": b"another"}))


def test_nothing_is_decompressed():
    with ZipFile(file := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        archive.writestr(DESCRIPTION, b" " * 1_000_000)
    with pytest.raises(ParlanceError, match="compressed"):
        version_file.read(file)
