"""Reading and changing a draft's examples."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from sqlalchemy import Connection

from parlance.bot.definition import Example, Span
from parlance.bot.example_validation import DOUBT_CONFIDENCE, in_example
from parlance.bot.text_keys import likeness
from parlance.errors import ConflictError, ParlanceError
from parlance.phrasing import gettext, ngettext, pgettext
from parlance.services.drafts import example_changes
from parlance.services.drafts.example_changes import PlacementResult, definition_for, shown_name
from parlance.services.drafts.transactions import DraftEdit, editing, refuse, require_unchanged, stale, stamp
from parlance.services.permissions.rights import requires
from parlance.services.versions.evaluations import held_out_mistakes
from parlance.store import bots
from parlance.store.database import Database
from parlance.store.draft import drafts, examples
from parlance.store.draft.examples import Query, StoredExample

MOST_DOUBTS = 2000


@dataclass(frozen=True, slots=True)
class ExampleRow:
    id: int
    example: Example
    stamp: str
    copies: int  # In its own intent, itself included.
    also_in: tuple[str | None, ...]
    reads_like: str | None  # What the newest version's models took it for, when they had not seen it.


@dataclass(frozen=True, slots=True)
class ExamplePage:
    rows: list[ExampleRow]
    total: int
    stamp: str  # Of all that the query finds.
    totals: Mapping[str, int] = field(default_factory=dict)  # By language code, for a page side by side.


@dataclass(frozen=True, slots=True)
class AllMatching:
    query: Query
    stamp: str


Chosen = Mapping[int, str] | AllMatching  # The mapping holds each example's stamp, by its id.


@dataclass(frozen=True, slots=True)
class Examples:
    database: Database

    @requires("view")
    def find(self, bot: str, query: Query, offset: int, limit: int) -> ExamplePage:
        with self.database.read() as c:
            found, doubts = bots.bot_id(c, bot), _doubts(c, bot)
            query = _with_doubtful_texts(query, doubts)
            total, whole = example_changes.stamp_of_all(c, found, query)
            rows = _with_problems(c, found, examples.find(c, found, query, offset, limit), doubts)
        return ExamplePage(rows, total, whole)

    @requires("view")
    def side_by_side(self, bot: str, query: Query, offset: int, limit: int) -> ExamplePage:
        """Each language's examples are paged on their own, so a page has some of every language."""
        with self.database.read() as c:
            found, doubts = bots.bot_id(c, bot), _doubts(c, bot)
            query, settings = _with_doubtful_texts(query, doubts), drafts.settings(c, found)
            total, whole = example_changes.stamp_of_all(c, found, query)
            totals, rows = {}, []
            for code in settings.codes:
                own = replace(query, language=settings.stored_code(code) or "")
                if query.language in (None, own.language):
                    totals[code] = examples.count(c, found, own)
                    rows += _with_problems(c, found, examples.find(c, found, own, offset, limit), doubts)
        return ExamplePage(rows, total, whole, totals)

    @requires("view")
    def problem_counts(self, bot: str) -> dict[str, Counter[str | None]]:
        """How many examples of each intent need a look, by the filter that finds them."""
        with self.database.read() as c:
            found, doubts = bots.bot_id(c, bot), _doubts(c, bot)
            standing = {
                key[:2] for key in examples.with_texts(c, found, [likeness(text) for text, _ in doubts])
            }
            return {
                "conflicts": examples.conflict_counts(c, found),
                "doubtful": Counter(intent for _, intent in standing & doubts.keys()),
                "duplicates": examples.duplicate_counts(c, found),
            }

    @requires("edit")
    def add(
        self, bot: str, intent: str | None, pasted: str, *, language: str | None = None, by: str
    ) -> PlacementResult:
        """Take one example a line, with any labels written as [words](label). All are added, or none."""
        with editing(self.database, bot, by) as edit:
            placed = example_changes.add_pasted(edit, intent, pasted, language)
            if placed.count:
                edit.record(
                    gettext("added examples"),
                    pgettext(
                        "added examples", "{number:,} to {item}", number=placed.count, item=shown_name(intent)
                    ),
                )
        return placed

    @requires("edit")
    def change(
        self, bot: str, id: int, text: str, spans: Sequence[Span], *, seen: str, by: str
    ) -> ExampleRow:
        with editing(self.database, bot, by) as edit:
            [(_, old)] = _chosen(edit, bot, {id: seen})
            new = old.model_copy(
                update={"text": text, "entities": tuple(sorted(spans, key=lambda s: s.start))}
            )
            refuse(in_example(new, definition_for(edit, old.intent)))
            if text != old.text and new.key in examples.with_texts(edit.c, edit.bot, [likeness(text)]):
                raise ConflictError(gettext("There is already an example with exactly these words here."))
            if new != old:
                drafts.replace_examples(edit.c, edit.bot, {id: new})
                edit.record(
                    gettext("changed an example"),
                    pgettext(
                        "changed an example",
                        "number {number} of {item}",
                        number=id,
                        item=shown_name(old.intent),
                    ),
                )
            return _with_problems(edit.c, edit.bot, [StoredExample(id, new)], _doubts(edit.c, bot))[0]

    @requires("edit")
    def dismiss_doubt(self, bot: str, id: int, *, seen: str, by: str) -> None:
        """Say that a doubtful example is right. No later version doubts it, until it is reworded or moved."""
        with editing(self.database, bot, by) as edit:
            [(_, example)] = _chosen(edit, bot, {id: seen})
            if example.intent is None:
                raise ConflictError(gettext("An example that is out of scope is never doubted."))
            examples.dismiss_doubt(edit.c, id)
            edit.record(
                gettext("dismissed a doubt"),
                pgettext("dismissed a doubt", "example {number} of {item}", number=id, item=example.intent),
            )

    @requires("edit")
    def move(
        self, bot: str, chosen: Chosen, target: str | None, *, drop_labels: bool, by: str
    ) -> PlacementResult:
        with editing(self.database, bot, by) as edit:
            rows = _chosen(edit, bot, chosen)
            placed = example_changes.move(edit, rows, target, drop_labels=drop_labels)
            example_changes.require_examples_left(edit, rows)
            edit.record(
                gettext("moved examples"),
                pgettext(
                    "moved examples",
                    "{number:,} from {item} to {other_item}",
                    number=len(rows),
                    item=_owners(rows),
                    other_item=shown_name(target),
                ),
            )
        return placed

    @requires("edit")
    def delete(self, bot: str, chosen: Chosen, *, by: str) -> int:
        with editing(self.database, bot, by) as edit:
            rows = _chosen(edit, bot, chosen)
            drafts.remove_examples(edit.c, edit.bot, [row.id for row in rows])
            example_changes.require_examples_left(edit, rows)
            edit.record(
                gettext("deleted examples"),
                pgettext("deleted examples", "{number:,} from {item}", number=len(rows), item=_owners(rows)),
            )
        return len(rows)


