"""The `parlance` command."""

import atexit
import gc
import io
import signal
import sys
from importlib import import_module
from typing import Any

import click

from parlance.errors import ParlanceError

# Each module of this package, and the click commands that it defines.
COMMAND_MODULES = {
    "editing": ("init", "import", "export", "bots"),
    "documents": ("document",),
    "translations": ("translations",),
    "approvals": ("sentences", "approve", "withdraw"),
    "releases": ("train", "versions", "curves", "publish", "rollback", "canary"),
    "safeguards": ("task", "second-person", "free-generation"),
    "versions": ("diff", "restore-draft", "prune", "pack", "unpack"),
    "jobs": ("job", "worker"),
    "parsing": ("parse", "suggest"),
    "evaluation": ("evaluate", "check"),
    "conversations": ("chat",),
    "testing": ("test",),
    "connections": ("connection", "host", "identity"),
    "hand_offs": ("queue",),
    "channels": ("channel",),
    "languages": ("language",),
    "teams": ("team", "hours"),
    "history": ("conversations",),
    "webhooks": ("webhook",),
    "serving": ("serve", "demo"),
    "access": ("key", "user", "origin", "audit"),
    "privacy": ("privacy",),
    "models": ("models",),
    "doctor": ("doctor",),
    "backups": ("backup", "restore", "move-database"),
}


class Commands(click.Group):
    """Imports only the module of the command that is run, and prints a user's mistake without a traceback."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for names in COMMAND_MODULES.values() for name in names]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        for module, names in COMMAND_MODULES.items():
            if cmd_name in names:
                defined = vars(import_module(f"parlance.cli.{module}")).values()
                return next(c for c in defined if isinstance(c, click.Command) and c.name == cmd_name)
        return None

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except ParlanceError as error:
            raise click.ClickException(str(error)) from error
        except ModuleNotFoundError as error:  # As after `pip install --no-deps`, on a CI machine.
            raise click.ClickException(
                f"This command needs the library {error.name}. Install Parlance with its dependencies."
            ) from error
        except BrokenPipeError:
            raise  # Click ends quietly, as `parlance parse | head` expects.
        except OSError as error:
            where = f"{error.filename}: " if error.filename else ""
            raise click.ClickException(f"{where}{error.strerror or error}.") from error


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="parlance", prog_name="parlance")
def cli() -> None:
    """Build, train and serve assistants. Start with `parlance demo`.

    Data is kept in PARLANCE_HOME (~/.parlance), or in the database at PARLANCE_DATABASE_URL. With
    PARLANCE_SERVER and PARLANCE_KEY, the commands that import, train and release act on that server.
    """


def main() -> None:
    # Imports make many objects and little garbage: collecting as usual takes a third of a short command.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    # Programs at the other end of a pipe expect UTF-8, whatever this machine's code page.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")
    # scikit-learn's MLP catches KeyboardInterrupt and returns half trained, which would then be published.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, lambda number, frame: sys.exit("\nAborted!"))
    cli(prog_name="parlance")
