"""Takes out of agents' replies whatever was meant for one customer."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from parlance.bot.definition import BotDefinition
from parlance.text.casing import upper_first
from parlance.text.claims import Detail, details
from parlance.text.masking import mask
from parlance.text.normalizer import Normalizer
from parlance.text.one_customer import is_for_one_customer, without_address
from parlance.text.sentences import split_sentences
from parlance.text.values.conventions import conventions_for

STOCK_SENTENCE = 3  # A sentence that was written to this many customers is about none of them.
_PHONE = re.compile(r"\+?\(?\d[\d ().-]{5,20}\d")
_HAS_ID = re.compile(r"[?#]|/.*\d")


class AgentReplies:
    """A name, figure or contact detail stays only if it is known to be the operator's own."""

    def __init__(self, bot: BotDefinition, written: Iterable[tuple[str, str]]) -> None:
        """`written` holds every agent's reply, each after the id of the customer who got it."""
        self._normalizer = Normalizer(bot.settings.conventions)
        self._region = conventions_for(bot.settings.locale).region
        self._own_details = {
            _bare(detail.text) for text in _own_texts(bot) for detail in details(text, self._normalizer)
        }
        self._readers: dict[str, set[str]] = defaultdict(set)
        for customer, reply in written:
            for sentence in self._sentences(reply):
                self._readers[sentence].add(customer)
        self.dropped = 0

    def cleaned(self, reply: str) -> str:
        """Return the sentences that can be said to anybody, which may be none."""
        sentences = list(self._sentences(reply))
        kept = list(filter(self._is_general, sentences))
        self.dropped += len(sentences) - len(kept)
        return reply if kept == split_sentences(reply) else " ".join(kept)

    def _sentences(self, reply: str) -> Iterator[str]:
        language = self._normalizer.language
        for sentence in split_sentences(reply):
            if (rest := without_address(sentence, language)) == sentence:
                yield sentence
            elif rest:
                yield upper_first(rest, language)

    def _is_general(self, sentence: str) -> bool:
        if is_for_one_customer(sentence, self._normalizer):
            return False
        if len(self._readers[sentence]) >= STOCK_SENTENCE:
            return True
        rest = _PHONE.sub(lambda found: "" if self._is_business_number(found[0]) else found[0], sentence)
        for detail in details(rest, self._normalizer):
            if detail.kind in ("abuse", "claim"):
                continue  # These are for whoever approves the sentence to judge.
            if not self._is_operators(detail):
                return False
            rest = rest.replace(detail.text, "")
        return mask(rest) == rest

    def _is_operators(self, detail: Detail) -> bool:
        is_public_page = detail.kind == "link" and not _HAS_ID.search(detail.text)
        return is_public_page or _bare(detail.text) in self._own_details

    def _is_business_number(self, written: str) -> bool:
        """No customer has a freephone, shared-cost or company-wide number."""
        import phonenumbers  # Slow to import, and seldom needed.

        kinds = phonenumbers.PhoneNumberType
        try:
            number = phonenumbers.parse(written, self._region)
        except phonenumbers.NumberParseException:
            return False
        return phonenumbers.number_type(number) in (kinds.TOLL_FREE, kinds.SHARED_COST, kinds.UAN)


def _own_texts(bot: BotDefinition) -> Iterator[str]:
    """What the bot says to every customer."""
    yield from filter(None, (bot.settings.greeting, bot.settings.fallback))
    for intent in bot.intents.values():
        yield from filter(None, (*intent.response.wordings, intent.task and intent.task.reply))


def _bare(text: str) -> str:
    return "".join(text.casefold().split())
