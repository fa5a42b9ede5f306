"""`parlance free-generation`: whether customers get replies in the generator's own words."""

import click

from parlance.cli.context import installation, note, operator


@click.command("free-generation")
@click.argument("bot")
@click.argument("position", required=False, type=click.Choice(["on", "off"]))
def free_generation(bot: str, position: str | None) -> None:
    """Show or set whether customers may get unapproved sentences."""
    from parlance.services.chat.free_generation import is_on, switch

    database = installation().database
    if position:
        switch(database, bot, on=position == "on", by=operator())
    if position == "on":
        note("Customers may now get sentences that nobody approved. The guard cannot tell if they are true.")
    click.echo("on" if is_on(database, bot) else "off")
