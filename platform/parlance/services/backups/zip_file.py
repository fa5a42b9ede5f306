"""A backup's file: a zip that holds one SQLite file."""

import os
import shutil
import zlib
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from parlance.errors import ParlanceError

MEMBER = "parlance.db"
_CHUNK = 1 << 20
_DAMAGE = (BadZipFile, KeyError, EOFError, RuntimeError, zlib.error)


def pack(database_file: Path, file: Path) -> None:
    """Write a file that only its owner can read, and read it back against its checksum."""
    file.touch(mode=0o600)
    with file.open("wb") as stream:
        with ZipFile(stream, "w", ZIP_DEFLATED, compresslevel=1) as archive:
            archive.write(database_file, MEMBER)
        stream.flush()
        os.fsync(stream.fileno())
    if _extract(file, Path(os.devnull)) != database_file.stat().st_size:
        raise ParlanceError("The backup did not read back as it was written, so nothing was kept.")


def unpack(file: Path, folder: Path) -> Path:
    """Return the SQLite file."""
    if not _extract(file, folder / MEMBER):  # SQLite would take an empty file for a new database.
        raise ParlanceError(f"{file} is damaged, or was not made by 'parlance backup'. Nothing was changed.")
    return folder / MEMBER


def _extract(file: Path, target: Path) -> int:
    """Return the size of the SQLite file, or 0 if it is damaged."""
    try:
        with ZipFile(file) as archive, archive.open(MEMBER) as member, target.open("wb") as plain:
            shutil.copyfileobj(member, plain, _CHUNK)
            return member.tell()
    except _DAMAGE:
        return 0
