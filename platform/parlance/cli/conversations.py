"""`parlance chat`."""

from __future__ import annotations

import os
import shlex
import sys
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from itertools import chain, takewhile
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from typing import TYPE_CHECKING

import click

from parlance.cli.context import installation, note
from parlance.cli.lines import batches, echo_json, message_in
from parlance.errors import ParlanceError

if TYPE_CHECKING:
    from parlance.services.chat.conversations import Conversations, NewConversation
    from parlance.text.utterance import Json

POLL_SECONDS = 2
ATTACH = "/attach"


@click.command()
@click.argument("bot")
@click.option("--json", "as_json", is_flag=True, help="Print one turn a line for each line read.")
@click.option("--customer", metavar="ID", help="Chat as this signed-in customer. The starters have 'demo'.")
@click.option("--language", metavar="TAG", help="Begin in this language. By default, the first message's.")
def chat(bot: str, as_json: bool, customer: str | None, language: str | None) -> None:
    """Hold one conversation with the live version. Its actions really run."""
    from parlance.bot.language_codes import code_of
    from parlance.services.permissions.identity import trusted_customer

    conversations = installation().conversations
    signed_in = trusted_customer(customer) if customer else None
    started = conversations.start(bot, signed_in, trusted=True, language=language)
    if language and code_of(language) != code_of(started.language):
        note(f"The bot has no language {language[:40]!r}, so it begins in {started.language}.")
    if not as_json:
        if customer is None:
            note("You are not signed in. To use a starter's sample bank, add --customer demo.")
        click.echo(f"bot> {started.greeting}")
    session, failed = _TerminalChat(conversations, bot, started, as_json), 0
    is_typed = sys.stdin.isatty()
    session.prompt()
    # Piped lines are a script, in which each line answers the turn before it.
    piped = ((line, None) for line in chain.from_iterable(batches()))
    for line, typed_at in _typed_lines(session.poll) if is_typed else piped:
        try:
            session.send(message_in(line), typed_at)
        except ParlanceError as error:
            failed += 1
            if as_json:
                echo_json([{"error": str(error)}])
            else:
                note(str(error))
        session.prompt()
    if is_typed:
        conversations.leave(bot, started.id, started.token)
    if failed and (as_json or not is_typed):
        raise ParlanceError(f"{failed:,} of the lines got an error in place of an answer.")


class _TerminalChat:
    """One conversation, and how much of it has been printed."""

    def __init__(
        self, conversations: Conversations, bot: str, started: NewConversation, as_json: bool
    ) -> None:
        self._conversations, self._as_json = conversations, as_json
        self._which = bot, started.id, started.token
        self._turn, self._line = 0, 1  # The greeting is the first line.
        self._wants_file = False

    def prompt(self) -> None:
        if sys.stdin.isatty() and not self._as_json:
            click.echo("you> ", nl=False, err=True)

    def send(self, text: str, typed_at: datetime | None) -> None:
        command, _, paths = text.strip().partition(" ")
        files = (
            [self._upload(path) for path in _paths(paths)] if command == ATTACH and self._wants_file else []
        )
        turn = self._conversations.send(
            *self._which, "" if files else text, files=files, in_reply_to=self._turn, received_at=typed_at
        )
        self._wants_file = bool(turn["hand_off"]) or any("upload" in reply for reply in turn["replies"])
        self._turn = turn["turn"]
        if self._as_json:
            echo_json([turn])
            return
        # The transcript has what people said meanwhile. The turn has its own replies with nothing masked.
        meanwhile = list(takewhile(lambda line: line["from"] != "customer", self._new_lines()))
        replies = [reply | {"from": "bot"} for reply in turn["replies"] if reply["source"] != "agent"]
        self._line += len(meanwhile) + 1 + len(replies)
        _show([*meanwhile, *replies])

    def poll(self) -> None:
        if not self._as_json and (lines := self._new_lines()):
            self._line += len(lines)
            click.echo(err=True)
            _show(lines)
            self.prompt()

    def _upload(self, path: Path) -> str:
        try:
            with path.open("rb") as content:
                return str(self._conversations.upload(*self._which, path.name, content)["id"])
        except OSError as error:
            raise ParlanceError(f"Cannot read {path}: {error.strerror}.") from None

    def _new_lines(self) -> list[Json]:
        return list(self._conversations.transcript(*self._which, self._line)["messages"])


def _paths(typed: str) -> list[Path]:
    try:
        paths = [Path(word).expanduser() for word in shlex.split(typed)]
    except (ValueError, RuntimeError):  # An open quote, or ~ before an unknown user.
        paths = []
    if not paths or "\0" in typed:
        raise ParlanceError(f'Write it like {ATTACH} photo.jpg "my receipt.pdf".')
    return paths


def _typed_lines(while_idle: Callable[[], None]) -> Iterator[tuple[bytes, datetime]]:
    """Yield a terminal's lines, each with when it was entered: a yes typed ahead must confirm nothing."""
    entered: SimpleQueue[tuple[bytes, datetime] | None] = SimpleQueue()

    def read() -> None:
        # Not through sys.stdin, whose lock a waiting thread would still hold when the program exits.
        try:
            with os.fdopen(os.dup(sys.stdin.fileno()), "rb") as terminal:
                for line in terminal:
                    entered.put((line.removesuffix(b"\n"), datetime.now(UTC)))
        finally:
            entered.put(None)

    Thread(target=read, daemon=True).start()
    while True:
        try:
            if (line := entered.get(timeout=POLL_SECONDS)) is None:
                return
            yield line
        except Empty:
            while_idle()


def _show(lines: list[Json]) -> None:
    for line in lines:
        click.echo(f"{line['from']}> {line['text']}" + "".join(f" [{button}]" for button in line["buttons"]))
        if cited := line.get("citation"):
            page = cited["page"] and f"page {cited['page']}"
            place = (cited["title"] or cited["document"], cited["section"], page, cited["url"])
            click.echo(f"     Source: {', '.join(dict.fromkeys(filter(None, place)))}")
        if "upload" in line:
            note(f"To send files, type {ATTACH} and their paths.")
