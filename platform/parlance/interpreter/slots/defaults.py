"""Reads a slot's default, which is written in a customer's words. It needs no model."""

from datetime import datetime

from parlance.dialogue.state import Choice, OpenTask
from parlance.interpreter.slots.mentions import known_mentions
from parlance.interpreter.slots.rereadings import reread_mentions, with_task_days
from parlance.interpreter.slots.vocabulary import BotVocabulary


def default_readings(bot: BotVocabulary, task: OpenTask, name: str, now: datetime) -> tuple[Choice, ...]:
    slot = bot.tasks[task.name].slots[name]
    default, entity = slot.default or "", bot.definition.entities.get(slot.type)
    if (slot.type == "text" and not slot.choices) or (entity and default in entity.values):
        return bot.listed(task, name, default)
    utterance = with_task_days(bot, task, bot.normalizer.normalize(default, now))
    own = [mention for mention in known_mentions(bot, task, utterance) if mention.slot == name]
    own = own or [mention for mention in reread_mentions(bot, task, utterance, now) if mention.slot == name]
    if not all(mention.readings for mention in own):
        return ()
    return tuple({choice.label: choice for mention in own for choice in mention.readings}.values())
