"""A bot's definition: what an editor writes, and what a version freezes.

Its texts are in the bot's default language, and carry their translations. Whatever is in just one language
has that language's code, or None for the default. `BotDefinition.in_language` gives one language's view.
"""

from collections.abc import Iterable, Mapping
from decimal import Decimal
from typing import Annotated, ClassVar, Literal, Self, TypeVar

from pydantic import Field, ValidationError, model_validator

from parlance.bot.documents import Document
from parlance.bot.entity_types import EntityType as EntityType
from parlance.bot.language_codes import code_of
from parlance.bot.limits import written_in
from parlance.bot.model import DefinitionModel, omitted
from parlance.bot.one_language import settings_in
from parlance.bot.response_owner import ResponseOwner
from parlance.bot.responses import Response
from parlance.bot.settings import BotSettings as BotSettings
from parlance.bot.steps import Step
from parlance.bot.translations import translated
from parlance.text.sentences import split_sentences
from parlance.text.utterance import Json

ExampleKey = tuple[str, str | None, str | None]
Sensitivity = Literal["secret", "personal", "none"]
Speaker = Literal["bot", "agent"]
Amount = Annotated[Decimal, Field(max_digits=24)]
# For a date it is text, which is read as if the customer had typed it: "today", "in 90 days".
Limit = Annotated[Amount | str, Field(union_mode="left_to_right")]

_BUTTON_KEYS = {"buttons": "buttons", "payloads": "payloads"}


class Span(DefinitionModel):
    start: int
    end: int
    entity: str


class Example(DefinitionModel):
    text: str
    intent: str | None  # None is out of scope.
    entities: tuple[Span, ...] = ()
    language: str | None = omitted(None)

    @property
    def key(self) -> "ExampleKey":
        """A bot has one example with each key."""
        return self.text, self.intent, self.language


class TurnLabel(DefinitionModel):
    """A customer's reply to a task's question or read-back, and what it meant."""

    task: str
    context: str  # The kind of question. The interpreter defines the contexts, and the acts that each allows.
    slot: str | None = None  # The one that was asked for. None at the read-back.
    question: str | None = None  # As the customer saw it. If not given, the task's own wording is used.
    text: str
    act: str
    entities: tuple[Span, ...] = ()  # The values in an answer, under their slots' names.
    language: str | None = omitted(None)


class Slot(ResponseOwner):
    RESPONSE_KEYS: ClassVar[Mapping[str, str]] = {"ask": "text", "variants": "variants", **_BUTTON_KEYS}
    TEXTS = (*RESPONSE_KEYS, "why", "default", "min", "max")

    type: str = "text"  # A built-in type, or the name of one of the bot's entities.
    response: Response = Field(default_factory=Response)  # The question. Its buttons replace the type's own.
    why: str | None = None  # The answer to "why do you need that?".
    optional: bool = False  # Asked for only if it has a question, which can then be skipped.
    default: str | None = None  # Read as if the customer had typed it.
    carry: bool = False  # Takes the value of its kind that the customer gave last, without asking.
    when: dict[str, str] = {}  # The slot applies only while earlier slots hold these values.
    choices: str | None = None  # A read-only action that lists the customer's own choices.
    min: Limit | None = None
    max: Limit | None = None
    tense: Literal["past", "future"] | None = None  # Which Friday "Friday" is.
    # A secret is never stored, and a personal detail only encrypted. If not given, masking judges each value.
    sensitivity: Sensitivity | None = None
    known_as: str | None = None  # Its entity's name for Rasa's clients, as `amount-of-money` or `city/from`.
    many: bool = omitted(False)  # Its value is a list.
    passing: bool = omitted(False)  # If the customer asks for something else instead, the task ends there.
    accept: tuple[str, ...] = omitted(())  # For a file, the kinds that it may be. By default, any known one.
    max_mb: float | None = omitted(None, gt=0)  # For a file.

    @property
    def ask(self) -> str | None:
        return self.response.text

    @property
    def bounds(self) -> tuple[Decimal | None, Decimal | None]:
        """`min` and `max`, where they are numbers."""
        low, high = (limit if isinstance(limit, Decimal) else None for limit in (self.min, self.max))
        return low, high

    def translated(self, code: str, default_locale: str | None) -> Self:
        own = self.translations.get(code, {})
        marked = {
            key: written_in(default_locale, limit)
            for key, limit in (("min", self.min), ("max", self.max))
            if default_locale and isinstance(limit, str) and key not in own
        }
        return super().translated(code, default_locale).with_own_texts(marked)


class Task(ResponseOwner):
    """It has either `steps`, or their short form: `check`, `confirm`, `action`, `read_only` and a reply."""

    RESPONSE_KEYS: ClassVar[Mapping[str, str]] = {"reply": "text", "variants": "variants"}
    TEXTS = (*RESPONSE_KEYS, "confirm")

    slots: dict[str, Slot] = {}
    check: str | None = None  # A read-only action that can refuse the values before the read-back.
    confirm: str | None = None
    action: str | None = None
    response: Response = Field(default_factory=Response)  # Templates. Without buttons, it has its intent's.
    read_only: bool = False
    public: bool = False
    fresh_sign_in_above: Amount | None = None
    steps: tuple[Step, ...] = omitted(())

    @property
    def reply(self) -> str | None:
        return self.response.text

    @model_validator(mode="after")
    def _require_reply(self) -> Self:
        if self.response.text is None and not self.steps:
            raise ValidationError.from_exception_data(
                "Task", [{"type": "missing", "loc": ("reply",), "input": {}}]
            )
        return self


class ConditionalReply(DefinitionModel):
    TEXTS = ("reply",)

    if_: str = Field(alias="if")  # A Liquid condition.
    reply: Response
    offer: str | None = omitted(None)


