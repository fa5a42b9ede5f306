"""What every edit of a draft shares: the bot's lock, the rules, the check for a stale form, and the audit."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import reduce
from hashlib import blake2b
from operator import xor
from typing import TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import to_json
from sqlalchemy import Connection

from parlance.bot import draft_validation
from parlance.bot.clauses import as_sentence
from parlance.bot.definition import BotDefinition, ConversationTest, Intent
from parlance.bot.definition_errors import DefinitionError
from parlance.bot.validation import mistakes
from parlance.errors import ConflictError, NotFoundError, ParlanceError, TooLargeError, suggest
from parlance.phrasing import gettext, joined
from parlance.services.drafts import stored_parts
from parlance.store import bots
from parlance.store.database import Database
from parlance.store.draft import drafts
from parlance.store.permissions import audit

Model = TypeVar("Model", bound=BaseModel)

MAX_PASTED = 5000  # Lines.
_MOST_STAMPED = 2000  # Rows.
_BRANCHES = ("then", "else", "on_unknown", "on_failure", "on_decline")
_TEMPLATES: dict[tuple[str, ...], str] = {
    ("task", "confirm"): gettext("the read-back"),
    ("task", "reply"): gettext("the reply"),
    ("task", "variants"): gettext("another wording of the reply"),
}


@dataclass(frozen=True, slots=True)
class DraftEdit:
    c: Connection
    bot: int
    _name: str
    _by: str

    def record(self, action: str, subject: str = "") -> None:
        audit.record(self.c, self._name, self._by, action, subject)


@contextmanager
def editing(database: Database, bot: str, by: str) -> Iterator[DraftEdit]:
    with database.write() as c:
        yield DraftEdit(c, bots.bot_id(c, bot, lock=True), bot, by)


def stamp(*seen: object) -> str:
    """An ETag of what a form showed. The form sends it back, so a save can detect a concurrent change."""
    return blake2b(to_json(seen), digest_size=8).hexdigest()


def rows_stamp(
    c: Connection, bot: int, count: int, rows: Callable[[], Iterable[object]], *rest: object
) -> str:
    """A stamp of `count` rows and the `rest`, for a form that deletes or moves them all.

    It is the XOR of their stamps, so a page that saves one row in place can keep it up to date. Where there
    are too many rows to read, any change to the draft changes it.
    """
    stamps = map(stamp, rows() if count <= _MOST_STAMPED else [drafts.revision(c, bot)])
    return f"{reduce(xor, (int(each, 16) for each in stamps), int(stamp(count, *rest), 16)):016x}"


def require_unchanged(seen: str, current: str, what: str) -> None:
    if seen != current:
        raise stale(what)


def stale(what: str) -> ConflictError:
    return ConflictError(
        gettext(
            "{what} changed after you opened this page, so nothing was saved. "
            "Open the page in another tab to see the change, and make yours there.",
            what=what,
        )
    )


def refuse(found: Iterable[DefinitionError], where: str = "") -> None:
    """Raise for the first mistake. `where` names the line or thing that was checked."""
    for mistake in found:
        raise ParlanceError(worded(mistake, where))


def worded(mistake: DefinitionError, where: str = "") -> str:
    keys = mistake.keys
    if keys[2:4] == ("task", "slots"):
        where = joined([where, gettext("slot {name!r}", name=keys[4][:40])], ", ")
    elif keys[2:4] == ("task", "steps") and keys[4:]:
        where = joined([where, step_name(keys[3:])], ", ")
    elif keys[2:3] == ("cases",) and keys[3:]:
        where = joined([where, gettext("case {number}", number=int(keys[3]) + 1)], ", ")
    elif keys[2:] in _TEMPLATES:
        where = joined([where, _TEMPLATES[keys[2:]]], ", ")
    return joined([as_sentence(joined([where, mistake.problem], ": ")), mistake.fix])


def step_name(address: Sequence[str]) -> str:
    """Name the step that holds an address within a task, counting from 1: "step 3 > then > 1"."""
    path: list[str] = []
    for branch, number in zip(address[::2], address[1::2], strict=False):
        if not number.isdecimal() or branch not in ("steps", *_BRANCHES):
            break
        path += [branch, str(int(number) + 1)]
    return gettext("step {path}", path=" > ".join(path[1:]))


def validate_fields(model: type[Model], fields: Mapping[str, object]) -> Model:
    try:
        return model.model_validate(fields)
    except ValidationError as error:
        first = error.errors()[0]
        field = str(first["loc"][-1]).replace("_", " ").capitalize()
        raise ParlanceError(f"{field}: {first['msg'][:1].lower()}{first['msg'][1:]}.") from None


def pasted_lines(text: str) -> Iterator[tuple[str, str]]:
    """Yield each line that has words, after its name for a message."""
    lines = text.split("\n")
    if len(lines) > MAX_PASTED:
        raise TooLargeError(
            gettext(
                "That is {number:,} lines. Paste up to {limit:,}, or import a file.",
                number=len(lines),
                limit=MAX_PASTED,
            )
        )
    if not text.strip():
        raise ParlanceError(gettext("There is nothing to add. Write one on each line."))
    for number, line in enumerate(lines, 1):
        if line.strip():
            yield gettext("line {number}", number=number) if len(lines) > 1 else "", line.strip()


def all_intents(c: Connection, bot: int) -> dict[str, Intent]:
    return {name: stored.part for name, stored in stored_parts.intents(c, bot).items()}


def intents_with_tasks(c: Connection, bot: int) -> dict[str, Intent]:
    return {name: stored.part for name, stored in stored_parts.intents(c, bot).items() if stored.has_task}


def all_tests(c: Connection, bot: int) -> dict[str, ConversationTest]:
    return stored_parts.tests(c, bot)


def require_intent(c: Connection, bot: int, name: str) -> Intent:
    for definition in drafts.definitions(c, drafts.intents, bot, name).values():
        return Intent.model_validate(definition)
    known = drafts.intent_names(c, bot)
    raise NotFoundError(
        gettext(
            "There is no intent named {name!r}. {detail}", name=name[:80], detail=suggest(name[:80], known)
        )
    )


def create_intent(c: Connection, bot: int, name: str, intent: Intent) -> None:
    """For a caller that holds the bot's lock, and adds the examples in the same transaction."""
    refuse(mistakes(BotDefinition(intents={name: intent})))
    refuse(draft_validation.in_texts(name, intent))
    if drafts.definitions(c, drafts.intents, bot, name):
        raise ConflictError(gettext("There is already an intent named {name!r}.", name=name))
    drafts.put(c, drafts.intents, bot, {name: intent})
