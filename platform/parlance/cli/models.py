"""`parlance models`: the pretrained models that training needs."""

import re
from pathlib import Path

import click

from parlance.cli.context import installation, note, print_table, progress_bars
from parlance.errors import ParlanceError

ON_REQUEST = ("multilingual",)  # Its second encoder is a 1.9 GB download, which few bots need.


@click.group()
def models() -> None:
    """The pretrained models that training needs."""


def _codes(context: click.Context, option: click.Parameter, given: tuple[str, ...]) -> list[str]:
    """A locale, such as tr-TR, stands for its language."""
    codes = [re.split("[-_]", each)[0].lower() for each in given]
    if not all(re.fullmatch("[a-z]{2,3}", code) for code in codes):
        raise click.BadParameter("Give one language's code, such as tr, and repeat the option for another.")
    return list(dict.fromkeys(codes))


@models.command()
@click.argument("folder", required=False, type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--recipe",
    "recipe_names",
    multiple=True,
    help="A recipe's name or file; repeat it for several. By default, all that ship but multilingual.",
)
@click.option("--all", "everything", is_flag=True, help="Every recipe that ships. It adds about 2 GB.")
@click.option(
    "--language",
    "languages",
    multiple=True,
    default=("en", "tr"),
    show_default=True,
    callback=_codes,
    help="A language's code; repeat it for several.",
)
@click.option("--general", is_flag=True, help="Also fit the languages' general models, which takes minutes.")
def fetch(
    folder: Path | None, recipe_names: tuple[str, ...], everything: bool, languages: list[str], general: bool
) -> None:
    """Download and convert the recipes' models into FOLDER, by default this installation's cache.

    The masking model is fitted there too. Copy the folder to a machine without internet, and set
    PARLANCE_CACHE to it there.
    """
    from parlance.bundle import recipe
    from parlance.services import model_cache
    from parlance.text.masking import prepare_masking

    left_out = () if everything or recipe_names else ON_REQUEST
    shipped = [name for name in recipe.recipe_names() if name not in left_out]
    names = (*recipe_names, *shipped) if everything or not recipe_names else recipe_names
    recipes = [recipe.load_recipe(name) for name in names]
    settings = installation().settings
    if not (folder or settings.cache):
        _ = installation().home  # Creates it for its owner alone.
    cache = (folder or settings.encoder_cache).absolute()
    cache.mkdir(parents=True, exist_ok=True)
    named = model_cache.named_models(recipes, languages)
    with progress_bars() as progress:
        failures = model_cache.fetch_models(named, cache, progress)
        prepare_masking(cache, progress)
        if general and not failures:
            model_cache.fit_general_models(recipes, languages, cache, progress)
    if rows := [(m.name, m.kind, _size(m.place_in(cache))) for m in named if m not in failures]:
        print_table(("Model", "Kind", "Size"), rows)
    if failures:
        raise ParlanceError("\n".join(dict.fromkeys([*failures.values(), "Run it again to fetch the rest."])))
    for name in dict.fromkeys(model.name for model in named if model.is_folder):
        note(f"{name} is a folder of your own. Another machine needs it too, at the same path.")
    for name in left_out:
        note(f"The recipe {name} needs a further, large model. To fetch that too, add --all.")
    note(f"{cache} holds {_size(cache)}. On another machine, set PARLANCE_CACHE to a copy of it.")


def _size(folder: Path) -> str:
    return f"{sum(path.stat().st_size for path in folder.rglob('*') if path.is_file()) / 1e6:,.0f} MB"
