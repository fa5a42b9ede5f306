"""What the unanswered messages are about. A subject is a word that several of them share."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice

from sqlalchemy import Connection

from parlance.bot.definition import BotSettings
from parlance.services.traffic.drill_down import DrillDown
from parlance.services.traffic.figures import Figure, Scope
from parlance.services.traffic.review_queue import fillers_of
from parlance.store.chat import conversations, history
from parlance.store.chat.history import Request
from parlance.text.locale import language_of

LATEST = 1500  # Messages that are read.
MOST_SUBJECTS = 10
_LONGEST_READ = 300
_NAME_WORDS = 3
_IN_NAME = 0.6  # The share of a subject's messages that must have a word for it to be in the name.
_WORD = re.compile(r"[^\W\d_]{3,}")


@dataclass(frozen=True, slots=True)
class Subject:
    stem: str
    name: str
    messages: list[Request]  # Newest first.


class Subjects:
    """Among the latest unanswered messages of a scope."""

    def __init__(self, c: Connection, bot_id: int, settings: BotSettings, scope: Scope) -> None:
        self._c, self._bot_id = c, bot_id
        self._fillers = fillers_of(settings)
        self._stem = cache(self._content_stem)
        counts = islice(DrillDown(c, bot_id, Figure("out_of_scope"), scope).counts(), LATEST)
        order = {(count.conversation_id, count.turn or 1): place for place, count in enumerate(counts)}
        # One that has an intent lacked only a reply, and is counted under that intent.
        found = (each for each in history.requests_of(c, order) if each.intent is None)
        self._messages = sorted(found, key=lambda each: order[each.conversation_id, each.turn])
        self._languages = {
            code: language_of(settings.conventions_of(settings.known_code(code)))
            for code in {each.language for each in self._messages}
        }
        self._words = [self._words_of(each.text, each.language) for each in self._messages]

    def holding(self, stem: str) -> list[Request]:
        return [each for each, words in zip(self._messages, self._words, strict=True) if stem in words]

    def top(self) -> list[Subject]:
        """The largest first. Each is chosen for the conversations that those before it do not explain."""
        if not self._messages:
            return []
        rows_of = defaultdict(set)
        for row, words in enumerate(self._words):
            for stem in words:
                rows_of[stem].add(row)
        answered, explained, subjects = self._in_answered_messages(), set[int](), list[Subject]()

        def score(stem: str) -> float:
            """A word that answered messages have too, such as "need", says little of what is missing."""
            rows = rows_of[stem]
            people = len({self._messages[row].conversation_id for row in rows - explained})
            return people * len(rows) / (len(rows) + answered[stem]) if people > 1 else 0

        shared = [stem for stem, rows in rows_of.items() if len(rows) > 1]
        # Of equals, the longest word is likely to be the most telling.
        shared.sort(key=lambda stem: (-len(stem), stem))
        while shared and len(subjects) < MOST_SUBJECTS and score(best := max(shared, key=score)):
            subjects.append(Subject(best, self._name(best, sorted(rows_of[best])), self.holding(best)))
            explained |= rows_of[best]
        return sorted(subjects, key=lambda subject: -len(subject.messages))

    def _in_answered_messages(self) -> Counter[str]:
        unanswered = {each.text for each in self._messages}
        recent = conversations.recent_messages(self._c, self._bot_id, LATEST)
        answered = Counter[str]()
        for text in (text for _, text in recent if text not in unanswered):
            answered.update({stem for code in self._languages for stem in self._words_of(text, code)})
        return answered

    def _name(self, stem: str, rows: Sequence[int]) -> str:
        """The subject's word with those that usually go with it, as the newest message has them."""
        common, newest = Counter(each for row in rows for each in self._words[row]), self._words[rows[0]]
        others = [each for each in newest if each != stem and common[each] >= _IN_NAME * len(rows)]
        named = {stem, *sorted(others, key=lambda each: -common[each])[: _NAME_WORDS - 1]}
        return " ".join(word for each, word in newest.items() if each in named)

    def _words_of(self, text: str, code: str | None) -> dict[str, str]:
        """The content words, by their stems."""
        words = _WORD.findall(self._languages[code].fold(text[:_LONGEST_READ]))
        return {stem: word for word in words if (stem := self._stem(word, code))}

    def _content_stem(self, word: str, code: str | None) -> str | None:
        language = self._languages[code]
        return None if language.plain(word) in self._fillers else language.plain(language.stem(word))
