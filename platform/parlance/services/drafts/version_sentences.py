"""The sentences that stored versions may say. Editing the draft does not change them."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from pydantic import BaseModel

from parlance.bundle import DEFINITION_PART
from parlance.store import bots
from parlance.store.chat import origins
from parlance.store.database import Database
from parlance.store.draft import replies
from parlance.store.release import canaries, parts, versions


class _Approved(BaseModel):
    """The one field of a version's definition that is needed here."""

    approved: frozenset[str] = frozenset()


def said_by_any_version(database: Database, bot: int) -> Iterator[frozenset[str]]:
    """Yield each version's sentences, newest first. A rollback can make any of them live again."""
    with database.read() as c:
        numbers = versions.numbers(c, bot)
    return _said_by(database, bot, reversed(numbers))


def said_to_customers(database: Database, bot: int) -> set[str]:
    """Those of the live version and the canary. A version that holds erased words shows none."""
    with database.read() as c:
        canary = canaries.running(c, bot)
        serving = {bots.live_version(c, bot), canary.version if canary else None}
        shown = serving.difference(origins.to_prune(c, bot))
    return set().union(*_said_by(database, bot, filter(None, shown)))


def _said_by(database: Database, bot: int, numbers: Iterable[int]) -> Iterator[frozenset[str]]:
    with database.read() as c:
        hashes = versions.part_hashes(c, bot, DEFINITION_PART)
    for number in filter(hashes.__contains__, numbers):
        with database.read() as c:
            withdrawn = replies.withdrawn(c, bot, number)
        yield _approved_in(database, hashes[number]) - withdrawn


@lru_cache(maxsize=4)
def _approved_in(database: Database, digest: str) -> frozenset[str]:
    with database.read() as c:
        return _Approved.model_validate_json(parts.get(c, digest)).approved
