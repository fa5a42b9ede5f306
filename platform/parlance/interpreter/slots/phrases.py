"""Recognises the dialogue's own words: yes, no, cancel and the rest."""

import re
from collections.abc import Callable, Iterable
from functools import cache
from typing import Literal

from parlance.text.languages.wording import Act, Lexicon, Marker, Surrounding

Role = Literal["source", "target"]

# Quotes, question marks and unknown emoji stay as words, so that they keep a message from being a clear yes.
_WORD = re.compile(r"\w+|\.\.+|[^\w\s.,!'’\-\ufe0f\U0001f3fb-\U0001f3ff]")
_DRAWN_OUT = re.compile(r"(?<=\w)(\w)\1++$")  # "Yesss", "evett".
_LONGEST_COMMAND = 2  # Words.
_AROUND = 40  # Characters on each side of a value that can give its role.

# With several acts in one message the first here wins: "ok, cancel" cancels, "yes, maybe" is a hedge.
_PRECEDENCE: tuple[Act, ...] = ("person", "restart", "cancel", "skip", "why", "repeat", "no", "hedge", "yes")


class Phrases:
    def __init__(self, lexicon: Lexicon, plain: Callable[[str], str]) -> None:
        self._lexicon, self._plain = lexicon, plain
        self.fillers = frozenset(lexicon.fillers.split())
        kinds: dict[str, str] = {
            "polite": lexicon.polite,
            "lead_in": lexicon.lead_ins,
            "request": lexicon.requests,
        }
        kinds.update((act, phrases) for act, phrases in lexicon.acts.items())
        self._kinds = {tuple(p.split()): kind for kind, phrases in kinds.items() for p in phrases.split(",")}
        # The most words that a phrase has, by its first.
        self._longest = {phrase[0]: len(phrase) for phrase in sorted(self._kinds, key=len)}
        self._command = re.compile(lexicon.command)
        self._alternative = re.compile(lexicon.alternative)
        self._breaks = re.compile(rf"[.?!;,]+(?:\s+|$)|{lexicon.conjunction}")
        self._operators_words = cache(self.words)  # Titles and read-backs, never a message.
        self._markers = {name: re.compile(pattern) for name, pattern in lexicon.markers.items()}
        self._surroundings = {name: re.compile(pattern) for name, pattern in lexicon.surroundings.items()}

    def plain(self, text: str) -> str:
        """Lower-case the text and drop its diacritics, keeping its length."""
        return self._plain(text).replace("’", "'")

    def words(self, text: str) -> list[str]:
        return _WORD.findall(self.plain(text).replace("'", ""))

    def act(self, text: str, title: str = "", read_back: str = "") -> Act | None:
        """Return what the text does if it is made of the dialogue's own words and nothing else.

        The open task's title may be named in a cancel, and a verb of its title or read-back in a yes.
        """
        named = self._operators_words(title)
        kinds = self._segment(self.words(text), named, named + self._operators_words(read_back))
        if kinds is None:
            return None
        act = next((act for act in _PRECEDENCE if act in kinds), None)
        if "request" in kinds and act not in ("cancel", "restart", "no"):
            return None
        if act == "repeat" and "yes" in kinds:
            return None  # "Do it again" does not ask what was said.
        return "hedge" if act == "yes" and kinds - {"yes", "polite"} else act

    def is_courtesy(self, text: str) -> bool:
        """Say whether the text is only "thanks", "well" and the like."""
        kinds = self._segment(self.words(text), [], [])
        return kinds is not None and kinds <= {"polite", "lead_in"}

    def has(self, marker: Marker, text: str) -> bool:
        return self._markers[marker].search(self.plain(text).strip()) is not None

    def spans(self, marker: Marker, text: str) -> list[tuple[int, int]]:
        return [found.span() for found in self._markers[marker].finditer(self.plain(text))]

    def marks(self, surrounding: Surrounding, text: str, start: int, end: int) -> bool:
        around = self.plain(f"{text[max(start - _AROUND, 0) : start]}§{text[end : end + _AROUND]}")
        return self._surroundings[surrounding].search(around) is not None

    def joins_alternatives(self, between: str) -> bool:
        return len(between) <= _AROUND and self._alternative.fullmatch(self.plain(between)) is not None

    def joins_range(self, between: str) -> bool:
        return re.fullmatch(self._lexicon.range, self.plain(between)) is not None

    def role(self, text: str, start: int, end: int) -> Role | None:
        """Say whether the words around a value make it where something comes from, or goes to."""
        if self.marks("source", text, start, end):
            return "source"
        return "target" if self.marks("target", text, start, end) else None

    def topics(self, words: Iterable[str]) -> set[str]:
        """Return the words, with the parts of slot names that they stand for."""
        nouns = self._lexicon.nouns.items()
        return {topic for word in words for topic in (word, *(t for n, t in nouns if word.startswith(n)))}

    def references(self, text: str) -> list[tuple[int, int, set[str]]]:
        """Find phrases like "that account", each with its topics. A pronoun refers to the payee."""
        return [
            (*found.span(), self.topics([found[1]]) if found[1] else {"payee"})
            for found in re.finditer(self._lexicon.reference, self.plain(text))
        ]

    def clauses(self, text: str) -> list[tuple[int, int]]:
        """Split at sentence ends, commas and conjunctions; never inside a number."""
        breaks = self._breaks.finditer(self.plain(text))
        edges = [0, *(edge for found in breaks for edge in found.span()), len(text)]
        return [(a, b) for a, b in zip(edges[::2], edges[1::2], strict=True) if text[a:b].strip()]

    def _segment(self, words: list[str], title: list[str], verbs: list[str]) -> set[str] | None:
        kinds: set[str] = set()
        at = 0
        while at < len(words):
            longest = max(self._longest.get(words[at], 0), _LONGEST_COMMAND)
            for size in range(min(longest, len(words) - at), 0, -1):
                if kind := self._kind(words[at : at + size], title, verbs):
                    break
            else:
                return None
            kinds.add(kind)
            at += size
        return kinds

    def _kind(self, phrase: list[str], title: list[str], verbs: list[str]) -> str | None:
        if kind := self._kinds.get(tuple(phrase)):
            return kind
        if len(phrase) == 1 and (kind := self._kinds.get((_DRAWN_OUT.sub(r"\1", phrase[0]),))):
            return kind
        command = self._command.fullmatch(" ".join(phrase))
        if command and any(verb.startswith(command[1]) for verb in verbs):
            return "yes"
        if len(phrase) > 1:
            return None
        if phrase[0] == "?" or phrase[0].startswith(".."):
            return "doubt"
        return "request" if phrase[0] in title else None
