"""Read-back and reply templates: Liquid, with limits and without arithmetic."""

import re
from collections.abc import Callable, Collection, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING

from parlance.bot.template_values import TemplateError as TemplateError
from parlance.errors import suggest
from parlance.phrasing import gettext

if TYPE_CHECKING:
    from liquid import BoundTemplate

# Liquid's maths filters would misstate money, and its truncating ones a read-back.
FILTERS = ("capitalize", "default", "downcase", "first", "join", "last", "size", "upcase")
ANY_LANGUAGE = "und"  # The language tag for "undetermined".
_LONE_PATH = re.compile(r"\s*\{\{\s*((?!\d)\w+(?:\.\w+)*)\s*\}\}\s*")
_TOO_DEEP = gettext("the template nests or chains too many conditions. Split them up")


@lru_cache(maxsize=16384)
def variables(source: str) -> frozenset[str]:
    """Return the top-level names that the template needs."""
    return frozenset(_compile(source).global_variables())


def as_condition(condition: str) -> str:
    """Return a template that prints something only if the condition holds."""
    if re.search(r"\{[{%]|[%}]\}", condition) or not condition.strip():
        raise TemplateError(gettext("a condition is written without braces, as in: amount > 500"))
    return f"{{% if {condition} %}}true{{% endif %}}"


def lone_path(source: str) -> list[str]:
    """Return the keys of a template that is nothing but `{{ name.field }}`, and otherwise none."""
    found = _LONE_PATH.fullmatch(source)
    return found[1].split(".") if found else []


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


def render(
    source: str,
    names: Mapping[str, object],
    language: str = ANY_LANGUAGE,
    *,
    escape: Callable[[str], str] | None = None,
) -> str:
    """`language` is the code of the language whose rules the case filters follow.

    `escape` is given each value that the template prints, and returns what to write in its place.
    """
    from liquid.exceptions import LiquidError

    from parlance.bot.template_engine import ESCAPE

    escaping = ESCAPE.set(escape)
    try:
        return _compile(source, language).render(names).strip()
    except LiquidError as error:
        raise TemplateError(
            gettext("the template cannot be filled: {message}", message=error.message)
        ) from error
    except RecursionError:
        raise TemplateError(_TOO_DEEP) from None
    finally:
        ESCAPE.reset(escaping)


@lru_cache(maxsize=4096)
def _compile(source: str, language: str = ANY_LANGUAGE) -> "BoundTemplate":
    # Liquid is slow to import, and many commands need none.
    from liquid.exceptions import LiquidError

    from parlance.bot.template_engine import parse

    try:
        template = parse(source, language)
        unknown = [name for name in template.filter_names() if name not in FILTERS]
    except LiquidError as error:
        raise TemplateError(gettext("the template is broken: {message}", message=error.message)) from error
    except RecursionError:
        raise TemplateError(_TOO_DEEP) from None
    if unknown:
        raise TemplateError(
            gettext(
                "the template has the unknown filter {name!r}. {detail}",
                name=unknown[0],
                detail=suggest(unknown[0], FILTERS),
            )
        )
    return template
