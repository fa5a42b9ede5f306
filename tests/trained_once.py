"""Versions for tests that need a trained bot but are not about training. Equal drafts are trained once."""

from dataclasses import replace

from parlance.bundle.recipe import load_recipe
from parlance.generation.distributed import SINGLE_PROCESS
from parlance.progress import unreported
from parlance.services.background.training import TrainingRun

_bundles = {}


class _RememberedRun(TrainingRun):
    def train(self, progress, earlier, group=SINGLE_PROCESS):
        from parlance.training.train import train

        # Each test has a back end of its own, and no model learns from its address.
        key = self.definition.model_dump_json(exclude={"settings": {"actions"}})
        if key not in _bundles:
            _bundles[key] = train(self.definition, self.recipe, self.settings.encoder_cache)
        return replace(_bundles[key], definition=self.definition).pack()


def add_version(installation, bot):
    """Store what `installation.training.train(bot, "softtech")` would, and return the version's number."""
    run = _RememberedRun.of_draft(installation.database, installation.settings, bot, load_recipe("softtech"))
    return run.train_and_store(unreported, "tests", fresh=False, group=SINGLE_PROCESS)
