"""YAML that people can read and diff: one line a text, in the order given, with no aliases."""

import re
from decimal import Decimal

import yaml

from parlance.text.utterance import Json

_LONGEST_LINE = 2**31 - 1
# libyaml writes an emoji as an escape. So each goes through it as a private-use mark and its number.
_MARK = "\ue000"
_TO_MARK = re.compile(f"[{_MARK}\U00010000-\U0010fffe]")
_MARKED = re.compile(f"{_MARK}([0-9a-f]{{6}})")
_OTHER_BREAK = re.compile("[\x85\u2028\u2029]")  # Outside double quotes, YAML takes these for line feeds.


class _Dumper(getattr(yaml, "CSafeDumper", yaml.SafeDumper)):  # type: ignore[misc]
    def ignore_aliases(self, data: object) -> bool:
        return True


def dump_yaml(data: Json) -> str:
    marked = yaml.dump(data, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=_LONGEST_LINE)
    return _MARKED.sub(lambda found: chr(int(found[1], 16)), marked)


def _represent_text(dumper: _Dumper, text: str) -> yaml.Node:
    style = '"' if _OTHER_BREAK.search(text) else "|" if "\n" in text else None
    marked = _TO_MARK.sub(lambda found: f"{_MARK}{ord(found[0]):06x}", text)
    return yaml.ScalarNode("tag:yaml.org,2002:str", marked, style=style)


def _represent_decimal(dumper: _Dumper, number: Decimal) -> yaml.Node:
    digits = f"{number:f}"
    return yaml.ScalarNode(f"tag:yaml.org,2002:{'float' if '.' in digits else 'int'}", digits)


_Dumper.add_representer(str, _represent_text)
_Dumper.add_representer(Decimal, _represent_decimal)
