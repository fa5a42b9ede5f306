"""The guard on replies in the generator's own words."""

from collections.abc import Collection
from functools import cache

from parlance.text.claims import details
from parlance.text.normalizer import Normalizer
from parlance.text.sentences import split_sentences


class FreeReplyGuard:
    """Stops invented specifics. It cannot tell whether the rest of a sentence is true."""

    def __init__(self, approved: Collection[str], normalizer: Normalizer) -> None:
        self._approved, self._normalizer = {each: each.casefold() for each in approved}, normalizer
        self._details_of_approved = cache(
            lambda sentence: {detail.text.casefold() for detail in details(sentence, normalizer)}
        )

    def passes(self, reply: str) -> bool:
        """A figure, link, name or personal detail needs an approved sentence that has it.

        Abuse, and a claim that something was done, pass only inside an approved sentence.
        """
        return all(
            detail.kind not in ("abuse", "claim") and self._is_known(detail.text.casefold())
            for sentence in split_sentences(reply)
            if sentence not in self._approved
            for detail in details(sentence, self._normalizer)
        )

    def _is_known(self, detail: str) -> bool:
        """Say whether an approved sentence has this detail. A substring test first skips most of them."""
        return any(
            detail in self._details_of_approved(sentence)
            for sentence, folded in self._approved.items()
            if detail in folded
        )
