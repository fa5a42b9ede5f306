"""What commands share. Libraries are imported inside functions, so that --help is instant."""

from __future__ import annotations

import getpass
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

from parlance.errors import ParlanceError
from parlance.progress import Progress

if TYPE_CHECKING:
    from parlance.services.installation import Installation


def installation() -> Installation:
    """The installation that the environment names. It is closed when the command ends."""
    from pydantic import ValidationError

    from parlance.services.installation import Installation
    from parlance.settings import Settings

    root = click.get_current_context().find_root()
    if root.obj is None:
        try:
            root.obj = Installation(Settings())
        except ValidationError as error:
            first = error.errors()[0]
            raise ParlanceError(
                f"PARLANCE_{'_'.join(map(str, first['loc'])).upper()}: {first['msg']}."
            ) from None
        root.call_on_close(root.obj.close)
    opened: Installation = root.obj
    return opened


def operator() -> str:
    """The name under which the audit log records a command."""
    try:
        return f"{getpass.getuser()} (command line)"
    except (KeyError, OSError):  # A container's user may have no name.
        return "command line"


def note(message: str) -> None:
    click.echo(message, err=True)


def print_table(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    """One line a row, never wrapped or cut, so that grep finds what it looks for."""
    widths = [max(map(len, column)) for column in zip(headings, *rows, strict=True)]
    for row in (headings, *rows):
        click.echo("  ".join(map(str.ljust, row, widths)).rstrip())


@contextmanager
def progress_bars() -> Iterator[Progress]:
    """A bar for each stage on a terminal, and a line for each stage in a log."""
    if not sys.stderr.isatty():
        begun: set[str] = set()

        def announce(stage: str, done: int, total: int) -> None:
            if stage not in begun:
                begun.add(stage)
                note(f"{stage}...")

        yield announce
        return

    from rich import progress
    from rich.console import Console

    columns = (
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TaskProgressColumn(),
        progress.TimeElapsedColumn(),
    )
    with progress.Progress(*columns, console=Console(stderr=True), redirect_stdout=False) as bars:
        stages: dict[str, progress.TaskID] = {}

        def advance(stage: str, done: int, total: int) -> None:
            if stage not in stages:
                stages[stage] = bars.add_task(stage)
            bars.update(stages[stage], completed=done, total=total or None)

        yield advance
