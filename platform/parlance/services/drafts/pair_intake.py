"""Masks and stages an import's pairs one by one, and decides once whether each sentence is approved."""

import re
from collections.abc import Sequence

from parlance.bot.definition import BotSettings, Pair
from parlance.bot.source import ImportSource
from parlance.importers.bulk_approval import BulkApproval
from parlance.phrasing import gettext
from parlance.progress import Progress
from parlance.services.drafts.reply_changes import ReplyChanges, fingerprint
from parlance.text.masking import hidden_parts, mask, prepare_masking
from parlance.text.normalizer import Normalizer
from parlance.text.redaction import covered, has_card
from parlance.text.sentences import split_sentences

_REPORT_EVERY = 20_000  # Pairs.
_NUMBER_TAIL = 9  # Digits. A phone number ends in the same ones with a country code and without.


class PairIntake:
    def __init__(
        self, changes: ReplyChanges, settings: BotSettings, *, approve: bool, progress: Progress
    ) -> None:
        self._changes, self._progress = changes, progress
        self._settings, self._approve = settings, approve
        self._bulk_approvals: dict[str | None, BulkApproval] = {}  # By language.
        self._waiting: set[int] = set()
        self._taken = 0

    def follow(self, folders: Sequence[ImportSource]) -> None:
        """Call before `take`, so that what the operator wrote about a sentence comes first."""
        if not folders:
            return
        standing = {pair.reply: pair.language for pair in self._changes.follow(folders)}
        for folder in folders:
            for reply in filter(standing.__contains__, folder.unstated):
                self._judge(reply, standing[reply])

    def take(self, pair: Pair) -> None:
        if not self._taken:  # An import without pairs needs no masking model.
            prepare_masking(progress=self._progress)
        pair = masked_pair(pair)
        self._changes.add(pair)
        self._judge(pair.reply, pair.language)
        self._taken += 1
        if self._taken % _REPORT_EVERY == 0:
            self._progress(gettext("Reading pairs"), self._taken, 0)

    @property
    def has_waiting(self) -> bool:
        return bool(self._waiting)

    def notes(self) -> list[str]:
        if self._approve:
            return [note for each in self._bulk_approvals.values() for note in each.notes()]
        waiting = gettext(
            "Sentences that the bot will not say until they are approved: {number:,}.",
            number=len(self._waiting),
        )
        return [waiting] if self._waiting else []

    def _bulk_approval(self, language: str | None) -> BulkApproval:
        if language not in self._bulk_approvals:
            normalizer = Normalizer(self._settings.conventions_of(language))
            self._bulk_approvals[language] = BulkApproval(normalizer, self._changes.withdrawn)
        return self._bulk_approvals[language]

    def _judge(self, reply: str, language: str | None) -> None:
        for sentence in split_sentences(reply):
            if (key := fingerprint(sentence)) in self._waiting or key in self._changes.sentences:
                continue
            if self._approve and self._bulk_approval(language).passes(sentence):
                self._changes.approve(sentence)
            else:
                self._waiting.add(key)


def masked_pair(pair: Pair) -> Pair:
    """Mask the customer's words. The reply loses only card numbers and what it repeats of the masked details.

    So the operator's own phone number, email address or IBAN stays in it.
    """
    said = (pair.query, *pair.context)
    query, *context = shown = tuple(map(mask, said))
    if shown == said and not has_card(pair.reply):
        return pair
    reply = pair.reply
    spans: list[tuple[int, int]] = []
    for text, masked in zip(said, shown, strict=True):
        for start, end in hidden_parts(text, masked):
            spans += (found.span() for found in re.finditer(_spellings(text[start:end]), reply))
    # A detail that the reply writes at more length, as with a country code, goes whole.
    for start, end in hidden_parts(reply, mask(reply)):
        if has_card(reply[start:end]) or any(a < end and start < b for a, b in spans):
            spans.append((start, end))
    return pair.model_copy(update={"query": query, "reply": covered(reply, spans), "context": tuple(context)})


def _spellings(detail: str) -> str:
    """A pattern for a detail with any spacing, and for a long number with any prefix."""
    characters = list(filter(str.isalnum, detail))
    if len(characters) > _NUMBER_TAIL and all(map(str.isdigit, characters)):
        return r"\W{0,3}".join(characters[-_NUMBER_TAIL:]) + r"(?!\d)"
    return r"(?i)(?<![^\W_])" + r"[\W_]{0,3}".join(map(re.escape, characters)) + r"(?![^\W_])"
