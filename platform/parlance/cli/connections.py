"""`parlance host` and `parlance identity`: a bot's links to the operator's systems."""

import click

from parlance.cli.context import installation, note, operator


@click.group()
def host() -> None:
    """The hosts that a bot's actions may call."""


@host.command()
@click.argument("bot")
@click.argument("url")
def allow(bot: str, url: str) -> None:
    """Allow a host, such as https://bank.example, and print the secret that signs calls to it."""
    click.echo(installation().connections.allow_host(bot, url, operator()))


@host.command("list")
@click.argument("bot")
def list_hosts(bot: str) -> None:
    """List the allowed hosts."""
    for origin in installation().connections.hosts(bot):
        click.echo(origin)
    for problem in installation().connections.problems(bot):
        note(problem)


@host.command()
@click.argument("bot")
@click.argument("url")
def remove(bot: str, url: str) -> None:
    """Stop calls to a host, and forget its secret."""
    installation().connections.remove_host(bot, url, operator())
    note("The host is no longer allowed.")


@click.group()
def identity() -> None:
    """The secret with which your site signs its customers in."""


@identity.command()
@click.argument("bot")
def create(bot: str) -> None:
    """Print a new secret. Tokens signed with the one before are refused from now on."""
    click.echo(installation().connections.create_identity_secret(bot, operator()))
