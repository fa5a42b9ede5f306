"""Checks that the live versions load, and that the cache has what masking and the next training need."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from parlance import fit_cache
from parlance.errors import ParlanceError
from parlance.services.doctor.finding import Finding
from parlance.services.doctor.machine import is_writable
from parlance.services.installation import Installation
from parlance.store import bots
from parlance.store.draft import drafts
from parlance.store.release import versions

if TYPE_CHECKING:
    from parlance.bundle.recipe import Recipe


def check_default_recipe(installation: Installation) -> Iterator[Finding]:
    """For an installation that has no bot yet."""
    from parlance.bundle.recipe import load_recipe

    yield _masking(installation)
    yield from _cached(installation, "A bot in English", load_recipe("default"), ["en"], is_live=False)


def check_models(installation: Installation) -> Iterator[Finding]:
    if not (found := installation.editing.bots()):
        yield from check_default_recipe(installation)
        return
    yield _masking(installation)
    for bot in found:
        if bot.live_version:
            yield _loads(installation, bot.name, bot.live_version)
        else:
            remedy = f"Run: parlance train {bot.name} --publish"
            yield Finding("warning", f"{bot.name} has no live version.", remedy)
        recipe, languages = _next_training(installation, bot.name)
        yield from _cached(installation, bot.name, recipe, languages, is_live=bool(bot.live_version))


def _masking(installation: Installation) -> Finding:
    """Nothing is fitted."""
    from parlance.text.masking.model import model_file_name

    cache = installation.settings.encoder_cache
    if fit_cache.is_stored(cache / model_file_name()):
        return Finding("ok", "The masking model is in the cache.")
    if is_writable(cache):
        text = "The masking model is not in the cache yet. The next training, server or worker fits it first."
        return Finding("ok", text, "`parlance models fetch` does that ahead.")
    text = f"The masking model is not in {cache} and cannot be kept there, so each process fits it again."
    return Finding("warning", text, "Let Parlance write there, or set PARLANCE_CACHE to another folder.")


def _loads(installation: Installation, bot: str, version: int) -> Finding:
    try:
        installation.models.get(bot, version).bundle.load_rest()
    except Exception as error:  # Each model's library has its own, whose words may quote the bot's data.
        cause = str(error) if isinstance(error, ParlanceError) else f"It met {type(error).__name__}."
        remedy = f"Run `parlance rollback {bot}`, or publish a new version."
        return Finding("fault", f"Version {version} of {bot} does not load. {cause}", remedy)
    return Finding("ok", f"Version {version} of {bot} is live, and loads.")


def _next_training(installation: Installation, bot: str) -> tuple[Recipe, Sequence[str]]:
    """The recipe of the bot's newest version, or else the default one, and the draft's languages."""
    from parlance.bundle.recipe import RECIPE_PART, Recipe, load_recipe

    with installation.database.read() as c:
        languages = drafts.settings(c, bot_id := bots.bot_id(c, bot)).codes
        try:
            _, parts = versions.read(c, bot, versions.numbers(c, bot_id)[-1], [RECIPE_PART])
            return Recipe.model_validate_json(parts[RECIPE_PART]), languages
        except (LookupError, ValueError, ParlanceError):  # It has no version, or that one is damaged.
            return load_recipe("default"), languages


def _cached(
    installation: Installation, subject: str, recipe: Recipe, languages: Sequence[str], *, is_live: bool
) -> Iterator[Finding]:
    """Nothing is downloaded. A live bot needs none of these to answer, since its version has its own."""
    from huggingface_hub import is_offline_mode

    from parlance.nlu.intents.settings import encoder_key
    from parlance.services.model_cache import named_models

    cache, named = installation.settings.encoder_cache, named_models([recipe], [encoder_key(languages)])
    missing = [model for model in named if not (model.is_folder or model.place_in(cache).is_dir())]
    options = " ".join([f"--recipe {recipe.name}", *(f"--language {code}" for code in languages)])
    is_whole = True
    for model in (model for model in named if model.place_in(cache).is_dir()):
        try:
            model.fetch(cache)
        except (ParlanceError, LookupError, ValueError):
            is_whole = False
            remedy = f"Delete {model.place_in(cache)}, and run `parlance models fetch {options}`."
            yield Finding("fault", f"The {model.kind} {model.name} is damaged.", remedy)
    if not missing:
        if is_whole:
            yield Finding("ok", f"{subject} can be trained with the recipe {recipe.name}, with no download.")
        return
    names = ", ".join(dict.fromkeys(model.name for model in missing))
    command = f"parlance models fetch FOLDER {options}"
    remedy = f"Without internet, run `{command}` elsewhere, and copy the folder's contents to {cache}."
    if is_offline_mode():
        cannot_start = not is_live and any(model.kind == "sentence encoder" for model in missing)
        text = f"{subject} may need {names} for training, and the model hub is switched off."
        yield Finding("fault" if cannot_start else "warning", text, remedy)
    else:
        yield Finding("ok", f"{subject} downloads {names} when a training needs to.", remedy)
