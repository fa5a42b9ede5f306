"""Commands that compare, restore, prune and move versions."""

from pathlib import Path
from typing import Any

import click

from parlance.cli.context import installation, management, note, operator

_version = click.argument("version", metavar="N", type=int)


@click.command()
@click.argument("bot")
@_version
@click.option("--against", metavar="M", type=int, help="A version other than the live one.")
def diff(bot: str, version: int, **options: Any) -> None:
    """Show how a version differs from the live one, in data and in answers.

    These are the release checks, and nothing is published.
    """
    from parlance.services.management.models import DiffOptions

    for line in management().diff(bot, version, DiffOptions(**options)).lines:
        click.echo(line)


@click.command("restore-draft")
@click.argument("bot")
@_version
@click.option(
    "--discard", is_flag=True, help="Go ahead although the draft has changes that no version holds."
)
def restore_draft(bot: str, version: int, **options: Any) -> None:
    """Replace the draft with the data that a version was trained from."""
    from parlance.services.management.models import RestoreOptions

    management().restore_draft(bot, version, RestoreOptions(**options))
    click.echo(f"The draft of {bot} now holds the data of version {version}.")


@click.command()
@click.argument("bot")
@click.argument("numbers", metavar="[N]...", type=int, nargs=-1)
@click.option(
    "--keep", metavar="COUNT", type=int, help="In place of numbers: all but this many of the newest."
)
def prune(bot: str, numbers: tuple[int, ...], keep: int | None) -> None:
    """Delete old versions for good.

    The live one, the one before it, a canary and any in use are never pruned.
    """
    if bool(numbers) == (keep is not None):
        raise click.UsageError("Give either the versions' numbers or --keep.")
    pruning, by = installation().pruning, operator()
    click.echo(pruning.prune(bot, numbers, by) if keep is None else pruning.prune_old(bot, keep, by))


@click.command()
@click.argument("bot")
@_version
@click.argument("path", metavar="FILE", type=click.Path(dir_okay=False, path_type=Path))
def pack(bot: str, version: int, path: Path) -> None:
    """Write a version and its bot as one new file, for another installation."""
    manager = management()
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("xb") as file:
        try:
            manager.pack(bot, version, file)
            file.flush()
        except BaseException:
            path.unlink()
            raise
    click.echo(f"Packed version {version} of {bot} into {path} ({path.stat().st_size / 1e6:,.1f} MB).")


@click.command()
@click.argument("path", metavar="FILE", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--bot", help="The bot to add it to, if not the one that it came from.")
@click.option("--quiet", "-q", is_flag=True, help="Of the results, print only the version's number.")
def unpack(path: Path, bot: str | None, quiet: bool) -> None:
    """Add a packed version, and create its bot if need be. It needs no internet."""
    with path.open("rb") as file:
        added = management().unpack(file, bot)
    if added.created:
        click.echo(f"Created {added.bot}.", err=quiet)
    click.echo(added.version if quiet else f"Added version {added.version} of {added.bot}.")
    if not added.created:
        note(f"To take its data and tests into the draft: parlance restore-draft {added.bot} {added.version}")
    note(f"To make it live: parlance publish {added.bot} {added.version}")
