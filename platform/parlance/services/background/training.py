"""Training on the draft in this process, as the command line does. See `jobs` for the background."""

from typing import TYPE_CHECKING

from parlance.generation.team import ALONE, Team
from parlance.progress import Progress, unreported
from parlance.settings import Settings
from parlance.store.database import Database

if TYPE_CHECKING:
    from parlance.services.background.making import Making
    from parlance.training.check import Finding


class Training:
    def __init__(self, database: Database, settings: Settings) -> None:
        self._database = database
        self._settings = settings

    def train(
        self,
        bot: str,
        recipe: str = "default",
        progress: Progress = unreported,
        *,
        by: str,
        fresh: bool = False,
        team: Team = ALONE,
    ) -> int:
        """Make the next version from the draft as it stands now. Others may edit and serve meanwhile.

        Unless `fresh`, an interrupted generator is resumed, and one whose makings are unchanged is reused.
        """
        return self._making(bot, recipe).make_here(progress, by, fresh=fresh, team=team)

    def assist(self, bot: str, recipe: str, team: Team) -> None:
        """Share the work of the team's leader, which calls `train` and alone stores the version."""
        self._making(bot, recipe).assist(team)

    def check(self, bot: str, recipe: str = "default", progress: Progress = unreported) -> "list[Finding]":
        """Find the draft's doubtful examples and intents, the gravest first. Nothing is stored."""
        return self._making(bot, recipe).check(progress)

    def _making(self, bot: str, recipe: str) -> "Making":
        # Commands that load no model hold this service too.
        from parlance.bundle.recipe import load_recipe
        from parlance.services.background.making import Making

        return Making.of_draft(self._database, self._settings, bot, load_recipe(recipe))
