"""Commands that back up, restore and move an installation's database."""

from pathlib import Path

import click

from parlance.cli.context import installation, note, operator, progress_bars


@click.command("backup")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def backup(file: Path) -> None:
    """Write the whole database to one new file. Servers may keep running."""
    from parlance.services.backups import archive

    here = installation()
    with progress_bars() as progress:
        made = archive.back_up(here.database, file, operator(), progress, cipher=here.cipher)
    click.echo(f"Backed up {made.rows:,} rows to {file} ({file.stat().st_size / 1e6:,.1f} MB).")
    note("\n".join(made.notes))


@click.command("restore")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--replace", is_flag=True, help="Go ahead although the installation is not empty.")
def restore(file: Path, replace: bool) -> None:
    """Put a backup in place of the database's contents. Running servers follow by themselves.

    Later erasures, later changes to who has access, and the records of later actions are kept.
    """
    from parlance.services.backups import archive

    here = installation()
    with progress_bars() as progress:
        notes = archive.restore(
            here.database, file, here.home, operator(), progress, replace=replace, cipher=here.cipher
        )
    click.echo(f"Restored {file}.")
    note("\n".join(["Open tasks and sign-ins have ended.", *notes]))


@click.command("move-database")
@click.argument("url")
def move_database(url: str) -> None:
    """Copy a SQLite installation into the empty PostgreSQL database at URL. Stop its servers first.

    To keep the password out of the command line, put it in PGPASSWORD.
    """
    from parlance.services.backups import archive

    database = installation().database
    with progress_bars() as progress:
        rows = archive.move(database, url, operator(), progress)
    click.echo(f"Copied and checked {rows:,} rows.")
    note(
        "Now set PARLANCE_DATABASE_URL to that URL for every server, worker and command, and give them "
        "all this installation's key: PARLANCE_STATE_KEY, or the text of state.key. "
        f"{database.engine.url.database} still holds the conversations: delete it once all is well."
    )
