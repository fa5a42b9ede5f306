"""A Rasa domain, which may be spread over many files: intents, slots, responses, forms and actions."""

from parlance.bot.files.yaml_tree import YamlNode
from parlance.importers.rasa.nodes import entries_of, items_of, named, present, text_of, texts_of
from parlance.importers.rasa.project import (
    RasaForm,
    RasaProject,
    RasaSlot,
    SlotMapping,
    Story,
    StoryTurn,
    Variation,
)

_READ = {"text", "buttons", "quick_replies", "image", "channel", "condition", "id", "metadata", "button_type"}


def read_domain(project: RasaProject, sections: dict[str, YamlNode]) -> None:
    for name, node in named(sections.get("intents")).items():
        project.intents.setdefault(name, node.place)
        if action := text_of(entries_of(node).get("triggers")):  # What rules were before Rasa 2.
            project.stories.append(Story(name, node.place, True, [StoryTurn(node.place, (name,), [action])]))
    project.entities.update(named(sections.get("entities")))
    for name, node in entries_of(sections.get("slots")).items():
        project.slots[name] = _slot(node)
    for name, node in (entries_of(sections.get("templates")) | entries_of(sections.get("responses"))).items():
        # Rasa 2.0 wrote a retrieval intent's responses without the prefix.
        key = f"utter_{name.removeprefix('utter_')}" if "/" in name else name
        project.responses.setdefault(key, []).extend(map(_variation, items_of(node)))
    for name, node in named(sections.get("forms")).items():
        project.forms[name] = _form(node)
    for name, node in named(sections.get("actions")).items():
        project.actions.setdefault(name, node.place)


def _slot(node: YamlNode) -> RasaSlot:
    entries = entries_of(node)
    initial = entries.get("initial_value")
    return RasaSlot(
        node.place,
        text_of(entries.get("type")) or "any",
        text_of(initial) if initial and isinstance(initial.value, str) else None,
        texts_of(entries.get("values")),
        _mappings(entries["mappings"]) if "mappings" in entries else None,
    )


def _mappings(node: YamlNode) -> tuple[SlotMapping, ...]:
    mappings = []
    for entries in map(entries_of, items_of(node)):
        loops = [text_of(entries_of(each).get("active_loop")) for each in items_of(entries.get("conditions"))]
        value = entries.get("value")
        mapping = SlotMapping(
            text_of(entries.get("type")) or "custom",
            text_of(entries.get("entity")),
            text_of(entries.get("role")),
            texts_of(entries.get("intent")),
            text_of(value) if value and isinstance(value.value, str) else None,
            tuple(filter(None, loops)) if all(loops) else (),
        )
        mappings.append(mapping)
    return tuple(mappings)


def _form(node: YamlNode) -> RasaForm:
    """Rasa 3 lists the slots. Rasa 2 gives their mappings too, at first without `required_slots`."""
    entries = {key: value for key, value in entries_of(node).items() if key != "ignored_intents"}
    slots = named(entries["required_slots"]) if "required_slots" in entries else entries
    return RasaForm(node.place, {name: _mappings(mappings) for name, mappings in slots.items()})


def _variation(node: YamlNode) -> Variation:
    entries = node.value if isinstance(node.value, dict) else {"text": node}
    lines = [_prose(entries.get("text")), text_of(entries.get("image"))]
    buttons = {}
    for button in map(
        entries_of, [*items_of(entries.get("buttons")), *items_of(entries.get("quick_replies"))]
    ):
        title, payload = _prose(button.get("title")), _prose(button.get("payload"))
        link = _prose(button.get("url")) or (payload.startswith(("http://", "https://")) and payload)
        if link:  # A button here always sends a message.
            lines.append(": ".join(filter(None, (title, link))))
        elif title or payload:
            buttons[title or payload] = payload or title
    return Variation(
        node.place,
        "\n".join(filter(None, lines)),
        buttons,
        text_of(entries.get("channel")),
        present(entries.get("condition")) is not None,
        tuple(key for key in entries if key not in _READ or key == "image"),
    )


def _prose(node: YamlNode | None) -> str:
    """Unlike a name, a text may be the word None."""
    return node.text().strip() if node and node.value is not None else ""
