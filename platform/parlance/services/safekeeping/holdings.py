"""What is stored about one conversation or customer, in the draft too, and removing it."""

from dataclasses import dataclass

from sqlalchemy import Connection

from parlance.corpus.definition import Corpus, Example
from parlance.corpus.likeness import likeness
from parlance.errors import ConflictError, NotFoundError, ParlanceError
from parlance.phrasing import counted
from parlance.store.chat import actions, origins, retention, review
from parlance.store.chat.conversations import Conversation
from parlance.store.chat.origins import Origin, marks_of
from parlance.store.draft import drafts, replies, revisions, test_examples
from parlance.store.draft.replies import StoredPair
from parlance.store.release import jobs
from parlance.text.sentences import split_sentences


@dataclass(frozen=True, slots=True)
class Subject:
    """Whom a request is about. Exactly one is given."""

    conversation: str | None = None
    customer: str | None = None


@dataclass(frozen=True, slots=True)
class Holdings:
    conversations: list[Conversation]
    origins: set[Origin]
    examples: dict[int, Example]
    pairs: list[StoredPair]

    def __str__(self) -> str:
        counts = {"conversation": self.conversations, "example": self.examples, "reply pair": self.pairs}
        words = [counted(len(held), kind) for kind, held in counts.items()]
        return f"{words[0]}, {words[1]} and {words[2]}"


def holdings_of(c: Connection, owner: int, subject: Subject, *, lock: bool = False) -> Holdings:
    if bool(subject.conversation) == bool(subject.customer):
        raise ParlanceError("Give either a conversation's id or a customer's.")
    if not (id := subject.conversation or subject.customer or "").isprintable():
        raise ParlanceError("An id holds only printable characters.")
    column = "customer_id" if subject.customer else "id"
    found = retention.find_all(c, owner, lock=lock, **{column: id})
    made = set(origins.find(c, owner, **{"customer_id" if subject.customer else "conversation_id": id}))
    if not (found or made):
        kind = "customer" if subject.customer else "conversation"
        raise NotFoundError(f"Nothing is stored about a {kind} with that id.")
    return Holdings(found, made, origins.examples_made(c, owner, made), origins.pairs_made(c, owner, made))


def _likenesses(held: Holdings) -> set[int]:
    """Of the examples, as they were made and as they stand."""
    made = {origin.likeness for origin in held.origins if origin.example_id}
    return made | {likeness(example.text) for example in held.examples.values()}


def is_in(held: Holdings, corpus: Corpus) -> bool:
    said = _likenesses(held)
    marks = {(origin.likeness, origin.context_likeness) for origin in held.origins if not origin.example_id}
    examples, pairs = (*corpus.examples, *corpus.test_examples) if said else (), corpus.pairs if marks else ()
    return any(likeness(e.text) in said for e in examples) or any(marks_of(pair) in marks for pair in pairs)


def remove_all(c: Connection, bot: str, owner: int, held: Holdings) -> None:
    for found in held.conversations:
        _require_settled(c, found)
        review.forget_conversation(c, owner, found.id)
        retention.remove(c, found.id)
    _remove_from_draft(c, owner, held)
    for id in {origin.conversation_id for origin in held.origins}:
        origins.remove(c, owner, id)
    for job in jobs.unfinished(c) if held.origins else ():
        if job.bot == bot:  # It may have read the draft already.
            jobs.finish(c, job, "failed", error="A customer's messages were erased meanwhile. Train again.")


def _require_settled(c: Connection, found: Conversation) -> None:
    if actions.unknown(c, found.bot_id, conversation_id=found.id):
        raise ConflictError(
            f"Conversation {found.id} has an action whose outcome is not known, so nothing was erased. "
            "Settle it at the agent desk first, or with `parlance queue settle`."
        )


def _remove_from_draft(c: Connection, owner: int, held: Holdings) -> None:
    drafts.remove_examples(c, owner, held.examples)
    if said := _likenesses(held):
        tested = test_examples.load(c, owner)
        test_examples.remove(
            c, owner, [id for id, example in tested.items() if likeness(example.text) in said]
        )
    if held.pairs:
        replies.remove(c, replies.pairs, [stored.id for stored in held.pairs])
        replies.forget_sentences(c, owner, {s for _, pair in held.pairs for s in split_sentences(pair.reply)})
        revisions.touch(c, owner)
