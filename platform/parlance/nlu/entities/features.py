"""The CRF's features for each word."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from parlance.encoder.encoding import Floats
from parlance.nlu.entities.bio import TaggedSentence
from parlance.nlu.entities.words import Word

SAMPLE_ROWS = 3000
_EDGE = Word("|", (), "|", "|")


@dataclass(frozen=True, eq=False)
class PrincipalComponents:
    """PCA of the encoder's token states, turned into a few binary features to keep the CRF fast."""

    mean: Floats  # (size,)
    axes: Floats  # (size, components), scaled to unit variance

    @classmethod
    def fit(cls, rows: Sequence[TaggedSentence], count: int) -> "PrincipalComponents":
        sample = rows[:: len(rows) // SAMPLE_ROWS + 1]
        states = np.array([word.state for row in sample for word in row.words], np.float64)
        variances, axes = np.linalg.eigh(np.cov(states.T, bias=True))
        scaled = (axes / np.sqrt(variances.clip(1e-4)))[:, ::-1][:, :count]
        return cls(states.mean(axis=0).astype(np.float32), np.ascontiguousarray(scaled, np.float32))

    def features(self, words: Sequence[Word]) -> list[list[str]]:
        """Give each word a feature for each component on which it lies far from the mean."""
        scores = (np.array([word.state for word in words]) - self.mean) @ self.axes
        return [
            [f"pc{n}+" if score > 0 else f"pc{n}-" for n, score in enumerate(row) if abs(score) > 0.8]
            for row in scores.tolist()
        ]


def crf_features(words: Sequence[Word], components: PrincipalComponents | None) -> list[list[str]]:
    padded = [_EDGE, _EDGE, *words, _EDGE, _EDGE]
    rows = components.features(words) if components else [[] for _ in words]
    cue = "|"  # The last preposition, which may stand some way before a name: "to my sister Anna".
    for at, (word, features) in enumerate(zip(words, rows, strict=True)):
        far_before, before, _, after, far_after = padded[at : at + 5]
        texts = {
            "w": (word.text,),
            "-1": (before.text,),
            "+1": (after.text,),
            "-2": (far_before.text,),
            "+2": (far_after.text,),
            "-1,0": (before.text, word.text),
            "0,+1": (word.text, after.text),
            "-2,-1": (far_before.text, before.text),
        }
        # A masked word has empty text. It imitates an unknown word, so it gets no lexical feature.
        features += [f"{place}={' '.join(run)}" for place, run in texts.items() if all(run)]
        features += (
            "bias",
            f"shape={word.shape}",
            f"kind={word.kind}",
            f"cue={cue}",
            f"-1kind={before.kind}",
            f"+1kind={after.kind}",
            *word.spelling,
            *word.ending,
            *word.marks,
            *word.gazetteer_features,
        )
        if after.ending:  # "Vadesiz hesabımdan": the next word's suffix gives this one's role.
            features += [f"+1{ending}" for ending in after.ending[:2]]
        for mark in word.marks:
            features.append(f"{mark} cue={cue}")
        for mark in before.marks:
            features.append(f"-1{mark}")
        for mark in after.marks:
            features.append(f"+1{mark}")
        if word.kind == "ADP":
            cue = word.text
        elif word.marks:
            cue = "|"
    return rows