class Intent(ResponseOwner):
    RESPONSE_KEYS: ClassVar[Mapping[str, str]] = {"reply": "text", "variants": "variants", **_BUTTON_KEYS}
    TEXTS = (*RESPONSE_KEYS, "title")

    domain: str = "general"  # A grouping for editors; in a folder, the file's name.
    title: str | None = None  # What the customer wants, as in "Did you want to send money?".
    response: Response = Field(default_factory=Response)  # With a task, it has only the buttons.
    hand_off: bool = False
    task: Task | None = None
    cases: tuple[ConditionalReply, ...] = omitted(())  # The first that holds is said in place of the reply.
    offer: str | None = omitted(None)  # The intent that a yes to the reply asks for.
    documents_first: bool = omitted(False)  # A passage that surely answers is given in place of the reply.

    @property
    def reply(self) -> str | None:
        return self.response.text


# The keys that say what an intent does, and so are kept or replaced together.
ANSWER_KEYS = (*Intent.RESPONSE_KEYS, "hand_off", "task", "cases", "offer")


class Pair(DefinitionModel):
    """A query and its reply, for the generator to learn and for smart reply to suggest."""

    query: str
    reply: str
    context: tuple[str, ...] = ()
    speaker: Speaker | None = omitted(None)  # The only one who may say the reply.
    language: str | None = omitted(None)

    @property
    def prompt(self) -> tuple[str, tuple[str, ...], str | None]:
        """What the reply answers."""
        return self.query, self.context, self.language


class MockOutcome(DefinitionModel):
    """What an action answers during a conversation test."""

    status: Literal["done", "failed", "unknown"] = "done"
    result: dict[str, Json] = {}
    reason: str | None = None
    slot: str | None = None


class ExpectedTurn(DefinitionModel):
    customer: str
    files: tuple[str, ...] = omitted(())  # The names of made-up files that are sent in place of that text.
    bank: dict[str, MockOutcome] = omitted({})  # For this turn only, ahead of the test's own answers.
    says: str | None = None  # Part of the replies' text.
    source: str | None = None
    task: str | None = None  # "none" expects no open task.
    awaiting: str | None = None
    slots: dict[str, str] = {}
    runs: str | None = None  # Without it, no action that changes anything may run.


class ConversationTest(DefinitionModel):
    language: str | None = omitted(None)
    signed_in: bool = True
    bank: dict[str, MockOutcome] = {}
    turns: tuple[ExpectedTurn, ...] = Field(min_length=1)


class BotDefinition(DefinitionModel):
    settings: BotSettings = BotSettings()
    intents: dict[str, Intent] = {}  # Holds every intent that an example names.
    examples: tuple[Example, ...] = ()
    entities: dict[str, EntityType] = {}
    pairs: tuple[Pair, ...] = ()
    approved: tuple[str, ...] = ()  # The sentences that the generator may say.
    tests: dict[str, ConversationTest] = {}
    test_examples: tuple[Example, ...] = ()  # Every release is checked on these. Nothing trains on them.
    labelled_turns: tuple[TurnLabel, ...] = omitted(())
    documents: dict[str, Document] = omitted({})  # By the file or address that each came from.

    @property
    def generator_pairs(self) -> list[Pair]:
        """The pairs that the bot itself may say. Their queries are out of scope."""
        return [pair for pair in self.pairs if pair.speaker != "agent"]

    def answers_as(self, other: Self) -> bool:
        """Whether both have the same settings, intents and entities."""
        return (self.settings, self.intents, self.entities) == (other.settings, other.intents, other.entities)

    def in_language(self, tag: str) -> Self:
        """An ordinary definition in one of the bot's languages, which `tag` names by its locale or code.

        A text with no translation stays in the default language. Examples, pairs, approved sentences, tests,
        labelled turns and documents are that language's only. The currency and time zone are the bot's.
        """
        locale = self.settings.locale_of(tag)
        return self.model_copy(update=_in_language(self, locale)) if self.settings.further_languages else self


_Item = TypeVar("_Item", bound=Example | Pair | TurnLabel | Document | ConversationTest)


def _in_language(definition: BotDefinition, locale: str) -> dict[str, object]:
    """Return the fields of the view."""
    settings, code = definition.settings, code_of(locale)
    is_default = locale == settings.locale
    codes = (None, code) if is_default else (code,)

    def own(items: Iterable[_Item]) -> tuple[_Item, ...]:
        return tuple(_unmarked(item) for item in items if item.language in codes)

    pairs = own(definition.pairs)
    said = _sentences(pairs)
    # An approved sentence that no pair says counts as the default language's.
    of_others = _sentences(p for p in definition.pairs if p.language not in codes) if is_default else None
    written_in = None if is_default else settings.locale
    return {
        "settings": settings_in(settings, locale),
        "intents": {name: translated(each, code, written_in) for name, each in definition.intents.items()},
        "entities": {name: translated(each, code) for name, each in definition.entities.items()},
        "examples": own(definition.examples),
        "test_examples": own(definition.test_examples),
        "labelled_turns": own(definition.labelled_turns),
        "pairs": pairs,
        "approved": tuple(
            each
            for each in definition.approved
            if each in said or (of_others is not None and each not in of_others)
        ),
        "tests": {name: _unmarked(each) for name, each in definition.tests.items() if each.language in codes},
        "documents": {
            n: _unmarked(each) for n, each in definition.documents.items() if each.language in codes
        },
    }


def _unmarked(item: _Item) -> _Item:
    return item if item.language is None else item.model_copy(update={"language": None})  # type: ignore[return-value]


def _sentences(pairs: Iterable[Pair]) -> set[str]:
    return {sentence for reply in {pair.reply for pair in pairs} for sentence in split_sentences(reply)}
