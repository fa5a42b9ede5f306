"""Reads messages from standard input and prints JSON, one line each."""

import io
import json
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from typing import cast

import click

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
