"""Applies `bot.references` to a stored draft: checks an edit, and makes references follow a new name."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager

from sqlalchemy import Connection

from parlance.bot import references
from parlance.bot.clauses import capitalised
from parlance.bot.definition import BotDefinition, EntityType, Intent
from parlance.bot.definition_errors import DefinitionError
from parlance.bot.labelled_turns import within_slots
from parlance.bot.references import Reference, ReferenceKind, Visit
from parlance.bot.validation import in_intent
from parlance.errors import ConflictError
from parlance.phrasing import gettext
from parlance.services.drafts import validation
from parlance.services.drafts.transactions import DraftEdit, all_tests, refuse, step_name, worded
from parlance.store.draft import drafts, entity_values, examples, labelled_turns, test_examples
from parlance.store.draft.examples import Query, StoredExample

_NO_REFERENCES = Intent()


def outline(c: Connection, bot: int, changed: Mapping[str, Intent] | None = None) -> BotDefinition:
    """As much of the draft as it takes to resolve its references, with `changed` intents in their places.

    It has no examples. An intent that refers to nothing is blank, and a long list has only the values that
    some reference might name.
    """
    intents = {
        name: Intent.model_validate(row) if _may_refer(row) else _NO_REFERENCES
        for name, row in drafts.definitions(c, drafts.intents, bot).items()
    }
    rows = drafts.definitions(c, drafts.entity_types, bot)
    definition = BotDefinition(
        settings=drafts.settings(c, bot),
        intents=intents | dict(changed or {}),
        entities={name: EntityType.model_validate(row) for name, row in rows.items()},
        tests=all_tests(c, bot),
    )
    phrases = defaultdict(set)
    for reference in references.find(definition):
        if reference.kind == "value":
            phrases[reference.scope].add(reference.written)
    ids, entities = drafts.ids(c, drafts.entity_types, bot), dict(definition.entities)
    for name, wanted in phrases.items():
        values = entity_values.candidates(c, ids[name], wanted)
        entities[name] = entities[name].model_copy(update={"values": values})
    return definition.model_copy(update={"entities": entities})


def _may_refer(row: Mapping[str, object]) -> bool:
    """A reply that is a mapping may have cards, and they buttons."""
    return bool(row.keys() & {"task", "payloads", "cases", "offer"}) or isinstance(row.get("reply"), dict)


@contextmanager
def checked(
    edit: DraftEdit, shown: Callable[[tuple[str, ...]], bool] = lambda address: False
) -> Iterator[None]:
    """Refuse an edit that breaks a reference anywhere, or leaves a broken one in a `shown` field.

    Mistakes that the rest of the draft already had do not stop it, so they can be corrected one by one.
    """
    before = with_labels(edit.c, edit.bot, outline(edit.c, edit.bot))
    yield
    if not (found := _across_intents(with_labels(edit.c, edit.bot, outline(edit.c, edit.bot)))):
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


def _across_intents(draft: BotDefinition) -> list[DefinitionError]:
    """Steps, cases and offers name other intents, their slots and the bot's variables."""
    dependent = {n: i for n, i in draft.intents.items() if i.cases or i.offer or (i.task and i.task.steps)}
    in_dependent = (each for name, intent in dependent.items() for each in in_intent(name, intent, draft))
    return [*in_dependent, *validation.in_references(draft)]


def with_labels(c: Connection, bot: int, draft: BotDefinition) -> BotDefinition:
    """Give an outline its labelled examples if it has cases, since a case can use any label."""
    if not any(intent.cases for intent in draft.intents.values()):
        return draft
    rows = examples.find(c, bot, Query(everywhere=True, only="labelled"))
    return draft.model_copy(update={"examples": tuple(row.example for row in rows)})


def follow(
    edit: DraftEdit, draft: BotDefinition, visit: Visit, labelled: Sequence[StoredExample] = ()
) -> BotDefinition:
    """Rewrite and store the references of an `outline`, these examples, and all test examples and turns."""
    tested, turns = test_examples.load(edit.c, edit.bot), labelled_turns.load(edit.c, edit.bot)
    given = {
        "examples": tuple(row.example for row in labelled),
        "test_examples": tuple(tested.values()),
        "labelled_turns": tuple(turns.values()),
    }
    new = references.rewrite(draft.model_copy(update=given), visit)
    intents = {name: intent for name, intent in new.intents.items() if intent is not draft.intents[name]}
    drafts.put(edit.c, drafts.intents, edit.bot, intents)
    drafts.put(edit.c, drafts.conversation_tests, edit.bot, new.tests)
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

    follow(edit, outline(edit.c, edit.bot), visit)


def to(draft: BotDefinition, kind: ReferenceKind, names: Collection[str], scope: str = "") -> list[Reference]:
    """The references to these intents or entities, or to these slots or values of `scope`."""
    return [r for r in references.find(draft) if (r.kind, r.scope) == (kind, scope) and r.target in names]


def require_unused(found: Sequence[Reference], what: str) -> None:
    """A test does not stop a deletion. It fails when it is next played, which says what to change."""
    for reference in found:
        if reference.role != "test":
            raise ConflictError(
                gettext("{holder} names {what}. Change it first.", holder=_holder(reference), what=what)
            )


def require_not_started(edit: DraftEdit, task: str) -> None:
    """For a task that is about to go, though its intent stays."""
    found = to(outline(edit.c, edit.bot), "intent", [task])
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
