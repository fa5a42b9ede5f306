"""Asking for a training in the background, and watching it. Only workers load DBOS or train."""

from dataclasses import dataclass

from parlance.errors import ConflictError, NotFoundError
from parlance.store import bots
from parlance.store.database import Database
from parlance.store.draft import drafts
from parlance.store.permissions import audit
from parlance.store.release import jobs, versions, workers
from parlance.store.release.jobs import Job
from parlance.store.release.versions import VersionInfo
from parlance.store.release.workers import Worker

LISTED = 20


@dataclass(frozen=True, slots=True)
class Overview:
    jobs: list[Job]  # The latest, newest first.
    under_way: Job | None
    workers: list[Worker]
    newest: VersionInfo | None
    draft_changed: bool | None  # Since that version. None if it was not trained here.

    @property
    def stalled(self) -> bool:
        """Whether no worker is alive that could take the job under way, or else a new one."""
        for_generator = self.under_way is not None and self.under_way.queue == "generator"
        return not any(worker.only_generator == for_generator for worker in self.workers)


class Jobs:
    def __init__(self, database: Database) -> None:
        self._database = database

    def start(self, bot: str, recipe: str | int = "default", *, by: str, fresh: bool = False) -> int:
        """Queue a training, and return its id.

        `recipe` is a name, a file, which is read here and now, or the version whose recipe to use again.
        """
        from parlance.bundle.recipe import RECIPE_PART, Recipe, load_recipe

        if isinstance(recipe, str):
            chosen = load_recipe(recipe)
        else:
            with self._database.read() as c:
                chosen = Recipe.model_validate_json(
                    versions.read(c, bot, recipe, [RECIPE_PART])[1][RECIPE_PART]
                )
        with self._database.write() as c:
            owner = bots.bot_id(c, bot, lock=True)
            if any(job.bot == bot for job in jobs.unfinished(c)):
                raise ConflictError(f"{bot} is already being trained. Wait for that, or cancel it.")
            audit.record(c, bot, by, "started a training", chosen.name)
            return jobs.add(c, owner, recipe=chosen.model_dump(mode="json"), fresh=fresh, created_by=by)

    def get(self, bot: str, job: int) -> Job:
        with self._database.read() as c:
            found = jobs.find(c, bot_id=bots.bot_id(c, bot), id=job)
        if found is None:
            raise NotFoundError(f"{bot} has no job {job}.")
        return found

    def cancel(self, bot: str, job: int, *, by: str) -> None:
        """From here on it can make no version. Its worker ends the process within a second."""
        with self._database.write() as c:
            found = jobs.find(c, bot_id=bots.bot_id(c, bot, lock=True), id=job, lock=True)
            if found is None:
                raise NotFoundError(f"{bot} has no job {job}.")
            if not jobs.finish(c, found, "cancelled"):
                made = f", and made version {found.version}" if found.version else ""
                raise ConflictError(f"That training has already ended{made}.")
            audit.record(c, bot, by, "cancelled a training", f"job {job}")

    def overview(self, bot: str) -> Overview:
        with self._database.read() as c:
            owner = bots.bot_id(c, bot)
            newest = max(versions.numbers(c, owner), default=None)
            maker = jobs.find(c, bot_id=owner, version=newest) if newest else None
            return Overview(
                jobs.latest(c, owner, LISTED),
                next((job for job in jobs.unfinished(c) if job.bot == bot), None),
                workers.alive(c),
                versions.info(c, bot, newest) if newest else None,
                maker.revision != drafts.revision(c, owner) if maker else None,
            )
