"""Makes labelled messages from the model-written wordings in the packs. See docs/language-corpora.md."""

import random
import re
import string
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast, get_args

import yaml

from parlance.text.languages.pack import Pack, shipped_pack, shipped_packs
from parlance.text.languages.pack_yaml import Loader
from parlance.text.masking.lexicon import plain_form
from parlance.text.masking.spans import Kind, SensitiveSpan

_PLACEHOLDER = re.compile(r"\{([\w-]+)\}")
_ALTERNATIVES = re.compile(r"\[([^\[\]]*\|[^\[\]]*)\]")
_RANDOM_CHARACTERS = re.compile(r"([dnAaxm])(\d+)")
_ALPHABETS = {
    "d": string.digits,
    "n": string.digits,  # Without a leading zero.
    "A": string.ascii_uppercase,
    "a": string.ascii_lowercase,
    "x": "0123456789abcdef",
    "m": string.ascii_letters + string.digits * 2,
}
_SECRET_WORDS = re.compile(r"\{(?:pw|plainpw|words|answer|state)\}")
_SHARE_OF_A_PATTERN = 10
_LINE_BREAK = " >> "
_SHARED_FILLERS, _FILLERS = Path(__file__).parent / "data/fillers.yml", "masking/fillers.yml"


@dataclass(frozen=True, slots=True)
class CorpusLine:
    language: str
    text: str
    earlier: tuple[str, ...]
    expected: bool | None  # None if the labels hold either way.
    is_pattern: bool  # It is built from phrases, and so stands for many wordings.


@dataclass(frozen=True, slots=True)
class MaskingExample:
    text: str
    earlier: tuple[str, ...]
    expected: bool
    sensitive: tuple[SensitiveSpan, ...]


def trained_packs() -> list[Pack]:
    """The shipped packs that have wordings. The others are masked by their cues alone."""
    return [pack for pack in map(shipped_pack, shipped_packs()) if pack.texts("masking")]


def read_cues() -> dict[str, list[str]]:
    cues: dict[str, set[str]] = {}
    for pack in trained_packs():
        for cue, phrases in pack.masking_cues.items():
            cues.setdefault(cue, set()).update(phrases)
    return {cue: sorted(phrases) for cue, phrases in cues.items()}


def read_wordings() -> list[CorpusLine]:
    wordings = []
    for pack in trained_packs():
        for name, source in pack.texts("masking").items():
            is_pattern = name == "masking/patterns.txt"
            for line in source.splitlines():
                if line and not line.startswith("# "):
                    expected = {"= ": True, "! ": False}.get(line[:2])
                    *earlier, text = (line if expected is None else line[2:]).split(_LINE_BREAK)
                    wordings.append(CorpusLine(pack.code, text, tuple(earlier), expected, is_pattern))
    return wordings


def read_prose() -> list[str]:
    """Give the fillers that are parts of sentences, and no values."""
    return [text for pack in trained_packs() for text in _yaml(pack.files[_FILLERS])["prose"].values()]


def own_words(*lines: str) -> set[str]:
    """Give the words of the lines themselves, without what fills their placeholders."""
    return set(re.findall(r"[a-z]+", plain_form(_PLACEHOLDER.sub(" ", " ".join(lines)))))


