"""Reads a pack's YAML as typed values, naming the file and line of whatever does not fit."""

from collections.abc import Collection, Mapping
from dataclasses import MISSING, dataclass, field, fields, is_dataclass
from functools import cache
from types import UnionType
from typing import Annotated, Any, Literal, get_args, get_origin, get_type_hints

import yaml

from parlance.errors import BotFileError, suggest
from parlance.phrasing import gettext, joined

Loader = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader  # Every scalar stays a text.
_DEEPEST = 12
_QUOTE_IT = gettext(
    "Put the text in quotes if it holds ': ' or ' #', or starts with one of [ {{ * & ! % @ | > ' \"."
)


@dataclass(frozen=True, slots=True)
class Context:
    """What reading a value depends on, besides its own text."""

    path: str
    is_trusted: bool = False  # The file ships with Parlance, whose tests have checked it.
    respellings: Mapping[str, str] = field(default_factory=dict)
    elisions: frozenset[str] = frozenset()
    parts: dict[str, str] = field(default_factory=dict)  # The named pieces of the file's patterns.


@dataclass(frozen=True, slots=True)
class Node:
    context: Context
    line: int  # For a mapping's value, that of its key.
    value: "str | list[Node] | dict[str, Node]"

    def error(self, problem: str, fix: str = "") -> BotFileError:
        return BotFileError(self.context.path, self.line, problem, fix=fix)

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self.error(gettext("expected text"), _QUOTE_IT)
        return self.value

    def items(self) -> "list[Node]":
        """One text stands for a list of one."""
        if isinstance(self.value, dict):
            raise self.error(
                gettext("expected a list"), joined([gettext("Put each item after '- '."), _QUOTE_IT])
            )
        return self.value if isinstance(self.value, list) else [self] if self.value else []

    def entries(self, known: Collection[str] | None = None) -> "dict[str, Node]":
        if self.value and not isinstance(self.value, dict):
            raise self.error("expected 'name: value' lines", gettext("Indent them under their heading."))
        entries = self.value if isinstance(self.value, dict) else {}
        for key, child in entries.items():
            if known is not None and key not in known:
                raise child.error(gettext("unknown key {key!r}", key=key[:80]), suggest(key[:80], known))
        return entries

    def holding(self, text: str) -> "Node":
        """Stand for a key, or another text that was written on this line."""
        return Node(self.context, self.line, text)


def parse(text: str, context: Context) -> Node:
    try:
        events = yaml.parse(text, Loader=Loader)
        roots = [_node(event, events, context, 0) for event in events if isinstance(event, yaml.NodeEvent)]
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        line, problem = (
            mark.line + 1 if mark else 1,
            gettext("not valid YAML: {problem}", problem=error.problem),
        )
        raise BotFileError(context.path, line, problem, fix=_QUOTE_IT) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, max(text.find(chr(error.character)), 0)) + 1
        raise BotFileError(context.path, line, gettext("a control character is not allowed")) from None
    if roots[1:]:
        raise roots[1].error(gettext("a second document starts here"), gettext("Remove the '---' above it."))
    return roots[0] if roots else Node(context, 1, "")


def _node(event: Any, events: Any, context: Context, depth: int) -> Node:
    here = Node(context, event.start_mark.line + 1, getattr(event, "value", ""))
    if event.anchor or event.tag:
        raise here.error(gettext("YAML anchors, aliases and tags are not read"), _QUOTE_IT)
    if isinstance(event, yaml.ScalarEvent):
        return here
    if depth >= _DEEPEST:
        raise here.error(gettext("this nests more than {limit} deep", limit=_DEEPEST))
    children = []
    while not isinstance(child := next(events), yaml.CollectionEndEvent):
        children.append(_node(child, events, context, depth + 1))
    if isinstance(event, yaml.SequenceStartEvent):
        return Node(context, here.line, children)
    entries: dict[str, Node] = {}
    for key, value in zip(children[::2], children[1::2], strict=True):
        if first := entries.get(key.text()):
            raise key.error(
                gettext("{text!r} is already given on line {line}", text=key.text(), line=first.line),
                gettext("Keep one."),
            )
        entries[key.text()] = Node(context, key.line, value.value)
    return Node(context, here.line, entries)


def read(kind: Any, node: Node) -> Any:
    """Read a node as a type. `Annotated[T, reader]` is read by its own function, as in notation.py."""
    origin, inner = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return inner[1](node)
    if origin is UnionType:  # `X | None`
        return read(inner[0], node)
    if is_dataclass(kind):
        return _record(kind, node)
    if origin in (Mapping, dict):
        entries = node.entries().items()
        return {read(inner[0], child.holding(key)): read(inner[1], child) for key, child in entries}
    if origin in (tuple, list):
        return origin(read(inner[0], child) for child in node.items())
    if origin is Literal:
        return one_of(node, inner)
    if kind is bool:
        return one_of(node, ("true", "false")) == "true"
    return whole_number(node) if kind is int else node.text()


def one_of(node: Node, choices: Collection[str]) -> str:
    if node.text() not in choices:
        raise node.error(
            gettext("{text!r} is not known here", text=node.text()[:80]), suggest(node.text()[:80], choices)
        )
    return node.text()


def whole_number(node: Node) -> int:
    digits = node.text().removeprefix("-")
    if not (digits.isascii() and digits.isdecimal() and len(digits) < 20):
        raise node.error(gettext("{text!r} is not a whole number", text=node.text()[:40]))
    return int(node.text())


def _record(kind: Any, node: Node) -> Any:
    hints = _hints(kind)
    given = node.entries(hints)
    for each in fields(kind):
        if each.name not in given and each.default is MISSING and each.default_factory is MISSING:
            raise node.error(
                gettext("{name!r} is missing", name=each.name),
                gettext("Add a '{name}:' line.", name=each.name),
            )
    return kind(**{name: read(hints[name], child) for name, child in given.items()})


@cache
def _hints(kind: type) -> dict[str, Any]:
    return get_type_hints(kind, include_extras=True)
