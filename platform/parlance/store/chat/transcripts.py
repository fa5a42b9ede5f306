"""The conversations in which an agent wrote."""

from collections.abc import Iterator
from itertools import groupby

from sqlalchemy import Connection, select

from parlance.store.chat.conversations import conversations, messages


def answered_by_agents(c: Connection, bot: int) -> Iterator[tuple[str, str | None, list[tuple[str, str]]]]:
    """Yield each one's id, customer, and speakers with masked texts, oldest conversation first."""
    written = messages.alias()
    answered = select(written).filter_by(conversation_id=conversations.c.id, speaker="agent").exists()
    query = (
        select(*conversations.c["id", "customer_id"], *messages.c["speaker", "text"])
        .join_from(conversations, messages)
        .where(conversations.c.bot_id == bot, answered)
        .order_by(conversations.c.created_at, conversations.c.id, messages.c.number)
    )
    rows = c.execute(query.execution_options(yield_per=2000))
    for (id, customer), lines in groupby(rows, key=lambda line: (line.id, line.customer_id)):
        yield id, customer, [(line.speaker, line.text) for line in lines]
