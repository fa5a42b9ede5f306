"""One training, from the draft as it was read to the stored version. Only some methods load torch."""

import shutil
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Self

from sqlalchemy import Connection

from parlance.bundle.bundle import Packed, generator_key
from parlance.bundle.recipe import Recipe
from parlance.corpus.definition import Corpus
from parlance.corpus.merging import in_order
from parlance.encoder.sentence_encoder import SentenceEncoder
from parlance.errors import ConflictError, NotFoundError
from parlance.generation.team import ALONE, Team
from parlance.nlu.intents.settings import encoder_for
from parlance.nlu.parts import within
from parlance.nlu.understanding import DIGESTS_PART, NEIGHBOURS_PART
from parlance.progress import Progress
from parlance.settings import Settings
from parlance.store import bots
from parlance.store.database import Database
from parlance.store.draft import drafts
from parlance.store.permissions import audit
from parlance.store.release import jobs, versions

if TYPE_CHECKING:
    from parlance.training.check import Finding


@dataclass(frozen=True, eq=False)
class Making:
    database: Database
    settings: Settings
    bot: str
    recipe: Recipe
    corpus: Corpus
    revision: int

    @classmethod
    def of_draft(cls, database: Database, settings: Settings, bot: str, recipe: Recipe) -> Self:
        with database.read() as c:
            owner = bots.bot_id(c, bot)
            return cls(
                database, settings, bot, recipe, in_order(drafts.load(c, owner)), drafts.revision(c, owner)
            )

    @cached_property
    def key(self) -> str | None:
        """None if there is no generator to make."""
        return generator_key(self.corpus, self.recipe)

    def make_here(self, progress: Progress, by: str, *, fresh: bool, team: Team) -> int:
        """Do all of it in this process, and list it among the jobs."""
        started_at = datetime.now(UTC)
        if fresh:
            self.drop_checkpoints()
        packed = self.train(progress, {} if fresh else self.earlier(progress), team)
        with self.database.write() as c:
            version = self.store(c, packed, by)
            jobs.add(
                c,
                bots.bot_id(c, self.bot),
                recipe=self.recipe.model_dump(mode="json"),
                status="done",
                revision=self.revision,
                version=version,
                created_by=by,
                created_at=started_at,
                finished_at=datetime.now(UTC),
            )
        self.drop_checkpoints()
        return version

    def earlier(self, progress: Progress) -> dict[str, bytes]:
        """The parts of a version whose generator has the same makings, or else the last one's vectors."""
        with self.database.read() as c:
            same = self.key and versions.latest_with(c, self.bot, "generator", self.key)
        return self._parts_of(same, None, progress) if same else self._last_vectors(progress)

    def shares_encoder(self, parts: Mapping[str, bytes]) -> bool:
        """Whether a generator with these parts can be reused on this machine."""
        name = encoder_for(self.corpus.settings.conventions.language, self.recipe.encoders)
        return within("encoder", parts) == SentenceEncoder.fetch(name, self.settings.encoder_cache).to_parts()

    def train(self, progress: Progress, earlier: Mapping[str, bytes], team: Team = ALONE) -> Packed:
        from parlance.training.train import train

        makings = self.corpus, self.recipe, self.settings.encoder_cache
        return train(*makings, progress, checkpoints=self._checkpoints, earlier=earlier, team=team).pack()

    def train_generator(self, progress: Progress) -> dict[str, bytes]:
        from parlance.training.train import train_generator

        return train_generator(
            self.corpus, self.recipe, self.settings.encoder_cache, progress, self._checkpoints
        )

    def assist(self, team: Team) -> None:
        from parlance.training.train import assist

        assist(self.corpus, self.recipe, self.settings.encoder_cache, team)

    def check(self, progress: Progress) -> "list[Finding]":
        from parlance.training.check import check

        earlier = self._last_vectors(progress)
        return check(self.corpus, self.recipe, self.settings.encoder_cache, progress, earlier)

    def store(self, c: Connection, packed: Packed, by: str) -> int:
        version = versions.add(c, self.bot, packed.manifest, packed.parts, by)
        audit.record(c, self.bot, by, "trained", f"version {version}")
        return version

    def drop_checkpoints(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)

    def _last_vectors(self, progress: Progress) -> dict[str, bytes]:
        with self.database.read() as c:
            own = [version.number for version in versions.listing(c, self.bot) if not version.origin]
        return self._parts_of(own[-1], (NEIGHBOURS_PART, DIGESTS_PART), progress) if own else {}

    def _parts_of(self, number: int, only: Collection[str] | None, progress: Progress) -> dict[str, bytes]:
        try:
            with self.database.read() as c:
                return versions.read(c, self.bot, number, only)[1]
        except NotFoundError:  # It has just been pruned.
            return {}
        except ConflictError:  # Training again is the cure for a corrupt version.
            progress(f"Version {number} is corrupt, so nothing of it is reused", 1, 1)
            return {}

    @property
    def _folder(self) -> Path:
        return self.settings.home / "checkpoints" / self.bot

    @property
    def _checkpoints(self) -> Path | None:
        return self._folder / self.key if self.key else None
