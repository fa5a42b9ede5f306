"""Review: what the bot missed or contributors wrote, and turning it into examples."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from parlance.bot.definition import Example, Intent, Span
from parlance.bot.example_validation import in_example
from parlance.bot.text_keys import searchable
from parlance.errors import ConflictError, NotFoundError, ParlanceError
from parlance.phrasing import gettext, joined, pgettext
from parlance.services.drafts.example_changes import definition_for, shown_name
from parlance.services.drafts.transactions import DraftEdit, create_intent, editing, refuse, require_intent
from parlance.services.loaded_version import LoadedVersion
from parlance.services.model_registry import ModelRegistry
from parlance.services.permissions.rights import requires
from parlance.services.traffic.review_queue import (
    ReviewGroup,
    deduplicated,
    fillers_of,
    grouped,
    most_informative,
    predict_ahead,
)
from parlance.store import bots
from parlance.store.chat import origins, review
from parlance.store.chat.languages import Languages
from parlance.store.chat.origins import Origin
from parlance.store.chat.review import Decision, Occurrence, ReviewReason
from parlance.store.database import Database
from parlance.store.draft import drafts
from parlance.store.permissions import audit
from parlance.text.redaction import MASK

AT_ONCE = 100  # Wordings on the screen, and in one decision.


@dataclass(frozen=True, slots=True)
class ReviewQueue:
    groups: list[ReviewGroup]
    counts: Counter[ReviewReason | None]  # Wordings that wait, by reason and in all.
    intents: list[str]


@dataclass(frozen=True, slots=True)
class ReviewResult:
    ids: list[int]  # For `undo`.
    left_alone: int  # Someone else had decided these.
    intent: str | None = None  # That they were labelled with.
    is_new_intent: bool = False


@dataclass(frozen=True, slots=True)
class Review:
    database: Database
    models: ModelRegistry

    @requires("read_messages")
    def queue(
        self,
        bot: str,
        reason: str | None = None,
        *,
        languages: Languages = (),
        by: str,
        in_steps: bool = False,
    ) -> ReviewQueue | None:
        """`in_steps` keeps the call short: None means that a part of the grouping is done, so ask again."""
        with self.database.read() as c:
            bot_id = bots.bot_id(c, bot)
            waiting = deduplicated(review.waiting(c, bot_id, languages=languages).values())
            intents, settings = drafts.intent_names(c, bot_id), drafts.settings(c, bot_id)
            fillers = fillers_of(settings)
            shown = most_informative([w for w in waiting if reason in (None, *w.reasons)], fillers, AT_ONCE)
            in_draft = review.examples_alike(c, bot_id, [each.latest.likeness for each in shown])
        counts = Counter(why for each in waiting for why in (None, *each.reasons))
        if not shown:
            return ReviewQueue([], counts, intents)
        loaded = self._loaded(bot)
        if in_steps and loaded and predict_ahead(loaded, shown):
            return None
        with self.database.write() as c:
            audit.record(c, bot, by, gettext("read Review"))
        return ReviewQueue(grouped(shown, loaded, fillers, set(intents), in_draft), counts, intents)

    @requires("edit")
    def label(
        self, bot: str, keys: Collection[int], intent: str | None, *, by: str, create: bool = False
    ) -> ReviewResult:
        """Make the messages examples of an intent, or with None of what is out of scope.

        `create` makes the intent, unless the draft has one whose name differs only in case or punctuation.
        """
        if create and intent is not None:
            with self.database.read() as c:
                known = _named_alike(intent, drafts.intent_names(c, bots.bot_id(c, bot)))
            intent, create = known or intent, known is None
        spans = self._slot_labels(bot, keys, intent)
        with editing(self.database, bot, by) as edit:
            waiting = _still_waiting(edit, keys)
            if create and intent is not None:
                create_intent(edit.c, edit.bot, intent, Intent())
                edit.record(gettext("created an intent"), intent)
            definition, settings = definition_for(edit, intent), drafts.settings(edit.c, edit.bot)
            in_draft, ids = review.examples_alike(edit.c, edit.bot, waiting), []
            for key, repeats in waiting.items():
                language = settings.known_code(_latest(repeats).language)
                example = Example(text=_text_of(repeats), intent=intent, language=language)
                refuse(in_example(example, definition))
                tagged = example.model_copy(update={"entities": spans.get(example.text, ())})
                example = example if any(in_example(tagged, definition)) else tagged
                ids.append(_add_example(edit, key, example, repeats, in_draft.get(key, {}), by))
            edit.record(
                gettext("labelled in Review"),
                pgettext(
                    "labelled in Review", "{number} as {item}", number=len(ids), item=shown_name(intent)
                ),
            )
        return ReviewResult(ids, len(set(keys)) - len(ids), intent, create)

    @requires("edit")
    def dismiss(self, bot: str, keys: Collection[int], *, by: str) -> ReviewResult:
        with editing(self.database, bot, by) as edit:
            ids = [review.decide(edit.c, edit.bot, key, by) for key in _still_waiting(edit, keys)]
            edit.record(gettext("dismissed in Review"), str(len(ids)))
        return ReviewResult(ids, len(set(keys)) - len(ids))

    @requires("edit")
    def undo(self, bot: str, ids: Collection[int], *, by: str) -> None:
        """Take back one's own decisions, and the examples that they made."""
        _require_few(ids)
        with editing(self.database, bot, by) as edit:
            own = [each for each in review.decided(edit.c, edit.bot, "id", ids) if each.decided_by == by]
            if not own:
                raise NotFoundError(
                    gettext("There is nothing of yours to undo: its example may have been deleted.")
                )
            if any(each.made_example and each.example_likeness != each.likeness for each in own):
                raise ConflictError(
                    gettext("The example has been reworded since. Delete it under Intents instead.")
                )
            review.undo(edit.c, [each.id for each in own])
            made = [each.example_id for each in own if each.example_id and each.made_example]
            drafts.remove_examples(edit.c, edit.bot, made)
            for name in {each.intent for each in own if each.intent}:
                _remove_if_blank(edit, name)
            edit.record(gettext("undid in Review"), str(len(own)))

    def _loaded(self, bot: str) -> LoadedVersion | None:
        try:
            return self.models.get(bot)
        except NotFoundError:  # Contributions can arrive before the first version.
            return None

    def _slot_labels(
        self, bot: str, keys: Collection[int], intent: str | None
    ) -> dict[str, tuple[Span, ...]]:
        """Without them, "send 40 to Sam" would teach the tagger that it holds no amount and no payee."""
        _require_few(keys)
        loaded = self._loaded(bot) if intent is not None else None
        if intent is None or loaded is None or intent not in loaded.bundle.definition.intents:
            return {}
        with self.database.read() as c:
            waiting = review.waiting(c, bots.bot_id(c, bot), keys).values()
        return {
            parse.text: tuple(
                Span(start=e.start, end=e.end, entity=e.entity)
                for e in parse.entities_for(intent)
                if MASK not in e.text
            )
            for parse in (
                loaded.parse(_text_of(repeats), language=_latest(repeats).language) for repeats in waiting
            )
        }


