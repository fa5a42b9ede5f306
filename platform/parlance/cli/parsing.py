"""`parlance parse`: one message a line in, one parse a line out."""

import io
import json
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from datetime import datetime
from typing import cast

import click

from parlance.cli.context import installation, note
from parlance.errors import ParlanceError

_BLOCK = 2**16  # Bytes read at once, which is also the most that is kept of one line.
_BATCH = 2048  # Lines whose encodings are in memory at once.
_OTHER_BREAKS = re.compile("[\x85\u2028\u2029]")


def answer_lines(answer: Callable[[list[str]], Iterable[object]]) -> None:
    """Print an answer or an error for each line, and fail at the end if there was any error."""
    lines = failed = 0
    for batch in batches():
        texts, errors = [], {}
        for n, line in enumerate(batch):
            try:
                texts.append(message_in(line))
            except ParlanceError as error:
                errors[n] = {"error": str(error)}
        answers = iter(answer(texts))
        echo_json([errors.get(n) or next(answers) for n in range(len(batch))])
        lines, failed = lines + len(batch), failed + len(errors)
    if failed:
        raise ParlanceError(
            f"{failed:,} of {lines:,} lines could not be parsed. Each has an error in its place."
        )


def batches() -> Iterator[list[bytes]]:
    """The lines that have arrived: many from a file, and one from a program that awaits each answer."""
    stream, rest = cast(io.BufferedIOBase, sys.stdin.buffer), b""
    while block := stream.read1(_BLOCK):
        *lines, rest = (rest[:_BLOCK] + block).split(b"\n")
        for start in range(0, len(lines), _BATCH):
            yield lines[start : start + _BATCH]
    if rest:
        yield [rest]


def message_in(line: bytes) -> str:
    from parlance.text.normalizer import MAX_LENGTH, require_message

    if len(line) >= _BLOCK:
        raise ParlanceError(f"The text is over the limit of {MAX_LENGTH:,} characters.")
    try:
        text = line.removesuffix(b"\r").decode("utf-8-sig")
    except UnicodeDecodeError:
        raise ParlanceError("The text is not UTF-8.") from None
    require_message(text)
    return text


def echo_json(answers: Iterable[object]) -> None:
    text = "\n".join(json.dumps(answer, ensure_ascii=False) for answer in answers)
    click.echo(_OTHER_BREAKS.sub(lambda found: f"\\u{ord(found[0]):04x}", text))


def _moment(context: click.Context, option: click.Parameter, given: str | None) -> datetime | None:
    try:
        moment = None if given is None else datetime.fromisoformat(given)
    except ValueError:
        raise click.BadParameter("write it like 2027-01-31T12:00.") from None
    if moment and not 1900 <= moment.year <= 2999:
        raise click.BadParameter("the year must be from 1900 to 2999.")
    return moment


@click.command()
@click.argument("bot")
@click.option("--now", metavar="TIME", callback=_moment, help="Such as 2027-01-31T12:00, in the bot's zone.")
@click.option("--version", metavar="N", type=int, help="A version other than the live one.")
def parse(bot: str, now: datetime | None, version: int | None) -> None:
    """Parse each line of standard input to a line of JSON.

    A line that cannot be parsed gets {"error": ...}, and the command then ends with status 1.
    """
    loaded = installation().models.get(bot, version)
    if sys.stdin.isatty():
        note("Type a message on each line. Ctrl-D ends.")
    answer_lines(lambda texts: (found.to_json() for found in loaded.parse_many(texts, now)))


@click.command()
@click.argument("bot")
@click.option("--context", metavar="TURN", multiple=True, help="An earlier turn. Repeat it, oldest first.")
@click.option("--version", metavar="N", type=int, help="A version other than the live one.")
def suggest(bot: str, context: tuple[str, ...], version: int | None) -> None:
    """Suggest three approved replies to each line of standard input, as a line of JSON.

    A line that is not a message gets {"error": ...}, and the command then ends with status 1.
    """
    loaded = installation().models.get(bot, version)
    if sys.stdin.isatty():
        note("Type a customer's message on each line. Ctrl-D ends.")
    answer_lines(
        lambda texts: (
            {"text": text, "suggestions": loaded.suggest(text, context), "model_version": loaded.version}
            for text in texts
        )
    )
