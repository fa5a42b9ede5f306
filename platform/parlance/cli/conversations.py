"""`parlance chat` and `parlance test`."""

from __future__ import annotations

import sys
from itertools import chain
from typing import TYPE_CHECKING

import click

from parlance.cli.context import installation, note
from parlance.cli.lines import batches, echo_json, message_in
from parlance.errors import ParlanceError

if TYPE_CHECKING:
    from parlance.text.utterance import Json


@click.command()
@click.argument("bot")
@click.option("--json", "as_json", is_flag=True, help="Print one turn a line for each line read.")
@click.option("--customer", metavar="ID", help="Chat as this signed-in customer. The starters have 'demo'.")
def chat(bot: str, as_json: bool, customer: str | None) -> None:
    """Hold one conversation with the live version. Its actions really run."""
    from parlance.services.permissions.identity import trusted_customer

    conversations = installation().conversations
    started = conversations.start(bot, trusted_customer(customer) if customer else None, trusted=True)
    if not as_json:
        if customer is None:
            note("You are not signed in. To use a starter's sample bank, add --customer demo.")
        click.echo(f"bot> {started.greeting}")
    seen, failed, prompt = 1, 0, sys.stdin.isatty() and not as_json
    click.echo("you> " * prompt, nl=False, err=True)
    for line in chain.from_iterable(batches()):
        try:
            turn = conversations.send(bot, started.id, started.token, message_in(line))
        except ParlanceError as error:
            failed += 1
            turn = {"error": str(error)}
        if as_json:
            echo_json([turn])
        elif "error" in turn:
            note(turn["error"])
        else:
            since = conversations.transcript(bot, started.id, started.token, seen)["messages"]
            seen = since[-1]["n"]
            _show([m for m in since if m["from"] == "agent"], "agent")
            _show(turn["replies"], "bot")
        click.echo("you> " * prompt, nl=False, err=True)
    if failed and not prompt:
        raise ParlanceError(f"{failed:,} of the lines got an error in place of an answer.")


def _show(replies: list[Json], speaker: str) -> None:
    for reply in replies:
        click.echo(f"{speaker}> {reply['text']}" + "".join(f" [{button}]" for button in reply["buttons"]))


@click.command("test")
@click.argument("bot")
@click.option("--version", metavar="N", type=int, help="A version other than the newest.")
def run_tests(bot: str, version: int | None) -> None:
    """Play the draft's conversation tests against a version. No real bank is called."""
    from parlance.services.trying.conversation_tests import run_test

    opened = installation()
    tests, versions = opened.definitions.tests(bot), opened.releases.versions(bot)
    if not tests:
        raise ParlanceError(
            f"{bot} has no conversation tests. Write them in its folder's tests/, and import it."
        )
    if not versions:
        raise ParlanceError(f"{bot} has no version yet. Run `parlance train {bot}`.")
    loaded = opened.live.get(bot, versions[-1].number if version is None else version)
    failed = 0
    for name, test in tests.items():
        difference = run_test(loaded, test)
        click.echo(f"{'FAIL' if difference else 'ok  '} {name}")
        if difference:
            failed += 1
            for speaker, text in difference.transcript:
                click.echo(f"     {speaker:>8}: {text}")
            for problem in difference.problems:
                click.echo(f"       turn {difference.turn}: {problem}")
    click.echo(f"Version {loaded.version}: {len(tests) - failed} passed, {failed} failed.")
    if failed:
        raise click.exceptions.Exit(1)
