"""Reduces each training reply to its approved sentences, which are the generator's targets."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import chain

from parlance.generation.similarity import ReplySimilarity
from parlance.text.sentences import split_sentences

ApprovedTargets = Mapping[
    str, Sequence[str]
]  # A training reply -> the approved sentences to say in its place.


def approved_targets(
    replies: Sequence[str], approved: Collection[str], min_approved: float
) -> ApprovedTargets:
    """Keep each reply's approved sentences, or none if they are under `min_approved` of its content.

    An empty target teaches the generator to stay silent on such queries, instead of giving an approved reply
    that is about something else.
    """
    agreement = ReplySimilarity.fit(replies)
    approved_replies = {}
    for reply in dict.fromkeys(replies):
        sentences = list(dict.fromkeys(split_sentences(reply)))
        kept = [sentence for sentence in sentences if sentence in approved]
        whole = kept == sentences
        enough = whole or agreement.weight(" ".join(kept)) >= min_approved * agreement.weight(reply)
        approved_replies[reply] = kept if enough else []
    return approved_replies


def sentences_of(approved_replies: Iterable[Sequence[str]]) -> list[str]:
    return list(dict.fromkeys(chain.from_iterable(approved_replies)))


def compose(sentences: Sequence[str]) -> str:
    """Join sentences, on separate lines if a space would run two of them together."""
    text = " ".join(sentences)
    return text if split_sentences(text) == list(sentences) else "\n".join(sentences)
