"""Commands that compare, restore, prune and move versions."""

from itertools import chain
from pathlib import Path

import click

from parlance.cli.context import installation, note, operator
from parlance.cli.release_reports import check_lines, data_lines
from parlance.errors import ParlanceError

_version = click.argument("version", metavar="N", type=int)


@click.command()
@click.argument("bot")
@_version
@click.option("--against", metavar="M", type=int, help="A version other than the live one.")
def diff(bot: str, version: int, against: int | None) -> None:
    """Show how a version differs from the live one, in data and in answers.

    These are the release checks, and nothing is published.
    """
    comparisons = installation().comparisons
    found = comparisons.run(bot, version, operator(), against=against)
    changes = comparisons.changed_answers(bot, found.summary, operator())
    verdicts = [f"Regression: {regression}" for regression in found.findings.regressions] or [
        "No regression."
    ]
    for line in chain(data_lines(found.findings.data), check_lines(found, changes, None), verdicts):
        click.echo(line)


@click.command("restore-draft")
@click.argument("bot")
@_version
@click.option(
    "--discard", is_flag=True, help="Go ahead although the draft has changes that no version holds."
)
def restore_draft(bot: str, version: int, discard: bool) -> None:
    """Replace the draft with the data that a version was trained from."""
    from parlance.services.versions.version_data import UnsavedDraftError

    try:
        installation().version_data.restore(bot, version, operator(), discard=discard)
    except UnsavedDraftError as error:
        raise ParlanceError(f"{error} For that, add --discard.") from error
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
    files = installation().version_files
    with path.open("xb") as file:
        try:
            files.pack(bot, version, file, operator())
            file.flush()
        except BaseException:
            path.unlink()
            raise
    click.echo(f"Packed version {version} of {bot} into {path} ({path.stat().st_size / 1e6:,.1f} MB).")


@click.command()
@click.argument("path", metavar="FILE", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--bot", help="The bot to add it to, if not the one that it came from.")
def unpack(path: Path, bot: str | None) -> None:
    """Add a packed version, and create its bot if need be. It needs no internet."""
    with path.open("rb") as file:
        added = installation().version_files.unpack(file, bot, by=operator())
    if added.created:
        click.echo(f"Created {added.bot}.")
    click.echo(f"Added version {added.version} of {added.bot}.")
    if not added.created:
        note(f"To take its data and tests into the draft: parlance restore-draft {added.bot} {added.version}")
    note(f"To make it live: parlance publish {added.bot} {added.version}")