def _require_few(chosen: Collection[int]) -> None:
    if not 0 < len(chosen) <= AT_ONCE:
        raise ParlanceError(gettext("Choose 1 to {at_once} messages.", at_once=AT_ONCE))


def _named_alike(name: str, names: Collection[str]) -> str | None:
    def letters(each: str) -> str:
        return "".join(filter(str.isalnum, searchable(each))) or each

    return name if name in names else next((each for each in names if letters(each) == letters(name)), None)


def _latest(repeats: Sequence[Occurrence]) -> Occurrence:
    return max(repeats, key=lambda occurrence: occurrence.at)


def _text_of(repeats: Sequence[Occurrence]) -> str:
    return " ".join(_latest(repeats).text.split())


def _still_waiting(edit: DraftEdit, keys: Collection[int]) -> dict[int, list[Occurrence]]:
    _require_few(keys)
    if waiting := review.waiting(edit.c, edit.bot, keys):
        return waiting
    for decision in review.decided(edit.c, edit.bot, "likeness", keys):
        raise ConflictError(joined([_wording(decision), gettext("Nothing was changed.")]))
    raise ConflictError(
        gettext("That no longer waits: it is in the draft by now, or its conversation is gone.")
    )


def _remove_if_blank(edit: DraftEdit, name: str) -> None:
    """Undo an intent that was made of a group. With no examples, it would stop the next training."""
    if not review.has_examples(edit.c, edit.bot, name) and require_intent(edit.c, edit.bot, name) == Intent():
        drafts.remove(edit.c, drafts.intents, edit.bot, [name])


def _wording(decision: Decision) -> str:
    who, intent = decision.decided_by, decision.intent or gettext("out of scope")
    if decision.example_id:
        return gettext("{who} has already labelled that as {intent}.", who=who, intent=intent)
    return gettext("{who} has already dismissed that.", who=who)


def _add_example(
    edit: DraftEdit,
    key: int,
    example: Example,
    repeats: Sequence[Occurrence],
    in_draft: dict[str | None, int],
    by: str,
) -> int:
    if example.intent in in_draft:
        return review.decide(edit.c, edit.bot, key, by, in_draft[example.intent])
    for other in in_draft:
        raise ParlanceError(
            gettext(
                "The draft has “{text}” as an example of {intent}. "
                "Move it under Intents, or leave it out here.",
                text=example.text[:80],
                intent=other or gettext("what is out of scope"),
            )
        )
    [id] = drafts.add_examples(edit.c, edit.bot, [example])
    made = (Origin(s.conversation_id, s.customer_id, key, id) for s in repeats if s.conversation_id)
    origins.add(edit.c, edit.bot, made)
    return review.decide(edit.c, edit.bot, key, by, id, made_example=True)
