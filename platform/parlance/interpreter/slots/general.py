"""A language's general slot models: fitted on its pack's corpus once, and then cached."""

from functools import partial
from pathlib import Path

from parlance.bot.definition import BotDefinition
from parlance.interpreter.general_models import Parts, general_parts
from parlance.phrasing import gettext
from parlance.progress import Progress, unreported
from parlance.text.languages.pack import Pack
from parlance.text.locale import language_of


def slot_parts(definition: BotDefinition, cache: Path | None, progress: Progress = unreported) -> Parts:
    """Return the stored models of the bot's language, or nothing if it has no slot to fill."""
    if not any(intent.task and intent.task.slots for intent in definition.intents.values()):
        return {}
    return pack_slot_parts(language_of(definition.settings.conventions).dialogue_pack, cache, progress)


def pack_slot_parts(pack: Pack, cache: Path | None, progress: Progress = unreported) -> Parts:
    def fit() -> Parts:
        from parlance.interpreter.slots.learning import training  # It needs SciPy, which is slow to import.

        stage = gettext("Fitting the slot models for {code} (first time only)", code=pack.code)
        return training.train(pack, partial(progress, stage))

    return general_parts("slots", pack, fit, cache)
