"""A language's general slot models: fitted on the shipped corpus once, and then cached."""

from pathlib import Path

from parlance.bot.definition import BotDefinition
from parlance.interpreter.general_models import Parts, corpus_folder, general_parts


def slot_parts(definition: BotDefinition, cache: Path | None) -> Parts:
    """Return the stored models of the bot's language, or nothing if it has no slot to fill."""
    if not any(intent.task and intent.task.slots for intent in definition.intents.values()):
        return {}
    corpus = corpus_folder(Path(__file__).parent, definition.settings.conventions.language)

    def fit() -> Parts:
        from parlance.interpreter.slots.learning.training import (
            train,  # It needs torch, and serving does not.
        )

        return train(corpus)

    return general_parts(corpus, fit, cache)
