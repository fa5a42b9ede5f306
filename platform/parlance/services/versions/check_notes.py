"""What an admin should know before a release, though it is no regression and stops nothing."""

from collections.abc import Iterator

from sqlalchemy import Connection

from parlance.bot.definition import BotDefinition, ConversationTest, Example, Task
from parlance.phrasing import counted
from parlance.services.drafts.task_actions import action_warnings, actions_of

NAMED = 5  # Tests, in one note.


def safeguards_lifted(before: BotDefinition, after: BotDefinition) -> Iterator[str]:
    """By action, so that a renamed or copied task hides nothing."""
    earlier = [intent.task for intent in before.intents.values() if intent.task]
    for name, intent in after.intents.items():
        if (task := intent.task) and task.action:
            lifted = [_lifted(old, task) for old in earlier if old.action == task.action]
            if fewest := min(lifted, key=len, default=None):
                yield f"{name} now runs {task.action} with {' and '.join(fewest)}."


def _lifted(old: Task, new: Task) -> list[str]:
    was, now = old.fresh_sign_in_above, new.fresh_sign_in_above
    guards = {
        "no read-back": new.read_only and not old.read_only,
        "no sign-in": new.public and not old.public,
        "no check of its values": old.check and not new.check,
        "a looser rule for a fresh sign-in": was is not None and (now is None or now > was),
    }
    return [guard for guard, is_lifted in guards.items() if is_lifted]


def tests_dropped(
    before: BotDefinition, number: int, tests: dict[str, ConversationTest], examples: list[Example]
) -> list[str]:
    """An editor can pass any check by dropping its test, so the admin is told."""
    gone = [f"the test {name!r}" for name, test in before.tests.items() if tests.get(name) != test]
    gone[NAMED:] = [counted(len(gone) - NAMED, "more test")] if gone[NAMED:] else []
    if lost := len(set(before.test_examples) - set(examples)):
        gone.append(counted(lost, "test example"))
    return [f"Changed or dropped since version {number} was trained: {', '.join(gone)}."] if gone else []


def unable_to_run(c: Connection, bot_id: int, definition: BotDefinition) -> list[str]:
    return action_warnings(actions_of(c, bot_id, definition.intents, definition.settings))


def blind_spots(definition: BotDefinition, examples: list[Example], off: list[str]) -> list[str]:
    notes = []
    if seen := len(
        {example.text for example in examples} & {example.text for example in definition.examples}
    ):
        notes.append(f"It was trained on {seen:,} of the test examples, so those show little.")
    if unknown := [task for task in off if task not in definition.intents]:
        notes.append(
            f"It has no task named {', '.join(unknown)}, which is switched off. "
            "A new task with the same action will be switched off too."
        )
    return notes
