"""Which conversation each example, reply pair or labelled turn was made from.

A row outlives both, and holds no words.
"""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from sqlalchemy import BigInteger, Column, Connection, ForeignKey, Integer, String, Table, select

from parlance.bot.definition import Example, Pair, TurnLabel
from parlance.bot.text_keys import likeness
from parlance.store.draft import labelled_turns, replies, test_examples
from parlance.store.draft.drafts import examples
from parlance.store.draft.replies import StoredPair, pairs
from parlance.store.release.versions import versions
from parlance.store.schema import metadata

_KEYS_AT_ONCE = 10_000

origins = Table(
    "origins",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("bot_id", ForeignKey("bots.id", ondelete="CASCADE"), nullable=False),
    Column("conversation_id", String(32), nullable=False, index=True),
    Column("customer_id", String(255), index=True),
    Column("likeness", BigInteger, nullable=False),  # Of the example, the turn or the pair's query.
    Column("example_id", Integer),  # Finds an example that was reworded since.
    Column("context_likeness", BigInteger),  # Set for a pair.
)
versions_to_prune = Table(
    "versions_to_prune",
    metadata,
    Column("version_id", ForeignKey("versions.id", ondelete="CASCADE"), primary_key=True),
)


class Origin(NamedTuple):
    conversation_id: str
    customer_id: str | None
    likeness: int
    example_id: int | None = None
    context_likeness: int | None = None

    @property
    def is_of_pair(self) -> bool:
        return self.context_likeness is not None

    @property
    def is_of_turn(self) -> bool:
        return self.example_id is None and not self.is_of_pair


def pair_likenesses(pair: Pair) -> tuple[int, int]:
    """Hash a pair's query and context. The reply is left out, since an editor may reword it."""
    return likeness(pair.query), likeness("\n".join(pair.context))


def add(c: Connection, bot_id: int, made: Iterable[Origin]) -> None:
    new = set(made)
    if any(origin.is_of_pair for origin in new):  # Hand-offs can be imported again.
        new -= set(find(c, bot_id))
    if new:
        c.execute(origins.insert(), [{"bot_id": bot_id, **origin._asdict()} for origin in new])


def find(c: Connection, bot_id: int, **whose: str) -> list[Origin]:
    """`whose` is a conversation_id or a customer_id. With neither, all of the bot's."""
    return [
        Origin(*row)
        for row in c.execute(select(*origins.c[Origin._fields]).filter_by(bot_id=bot_id, **whose))
    ]


def remove(c: Connection, bot_id: int, conversation_id: str) -> None:
    c.execute(origins.delete().filter_by(bot_id=bot_id, conversation_id=conversation_id))


def follow_sign_in(c: Connection, conversation_id: str, customer_id: str) -> None:
    c.execute(origins.update().filter_by(conversation_id=conversation_id).values(customer_id=customer_id))


def examples_made(c: Connection, bot_id: int, made: Collection[Origin]) -> dict[int, Example]:
    """By id where they were reworded, and by likeness where the draft was restored or imported anew."""
    own = [origin for origin in made if origin.example_id]
    by_id = select(*examples.c["id", "text", "intent"]).filter_by(bot_id=bot_id)
    found = [
        *c.execute(by_id.where(examples.c.id.in_({origin.example_id for origin in own}))),
        *c.execute(by_id.where(examples.c.likeness.in_({origin.likeness for origin in own}))),
    ]
    return {id: Example(text=text, intent=intent) for id, text, intent in found}


def pairs_made(c: Connection, bot_id: int, made: Collection[Origin]) -> list[StoredPair]:
    marks = {(origin.likeness, origin.context_likeness) for origin in made if origin.is_of_pair}
    if not marks:
        return []
    ids = c.scalars(select(pairs.c.id).where(pairs.c.likeness.in_({query for query, _ in marks}))).all()
    return [stored for stored in replies.with_ids(c, bot_id, ids) if pair_likenesses(stored.pair) in marks]


def turns_made(c: Connection, bot_id: int, made: Collection[Origin]) -> dict[int, TurnLabel]:
    """By their words alone, which outlast the renaming of a task."""
    said = {origin.likeness for origin in made if origin.is_of_turn}
    stored = labelled_turns.load(c, bot_id) if said else {}
    return {id: turn for id, turn in stored.items() if likeness(turn.text) in said}


def likenesses_in_draft(c: Connection, bot_id: int, wanted: Collection[int]) -> set[int]:
    """Those that one of the draft's examples, test examples or pairs' queries has."""
    found = {likeness(example.text) for example in test_examples.load(c, bot_id).values()}
    own_pairs = pairs.c.batch_id.in_(select(replies.batches.c.id).filter_by(bot_id=bot_id))
    keys = list(wanted)
    for start in range(0, len(keys), _KEYS_AT_ONCE):
        for table, own in ((examples, examples.c.bot_id == bot_id), (pairs, own_pairs)):
            sought = table.c.likeness.in_(keys[start : start + _KEYS_AT_ONCE])
            found.update(c.scalars(select(table.c.likeness).where(own, sought)))
    return found.intersection(wanted)


def mark_for_pruning(c: Connection, bot_id: int, numbers: Collection[int]) -> None:
    new = versions.c.number.in_(set(numbers).difference(to_prune(c, bot_id)))
    c.execute(
        versions_to_prune.insert().from_select(
            ["version_id"], select(versions.c.id).filter_by(bot_id=bot_id).where(new)
        )
    )


def to_prune(c: Connection, bot_id: int) -> list[int]:
    """The versions that still hold words which have been erased."""
    query = (
        select(versions.c.number)
        .join(versions_to_prune)
        .where(versions.c.bot_id == bot_id, versions.c.pruned_at.is_(None))
    )
    return sorted(c.scalars(query))


def forget_pruned(c: Connection) -> int:
    """Take the versions that have been pruned off that list, and count them."""
    pruned = select(versions.c.id).where(versions.c.pruned_at.is_not(None))
    return c.execute(versions_to_prune.delete().where(versions_to_prune.c.version_id.in_(pruned))).rowcount
