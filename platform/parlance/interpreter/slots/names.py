"""Proposes the spans that may be a name, a place, an address or a title, whatever the slot."""

from collections.abc import Container
from dataclasses import dataclass
from operator import add

from parlance.interpreter.slots.message import MARKS, MessageTokens
from parlance.interpreter.slots.network import FeatureNetwork, FeatureRows, shares
from parlance.text.lists import LONGEST_SUFFIX, SHORTEST_STEM

LONGEST_NAME = 14  # Tokens.
MOST_NAMES = 8
UNLIKELY = 0.02
_WORD_WINDOW = ("w-3=", "w-2=", "w-1=", "w0=", "w1=", "w2=")
_SHAPE_WINDOW = ("s-2=", "s-1=", "s0=", "s1=", "s2=")
_EDGE = 3  # Padding on each side.


@dataclass(frozen=True, eq=False)
class NameFinder:
    network: FeatureNetwork  # For each token: whether it begins a name, and whether it continues one.

    def spans(
        self, message: MessageTokens, listed: Container[int], asked: str
    ) -> dict[tuple[int, int], float]:
        """Return the probability of each likely span, by start and end. They may overlap."""
        begins, continues = shares(self.network.logits(token_rows(message, listed, asked)), axis=1).T.tolist()
        continues.append(0.0)
        tokens, found = message.tokens, {}
        for first, share in enumerate(begins):
            if tokens[first].kind in MARKS:
                continue
            share += continues[first] * (1 - begins[first - 1] - continues[first - 1] if first else 1)
            for last in range(first, min(first + LONGEST_NAME, len(tokens))):
                if share < UNLIKELY:
                    break
                whole = share * (1 - continues[last + 1])
                if whole >= UNLIKELY and tokens[last].kind != "punctuation":
                    found[tokens[first].start, tokens[last].end] = whole
                share *= continues[last + 1]
        best = sorted(found, key=found.__getitem__, reverse=True)[:MOST_NAMES]
        return {(start, cut): found[start, end] for start, end in best for cut in _ends(message, start, end)}


def _ends(message: MessageTokens, start: int, end: int) -> list[int]:
    """Where suffixes need no apostrophe, a name may end inside its last word: "Ankara" in "ankaradan"."""
    language, places = message.language, message.places(start, end)
    if not language.vocabulary.inflects or message.suffix(places, end):
        return [end]
    word = language.plain(message.typed[places[-1]])
    sizes = range(1, min(len(word) - SHORTEST_STEM, LONGEST_SUFFIX) + 1)
    return [end, *(end - size for size in sizes if language.takes_suffix(word[:-size], word[-size:]))]


def token_rows(message: MessageTokens, listed: Container[int], asked: str) -> FeatureRows:
    """`listed` holds the tokens that a list or the back end knows. `asked` is the awaited slot's kind."""
    ranks, tokens, size = message.ranks, message.tokens, len(message.tokens)

    def padded(values: list[str]) -> list[str]:
        return ["^"] * _EDGE + values + ["$"] * _EDGE

    types = [token.kind if token.kind not in ("word", *MARKS) else "" for token in tokens]
    words = padded([f"<{type}>" if type else word for type, word in zip(types, message.words, strict=True)])
    shapes = padded(message.shapes)
    bands = padded([str(ranks.band(message.language.plain(typed))) for typed in message.typed])
    casing, length = message.casing, min(sum(token.kind not in MARKS for token in tokens), 6)
    prefixes = [word[:7] for word in words]
    looks = [f"{shape}|{band}|{casing}" for shape, band in zip(shapes, bands, strict=True)]
    shared = (f"asked={asked}", f"length={length}|{bool(asked)}")
    features = []
    for place in range(size):
        at = place + _EDGE
        word, shape, band = words[at], shapes[at], bands[at]
        opens = words[at - 1] in ("^", ".", "?", "!")
        features.append(
            [
                *map(add, _WORD_WINDOW, prefixes[at - 3 : at + 3]),
                *map(add, _SHAPE_WINDOW, looks[at - 2 : at + 3]),
                f"ww<={words[at - 2]} {words[at - 1]}",
                f"ww>={words[at + 1]} {words[at + 2]}",
                f"sss={shapes[at - 1]} {shape} {shapes[at + 1]}",
                f"ws={words[at - 1]} {shape}",
                f"opens={opens}|{shape}|{band}",
                f"end2={word[-2:]}",
                f"end3={word[-3:]}",
                f"end>={words[at + 1][-3:]}",
                f"stem={message.is_known(place)}|{band}",
                f"token={tokens[place].kind}|{place in listed}",
                f"token>={tokens[place + 1].kind if place + 1 < size else ''}|{place + 1 in listed}",
                *shared,
            ]
        )
    return features
