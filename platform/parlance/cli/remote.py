"""The management interface over a server's API. It needs no home folder, database or model."""

from __future__ import annotations

import codecs
import io
import signal
import sys
import time
from base64 import b64decode
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from tempfile import TemporaryFile
from typing import IO, TYPE_CHECKING, Any

from parlance.cli.server_connection import Answer, ServerConnection
from parlance.errors import OverloadedError, ParlanceError
from parlance.progress import Progress
from parlance.services.management import models

if TYPE_CHECKING:
    from parlance.cli.upload import Upload

POLL_SECONDS = 0.5
PATIENCE_SECONDS = 120  # For a server that restarts during a training, or a worker that has yet to start.
_CHUNK_BYTES = 2**20


class RemoteManagement:
    def __init__(self, server: ServerConnection, note: Callable[[str], None]) -> None:
        self._server, self._note = server, note

    def import_paths(
        self, bot: str, paths: Sequence[str], options: models.ImportOptions, progress: Progress
    ) -> models.ImportReport:
        with self._zipped(paths) as (file, upload):
            report = self._send(bot, "import", file, _given(options), models.ImportReport)
        return models.ImportReport.model_validate(upload.shown(report.model_dump()))

    def export(self, bot: str, path: Path, options: models.ExportOptions) -> list[str]:
        from parlance.bot.files.folder_export import replace_file, write_files

        if options.format != "folder" and path.is_dir():
            raise ParlanceError(f"{path} is a folder. Name the file to write.")
        draft, notes = self._post(bot, "export", options, models.ExportedDraft), list[str]()
        if draft.content is not None:
            path.parent.mkdir(parents=True, exist_ok=True)
            replace_file(path, b64decode(draft.content))
        elif any(name.is_absolute() or ".." in name.parts for name in map(PurePosixPath, draft.files)):
            raise ParlanceError("The server's export names a file outside its folder.")
        else:
            write_files(draft.files, path, notes.append)
        return [*notes, *draft.notes]

    def train(self, bot: str, options: models.TrainOptions, progress: Progress) -> int:
        job = self._post(bot, "jobs", options, models.JobProgress, **_recipe_file(options.recipe))
        try:
            with _exiting_on_sigterm():
                job = self._follow(bot, job, progress)
        except BaseException:  # As on this machine, a training ends with its command.
            try:
                self._server.call("POST", bot, f"jobs/{job.id}/cancel", models.JobProgress, timeout=10)
            except ParlanceError:
                self._note(f"Job {job.id} could not be cancelled, so it may still make a version.")
            raise
        if job.version is None:
            raise ParlanceError(job.error or "The training was cancelled.")
        return job.version

    def test(self, bot: str, options: models.ConversationTestOptions) -> models.ConversationTestReport:
        return self._post(bot, "test", options, models.ConversationTestReport)

    def verify(self, bot: str, version: int) -> None:
        self._server.call("POST", bot, f"versions/{version}/verify", models.VersionNumber)

    def evaluate(
        self,
        bot: str,
        file: Path | None,
        turns: Path | None,
        options: models.EvaluateOptions,
        progress: Progress,
    ) -> models.Scores:
        paths = {name: str(path) for name, path in (("file", file), ("turns", turns)) if path}
        with self._zipped(list(paths.values())) as (zipped, upload):
            query = _given(options) | dict(zip(paths, upload.names, strict=True))
            scores = self._send(bot, "evaluate", zipped, query, models.Scores)
        return scores.model_copy(update={"notes": upload.shown(scores.notes)})

    def cross_validate(
        self, bot: str, options: models.CrossValidationOptions, progress: Progress
    ) -> models.Scores:
        progress("Cross-validating", 0, 0)
        return self._post(bot, "cross-validate", options, models.Scores, **_recipe_file(options.recipe))

    def versions(self, bot: str) -> models.VersionList:
        return self._server.call("GET", bot, "versions", models.VersionList)

    def version(self, bot: str, version: int) -> models.VersionDetails:
        return self._server.call("GET", bot, f"versions/{version}", models.VersionDetails)

    def history(self, bot: str) -> models.ReleaseHistory:
        return self._server.call("GET", bot, "releases", models.ReleaseHistory)

    def diff(self, bot: str, version: int, options: models.DiffOptions) -> models.CheckReport:
        return self._post(bot, f"versions/{version}/diff", options, models.CheckReport)

    def release(self, bot: str, version: int, options: models.ReleaseOptions) -> models.CheckReport:
        kind = "canary" if isinstance(options, models.CanaryOptions) else "publish"
        return self._post(bot, f"versions/{version}/{kind}", options, models.CheckReport)

    def stop_canary(self, bot: str) -> int:
        return self._server.call("POST", bot, "canary/stop", models.VersionNumber).version

    def rollback(self, bot: str, expected_live: int | None = None) -> int:
        body = {"expected_live": expected_live}
        return self._server.call("POST", bot, "rollback", models.VersionNumber, json=body).version

    def restore_draft(self, bot: str, version: int, options: models.RestoreOptions) -> None:
        self._post(bot, f"versions/{version}/restore", options, models.VersionNumber)

    def pack(self, bot: str, version: int, file: IO[bytes]) -> None:
        with self._server.stream("GET", bot, f"versions/{version}/file") as response:
            file.writelines(response.iter_bytes())

    def unpack(self, file: IO[bytes], bot: str | None) -> models.AddedVersion:
        from parlance.bundle.version_file import describe

        named = describe(file).bot  # This also refuses another kind of file before it is sent.
        return self._send(named if bot is None else bot, "versions", file, {}, models.AddedVersion)

    def _post(
        self, bot: str, path: str, options: models.Options, answer: type[Answer], **more: str
    ) -> Answer:
        return self._server.call("POST", bot, path, answer, json=_given(options) | more)

    def _send(
        self, bot: str, path: str, file: IO[bytes], query: dict[str, Any], answer: type[Answer]
    ) -> Answer:
        if (size := file.seek(0, io.SEEK_END)) > _CHUNK_BYTES:
            self.versions(bot)  # A wrong key should not cost a long upload.
        file.seek(0)
        headers = {"Content-Length": str(size), "Content-Type": "application/octet-stream"}
        content = iter(lambda: file.read(_CHUNK_BYTES), b"")
        return self._server.call("POST", bot, path, answer, params=query, headers=headers, content=content)

    @contextmanager
    def _zipped(self, paths: Sequence[str]) -> Iterator[tuple[IO[bytes], Upload]]:
        from parlance.cli.upload import Upload

        with TemporaryFile() as file:
            upload = Upload(file, paths, self._note)
            try:
                yield file, upload
            except ParlanceError as error:
                error.args = (upload.shown(str(error)),)
                raise

    def _follow(self, bot: str, job: models.JobProgress, progress: Progress) -> models.JobProgress:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            for stage in job.stages:
                is_current = stage == job.stages[-1] and job.status != "done"
                progress(stage, (job.percent or 0) if is_current else 100, 100)
            if job.status not in ("waiting", "running"):
                return job
            time.sleep(POLL_SECONDS)
            try:
                job = self._server.call("GET", bot, f"jobs/{job.id}", models.JobProgress, timeout=60)
            except OverloadedError:
                if time.monotonic() > deadline:
                    raise
                continue
            if not job.stalled:
                deadline = time.monotonic() + PATIENCE_SECONDS
            elif time.monotonic() > deadline:
                raise ParlanceError("No worker is running on the server. Start one with 'parlance worker'.")
            else:
                progress("Waiting for a worker", 0, 0)


def _given(options: models.Options) -> dict[str, Any]:
    """Without the defaults, so that an older server refuses only a new option that is really used."""
    return options.model_dump(mode="json", exclude_defaults=True)


def _recipe_file(recipe: str | None) -> dict[str, str]:
    if not recipe or not Path(recipe).is_file():
        return {}
    content = Path(recipe).read_bytes()
    encoding = "utf-16" if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig"
    try:
        return {"recipe_text": content.decode(encoding)}
    except UnicodeDecodeError:
        raise ParlanceError(f"{recipe} is not readable text. Save it as UTF-8.") from None


@contextmanager
def _exiting_on_sigterm() -> Iterator[None]:
    """That is how a CI system cancels a step."""
    before = signal.signal(signal.SIGTERM, lambda number, frame: sys.exit("Aborted!"))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)
