"""Small bots for the tagger's tests."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime

from parlance.bot.definition import BotDefinition, BotSettings, EntityType, Intent, Slot, Task
from parlance.bot.markup import read_example
from parlance.nlu.entities.settings import TaggerSettings
from parlance.nlu.entities.tagger import Tagger
from parlance.text.normalizer import Normalizer

NOW = datetime(2027, 1, 6, 12, tzinfo=UTC)  # A Wednesday.
CRF_ALONE = TaggerSettings(network=None)
ACCOUNT = EntityType(values={"checking": ("current account",), "savings": ()})
TRANSFER = {"amount": "money", "payee": "text", "from_account": "account"}
TEN_TRANSFERS = [
    "send [$40](amount) to [Sam](payee)",
    "transfer [250](amount) to [Alice](payee) from [savings](from_account)",
    "please pay [Jordan Lee](payee) [$75.50](amount)",
    "I want to send money to [Priya](payee)",
    "wire [twenty dollars](amount) from my [checking](from_account) to [Tom](payee)",
    "can you transfer [35](amount) for me",
    "pay [Marcus](payee) [15](amount) from [checking](from_account)",
    "move [$300](amount) from [savings](from_account)",
    "I need to send [Elena](payee) [90 dollars](amount) today",
    "make a transfer to [Noah](payee) please",
]


def bot(examples=(), slots=None, locale="en-US", currency="USD", **entities):
    """A corpus whose intent `task` has these examples, and these slots if any are given."""
    declared = {name: Slot(type=s) if isinstance(s, str) else s for name, s in (slots or {}).items()}
    return BotDefinition(
        settings=BotSettings(locale=locale, currency=currency),
        intents={
            "task": Intent(task=Task(slots=declared, reply="Done.") if slots else None),
            "other": Intent(),
        },
        examples=tuple(read_example(written, "task") for written in examples),
        entities=entities,
    )


@dataclass(frozen=True)
class Trained:
    definition: BotDefinition
    tagger: Tagger
    encoder: object = None

    @classmethod
    def fit(cls, definition, settings=CRF_ALONE, encoder=None, seed=0):
        texts = [example.text for example in definition.examples]
        utterances = [Normalizer(definition.settings.conventions).normalize(text, NOW) for text in texts]
        encodings = encoder.encode(texts) if encoder else None
        return cls(
            definition,
            Tagger.fit(definition, utterances, dict(enumerate(encodings or ())), settings, seed),
            encoder,
        )

    def reloaded(self):
        return replace(self, tagger=Tagger.from_parts(self.tagger.to_parts(), self.definition))

    def utterance(self, text):
        return Normalizer(self.definition.settings.conventions).normalize(text, NOW)

    def entities(self, text, intent="task"):
        encoding = self.encoder.encode([text])[0] if self.encoder else None
        return self.tagger.tag(self.utterance(text), encoding, intent)

    def values(self, text, intent="task"):
        entities = self.entities(text, intent)
        assert len({entity.entity for entity in entities}) == len(entities), entities
        return {entity.entity: entity.value for entity in entities}


def dollars(amount):
    return {"amount": amount, "currency": "USD"}
