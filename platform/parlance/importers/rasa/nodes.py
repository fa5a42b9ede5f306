"""Rasa's YAML is loose: most keys may be missing or null, and a list of one may be written bare."""

from parlance.bot.files.yaml_tree import YamlNode

_NULLS = (None, "null", "Null", "NULL", "None", "~")


def present(node: YamlNode | None) -> YamlNode | None:
    return None if node is None or node.value in _NULLS or node.value == [] else node


def text_of(node: YamlNode | None) -> str | None:
    return found.text().strip() if (found := present(node)) else None


def entries_of(node: YamlNode | None) -> dict[str, YamlNode]:
    return found.entries() if (found := present(node)) else {}


def items_of(node: YamlNode | None) -> list[YamlNode]:
    if not (found := present(node)):
        return []
    return [item for item in found.value if present(item)] if isinstance(found.value, list) else [found]


def texts_of(node: YamlNode | None) -> tuple[str, ...]:
    return tuple(item.text().strip() for item in items_of(node))


def named(node: YamlNode | None) -> dict[str, YamlNode]:
    """Read a mapping, or a list whose items are names or mappings, as names with their details."""
    found: dict[str, YamlNode] = {}
    for item in items_of(node):
        found |= item.value if isinstance(item.value, dict) else {item.text(): YamlNode(item.place, None)}
    return found
