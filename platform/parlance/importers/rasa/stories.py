"""Rasa's stories and rules, as turns: a message, and the actions that follow it."""

from parlance.bot.files.yaml_tree import YamlNode
from parlance.bot.source import SourceLocation
from parlance.importers.rasa.nlu import add_line
from parlance.importers.rasa.nodes import entries_of, items_of, named, present, text_of
from parlance.importers.rasa.project import RasaProject, Story, StoryTurn, Variation


class StoryBuilder:
    """Builds a story from its steps, in whichever syntax they are written."""

    def __init__(self, project: RasaProject, story: Story) -> None:
        self.story, self.in_form = story, False
        project.stories.append(story)

    def message(self, place: SourceLocation, intents: tuple[str, ...], *, qualified: bool) -> None:
        earlier = self.story.turns
        after = tuple(earlier[-1].actions[-1:]) if earlier else () if self.story.starts_at else None
        earlier.append(StoryTurn(place, intents, after=after, in_form=self.in_form, qualified=qualified))

    def action(self, place: SourceLocation, name: str) -> None:
        if not self.story.turns:
            self.message(place, (), qualified=False)
        self.story.turns[-1].actions.append(name)

    def slot_set(self) -> None:
        """Before the first action, it says when the turn applies."""
        if self.story.turns and not self.story.turns[-1].actions:
            self.story.turns[-1].qualified = True

    def checkpoint(self, name: str) -> None:
        (self.story.ends_at if self.story.turns else self.story.starts_at).append(name)


def read_stories(project: RasaProject, node: YamlNode, kind: str) -> None:
    """`kind` is "story" or "rule"."""
    for item in items_of(node):
        entries = entries_of(item)
        builder = StoryBuilder(project, Story(text_of(entries.get(kind)) or kind, item.place, kind == "rule"))
        for condition in map(entries_of, items_of(entries.get("condition"))):
            builder.in_form |= present(condition.get("active_loop")) is not None
            builder.story.guarded |= _sets_a_value(condition.get("slot_was_set"))
        for step in items_of(entries.get("steps")):
            _step(project, builder, step.place, entries_of(step))


def _sets_a_value(slots: YamlNode | None) -> bool:
    return any(
        isinstance(item.value, str) or any(map(present, entries_of(item).values()))
        for item in items_of(slots)
    )


def _step(
    project: RasaProject, builder: StoryBuilder, place: SourceLocation, step: dict[str, YamlNode]
) -> None:
    if step.keys() & {"intent", "user"} or any("intent" in entries_of(o) for o in items_of(step.get("or"))):
        options = [entries_of(option) for option in items_of(step.get("or"))] or [step]
        intents = tuple(filter(None, (_intent(project, place, option) for option in options)))
        builder.message(place, intents, qualified=any(named(option.get("entities")) for option in options))
    elif action := text_of(step.get("action")):
        builder.action(place, action)
    elif text := text_of(step.get("bot")):  # An end-to-end step has its response in place.
        project.responses.setdefault(text, [Variation(place, text)])
        builder.action(place, text)
    elif "active_loop" in step:
        builder.in_form = present(step["active_loop"]) is not None
    elif name := text_of(step.get("checkpoint")):
        builder.checkpoint(name)
    else:
        builder.slot_set()


def _intent(project: RasaProject, place: SourceLocation, step: dict[str, YamlNode]) -> str | None:
    intent, text = text_of(step.get("intent")), text_of(step.get("user"))
    if intent and text:
        add_line(project, "intent", intent, place, text)
    elif text:
        what = f"The end-to-end message {text[:60]!r} has no intent, and was left out."
        project.source.remark(place, what, "Add it to an intent as an example.")
    return intent and intent.removeprefix("/").partition("{")[0]
