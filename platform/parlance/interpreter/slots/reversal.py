"""What "the other way round" does to a task's source and target."""

from parlance.dialogue.state import Choice, OpenTask
from parlance.interpreter.slots.vocabulary import BotVocabulary


def swapped(bot: BotVocabulary, task: OpenTask, text: str) -> dict[str, Choice]:
    """Return the two slots' new values, if the text asks for it and each can take the other's place."""
    ends = {bot.roles.get((task.name, name)): name for name in task.slots if name in task.choices}
    if not ("source" in ends and "target" in ends and bot.phrases.has("reversal", text)):
        return {}
    source, target = ends["source"], ends["target"]
    values = {
        name: choice
        for name, other in ((source, target), (target, source))
        for choice in task.choices[name]
        if choice.label == task.slots[other].label
    }
    return values if len(values) == 2 else {}
