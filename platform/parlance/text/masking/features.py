"""Describes a candidate to the model: its shape, the words around it, and the question that it answers.

The model is linear, so whatever matters only in combination, such as four digits after a name for a PIN, is
one feature.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence

from parlance.text.masking.lexicon import SECRET_CUES, TOPIC_CUES
from parlance.text.masking.message import COMMON, REACH, Message
from parlance.text.masking.tokens import MaskingToken

STEM = 5  # Letters. Cutting words short stands in for stemming, which would need the language.

_EDGE = MaskingToken(0, 0, "|", "mark")
_PROSE = ("word", "mark")
_DISTANCES = (1, 2, 3, 5, 8)
_CHARACTER_CLASSES = re.compile(r"(\d+)|([^\W\d_]+)|([./_-])|.")
_YEAR = re.compile(r"(?<!\d)(?:19|20)\d\d(?!\d)")
_DIGITS, _LETTERS = re.compile(r"\d+"), re.compile(r"[a-z]+")
_LINK = re.compile(r"^http|^www\.|\.[a-z]{2,3}/|\.(?:com|net|org|gov|io|co)\b")
_RUN_ON = re.compile(
    r"[a-z']+(?:[.?!/]+[a-z']+)+"
)  # As in "lost/stolen", or with no space after a full stop.
_ADULTS_BORN_BY = 2012


def features(message: Message, at: int, kinds: Mapping[int, str]) -> list[str]:
    """`kinds` holds what the sensitive tokens before this one were judged to be, by their places."""
    tokens = message.tokens
    token = tokens[at]
    left, right = tokens[max(0, at - REACH) : at][::-1], tokens[at + 1 : at + 1 + REACH]
    shape, details = _shape(message, at)
    found = [f"shape {shape}", *details]
    topics = []
    for side, others in (("<", left), (">", right)):
        found += _neighbours(message, side, others, token, shape)
        topic, about = _nearest_topic(side, others, token, shape)
        topics.append(topic)
        found += about
    found.append(f"topics {topics[0]} {topics[1]} {token.form}")
    one_left, one_right = (_word_class(message, (others or [_EDGE])[0]) for others in (left, right))
    found += [f"between {one_left} {one_right}", f"between {one_left} {one_right} {shape}"]
    for distance, other in enumerate(left[:6], 1):
        if kind := kinds.get(at - distance) or (other.form == "found" and other.text):
            link = left[0].text if distance > 1 else ""
            found += [f"after {kind} {min(distance, 4)} {shape}", f"after {kind} {min(distance, 3)} {link}"]
            break
    if token.form == "number":  # A figure among sums is probably one too.
        figures = [other for other in (*left, *right) if other.form in ("number", "sum")][:2]
        found += (f"beside {'sum' if f.form == 'sum' else _number_shape(f.text)[0]} {shape}" for f in figures)
    found += _answering(message, [*left, *right], any(topics), shape)
    return found


def _shape(message: Message, at: int) -> tuple[str, list[str]]:
    """Give a coarse shape, which other features are combined with, and finer features of the token itself."""
    token = message.tokens[at]
    typed = message.typed[token.start : token.end]
    if token.form == "word":
        shape, details = _word_shape(message, token, typed, at == 0)
        if at and typed.istitle():  # The words of a name are secret together or not at all.
            beside = (message.typed[each.start : each.end] for each in message.tokens[at - 1 : at + 2 : 2])
            details.append(f"capitals {[word.istitle() for word in beside]}")
        return ("listed" if at in message.phrase_words else shape), details
    if token.form == "number":
        return _number_shape(token.text)
    if token.form == "spelt":
        words = re.findall(r"[a-z]+|\d", token.text)
        has_scale = any(scale in token.text for scale in message.lexicon.scale_words)
        by_digit = all(word.isdigit() or word in message.lexicon.digit_words for word in words)
        style = "digits" if by_digit else "sum" if has_scale else "pairs"
        length = bisect_left((2, 4, 6, 9), len(words))
        return f"spelt-{style}", [f"spelt {style} {length}", f"spelt from {words[0]}"]
    if token.form == "date":
        year = _YEAR.search(token.text)
        return ("date" if not year else "date-old" if int(year[0]) <= _ADULTS_BORN_BY else "date-new"), []
    return _mixed_shape(message, token, typed)


def _word_shape(message: Message, token: MaskingToken, typed: str, is_first: bool) -> tuple[str, list[str]]:
    text = token.text
    shape = "cue" if token.cue else _familiarity(message, text)
    case = (
        "lower" if typed.islower() else "upper" if typed.isupper() else "title" if typed.istitle() else "odd"
    )
    details = [f"case {case} {is_first} {shape}", f"letters {min(len(text), 12)}", f"own cue {token.cue}"]
    if shape in ("known", "common", "cue"):
        details.append(f"is {text}")
    if shape != "common":
        details += [
            f"ends {text[-2:]}",
            f"ends {text[-3:]}",
            f"ends {text[-4:]}",
            f"hyphens {text.count('-')}",
        ]
    return shape, details


def _number_shape(text: str) -> tuple[str, list[str]]:
    groups = _DIGITS.findall(text)
    digits = "".join(groups)
    count, signs = len(digits), "".join(sorted(set(text) - set("0123456789 ()")))
    if re.search(r"[.,]\d\d\Z|[.,]\d{3}\b", text) and len(groups[0]) <= 5 and len(groups[-1]) <= 3:
        shape = "decimal"
    elif signs in (":", "/") and count <= 6:
        shape = f"pair{signs}"
    elif all(group.endswith("0") for group in groups) and digits.endswith(("00", "50")) and digits[0] != "0":
        shape = "round"
    elif _YEAR.fullmatch(text):
        shape = "year-old" if int(text) <= _ADULTS_BORN_BY else "year-new"
    else:
        shape = f"digits{(2, 3, 4, 5, 6, 8, 9, 11, 99)[bisect_left((2, 3, 4, 5, 6, 8, 9, 11), count)]}"
    layout = "-".join(str(min(len(group), 20)) for group in groups[:6])
    spacing = "whole" if len(groups) == 1 else "singly" if len(groups) == count else "grouped"
    return shape, [
        f"layout {layout}",
        f"signs {signs} {len(groups) > 2}",
        f"spacing {spacing} {shape}",
        f"starts {text[0]} {min(count, 17)}",
        f"prefix {digits[:3] if count > 6 else ''}",  # Tells a company's helpline from a customer's phone.
        f"zeros {min(count - len(digits.rstrip('0')), 3)}",
        f"tens {sum(group[-1] in '05' for group in groups) == len(groups)} {spacing}",
    ]


def _mixed_shape(message: Message, token: MaskingToken, typed: str) -> tuple[str, list[str]]:
    def character_class(part: re.Match[str]) -> str:
        if letters := part[2]:
            return (
                "a" if letters.islower() else "A" if letters.isupper() else "T" if letters.istitle() else "M"
            )
        return "9" if part[1] else part[3] or "#"

    text = token.text
    pattern = _CHARACTER_CLASSES.sub(character_class, typed[:40])
    pattern += "#" if message.typed[token.end : token.end + 1] == "!" else ""
    words, digits = _LETTERS.findall(text), sum(map(len, _DIGITS.findall(text)))
    longest = max(words, key=len, default="")
    if _LINK.search(text):
        shape = "link"
    elif _RUN_ON.fullmatch(text) and all(word in message.vocabulary for word in words):
        shape = "run-on"
    elif "#" in pattern[1:] and len(text) > 5:
        shape = "symbols"
    elif not digits:
        shape = "dotted"
    elif len(longest) <= 3 or not set(pattern) & set("aTM"):
        shape = "serial" if len(text) > 4 else "tag"
    else:
        shape = "word-number" if pattern.count("9") == 1 else "scrambled"
    details = [
        f"pattern {pattern[:7]}",
        f"length {bisect_left((4, 5, 7, 10, 14, 20, 30), len(text))} {shape}",
        f"digits {min(digits, 9)} {shape}",
        f"own cue {token.cue} {shape}",
        f"holds {_familiarity(message, longest)} {shape}",
        f"opens {words[0] if words and len(words[0]) <= 4 else ''}",
    ]
    if not SECRET_CUES.isdisjoint(message.lexicon.cues(words[:REACH])):
        details.append(f"names a secret {shape}")
    return shape, details


def _neighbours(
    message: Message, side: str, others: Sequence[MaskingToken], token: MaskingToken, shape: str
) -> list[str]:
    first, second, third = (*others[:3], _EDGE, _EDGE, _EDGE)[:3]
    one, two = _stem(first), _stem(second)
    classes = [_word_class(message, each) for each in (first, second, third)]
    found = [
        f"{side}1 {one}",
        f"{side}1 {one} {shape if token.form == 'word' else token.form}",
        f"{side}2 {two}",
        f"{side}12 {one} {two}",
        f"{side}c1 {classes[0]} {shape}",
        f"{side}c12 {classes[0]} {classes[1]}",
        f"{side}c123 {' '.join(classes)}",
    ]
    if first.form == "word":
        found += [
            f"{side}word {first.text}",
            f"{side}ends {first.text[-2:]}",
            f"{side}ends {first.text[-3:]}",
        ]
    # Dicts drop repeats, as sets would, but keep the order.
    found += {f"{side}root {each.text[:3]}": 0 for each in (first, second) if each.form == "word"}
    found += {f"{side}near {other.text[:STEM]}": 0 for other in others[:5] if other.form == "word"}
    found += {f"{side}cue {other.cue} {token.form}": 0 for other in others if other.cue}
    if token.form != "word":
        notable = [each.cue or each.form for each in others[:6] if each.cue or each.form not in _PROSE]
        found += [f"{side}next {' '.join(notable[:1])} {shape}", f"{side}nexts {' '.join(notable[:2])}"]
        found += {f"with {other.text[:STEM]}": 0 for other in others if other.form == "word"}
        found += {f"with {other.cue} {shape}": 0 for other in others if other.cue}
    return found


def _nearest_topic(
    side: str, others: Sequence[MaskingToken], token: MaskingToken, shape: str
) -> tuple[str, list[str]]:
    """Describe the nearest cue that says what a value is, and what stands between it and the candidate."""
    at = next((at for at, other in enumerate(others) if other.cue in TOPIC_CUES), None)
    if at is None:
        return "", [f"{side}no topic {shape}"]
    cue, between = others[at].cue, others[:at]
    group = "secret" if cue in SECRET_CUES else cue
    distance = bisect_left(_DISTANCES, at + 1)
    has_value = any(other.form not in _PROSE for other in between)
    has_stop = any(other.text in ".?!,;" for other in between)
    has_copula = any(other.cue == "copula" for other in between)
    found = [
        f"{side}topic {cue} {shape}",
        f"{side}topic {cue} at {distance}",
        f"{side}group {group} {shape}",
        f"{side}group {group} at {distance} {token.form}",
        f"{side}group {group} {has_value:d}{has_stop:d}{has_copula:d}",
        f"{side}named {others[at].text} {min(distance, 2)}",
        f"{side}group {group} then {_stem(others[0]) if at else ''}",
    ]
    return group, found


def _answering(
    message: Message, others: Sequence[MaskingToken], has_topic: bool, shape: str
) -> Iterator[str]:
    question = message.question
    words = sum(other.form != "mark" for other in others)
    # The less a message says by itself, the more the question tells.
    length = "own" if has_topic else "bare" if words == 0 else "short" if words <= 4 else "long"
    age = "asked" if question.is_direct else "said" if question.is_recent else "old"
    yield f"message {length} {shape}"
    if not question.topics and not has_topic:
        yield f"unasked {length} {message.expected} {shape}"
        yield f"unasked {message.expected} {shape}"
    if question.follows_mask:
        yield f"follows mask {length} {shape}"
    for topic in question.topics:
        yield f"{age} {topic} {has_topic}"
        yield f"earlier {topic} {has_topic} {shape}"
    if not SECRET_CUES.isdisjoint(question.topics):
        yield f"{age} secret {length}"
        yield f"{age} secret {length} {shape}"
        yield f"{age} secret {has_topic} {shape}"
    if not has_topic and length != "long":
        yield from dict.fromkeys(f"question {word[:STEM]}" for word in question.words)


def _stem(token: MaskingToken) -> str:
    return token.text[:STEM] if token.form in ("word", "mark", "found") else token.form.upper()


def _word_class(message: Message, token: MaskingToken) -> str:
    if token.form != "word":
        return token.cue if token.form == "mark" and token.cue else _stem(token)
    return token.cue or _familiarity(message, token.text)


def _familiarity(message: Message, word: str) -> str:
    """Say how usual a word is in customers' sentences. A password or a name is seldom one of those."""
    if rank := message.vocabulary.get(word):
        return "common" if rank == COMMON else "known"
    return "inflected" if f"{word[:STEM]}-" in message.vocabulary else "unknown"
