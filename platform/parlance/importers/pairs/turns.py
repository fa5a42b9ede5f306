"""From a conversation's turns to a pair."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from parlance.bot.definition import Pair
from parlance.bot.text_validation import MAX_REPLY
from parlance.importers.tables.rows import Skipped
from parlance.phrasing import gettext
from parlance.text.normalizer import MAX_LENGTH

CONTEXT_TURNS = 4


def usable_pair(turns: Sequence[str], skipped: Skipped, line: int | None = None) -> Iterator[Pair]:
    """Pair the last two turns. The user did not write this corpus, so an unusable row is only skipped."""
    *earlier, query, reply = turns
    if not query:
        skipped.add(gettext("with no text"), line)
    elif not reply:
        skipped.add(gettext("with no reply"), line)
    elif len(query) > MAX_LENGTH or len(reply) > MAX_REPLY:
        skipped.add(
            gettext(
                "with a query over {limit:,} characters or a reply over {other:,}",
                limit=MAX_LENGTH,
                other=MAX_REPLY,
            ),
            line,
        )
    else:
        context = tuple(turn[:MAX_REPLY] for turn in earlier[-CONTEXT_TURNS:] if turn)
        yield Pair(query=query, reply=reply, context=context)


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
