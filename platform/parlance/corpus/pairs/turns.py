"""From a conversation's turns to a pair."""

from collections.abc import Iterator, Sequence

from parlance.corpus.definition import Pair
from parlance.corpus.rules import MAX_REPLY
from parlance.corpus.tables.rows import Skipped
from parlance.text.normalizer import MAX_LENGTH

CONTEXT_TURNS = 4


def usable_pair(turns: Sequence[str], skipped: Skipped, line: int | None = None) -> Iterator[Pair]:
    """Pair the last two turns. In a corpus that the user did not write, a misfit is no reason to stop."""
    *earlier, query, reply = turns
    if not query:
        skipped.add("with no text", line)
    elif not reply:
        skipped.add("with no reply", line)
    elif len(query) > MAX_LENGTH or len(reply) > MAX_REPLY:
        skipped.add(f"with a query over {MAX_LENGTH:,} characters or a reply over {MAX_REPLY:,}", line)
    else:
        context = tuple(turn[:MAX_REPLY] for turn in earlier[-CONTEXT_TURNS:] if turn)
        yield Pair(query=query, reply=reply, context=context)
