"""What agents answered in a bot's own conversations."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from parlance.corpus.definition import Pair
from parlance.corpus.pairs.turns import usable_pair
from parlance.corpus.tables.rows import Skipped


def transcript_pairs(lines: Iterable[tuple[str, str]], skipped: Skipped) -> Iterator[Pair]:
    """Take one conversation's speakers and texts. An agent answers the customer's last run of messages."""
    turns: list[str] = []
    unanswered = 0  # How many turns lead up to the customer's last, and include it.
    for speaker, run in groupby(lines, key=lambda line: line[0]):
        said = "\n".join(text.strip() for _, text in run)
        if speaker == "agent" and unanswered:
            yield from usable_pair([*turns[:unanswered], said], skipped)
        turns.append(said)
        unanswered = {"customer": len(turns), "agent": 0}.get(speaker, unanswered)
