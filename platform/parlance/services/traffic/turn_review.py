"""Review of turns: replies inside a task that got nowhere, and the labels that editors give them."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

from sqlalchemy import Connection

from parlance.bot.definition import BotDefinition, EntityType, Intent, Span, Task, TurnLabel
from parlance.bot.example_validation import in_turn
from parlance.bot.synonyms import ListValues
from parlance.bot.text_keys import likeness
from parlance.errors import ConflictError, ParlanceError
from parlance.interpreter.labelled_turns import allowed_acts, in_meaning, takes_values
from parlance.phrasing import gettext
from parlance.services.drafts.text_index import whole_entities
from parlance.services.drafts.transactions import DraftEdit, editing, intents_with_tasks, refuse
from parlance.services.permissions.rights import requires
from parlance.store import bots
from parlance.store.chat import missed_turns, origins, review
from parlance.store.chat.languages import Languages
from parlance.store.chat.missed_turns import MissedTurn
from parlance.store.chat.origins import Origin
from parlance.store.database import Database
from parlance.store.draft import drafts, entity_values, labelled_turns
from parlance.store.permissions import audit
from parlance.text.redaction import MASK


@dataclass(frozen=True, slots=True)
class WaitingTurn:
    """One wording in reply to one question, however many people used it."""

    latest: MissedTurn
    conversations: int
    acts: tuple[str, ...]  # What it can be labelled as.
    slots: tuple[str, ...]  # Those whose values can be marked in it, the one that was asked for first.

    @property
    def was_not_understood(self) -> bool:
        return any(command["command"] == "NotUnderstood" for command in self.latest.commands)


@dataclass(frozen=True, slots=True)
class TurnCounts:
    waiting: int
    labelled: int


@dataclass(frozen=True, slots=True)
class TurnReview:
    database: Database

    @requires("read_messages")
    def counts(self, bot: str, languages: Languages = ()) -> TurnCounts:
        with self.database.read() as c:
            bot_id = bots.bot_id(c, bot)
            return TurnCounts(len(_waiting(c, bot_id, languages)), labelled_turns.count(c, bot_id))

    @requires("read_messages")
    def queue(
        self, bot: str, limit: int = 50, offset: int = 0, *, languages: Languages = (), by: str
    ) -> list[WaitingTurn]:
        """Those of the most conversations come first, then those not understood, then the newest."""
        with self.database.read() as c:
            waiting = _waiting(c, bots.bot_id(c, bot), languages)
        waiting.sort(key=lambda w: (w.conversations, w.was_not_understood, w.latest.at), reverse=True)
        if shown := waiting[offset : offset + limit]:
            with self.database.write() as c:
                audit.record(c, bot, by, gettext("read Review"))
        return shown

    @requires("read_messages")
    def labelled(self, bot: str, limit: int = 50, offset: int = 0) -> dict[int, TurnLabel]:
        """By id, newest first."""
        with self.database.read() as c:
            return labelled_turns.newest(c, bots.bot_id(c, bot), limit, offset)

    @requires("edit")
    def label(
        self, bot: str, key: int, act: str, values: Mapping[str, str] | None = None, *, by: str
    ) -> list[str]:
        """`values` quotes, by slot, the words that give its value. Return what else the bot needs."""
        with editing(self.database, bot, by) as edit:
            repeats = _still_waiting(edit, key)
            latest, intents = repeats[0], intents_with_tasks(edit.c, edit.bot)
            if (task := _task_of(latest, intents)) is None:
                raise ConflictError(
                    gettext("The draft no longer has the task or slot that this turn was for.")
                )
            text = " ".join(latest.text.split())
            turn = TurnLabel(
                task=latest.task,
                context=latest.context,
                slot=latest.slot,
                question=latest.question,
                text=text,
                act=act,
                entities=_spans(text, values or {}),
                language=drafts.settings(edit.c, edit.bot).known_code(latest.language),
            )
            refuse([*in_turn(turn, BotDefinition(intents=intents)), *in_meaning(turn)])
            labelled_turns.add(edit.c, edit.bot, [turn])
            made = (Origin(each.conversation_id, each.customer_id, likeness(text)) for each in repeats)
            origins.add(edit.c, edit.bot, made)
            edit.record(gettext("labelled a turn in Review"), f"{turn.task}: {act}")
            return list(_unlisted_values(edit, turn, task))

    @requires("edit")
    def dismiss(self, bot: str, key: int, *, by: str) -> None:
        with editing(self.database, bot, by) as edit:
            _still_waiting(edit, key)
            review.decide(edit.c, edit.bot, key, by)
            edit.record(gettext("dismissed a turn in Review"))

    @requires("edit")
    def remove(self, bot: str, ids: Collection[int], *, by: str) -> int:
        """Their turns wait in Review again. Return how many labels the draft had of these."""
        with editing(self.database, bot, by) as edit:
            if removed := labelled_turns.remove(edit.c, edit.bot, ids):
                edit.record(gettext("removed labelled turns"), str(removed))
        return removed


def _waiting(c: Connection, bot_id: int, languages: Languages) -> list[WaitingTurn]:
    intents, waiting = intents_with_tasks(c, bot_id), []
    for repeats in missed_turns.waiting(c, bot_id, languages=languages).values():
        latest = repeats[0]
        if task := _task_of(latest, intents):
            slots = sorted(task.slots, key=lambda name: name != latest.slot)
            waiting.append(
                WaitingTurn(
                    latest,
                    len({each.conversation_id for each in repeats}),
                    allowed_acts(latest.context),
                    tuple(slots) if takes_values(latest.context) else (),
                )
            )
    return waiting


def _task_of(turn: MissedTurn, intents: Mapping[str, Intent]) -> Task | None:
    """None if the draft no longer has the question that the turn answered."""
    task = intents[turn.task].task if turn.task in intents else None
    return task if task and (turn.slot is None or turn.slot in task.slots) else None


def _still_waiting(edit: DraftEdit, key: int) -> Sequence[MissedTurn]:
    if repeats := missed_turns.waiting(edit.c, edit.bot, key).get(key):
        return repeats
    raise ConflictError(
        gettext("That turn no longer waits: someone has decided it, or its conversation is gone.")
    )


def _spans(text: str, values: Mapping[str, str]) -> tuple[Span, ...]:
    spans = []
    for slot, given in values.items():
        if not (words := " ".join(given.split())):
            continue
        if MASK in words:
            raise ParlanceError(gettext("Masked words cannot be marked as a value. Leave that slot empty."))
        # A value may end inside a word, as before a Turkish suffix, but a whole word is preferred.
        patterns = (rf"(?<!\w){re.escape(words)}{end}" for end in (r"(?!\w)", ""))
        found = next(filter(None, (re.search(pattern, text, re.IGNORECASE) for pattern in patterns)), None)
        if found is None:
            raise ParlanceError(
                gettext("The reply does not have the words “{words}”. Copy them from it.", words=words[:80])
            )
        spans.append(Span(start=found.start(), end=found.end(), entity=slot))
    return tuple(sorted(spans, key=lambda span: span.start))


def _unlisted_values(edit: DraftEdit, turn: TurnLabel, task: Task) -> Iterator[str]:
    """A label shows where a value stands. Only the list can say which of its values the words mean."""
    ids = drafts.ids(edit.c, drafts.entity_types, edit.bot)
    stored = drafts.definitions(edit.c, drafts.entity_types, edit.bot)
    for span in turn.entities:
        name, words = task.slots[span.entity].type, turn.text[span.start : span.end]
        if name in ids and "pattern" not in stored[name]:
            settings = drafts.settings(edit.c, edit.bot)
            if turn.language:  # Translated synonyms cannot be searched for, so the whole list is read.
                entities = whole_entities(edit.c, edit.bot, name)
            else:
                entities = {name: EntityType(values=entity_values.candidates(edit.c, ids[name], {words}))}
            definition = BotDefinition(settings=settings, entities=entities).in_language(
                turn.language or settings.locale
            )
            if ListValues(definition).named_by(name, words, whole=False) is None:
                yield gettext(
                    "The list {name} lacks “{words}”. Add it as a value or a synonym under Entities.",
                    name=name,
                    words=words,
                )
