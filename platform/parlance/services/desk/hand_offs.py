"""The agents' side: the queue, taking over, answering, passing on, releasing, and settling unknown outcomes.

`agent` is the name that a conversation is held under. `by` is for the audit log, and names an API key too.
How far a conversation has been read is remembered for each `by`.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Literal

from sqlalchemy import Connection

from parlance.connectors.attached_files import AttachedFile
from parlance.errors import ConflictError, NotFoundError
from parlance.phrasing import gettext, ngettext, pgettext
from parlance.services.chat.attachments import Attachments
from parlance.services.chat.hand_off_notes import NOT_HANDED_OFF, with_open_tasks
from parlance.services.chat.masking import masks_of
from parlance.services.chat.personal_details import reveal_lines, revealed, with_encrypted
from parlance.services.chat.state_storage import EMPTY, StateCipher
from parlance.services.chat.transcripts import last_message, without_bot_in_queue
from parlance.services.chat.turn_records import lines_of
from parlance.services.desk.long_waits import long_waits
from parlance.services.desk.queue_entries import (
    attended,
    cursor_after,
    entries,
    entry,
    has_left,
    is_abandoned,
    overdue,
    read_cursor,
)
from parlance.services.desk.transfers import transferred
from parlance.services.encryption import Cipher
from parlance.services.model_registry import ModelRegistry
from parlance.services.permissions.rights import filtered_by_bot, operator_only, requires
from parlance.services.traffic.counting import count_settled, count_taken_over
from parlance.services.webhooks.events import announce_in, announce_turn, handed_task_ended
from parlance.store import bots
from parlance.store.chat import actions, agents, conversations, queue, teams
from parlance.store.chat.actions import StoredAction
from parlance.store.chat.conversations import Conversation, Line
from parlance.store.database import Database
from parlance.store.permissions import audit
from parlance.text.masking import prepare_masking
from parlance.text.normalizer import require_message
from parlance.text.utterance import Json

QUOTED_LINES = 10  # Of each customer, in the list from which several are released at once.


@dataclass(frozen=True, slots=True)
class DeskPage:
    """One page of the queue, as one agent sees it."""

    entries: list[dict[str, Json]]
    more: bool
    waiting: int
    unanswered: set[str]  # The conversations with a message that no agent has answered.
    present: list[str]
    teams: list[str]  # Those to filter by.


class HandOffs:
    def __init__(self, database: Database, models: ModelRegistry, cipher: Cipher) -> None:
        self._database, self._models, self._cipher = database, models, cipher

    @requires("answer")
    def attend(self, bot: str, agent: str) -> None:
        """Count an agent as present for the next minute or so. Most polls need no write."""
        now = datetime.now(UTC)
        with self._database.read() as c:
            seen = agents.present(c, bots.bot_id(c, bot), now).get(agent)
        if seen is None or now - seen > agents.PRESENCE / 6:
            with self._database.write() as c:
                agents.mark_present(c, bots.bot_id(c, bot, lock=True), agent, now)

    @requires("answer")
    def queue(self, bot: str, by: str) -> list[dict[str, Json]]:
        """List all that needs a person, oldest first."""
        return list(self.queue_page(bot, by)["queue"])

    @requires("answer")
    def queue_page(
        self, bot: str, by: str, limit: int | None = None, after: str | None = None, team: str | None = None
    ) -> dict[str, Json]:
        """Return up to `limit` entries as `queue`. If more follow, `next` is the `after` that gets them.

        With `team`, only that team's. An empty one lists those that are for no team.
        """
        place = None if after is None else read_cursor(after)
        with self._database.read() as c:
            bot_id = bots.bot_id(c, bot)
            found = queue.oldest_first(c, bot_id, datetime.now(UTC), limit and limit + 1, place, team)
            listed = entries(c, bot_id, found[:limit])
        if listed:  # Their slots are customers' words.
            self._note_read(bot, bot_id, by, gettext("read the queue"))
        return {"queue": listed, "next": cursor_after(listed[-1]) if len(found) > len(listed) else None}

    @requires("answer")
    def waiting(
        self, bot: str, by: str, offset: int, limit: int, team: str | None = None
    ) -> list[dict[str, Json]]:
        """List those that no agent has taken, each with the number and text of what they have `written`."""
        with self._database.read() as c:
            bot_id = bots.bot_id(c, bot)
            found = queue.waiting(c, bot_id, offset, limit, team)
            listed = [
                {**listing, "written": queue.written_since_hand_off(c, each, QUOTED_LINES)}
                for each, listing in zip(found, entries(c, bot_id, found), strict=True)
            ]
        if listed:
            self._note_read(bot, bot_id, by, gettext("read the queue"))
        return listed

    @requires("answer")
    def desk(self, bot: str, agent: str, offset: int, limit: int, team: str | None = None) -> DeskPage:
        """The desk's list quotes no customer, so looking at it is not audited.

        The agent's own conversations are listed whatever the `team`.
        """
        now = datetime.now(UTC)
        with self._database.read() as c:
            bot_id = bots.bot_id(c, bot)
            found = queue.for_agent(c, bot_id, agent, now, offset, limit + 1, team)
            return DeskPage(
                entries(c, bot_id, found[:limit]),
                more=len(found) > limit,
                waiting=queue.count_waiting(c, bot_id, team),
                unanswered=queue.unanswered(c, [each.id for each in found]),
                present=sorted(agents.present(c, bot_id, now)),
                teams=sorted(
                    {*_team_names(c, bot_id), *queue.teams_in_use(c, bot_id), *filter(None, [team])}
                ),
            )

    @requires("answer")
    def teams(self, bot: str) -> list[str]:
        """Those that a conversation can be passed to."""
        with self._database.read() as c:
            return _team_names(c, bots.bot_id(c, bot))

    @filtered_by_bot
    def unsettled(self) -> dict[str, int]:
        """How many actions have an unknown outcome, for each bot that has any."""
        with self._database.read() as c:
            return actions.count_overdue(c, datetime.now(UTC))

    @requires("answer")
    def show(
        self, bot: str, id: str, by: str, after: int = 0, *, agent: str | None = None
    ) -> dict[str, Json]:
        """Personal details are masked, unless `agent` holds the conversation."""
        with self._database.read() as c:
            found, flagged = _queued(c, bot, id)
            present = agents.present(c, found.bot_id, datetime.now(UTC))
            shown = {**entry(found, flagged, present), "messages": conversations.transcript(c, id, after)}
            is_holder = agent is not None and agent == found.agent
            has_details = is_holder and self._reveal(c, found, shown)
        if has_details:
            self._note_read(bot, found.bot_id, by, gettext("saw personal details"), id)
        self._note_read(bot, found.bot_id, by, gettext("read a conversation"), id)
        if shown["messages"]:
            self._mark_seen(bot, id, by, shown["messages"][-1]["n"])
        return shown

    @requires("answer")
    def file(self, bot: str, id: str, file_id: str, by: str) -> AttachedFile:
        """A file of a queued conversation."""
        with self._database.read() as c:
            _queued(c, bot, id)
        file = Attachments(self._database, self._cipher).get(id, file_id)
        with self._database.write() as c:
            audit.record(c, bot, by, gettext("downloaded a file"), f"{id}: {file.id}")
        return file

    @requires("answer")
    def last_message(self, bot: str, id: str, by: str) -> tuple[str, list[str], str | None]:
        """What to suggest a reply to, with the turns before it. The agent is not shown the transcript."""
        with self._database.read() as c:
            found, _ = _queued(c, bot, id)
            lines = without_bot_in_queue(
                conversations.transcript(c, id), conversations.lines_to_agents(c, id)
            )
        self._note_read(bot, found.bot_id, by, gettext("read a conversation"), id)
        return *last_message(lines), found.language

    @requires("answer")
    def suggest_replies(self, bot: str, id: str, by: str) -> list[str]:
        return self._models.get(bot).suggest(*self.last_message(bot, id, by))

    @requires("answer")
    def draft_reply(self, bot: str, id: str, by: str) -> str | None:
        from parlance.services.chat.free_generation import draft  # The `queue` command needs no generator.

        text, context, language = self.last_message(bot, id, by)
        return draft(self._models.get(bot).for_text(text, language), text, context)

    @requires("answer")
    def take(self, bot: str, id: str, agent: str, by: str) -> None:
        """A task that the customer began while waiting ends, and its values join the hand-off's note."""
        with self._database.read() as c:
            seen = _find(c, bot, id)
        bundle, now = self._models.for_conversation(bot, seen.canary).bundle, datetime.now(UTC)
        compiled = bundle.in_language(seen.language).compiled
        prepare_masking()  # The transaction masks.
        with self._database.write() as c:
            agents.mark_present(c, bots.bot_id(c, bot, lock=True), agent, now)
            found, _ = _queued(c, bot, id)
            _refuse_colleagues(c, found, agent)
            state = StateCipher(self._cipher).open(found.state)
            tasks = state.tasks if state else []
            note = with_open_tasks(self._cipher, compiled, attended(found, now), tasks)
            queued = {"handed_off_at": found.handed_off_at or now, "hand_off_note": note}
            # Whatever was read back before a person stepped in no longer awaits a yes.
            self._change(c, found, hand_off="agent", agent=agent, state=EMPTY, sealed_until=None, **queued)
            # The customer may be looking at a read-back, and must not think that a yes has paid it.
            stopped = [compiled.responses.stopped.format(task=compiled.title(task.name)) for task in tasks]
            conversations.add_lines(c, id, [Line("bot", text) for text in stopped], now)
            count_taken_over(c, id)
            if found.agent != agent:
                audit.record(
                    c,
                    bot,
                    by,
                    gettext("took a conversation"),
                    pgettext(
                        "took a conversation", "{item} from {other_item}", item=id, other_item=found.agent
                    )
                    if found.agent
                    else id,
                )
                cut_short = note["tasks"][len(note["tasks"]) - len(tasks) :]
                ended = (handed_task_ended(task, found.turns) for task in cut_short)
                announce_in(c, self._cipher, found, *ended, ("hand_off.taken", {"agent": agent}))

    @requires("answer")
    def say(self, bot: str, id: str, agent: str, text: str, message_id: str | None = None) -> None:
        """A repeated `message_id` posts nothing, so a reply whose answer was lost can be sent again."""
        require_message(text)
        self.attend(bot, agent)
        compiled, now = self._models.get(bot).bundle.compiled, datetime.now(UTC)
        masked, readable = (
            {"text": masks_of(compiled, secrets_only=only).said(text)} for only in (False, True)
        )
        said = Line(
            "agent", agent=agent, message_id=message_id, **with_encrypted(self._cipher, masked, readable)
        )
        with self._database.write() as c:
            found = _find(c, bot, id)  # Read first, so that of two copies sent at once, one fails below.
            if message_id and conversations.has_line(c, id, agent, message_id):
                return
            _queued(c, bot, id)
            if found.agent != agent:
                raise ConflictError(
                    gettext("{agent} has this conversation now. Nothing was sent.", agent=found.agent)
                    if found.agent
                    else gettext("Take the conversation before writing in it.")
                )
            if has_left(found):
                raise ConflictError(gettext("The customer has left this chat. Nothing was sent."))
            line = conversations.last_line(c, id) + 1
            self._change(c, found, hand_off_note=attended(found, now), agent_line=line)
            number = conversations.add_lines(c, id, [said], now)
            message = {"n": number, "from": "agent", "text": said.text, "agent": agent}
            announce_in(c, self._cipher, found, ("message.created", message))

    @requires("answer")
    def transfer(
        self, bot: str, id: str, team: str, by: str, agent: str | None = None, comment: str = ""
    ) -> None:
        """Put a conversation in another team's queue, where it keeps its place by age.

        `comment` is for the next agent. With `agent`, one that a colleague is attending to is refused.
        """
        bundle, now = self._models.get(bot).bundle, datetime.now(UTC)
        prepare_masking()  # The transaction masks.
        with self._database.write() as c:
            found, _ = _queued(c, bot, id)
            compiled = bundle.in_language(found.language).compiled
            if agent is not None:
                _refuse_colleagues(c, found, agent)
            columns, told = transferred(
                compiled, teams.listing(c, found.bot_id), found, team, by, comment, now
            )
            self._change(c, found, **columns)
            conversations.add_lines(c, id, told, now)
            audit.record(
                c,
                bot,
                by,
                gettext("passed on a conversation"),
                pgettext("passed on a conversation", "{item} to {other_item}", item=id, other_item=team),
            )
            announce_in(
                c, self._cipher, found, ("hand_off.transferred", columns["hand_off_note"]["transfers"][-1])
            )

    @requires("answer")
    def release(
        self, bot: str, id: str, by: str, agent: str | None = None, *, seen: int | None = None
    ) -> None:
        """Give a conversation back to the bot, unless the customer has written after line `seen`.

        `seen` defaults to the last line that `show` gave to `by`. With `agent`, a conversation that a
        colleague is attending to is refused.
        """
        bundle = self._models.get(bot).bundle
        with self._database.write() as c:
            found, _ = _queued(c, bot, id)
            if found.handed_off_at is None:
                raise ConflictError(
                    gettext("The conversation is with the bot already. Settle its actions to clear it.")
                )
            if agent is not None:
                _refuse_colleagues(c, found, agent)
            _refuse_unread(c, found, agents.last_seen(c, id, by) if seen is None else seen)
            self._return_to_bot(c, found, bundle.in_language(found.language).compiled.responses.released, by)
            audit.record(c, bot, by, gettext("released a conversation"), id)

    @requires("answer")
    def release_many(
        self, bot: str, seen: Mapping[str, int | None], by: str, agent: str | None = None
    ) -> dict[str, Json]:
        """Release each conversation that `seen` names. One that is refused does not stop the others."""
        self._models.get(bot)  # An unknown bot is an error of the whole request.
        released, kept = [], []
        for id, line in seen.items():
            try:
                self.release(bot, id, by, agent, seen=line)
                released.append(id)
            except (ConflictError, NotFoundError) as error:
                kept.append({"conversation": id, "reason": str(error)})
        return {"released": released, "kept": kept}

    @operator_only
    def release_abandoned_waits(self) -> None:
        """Take out of the queue those who left long ago and left nothing to read, and tell them so."""
        with self._database.read() as c:
            waits = [(bot, wait) for bot in bots.published(c) for wait in long_waits(c, bots.bot_id(c, bot))]
        for bot, wait in waits:
            models = self._models.get(bot).bundle.in_language(wait.conversation.language).interpreter
            if wait.only_asks_for_a_person(models):
                # A conflict means that the customer, an agent or another worker got there first.
                with suppress(ConflictError), self._database.write() as c:
                    self._return_to_bot(c, wait.conversation, models.bot.responses.wait_ended, "upkeep")
                    audit.record(c, bot, "upkeep", gettext("ended an unanswered wait"), wait.conversation.id)

    @requires("answer")
    def settle(self, bot: str, key: str, status: Literal["done", "failed"], by: str) -> str | None:
        """Record what a person found out about an action, and tell the customer. Nothing is run.

        Return the conversation's id if it still needs a person.
        """
        bundle, now = self._models.get(bot).bundle, datetime.now(UTC)
        with self._database.write() as c:
            flagged = overdue(c, bots.bot_id(c, bot, lock=True), key=key)
            if not flagged:
                raise NotFoundError(
                    gettext("No action with that key has an unknown outcome. It may have been settled.")
                )
            action, found = flagged[0], _find(c, bot, flagged[0].conversation_id)
            self._change(c, found)
            actions.settle(c, key, status, now, by)
            count_settled(c, action, status)
            compiled = bundle.in_language(found.language).compiled
            wording = (
                compiled.responses.settled_done if status == "done" else compiled.responses.settled_failed
            )
            told = Line("bot", wording.format(task=compiled.title(action.task)))
            conversations.add_lines(c, found.id, [told], now)
            audit.record(c, bot, by, gettext("settled an action"), f"{action.name} {key}: {status}")
            settled = {"key": key, "task": action.task, "name": action.name, "status": status, "by": by}
            announce_in(c, self._cipher, found, ("action.settled", settled))
            is_queued = found.handed_off_at or overdue(c, found.bot_id, conversation_id=found.id)
            return found.id if is_queued else None

    def _return_to_bot(self, c: Connection, found: Conversation, told: str, by: str) -> None:
        self._change(c, found, **NOT_HANDED_OFF)
        announce_in(c, self._cipher, found, ("hand_off.released", {"by": by}))
        if found.hand_off:  # A customer who has stopped waiting is with the bot already.
            conversations.add_lines(c, found.id, [Line("bot", told)], datetime.now(UTC))

    def _change(self, c: Connection, found: Conversation, **columns: object) -> None:
        now = datetime.now(UTC)
        if found.is_held(now) or not conversations.change(c, found, untold_turn=None, **columns):
            raise ConflictError(gettext("The conversation is in the middle of a turn. Try again."))
        # A server died during an action. Post its "outcome unknown" reply now, ahead of any later line.
        if found.untold_turn:
            conversations.add_lines(
                c, found.id, lines_of(conversations.answer_in(c, found.id, found.untold_turn)), now
            )
            announce_turn(c, self._cipher, found, found.untold_turn)

    def _reveal(self, c: Connection, found: Conversation, shown: dict[str, Json]) -> bool:
        """Put the personal details into a shown conversation. Return whether it has any."""
        note = revealed(self._cipher, found.hand_off_note)
        shown.update(tasks=note["tasks"], call_back=note.get("call_back"))
        return (
            reveal_lines(c, self._cipher, found.id, shown["messages"]) or "encrypted" in found.hand_off_note
        )

    def _mark_seen(self, bot: str, id: str, by: str, line: int) -> None:
        with self._database.autocommit() as c:
            if agents.last_seen(c, id, by) >= line:
                return
        with self._database.write(synced=False) as c:  # If it is lost, a release is refused, which is safe.
            bots.bot_id(c, bot, lock=True)
            agents.mark_seen(c, _find(c, bot, id).id, by, line)

    def _note_read(self, bot: str, bot_id: int, by: str, action: str, subject: str = "") -> None:
        """Audit only the first of a run of polls."""
        now, reader = datetime.now(UTC), f"{by}: {action}"
        with self._database.read() as c:
            if agents.has_read(c, bot_id, reader, subject, now):
                return
        with self._database.write() as c:
            if not agents.has_read(c, bots.bot_id(c, bot, lock=True), reader, subject, now):
                agents.mark_read(c, bot_id, reader, subject, now)
                audit.record(c, bot, by, action, subject)


