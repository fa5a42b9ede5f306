"""What the commands ask for. `LocalManagement` does it here, and the CLI's client asks a server to."""

from collections.abc import Sequence
from pathlib import Path
from typing import IO, Protocol

from parlance.errors import ConflictError
from parlance.progress import Progress
from parlance.services.management import models

PATHS_ENTRY = ".paths.json"  # In an uploaded zip: the paths to import, as a list.


class NotReleasedError(ConflictError):
    """The checks ran, but found a regression, or the release waits for a second person."""

    def __init__(self, message: str, checks: Sequence[str]) -> None:
        super().__init__(message)
        self.checks = list(checks)


def is_sitemap(path: str) -> bool:
    return path.lower().startswith(("http://", "https://"))


class Management(Protocol):
    """Paths and recipe files are on the caller's machine."""

    def import_paths(
        self, bot: str, paths: Sequence[str], options: models.ImportOptions, progress: Progress
    ) -> models.ImportReport: ...

    def export(self, bot: str, path: Path, options: models.ExportOptions) -> list[str]:
        """Return notes on what was left out or left alone."""

    def train(self, bot: str, options: models.TrainOptions, progress: Progress) -> int | None:
        """Return the new version, or None in a process that only helps in distributed training."""

    def test(self, bot: str, options: models.ConversationTestOptions) -> models.ConversationTestReport: ...

    def verify(self, bot: str, version: int) -> None:
        """Raise if any conversation test fails, or any action is unconnected."""

    def evaluate(
        self,
        bot: str,
        file: Path | None,
        turns: Path | None,
        options: models.EvaluateOptions,
        progress: Progress,
    ) -> models.Scores: ...

    def cross_validate(
        self, bot: str, options: models.CrossValidationOptions, progress: Progress
    ) -> models.Scores: ...

    def versions(self, bot: str) -> models.VersionList: ...

    def version(self, bot: str, version: int) -> models.VersionDetails: ...

    def history(self, bot: str) -> models.ReleaseHistory: ...

    def diff(self, bot: str, version: int, options: models.DiffOptions) -> models.CheckReport: ...

    def release(self, bot: str, version: int, options: models.ReleaseOptions) -> models.CheckReport:
        """Publish, or with `CanaryOptions` start a canary. May raise `NotReleasedError`."""

    def stop_canary(self, bot: str) -> int: ...

    def rollback(self, bot: str, expected_live: int | None = None) -> int: ...

    def restore_draft(self, bot: str, version: int, options: models.RestoreOptions) -> None: ...

    def pack(self, bot: str, version: int, file: IO[bytes]) -> None: ...

    def unpack(self, file: IO[bytes], bot: str | None) -> models.AddedVersion: ...
