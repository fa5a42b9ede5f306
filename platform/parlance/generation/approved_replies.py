"""Reduces each training reply to its approved sentences, which are the generator's targets."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import chain

from parlance.generation.agreement import Agreement
from parlance.text.sentences import split_sentences

Scripts = Mapping[str, Sequence[str]]  # A training reply -> the approved sentences to say in its place.


def write_scripts(replies: Sequence[str], approved: Collection[str], min_approved: float) -> Scripts:
    """Keep each reply's approved sentences, or none if they are under `min_approved` of its content.

    An empty target teaches the generator to stay silent on such queries, instead of giving an approved reply
    that is about something else.
    """
    agreement = Agreement.fit(replies)
    scripts = {}
    for reply in dict.fromkeys(replies):
        sentences = list(dict.fromkeys(split_sentences(reply)))
        kept = [sentence for sentence in sentences if sentence in approved]
        whole = kept == sentences
        enough = whole or agreement.weight(" ".join(kept)) >= min_approved * agreement.weight(reply)
        scripts[reply] = kept if enough else []
    return scripts


def sentences_of(scripts: Iterable[Sequence[str]]) -> list[str]:
    return list(dict.fromkeys(chain.from_iterable(scripts)))


def compose(sentences: Sequence[str]) -> str:
    """Join sentences, on separate lines if a space would run two of them together."""
    text = " ".join(sentences)
    return text if split_sentences(text) == list(sentences) else "\n".join(sentences)