_Doubts = Mapping[tuple[str, str | None], str]


def _doubts(c: Connection, bot: str) -> _Doubts:
    """Find probably mislabelled examples. Out-of-scope ones are skipped: they should resemble intents."""
    surest = sorted((m for m in held_out_mistakes(c, bot) if m.intent), key=lambda m: -m.confidence)
    doubts = [((m.text, m.intent), m.found) for m in surest if m.found and m.confidence > DOUBT_CONFIDENCE]
    dismissed = examples.dismissed(c, bots.bot_id(c, bot)) if doubts else set()
    return dict([doubt for doubt in doubts if doubt[0] not in dismissed][:MOST_DOUBTS])


def _with_doubtful_texts(query: Query, doubts: _Doubts) -> Query:
    if query.only != "doubtful":
        return query
    return replace(query, texts=[text for text, intent in doubts if intent == query.intent])


def _with_problems(
    c: Connection, bot: int, rows: Sequence[StoredExample], doubts: _Doubts
) -> list[ExampleRow]:
    keys = [likeness(row.example.text) for row in rows]
    groups = examples.alike(c, bot, keys)
    return [
        ExampleRow(
            id,
            example,
            stamp(example),
            groups[key][example.intent],
            tuple(intent for intent in groups[key] if intent != example.intent),
            doubts.get((example.text, example.intent)),
        )
        for (id, example), key in zip(rows, keys, strict=True)
    ]


def _chosen(edit: DraftEdit, bot: str, chosen: Chosen) -> list[StoredExample]:
    if isinstance(chosen, AllMatching):
        query = _with_doubtful_texts(chosen.query, _doubts(edit.c, bot))
        _, whole = example_changes.stamp_of_all(edit.c, edit.bot, query)
        require_unchanged(chosen.stamp, whole, gettext("The list of examples"))
        rows = examples.find(edit.c, edit.bot, query)
    else:
        rows = examples.by_id(edit.c, edit.bot, list(chosen))
        if {id: stamp(example) for id, example in rows} != chosen:
            raise stale(gettext("The example") if len(chosen) == 1 else gettext("One of these examples"))
    if not rows:
        raise ParlanceError(gettext("Tick the examples first."))
    return rows


def _owners(rows: Sequence[StoredExample]) -> str:
    names = {shown_name(row.example.intent) for row in rows}
    return (
        ", ".join(sorted(names))
        if len(names) < 4
        else ngettext("{count} intent", "{count} intents", len(names))
    )
