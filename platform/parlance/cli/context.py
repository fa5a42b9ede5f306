"""What commands share. Libraries are imported inside functions, so that --help is instant."""

from __future__ import annotations

import getpass
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

from parlance.errors import ParlanceError
from parlance.progress import Progress

if TYPE_CHECKING:
    from parlance.services.installation import Installation
    from parlance.services.management.interface import Management

REMOTE_COMMANDS = (
    "import, export, train, test, evaluate, versions, diff, publish, canary, rollback, restore-draft, pack "
    "and unpack"
)


def management(account: str | None = None) -> Management:
    """The server that PARLANCE_SERVER names, or else the local installation. `account` is that of --as."""
    address, key = (os.environ.get(name, "").strip() for name in ("PARLANCE_SERVER", "PARLANCE_KEY"))
    if not address:
        if key:  # Most likely a pipeline's variable is missing.
            raise ParlanceError(
                "PARLANCE_KEY is set, but PARLANCE_SERVER is not. Set both for a server, or neither."
            )
        if "PARLANCE_SERVER" in os.environ:  # Some CI systems give a missing secret as an empty one.
            note("PARLANCE_SERVER is empty, so this acts on the local installation.")
        from parlance.services.management.local import LocalManagement

        return LocalManagement(installation(), acting(account))
    if account is not None:
        require_local("--as")
    from parlance.cli.remote import RemoteManagement
    from parlance.cli.server_connection import ServerConnection

    server = ServerConnection(address, key)
    click.get_current_context().call_on_close(server.close)
    if server.is_exposed:
        note("PARLANCE_SERVER is plain HTTP, so the key crosses the network unencrypted.")
    return RemoteManagement(server, note)


def require_local(what: str) -> None:
    if os.environ.get("PARLANCE_SERVER", "").strip():
        raise ParlanceError(
            f"{what} does not work through PARLANCE_SERVER, so nothing was done. Run it on the server, or "
            f"unset the variable to act on this machine. These work remotely: {REMOTE_COMMANDS}."
        )


def installation() -> Installation:
    """The installation that the environment names. It is closed when the command ends."""
    require_local(f"'{click.get_current_context().command_path}'")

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


def acting(account: str | None) -> str:
    """Who does it: an account that proves itself, or else the shell's user."""
    if account is None:
        return operator()
    accounts = installation().accounts
    sign_in = accounts.sign_in(account, click.prompt(f"Password for {account}", hide_input=True, err=True))
    accounts.sign_out(sign_in.token)
    return sign_in.user.name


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