class Generator:
    """Fills one language's wordings, and varies them as customers do."""

    def __init__(self, language: str, wordings: Sequence[CorpusLine], seed: int) -> None:
        self._random = random.Random(f"{language} {seed}")
        self._wordings = [wording for wording in wordings if wording.language == language]
        self._questions = [wording.earlier for wording in self._wordings if wording.earlier]
        self._sentences = [wording.text for wording in self._wordings if _stands_alone(wording)]
        self._fillers: dict[str, list[str]] = {}
        self._kinds: dict[str, Kind] = {}
        for source in (_SHARED_FILLERS.read_text(encoding="utf-8"), shipped_pack(language).files[_FILLERS]):
            for section, fillers in _yaml(source).items():
                for name, patterns in cast(Mapping[str, str], fillers).items():
                    self._fillers.setdefault(name, []).extend(each.strip() for each in patterns.split(" ; "))
                    if section in get_args(Kind):
                        self._kinds[name] = cast(Kind, section)

    def examples(self, times: int) -> Iterator[tuple[CorpusLine, MaskingExample]]:
        for wording in self._wordings:
            # Few wordings hold a secret of ordinary words or an answer, so each is filled more often.
            is_rare = wording.earlier or _SECRET_WORDS.search(wording.text)
            share = _SHARE_OF_A_PATTERN if wording.is_pattern else 2 if is_rare else 1
            for _ in range(times * share if re.search(r"[{\[]", wording.text) else times // 3 + 1):
                yield wording, self._example(wording)

    def _example(self, wording: CorpusLine) -> MaskingExample:
        chance, choose = self._random.random, self._random.choice
        template, earlier = wording.text, wording.earlier
        if earlier and _PLACEHOLDER.fullmatch(template) and wording.expected is None and chance() < 0.5:
            template = choose(self._fillers["answer-frame"]).replace("_", template)
        if _stands_alone(wording):
            if chance() < 0.15:
                template = choose((". ", ", ", " ")).join(
                    self._random.sample([template, choose(self._sentences)], 2)
                )
            if chance() < 0.15:
                template = f"{{opening}} {template}"
            if chance() < 0.15:
                template += choose((" ", ", ", ". ")) + "{closing}"
            if chance() < 0.15:  # The customer ignores the question.
                earlier = choose(self._questions)
        if chance() < 0.35 and not earlier:
            earlier = ("{small-talk}",)
        elif chance() < 0.25 and earlier:
            earlier = (choose(self._sentences), *earlier)
        expected = chance() < 0.4 if wording.expected is None else wording.expected
        if len(wording.earlier) > 1:
            expected = bool(wording.expected)
        text, sensitive = self._labelled(template + (choose(".?!") if chance() < 0.12 else ""))
        return MaskingExample(text, tuple(map(self._filled, earlier)), expected, sensitive)

    def _labelled(self, template: str) -> tuple[str, tuple[SensitiveSpan, ...]]:
        text, sensitive = "", []
        recase = self._random.choices((str, str.lower, str.upper), (80, 17, 3))[0]
        for at, part in enumerate(_PLACEHOLDER.split(" ".join(self._chosen(template).split()))):
            piece = self._filled(f"{{{part}}}") if at % 2 else self._with_typos(part)
            piece = recase(piece.replace("İ", "I"))
            if at % 2 and part in self._kinds:
                sensitive.append(SensitiveSpan(len(text), len(text) + len(piece), self._kinds[part]))
            text += piece
        if self._random.random() < 0.3 and not (sensitive and sensitive[0].start == 0):
            text = text[0].upper() + text[1:]
        return text, tuple(sensitive)

    def _chosen(self, template: str) -> str:
        return _ALTERNATIVES.sub(lambda found: self._random.choice(found[1].split("|")), template)

    def _filled(self, template: str) -> str:
        return _PLACEHOLDER.sub(lambda found: self._filler(found[1]), self._chosen(template))

    def _filler(self, name: str) -> str:
        if found := _RANDOM_CHARACTERS.fullmatch(name):
            drawn = "".join(self._random.choices(_ALPHABETS[found[1]], k=int(found[2])))
            return self._random.choice("123456789") + drawn[1:] if found[1] == "n" else drawn
        if name not in self._fillers and name.istitle():
            word = self._filler(name.lower())
            return word[0].upper() + word[1:]
        return self._filled(self._random.choice(self._fillers[name]))

    def _with_typos(self, text: str) -> str:
        def mistyped(found: re.Match[str]) -> str:
            word = found[0]
            if self._random.random() > 0.025:
                return word
            at = self._random.randrange(1, len(word) - 1)
            slips = ("", word[at] * 2, self._random.choice(string.ascii_lowercase))
            return word[:at] + self._random.choice(slips) + word[at + 1 :]

        if self._random.random() < 0.2:
            text = re.sub("[,:']", "", text) if not text.startswith((":", "'", ",")) else text
        return re.sub(r"[^\W\d]{4,}", mistyped, text)


def _stands_alone(wording: CorpusLine) -> bool:
    """Say whether a wording's labels hold whatever is said around it."""
    return not wording.earlier and wording.expected is None and wording.text.count(" ") >= 2


def _yaml(source: str) -> Any:
    return yaml.load(source, Loader)
