"""Applies `bot.references` to a stored draft: checks an edit, and makes references follow a new name.

An edit says which intents and entities it is `about`. Only the intents that it can affect are then read
through, so its cost does not grow with the rest of the bot.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from sqlalchemy import Connection

from parlance.bot import references
from parlance.bot.clauses import capitalised
from parlance.bot.definition import BotDefinition, Intent
from parlance.bot.definition_errors import DefinitionError
from parlance.bot.labelled_turns import within_slots
from parlance.bot.references import Reference, ReferenceKind, Visit
from parlance.bot.validation import in_intent
from parlance.errors import ConflictError
from parlance.phrasing import gettext
from parlance.services.drafts import stored_parts, validation
from parlance.services.drafts.transactions import DraftEdit, all_tests, refuse, step_name, worded
from parlance.store.draft import drafts, entity_values, examples, labelled_turns, test_examples
from parlance.store.draft.examples import Query, StoredExample

_NO_REFERENCES = Intent()


@dataclass(frozen=True, slots=True)
class Outline:
    """As much of the draft as it takes to resolve the references of its tests and its `affected` intents.

    It has no examples. An intent that refers to nothing is blank, and a long list has only the values that
    one of those references might name.
    """

    draft: BotDefinition
    affected: frozenset[str]


def outline(
    c: Connection, bot: int, about: Collection[str] | None, changed: Mapping[str, Intent] | None = None
) -> Outline:
    """With `about` None, every intent is affected. `changed` intents stand in place of the stored ones."""
    stored = stored_parts.intents(c, bot)
    intents = {name: each.part if each.may_refer else _NO_REFERENCES for name, each in stored.items()}
    definition = BotDefinition(
        settings=drafts.settings(c, bot),
        intents=intents | dict(changed or {}),
        entities=stored_parts.entities(c, bot),
        tests=all_tests(c, bot),
    )
    if about is None:
        affected = frozenset(definition.intents)
    else:
        with_cases = (name for name, intent in intents.items() if intent.cases)  # They may name any slot.
        affected = _dependents({name: each.needs for name, each in stored.items()}, [*about, *with_cases])
    phrases = defaultdict(set)
    for reference in references.find(definition, affected):
        if reference.kind == "value":
            phrases[reference.scope].add(reference.written)
    ids, entities = drafts.ids(c, drafts.entity_types, bot), dict(definition.entities)
    for name, wanted in phrases.items():
        values = entity_values.candidates(c, ids[name], wanted)
        entities[name] = entities[name].model_copy(update={"values": values})
    return Outline(definition.model_copy(update={"entities": entities}), affected)


def _dependents(needs: Mapping[str, frozenset[str]], names: Collection[str]) -> frozenset[str]:
    """The names, and each intent that needs one of them, directly or through other intents."""
    reached = newest = frozenset(names)
    while newest := frozenset(
        n for n, own in needs.items() if n not in reached and not own.isdisjoint(newest)
    ):
        reached |= newest
    return reached


@contextmanager
def checked(
    edit: DraftEdit,
    about: Collection[str] | None,
    shown: Callable[[tuple[str, ...]], bool] = lambda address: False,
) -> Iterator[None]:
    """Refuse an edit that breaks a reference anywhere, or leaves a broken one in a `shown` field.

    Mistakes that the rest of the draft already had do not stop it, so they can be corrected one by one.
    """

    def current() -> Outline:
        found = outline(edit.c, edit.bot, about)
        return Outline(with_labels(edit.c, edit.bot, found.draft), found.affected)

    before = current()
    yield
    if not (found := _across_intents(current())):
        return
    refuse(mistake for mistake in found if shown(mistake.keys))
    old = [mistake.keys for mistake in _across_intents(before)]
    # Counted without the intent's name, since renaming an intent moves its mistakes and adds none.
    added = Counter(mistake.keys[2:] for mistake in found) - Counter(keys[2:] for keys in old)
    for mistake in found:
        if mistake.keys[2:] in added and mistake.keys not in old:
            raise ConflictError(
                worded(mistake, gettext("that would break {owner}", owner=validation.owner_of(mistake)))
            )


def _across_intents(outlined: Outline) -> list[DefinitionError]:
    """Steps, cases and offers name other intents, their slots and the bot's variables."""
    draft, affected = outlined.draft, outlined.affected
    dependent = {
        name: intent
        for name, intent in draft.intents.items()
        if name in affected and (intent.cases or intent.offer or (intent.task and intent.task.steps))
    }
    in_dependent = (each for name, intent in dependent.items() for each in in_intent(name, intent, draft))
    return [*in_dependent, *validation.in_references(draft, affected)]


def with_labels(c: Connection, bot: int, draft: BotDefinition) -> BotDefinition:
    """Give an outline its labelled examples if it has cases, since a case can use any label."""
    if not any(intent.cases for intent in draft.intents.values()):
        return draft
    rows = examples.find(c, bot, Query(everywhere=True, only="labelled"))
    return draft.model_copy(update={"examples": tuple(row.example for row in rows)})


