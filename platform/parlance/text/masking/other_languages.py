"""Masks a language that the model has no wordings of, from its pack's cue words alone.

A second, delexicalised model serves all such languages. It sees only shapes, cues, and how familiar a word
is. A message's language is not known, so its words choose between the two models.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from parlance.text.languages.masking_cues import CUES
from parlance.text.languages.pack import Pack, shipped_pack, shipped_packs
from parlance.text.masking.detector import Detector, Finding
from parlance.text.masking.features import STEM
from parlance.text.masking.lexicon import SECRET_CUES, TOPIC_CUES, CueLexicon, plain_form
from parlance.text.masking.message import COMMON
from parlance.text.masking.model import masking_model

_WORD = re.compile(r"[^\W\d_]+")
_FUNCTION_WORDS = ("DET", "PRON", "ADP", "AUX", "CCONJ", "SCONJ")
_READ_OF_A_LINE = 200  # Characters, from its end.
_SHORT = 3  # Words, in a message whose language the line before must help to tell.


@dataclass(frozen=True, eq=False)
class _CuedLanguage:
    pack: Pack

    @cached_property
    def vocabulary(self) -> dict[str, int]:
        """Rank the words of the pack's messages, as the model's own are ranked."""
        pack = self.pack
        lines = (
            line
            for kind in ("acts", "feelings")
            for text in pack.texts(kind).values()
            for line in text.split("\n")
        )
        texts = [line for line in lines if not line.startswith(("#", "@", "["))]
        texts += (phrase for cue, phrases in pack.masking_cues.items() if cue[0] != "_" for phrase in phrases)
        words = {
            *_WORD.findall(plain_form(" ".join([*texts, *pack.phrases.values()]))),
            *pack.lexicon.fillers.split(),
        }
        ranks = dict.fromkeys([*words, *(f"{word[:STEM]}-" for word in words if len(word) >= STEM)], 1)
        closed = pack.traits.closed_classes.items()
        return ranks | {word: COMMON if tag in _FUNCTION_WORDS else 1 for word, tag in closed}

    @cached_property
    def own_cues(self) -> CueLexicon:
        return CueLexicon({cue: self.pack.masking_cues.get(cue, []) for cue in CUES})

    @cached_property
    def detector(self) -> Detector:
        """It also knows the trained languages' names for secrets, which travel, and their email rules."""
        trained, own = masking_model().cues, self.own_cues.entries
        borrowed = {*SECRET_CUES, "card", "currency", "_at", "_dot", "_domain", "_mail_provider", "_ending"}
        cues = {cue: [*own[cue], *(trained[cue] if cue in borrowed else ())] for cue in CUES}
        return Detector(CueLexicon(cues), self.vocabulary, masking_model().delexicalised, is_cautious=True)


@lru_cache(maxsize=32)
def _cued(pack: Pack) -> _CuedLanguage:
    return _CuedLanguage(pack)


@lru_cache(maxsize=32)
def _languages(*own: Pack | None) -> list[_CuedLanguage]:
    trained = masking_model().languages
    packs = [pack for pack in own if pack and not (pack.is_shipped and pack.code in trained)]
    packs += (shipped_pack(code) for code in shipped_packs() if code not in trained)
    return [_cued(pack) for pack in dict.fromkeys(packs)]


def detectors_for(text: str, earlier: Sequence[str], *own: Pack | None) -> list[Detector]:
    """Return the detector of the text's likeliest language, and of any other that alone sees a cue in it."""
    trained, languages = masking_model().detector, _languages(*own)
    if not languages:
        return [trained]
    words = _WORD.findall(plain_form(text))
    asked = _WORD.findall(plain_form(" ".join(earlier[-1:])[-_READ_OF_A_LINE:]))
    telling = words + asked if len(words) <= _SHORT else words

    def known(vocabulary: Mapping[str, int]) -> int:
        return sum(word in vocabulary for word in telling)

    # A bot's own pack for a trained language only adds cues.
    rivals = [each for each in languages if each.pack.code not in masking_model().languages]
    best = max(rivals, key=lambda language: known(language.vocabulary), default=None)
    first = best.detector if best and known(best.vocabulary) > known(trained.vocabulary) else trained
    return list(dict.fromkeys([first, *_alerted(first, [*asked, *words], languages)]))


def _alerted(first: Detector, words: list[str], languages: Sequence[_CuedLanguage]) -> Iterator[Detector]:
    seen = first.lexicon.cues(words)
    for language in languages:
        cues = zip(words, language.own_cues.cues(words), seen, strict=True)
        missed = [word for word, cue, other in cues if cue in SECRET_CUES and other not in TOPIC_CUES]
        # One language's name for a secret may be another's everyday word.
        if any(word not in first.vocabulary or not language.pack.is_shipped for word in missed):
            yield language.detector


def findings(text: str, earlier: Sequence[str], expected: bool, *own: Pack | None) -> list[Finding]:
    """Return what any of the text's detectors finds, in order. Of two that overlap, a secret is kept."""
    first, *others = detectors_for(text, earlier, *own)
    found = first.find(text, earlier, expected=expected)
    for further in (each for detector in others for each in detector.find(text, earlier, expected=expected)):
        rivals = [
            each
            for each in found
            if each.span.start < further.span.end and further.span.start < each.span.end
        ]
        if further.span.is_secret and not any(each.by_rule or each.span.is_secret for each in rivals):
            found = [*(each for each in found if each not in rivals), further]
    return sorted(found, key=lambda each: each.span.start) if others else found
