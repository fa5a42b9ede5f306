"""Read-back and reply templates: Liquid, with limits and without arithmetic."""

from collections.abc import Collection, Mapping
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from parlance.errors import ParlanceError, suggest

if TYPE_CHECKING:
    from liquid import BoundTemplate, Environment

# Liquid's maths filters would misstate money, and its truncating ones a read-back.
FILTERS = ("capitalize", "default", "downcase", "first", "join", "last", "size", "upcase")


class TemplateError(ParlanceError):
    """A template that cannot be read, or that names something it was not given."""


@cache
def _liquid() -> "Environment":
    from liquid import Environment, StrictUndefined  # It is slow to import, and many commands need none.

    class Limited(Environment):
        loop_iteration_limit = 1_000
        local_namespace_limit = 20_000
        output_stream_limit = 20_000

    liquid = Limited(undefined=StrictUndefined)
    liquid.filters = {name: liquid.filters[name] for name in FILTERS}
    del liquid.tags["include"], liquid.tags["render"]
    return liquid


def variables(source: str) -> set[str]:
    """Return the top-level names that the template needs."""
    return set(_compile(source).global_variables())


def rename(source: str, names: Mapping[str, str], *, unless_using: Collection[str]) -> str:
    """Give top-level variables their new names. Where that could change its meaning, return it as it is."""
    try:
        used, renamed = _compile(source).analyze().globals, source
        places = sorted((each.span.index, name) for name in used.keys() & names for each in used[name])
        for at, name in reversed(places):
            if not source.startswith(name, at):
                return source
            renamed = renamed[:at] + names[name] + renamed[at + len(name) :]
        # A new name may be one that a loop in the template uses for something else.
        is_alike = sum(map(len, _compile(renamed).analyze().globals.values())) == sum(map(len, used.values()))
    except TemplateError:
        return source
    return renamed if is_alike and used.keys().isdisjoint(unless_using) else source


def render(source: str, names: Mapping[str, object]) -> str:
    from liquid.exceptions import LiquidError

    try:
        return _compile(source).render(names).strip()
    except LiquidError as error:
        raise TemplateError(f"the template cannot be filled: {error.message}") from error


@lru_cache(maxsize=4096)
def _compile(source: str) -> "BoundTemplate":
    from liquid.exceptions import LiquidError

    try:
        template = _liquid().from_string(source)
    except LiquidError as error:
        raise TemplateError(f"the template is broken: {error.message}") from error
    if unknown := [name for name in template.filter_names() if name not in FILTERS]:
        raise TemplateError(
            f"the template has the unknown filter {unknown[0]!r}. {suggest(unknown[0], FILTERS)}"
        )
    return template