def follow(
    edit: DraftEdit, outlined: Outline, visit: Visit, labelled: Sequence[StoredExample] = ()
) -> BotDefinition:
    """Rewrite and store the references of an outline, these examples, and all test examples and turns."""
    draft = outlined.draft
    tested, turns = test_examples.load(edit.c, edit.bot), labelled_turns.load(edit.c, edit.bot)
    given = {
        "examples": tuple(row.example for row in labelled),
        "test_examples": tuple(tested.values()),
        "labelled_turns": tuple(turns.values()),
    }
    new = references.rewrite(draft.model_copy(update=given), visit, outlined.affected)
    intents = {name: intent for name, intent in new.intents.items() if intent is not draft.intents[name]}
    drafts.put(edit.c, drafts.intents, edit.bot, intents)
    tests = {name: test for name, test in new.tests.items() if test is not draft.tests[name]}
    drafts.put(edit.c, drafts.conversation_tests, edit.bot, tests)
    rewritten = zip(labelled, new.examples, strict=True)
    drafts.replace_examples(edit.c, edit.bot, {id: now for (id, was), now in rewritten if now is not was})
    retested = zip(tested.items(), new.test_examples, strict=True)
    test_examples.replace(edit.c, edit.bot, {id: now for (id, was), now in retested if now is not was})
    relabelled = zip(turns.items(), new.labelled_turns, strict=True)
    labelled_turns.replace(edit.c, edit.bot, {id: now for (id, was), now in relabelled if now is not was})
    labelled_turns.save(edit.c, edit.bot, new.labelled_turns)  # Two merged tasks may have had the same turn.
    return new


def drop_turns_of(edit: DraftEdit, task: str, keeping: Collection[str] | None = None) -> None:
    """For a task that is about to go, or to keep only these of its slots. Call it before `follow`."""
    stored = labelled_turns.load(edit.c, edit.bot).values()
    kept = (within_slots(turn, keeping) if turn.task == task else turn for turn in stored)
    labelled_turns.save(edit.c, edit.bot, filter(None, kept))


def drop_values_for(edit: DraftEdit, task: str) -> None:
    """For a task that is about to go. Buttons still lead to its intent, without the values for its slots."""

    def visit(reference: Reference) -> str:
        is_gone = (reference.kind, reference.role, reference.scope) == ("slot", "button", task)
        return "" if is_gone and reference.address[:3] != ("intents", task, "task") else reference.written

    follow(edit, outline(edit.c, edit.bot, [task]), visit)


def to(edit: DraftEdit, kind: ReferenceKind, names: Collection[str], scope: str = "") -> list[Reference]:
    """The references to these intents or entities, or to these slots or values of `scope`."""
    outlined = outline(edit.c, edit.bot, [scope] if scope else names)
    found = references.find(outlined.draft, outlined.affected)
    return [r for r in found if (r.kind, r.scope) == (kind, scope) and r.target in names]


def require_unused(found: Sequence[Reference], what: str) -> None:
    """A test does not stop a deletion. It fails when it is next played, which says what to change."""
    for reference in found:
        if reference.role != "test":
            raise ConflictError(
                gettext("{holder} names {what}. Change it first.", holder=_holder(reference), what=what)
            )


def require_not_started(edit: DraftEdit, task: str) -> None:
    """For a task that is about to go, though its intent stays."""
    found = to(edit, "intent", [task])
    require_unused([each for each in found if each.role == "step"], gettext("this task"))


def tests_of(edit: DraftEdit, task: str) -> list[str]:
    """The tests that name an intent, which may have been deleted."""
    found = references.find(BotDefinition(tests=all_tests(edit.c, edit.bot)))
    return list(dict.fromkeys(r.address[1] for r in found if (r.kind, r.written) == ("intent", task)))


def _holder(reference: Reference) -> str:
    at = reference.address
    owner = (
        gettext("the slot {slot!r} of {task!r}", slot=at[4], task=at[1])
        if at[2:4] == ("task", "slots")
        else repr(at[1])
    )
    if reference.role in ("button", "answer"):
        return gettext("The button {button!r} of {owner}", button=reference.button, owner=owner)
    if at[2:4] == ("task", "steps"):
        return gettext("{part} of {owner}", part=capitalised(step_name(at[3:])), owner=owner)
    return {
        "type": gettext("A type of {owner}", owner=owner),
        "default": gettext("A default of {owner}", owner=owner),
        "condition": gettext("A condition of {owner}", owner=owner),
        "template": gettext("A template of {owner}", owner=owner),
        "offer": gettext("An offer of {owner}", owner=owner),
        "step": gettext("A step of {owner}", owner=owner),
        "example": gettext("An example of {owner}", owner=owner),
    }[reference.role]
