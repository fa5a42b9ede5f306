"""`parlance doctor`: checks this installation, and says how to mend what it finds."""

from collections import Counter

import click

from parlance.cli.context import installation, note, operator
from parlance.services.doctor import PARTS


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(PARTS), metavar="[PART]...")
@click.option("--strict", is_flag=True, help="Exit with 1 on a warning too.")
def doctor(parts: tuple[str, ...], strict: bool) -> None:
    """Check this installation, and name each remedy. Exits with 1 on a fault.

    The parts are folders, database, key, workers, device, models, connections, channels, webhooks, identity,
    sso and llm; by default, all. It runs no action, and neither creates nor upgrades the database.
    """
    from parlance.services.doctor.examination import examine

    levels: Counter[str] = Counter()
    for part, finding in examine(installation(), parts or PARTS, by=operator()):
        levels[finding.level] += 1
        colour = {"ok": "green", "warning": "yellow", "fault": "red"}.get(finding.level)
        click.echo(f"{click.style(finding.level.ljust(8), fg=colour)} {part:<12} {finding.text}")
        if finding.remedy:
            click.echo(f"{'':<21} {finding.remedy}")
    note(f"Faults: {levels['fault']}. Warnings: {levels['warning']}.")
    if levels["fault"] or (strict and (levels["warning"] or levels["skipped"])):
        raise click.exceptions.Exit(1)
