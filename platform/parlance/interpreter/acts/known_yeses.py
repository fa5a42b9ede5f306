"""Weighs a reply to a read-back by the corpus's own yeses that stand in it word for word."""

import re
from collections.abc import Mapping, Sequence

from parlance.interpreter.acts.features import exact_key
from parlance.interpreter.acts.labels import ACTS, Act, Scene
from parlance.interpreter.acts.model import ActModel
from parlance.interpreter.acts.words import ActWord

LONGEST_YES = 3  # Words, in a yes that is part of a longer reply.
PLAUSIBLE = 0.25  # The score that the words after a yes need by themselves.
_DETAILS = ("said", "value")


def joint_probability(
    text: str, words: Sequence[ActWord], scene: Scene, scores: Mapping[Act, float], model: ActModel
) -> float:
    """Return the chance that a reply which has passed the veto is a yes.

    `scores` are from the main head, which also knows the sentence vector and the operator's labels.
    """
    own, main = model.consent.probability(words, scene, model.reader), scores["affirm"]
    if not own:
        return 0.0
    if _is_made_of_yeses(text, model):
        return max(own, main)
    if _says_something_else(words, scene, model):
        return 0.0
    if any(word.role in _DETAILS for word in words) and _has_yes(words, model):
        # Past the veto, the detail in "yes, send it to Sam" is the read-back's own, and no correction.
        return max(min(own, main + scores["inform"]), (own + main) / 2)
    return (own + main) / 2


def repeats_request(words: Sequence[ActWord], model: ActModel) -> bool:
    """Whether a reply only makes the request again, as from a customer who has not read the read-back."""
    roles = {word.role for word in words}
    if roles.isdisjoint(("task", "control")) or _has_yes(words, model):
        return False
    as_opening = exact_key([ActWord(word.text, word.typed) for word in words], "open")
    is_example = "object" in roles and model.exact.get(as_opening) == ACTS.index("request")
    return is_example or not roles.isdisjoint(_DETAILS)


def _says_something_else(words: Sequence[ActWord], scene: Scene, model: ActModel) -> bool:
    """Whether a yes is followed by words that are no yes: "yes, I'll be there" to "Cancel the visit?".

    In the whole reply's score, the first word would outweigh them.
    """
    rests = [words[at:] for at in range(1, len(words) + 1) if _is_yes(words[:at], model)]
    return bool(rests) and not any(_suits_a_yes(rest, scene, model) for rest in rests)


def _suits_a_yes(rest: Sequence[ActWord], scene: Scene, model: ActModel) -> bool:
    texts, tags = [word.text for word in rest], model.reader.language.closed_classes
    for courtesy in _courtesies(model):
        size = len(courtesy)
        if texts[-size:] == courtesy:
            return _suits_a_yes(rest[:-size], scene, model)
        if texts[:size] == courtesy:  # "Thanks for your help", "please go on".
            return tags.get(texts[size]) == "ADP" or _suits_a_yes(rest[size:], scene, model)
    plain = [word.text for word in rest if word.role == "word"]
    is_echo = len(plain) < len(rest) and all(tags.get(text, "PRON") != "PRON" for text in plain)
    if len(rest) < 2 or is_echo or any(word.role in ("task", "control") for word in rest):
        return True  # The heads and the veto judge the task's verb, and "to Sam", well.
    return model.consent.probability(rest, scene, model.reader) >= PLAUSIBLE


def _courtesies(model: ActModel) -> list[list[str]]:
    """Longest first."""
    split = ([word.text for word in model.reader.split(each)] for each in model.reader.rules.closers)
    return sorted(split, key=len, reverse=True)


def _is_yes(words: Sequence[ActWord], model: ActModel) -> bool:
    return model.exact.get(exact_key(words, "read_back")) == ACTS.index("affirm")


def _has_yes(words: Sequence[ActWord], model: ActModel) -> bool:
    runs = (words[at : at + size] for size in range(1, LONGEST_YES + 1) for at in range(len(words)))
    return any(_is_yes(run, model) for run in runs if all(word.role == "word" for word in run))


def _is_made_of_yeses(text: str, model: ActModel) -> bool:
    """Whether each clause is a known yes or a courtesy, as in "sounds good, thanks"."""
    courtesies = _courtesies(model)
    clauses = filter(None, map(model.reader.split, re.split(r"[,;.!]\s", text)))
    rest = [words for words in clauses if [word.text for word in words] not in courtesies]
    return bool(rest) and all(_is_yes(words, model) for words in rest)
