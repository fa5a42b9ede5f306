"""The training replies, and what the generator may say of each."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import chain

from parlance.generation.agreement import Agreement
from parlance.text.sentences import split_sentences

Scripts = Mapping[str, Sequence[str]]  # A training reply, and the sentences to say in its place.


def write_scripts(replies: Sequence[str], approved: Collection[str], min_approved: float) -> Scripts:
    """Cut each reply down to its approved sentences.

    If those are only a scrap of it, such as its "Anything else?", the script is empty: the generator
    learns to stay silent on such queries rather than borrow an approved reply that is about another thing.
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