def _team_names(c: Connection, bot_id: int) -> list[str]:
    return [name for name in teams.listing(c, bot_id) if name != teams.EVERYONE]


def _find(c: Connection, bot: str, id: str) -> Conversation:
    found = conversations.find(c, bot, id)
    if found is None:
        raise NotFoundError(gettext("That conversation is not in the queue."))
    return found


def _queued(c: Connection, bot: str, id: str) -> tuple[Conversation, list[StoredAction]]:
    """Agents see only the conversations that need them."""
    found = _find(c, bot, id)
    flagged = overdue(c, found.bot_id, conversation_id=id)
    if found.handed_off_at is None and not flagged:
        raise NotFoundError(gettext("That conversation is not in the queue."))
    return found, flagged


def _refuse_colleagues(c: Connection, found: Conversation, agent: str) -> None:
    present = agents.present(c, found.bot_id, datetime.now(UTC))
    if found.agent not in (None, agent) and not is_abandoned(found, present):
        raise ConflictError(gettext("{agent} has already taken this conversation.", agent=found.agent))


def _refuse_unread(c: Connection, found: Conversation, seen: int) -> None:
    """What is written during a hand-off is meant for a person, whatever the bot said to it."""
    if count := queue.count_unread(c, found, seen):
        raise ConflictError(
            ngettext(
                "The customer has written a message that you have not seen. "
                "Read the conversation, then release it.",
                "The customer has written {count} messages that you have not seen. "
                "Read the conversation, then release it.",
                count,
            )
        )
