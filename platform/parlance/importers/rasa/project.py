"""What a Rasa project's files hold, in Rasa's own terms."""

from dataclasses import dataclass, field

from parlance.bot.source import ImportSource, SourceLocation

OUT_OF_SCOPE = "out_of_scope"
# Duckling's dimensions, which Rasa projects use without examples, and our types for them.
DUCKLING = {
    "amount-of-money": ("money",),
    "number": ("number",),
    "ordinal": ("ordinal",),
    "time": ("date", "period", "time"),
    "email": ("email",),
    "phone-number": ("phone",),
    "credit-card-number": ("card",),
}


@dataclass(frozen=True, slots=True)
class Piece:
    """A part of an example, with or without an entity."""

    words: str
    entity: str | None = None
    role: str | None = None
    value: str | None = None


@dataclass(frozen=True, slots=True)
class LookupFile:
    """Before YAML, a lookup could name a file of values."""

    name: str
    place: SourceLocation
    path: str


@dataclass(frozen=True, slots=True)
class Variation:
    place: SourceLocation
    text: str
    buttons: dict[str, str] = field(default_factory=dict)
    channel: str | None = None
    conditional: bool = False
    extras: tuple[str, ...] = ()  # Its other keys, such as `custom`.


@dataclass(frozen=True, slots=True)
class SlotMapping:
    type: str
    entity: str | None = None
    role: str | None = None
    intents: tuple[str, ...] = ()
    value: str | None = None
    forms: tuple[str, ...] = ()  # It applies only in these, if there are any.


@dataclass(frozen=True, slots=True)
class RasaSlot:
    place: SourceLocation
    type: str = "any"
    initial: str | None = None
    values: tuple[str, ...] = ()
    mappings: tuple[SlotMapping, ...] | None = None  # Rasa 2 has none, and fills it from its namesake.


@dataclass(frozen=True, slots=True)
class RasaForm:
    place: SourceLocation
    slots: dict[str, tuple[SlotMapping, ...]]  # The mappings are Rasa 2's.


@dataclass(slots=True)
class StoryTurn:
    """A message and what the bot does next. A rule may start with no message."""

    place: SourceLocation
    intents: tuple[str, ...] = ()
    actions: list[str] = field(default_factory=list)
    after: tuple[str, ...] | None = None  # The actions that may come just before; None if it opens its story.
    in_form: bool = False
    qualified: bool = False  # It holds only for certain entities or slots.


@dataclass(slots=True)
class Story:
    name: str
    place: SourceLocation
    is_rule: bool
    turns: list[StoryTurn] = field(default_factory=list)
    guarded: bool = False  # A rule that applies only while a slot has a value.
    starts_at: list[str] = field(default_factory=list)  # Checkpoints.
    ends_at: list[str] = field(default_factory=list)


@dataclass(slots=True)
class RasaProject:
    source: ImportSource = field(default_factory=ImportSource)
    examples: dict[str, list[tuple[SourceLocation, list[Piece]]]] = field(default_factory=dict)
    synonyms: dict[str, list[tuple[SourceLocation, str]]] = field(default_factory=dict)
    lookups: dict[str, list[tuple[SourceLocation, str]]] = field(default_factory=dict)
    regexes: dict[str, list[tuple[SourceLocation, str]]] = field(default_factory=dict)
    regex_flags: str = ""
    has_flows: bool = False
    intents: dict[str, SourceLocation] = field(default_factory=dict)
    entities: set[str] = field(default_factory=set)
    slots: dict[str, RasaSlot] = field(default_factory=dict)
    responses: dict[str, list[Variation]] = field(default_factory=dict)
    forms: dict[str, RasaForm] = field(default_factory=dict)
    actions: dict[str, SourceLocation] = field(default_factory=dict)
    stories: list[Story] = field(default_factory=list)

    def texts(self, intent: str) -> list[str]:
        return ["".join(piece.words for piece in pieces) for _, pieces in self.examples.get(intent, [])]
