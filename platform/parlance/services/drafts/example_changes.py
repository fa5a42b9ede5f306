"""Changes to examples that several edits share, each inside its caller's transaction."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from sqlalchemy import Connection

from parlance.bot.clauses import capitalised
from parlance.bot.definition import BotDefinition, Example
from parlance.bot.example_validation import in_example
from parlance.bot.markup import read_example
from parlance.errors import ConflictError, ParlanceError
from parlance.phrasing import gettext, joined, ngettext
from parlance.services.drafts.transactions import DraftEdit, pasted_lines, refuse, require_intent, rows_stamp
from parlance.store.draft import drafts, examples
from parlance.store.draft.examples import Query, StoredExample


@dataclass(frozen=True, slots=True)
class PlacementResult:
    count: int
    known: int  # Those that were there already, which stay as one.
    labels_dropped: int = 0
    stale_tests: tuple[str, ...] = ()  # After a merge: those that expect the task that it dropped.


def shown_name(intent: str | None) -> str:
    return gettext("out of scope") if intent is None else intent


def definition_for(edit: DraftEdit, intent: str | None) -> BotDefinition:
    """As much of the draft as the rules need to judge an example of this intent."""
    return BotDefinition(intents={} if intent is None else {intent: require_intent(edit.c, edit.bot, intent)})


def stored_code(edit: DraftEdit, language: str | None) -> str | None:
    """Refuse a language that the bot lacks. The default's is stored as None."""
    if language is None:
        return None
    settings = drafts.settings(edit.c, edit.bot)
    return settings.stored_code(settings.locale_of(language))


def stamp_of_all(c: Connection, bot: int, query: Query, *rest: object) -> tuple[int, str]:
    """Return how many examples the query finds, and a stamp of them and the `rest`."""
    count = examples.count(c, bot, query)
    return count, rows_stamp(c, bot, count, lambda: (e for _, e in examples.find(c, bot, query)), *rest)


def add_pasted(
    edit: DraftEdit, intent: str | None, text: str, language: str | None = None
) -> PlacementResult:
    draft, code, new = definition_for(edit, intent), stored_code(edit, language), []
    for where, line in pasted_lines(text):
        try:
            new.append(read_example(line, intent).model_copy(update={"language": code}))
        except ParlanceError as error:
            raise ParlanceError(joined([capitalised(where), str(error)], ": ")) from None
        refuse(in_example(new[-1], draft), where)
    known = drafts.add_examples(edit.c, edit.bot, new).count(None)
    return PlacementResult(len(new) - known, known)


def move(
    edit: DraftEdit, rows: Sequence[StoredExample], target: str | None, *, drop_labels: bool
) -> PlacementResult:
    """A text that the target has already stays as one example, which keeps whichever labels there are."""
    task = None if target is None else require_intent(edit.c, edit.bot, target).task
    moving = [row for row in rows if row.example.intent != target]
    lost = _without_slots(moving, task.slots, drop_labels, target) if task else Counter()
    there = {row.example.key: row for row in examples.find(edit.c, edit.bot, Query(target))}
    changed, gone = {}, []
    for id, example in moving:
        moved = _relabelled(example, dict.fromkeys(lost)).model_copy(update={"intent": target})
        twin = there.setdefault(moved.key, StoredExample(id, moved))
        if twin.id != id:
            gone.append(id)
        if twin.id == id or (moved.entities and not twin.example.entities):
            changed[twin.id] = moved
    drafts.remove_examples(edit.c, edit.bot, gone)
    drafts.replace_examples(edit.c, edit.bot, changed)
    return PlacementResult(len(moving) - len(gone), len(gone), lost.total())


def fit_labels(edit: DraftEdit, intent: str, names: Mapping[str, str], *, drop_labels: bool) -> int:
    """Give an intent's labels these slots' names, and return how many had none and were taken off."""
    rows = examples.find(edit.c, edit.bot, Query(intent, only="labelled"))
    lost = _without_slots(rows, names, drop_labels, intent)
    new_names = {**dict.fromkeys(lost), **names}
    changed = {id: new for id, example in rows if (new := _relabelled(example, new_names)) != example}
    drafts.replace_examples(edit.c, edit.bot, changed)
    return lost.total()


def require_examples_left(edit: DraftEdit, taken: Sequence[StoredExample]) -> None:
    """Call after taking examples away. An intent with none would stop the draft from training."""
    left = examples.counts(edit.c, edit.bot)
    for name in sorted({row.example.intent or "" for row in taken} - {""}):
        if not left[name]:
            raise ConflictError(
                gettext(
                    "That would leave {name!r} with no examples, and it could not be trained. Add "
                    "another example first, or merge or delete the intent.",
                    name=name,
                )
            )


def _without_slots(
    rows: Sequence[StoredExample], slots: Collection[str], drop_labels: bool, intent: str | None
) -> Counter[str]:
    lost = Counter(span.entity for row in rows for span in row.example.entities if span.entity not in slots)
    if lost and not drop_labels:
        listed = joined(
            (
                ngettext("{name!r} ({count} label)", "{name!r} ({count} labels)", n, name=name)
                for name, n in lost.most_common(10)
            ),
            ", ",
        )
        raise ConflictError(
            gettext(
                "The task of {intent!r} would have no slot for {listed}. Tick “Take off labels "
                "that have no slot” to go ahead without them.",
                intent=intent,
                listed=listed,
            )
        )
    return lost


def _relabelled(example: Example, names: Mapping[str, str | None]) -> Example:
    """Labels take their new names; None takes one off."""
    spans = tuple(
        span.model_copy(update={"entity": name})
        for span in example.entities
        if (name := names.get(span.entity, span.entity)) is not None
    )
    return example.model_copy(update={"entities": spans})
