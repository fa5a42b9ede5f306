"""Keeps what names an intent or a slot in step with it: buttons, tests and scenarios."""

from collections.abc import Iterator, Mapping
from typing import TypeVar

from parlance.corpus.definition import ExpectedTurn, Intent, Slot
from parlance.dialogue.payloads import NO, YES, parse_payload
from parlance.errors import ParlanceError, suggest
from parlance.services.drafts.drafting import Edit, all_intents, all_tests
from parlance.store.chat import contributions
from parlance.store.draft import drafts, test_examples

_Holder = TypeVar("_Holder", Intent, Slot)


def tests_of(edit: Edit, task: str) -> list[str]:
    tests = all_tests(edit.c, edit.bot)
    return [name for name, test in tests.items() if any(turn.task == task for turn in test.turns)]


def buttons_to(edit: Edit, name: str) -> Iterator[tuple[str, str]]:
    """Yield the intent and label of each other intent's button that leads here."""
    for owner, intent in all_intents(edit.c, edit.bot).items():
        holders: list[Intent | Slot] = [intent, *(intent.task.slots.values() if intent.task else ())]
        for holder in holders if owner != name else ():
            yield from (
                (owner, label) for label, meaning in holder.payloads.items() if _leads_to(meaning, name)
            )


def require_meanings(edit: Edit, holder: Intent | Slot) -> None:
    """A slot's button may carry values under any name, as Rasa's /inform does."""
    known = [*drafts.intent_names(edit.c, edit.bot), YES, NO]
    for label, meaning in holder.payloads.items():
        if not meaning.startswith("/"):
            continue
        if (payload := parse_payload(meaning)) is None:
            raise ParlanceError(
                f'The button {label[:80]!r} cannot be read. Write /intent, or /intent{{"slot": "value"}}.'
            )
        if payload.intent not in known and not (payload.values and isinstance(holder, Slot)):
            name = payload.intent[:80]
            raise ParlanceError(
                f"The button {label[:80]!r} means the intent {name!r}, which does not exist. "
                f"{suggest(name, known)}"
            )


def follow_intent(edit: Edit, old: str, new: str) -> None:
    intents = {}
    for name, intent in all_intents(edit.c, edit.bot).items():
        task = intent.task and intent.task.model_copy(
            update={"slots": {n: _redirected(slot, old, new) for n, slot in intent.task.slots.items()}}
        )
        intents[name] = _redirected(intent, old, new).model_copy(update={"task": task})
    drafts.put(edit.c, drafts.intents, edit.bot, intents)

    def followed(turn: ExpectedTurn) -> ExpectedTurn:
        task = new if turn.task == old else turn.task
        return turn.model_copy(update={"task": task, "customer": _meaning(turn.customer, old, new)})

    tests = {
        name: test.model_copy(update={"turns": tuple(map(followed, test.turns))})
        for name, test in all_tests(edit.c, edit.bot).items()
    }
    drafts.put(edit.c, drafts.conversation_tests, edit.bot, tests)
    contributions.rename_intent(edit.c, edit.bot, old, new)
    test_examples.follow_intent(edit.c, edit.bot, old, new)


def follow_slots(edit: Edit, task: str, renamed: Mapping[str, str]) -> None:
    """A turn that names no task is taken to be in the one that was named last."""
    tests = {}
    for name, test in all_tests(edit.c, edit.bot).items():
        turns, current = [], None
        for turn in test.turns:
            current = current if turn.task in (None, "none") else turn.task
            names = renamed if current == task else {}
            slots = {names.get(slot, slot): value for slot, value in turn.slots.items()}
            awaiting = names.get(turn.awaiting or "", turn.awaiting)
            turns.append(turn.model_copy(update={"slots": slots, "awaiting": awaiting}))
        tests[name] = test.model_copy(update={"turns": tuple(turns)})
    drafts.put(edit.c, drafts.conversation_tests, edit.bot, tests)


def _leads_to(meaning: str, intent: str) -> bool:
    return meaning == f"/{intent}" or meaning.startswith(f"/{intent}{{")


def _meaning(meaning: str, old: str, new: str) -> str:
    return f"/{new}{meaning[len(old) + 1 :]}" if _leads_to(meaning, old) else meaning


def _redirected(holder: _Holder, old: str, new: str) -> _Holder:
    payloads = {label: _meaning(meaning, old, new) for label, meaning in holder.payloads.items()}
    return holder.model_copy(update={"payloads": payloads})
