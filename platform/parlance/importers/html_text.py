"""The text that a fragment of HTML shows."""

import re
from html.parser import HTMLParser

_BLOCKS = "p br div li ul ol dl dt dd tr table h1 h2 h3 h4 h5 h6 hr pre blockquote section article".split()  # noqa: SIM905
_CELLS = ("td", "th")
_UNSEEN = ("script", "style", "title", "del", "s", "strike")  # Struck-out words are no longer meant.
_INLINE = (
    "a abbr b big body button caption center cite code col colgroup em figcaption figure font footer "
    "head header html i iframe img ins kbd label link mark meta nobr o:p samp small span strong sub "
    "sup tbody tfoot thead tt u wbr"
)
_TAGS = "|".join([*_BLOCKS, *_CELLS, *_UNSEEN, *_INLINE.split()])
_ATTRIBUTES = r"""(?:\s+[\w:-]+\s*=\s*(?:"[^"]*"|'[^']*'|[^\s<>"']+)|\s+(?:nowrap|download|hidden|async))*+"""
# "<your name>", "a<b" and "?x=1&copy=2" are text, though a browser would not show them as written.
_MARKUP_OR_BRACKET = re.compile(
    rf"(?is)(</?(?:{_TAGS}){_ATTRIBUTES}\s*/?>|<!--.{{0,2000}}?-->|<!doctype[^<>]*>)|<"
)
_BARE_AMPERSAND = re.compile(r"&(?!#?\w{1,10};)")


def strip_html(text: str) -> str:
    """Drop the tags, and tidy the spaces. A block ends a line, and a link's address follows its words."""
    if "<" in text or "&" in text:
        reader = _HtmlReader()
        reader.feed(
            _MARKUP_OR_BRACKET.sub(lambda found: found[1] or "&lt;", _BARE_AMPERSAND.sub("&amp;", text))
        )
        reader.close()
        text = "".join(reader.shown)
    return "\n".join(filter(None, (" ".join(line.split()) for line in text.split("\n"))))


class _HtmlReader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.shown: list[str] = []
        self._unseen = 0
        self._raised = False
        self._link: tuple[str, int] | None = None  # Its address, and where its words begin.

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._unseen += tag in _UNSEEN
        self._raised = tag == "sup"
        address = dict(attrs).get("href") or ""
        if tag == "a" and address.startswith(("http://", "https://")):
            self._link = address, len(self.shown)
        self._part(tag)

    def handle_endtag(self, tag: str) -> None:
        self._unseen, self._raised = max(self._unseen - (tag in _UNSEEN), 0), False
        if tag == "a" and self._link:
            (address, start), self._link = self._link, None
            if address.rstrip("/") not in "".join(self.shown[start:]):
                self.shown.append(f" ({address})")
        self._part(tag)

    def handle_data(self, data: str) -> None:
        if not self._unseen:
            # A footnote's number must not run into the amount before it.
            self.shown.append(f" [{data}]" if self._raised and data.strip()[:1].isdigit() else data)

    def _part(self, tag: str) -> None:
        self.shown.append("\n" if tag in _BLOCKS else " " if tag in _CELLS else "")
