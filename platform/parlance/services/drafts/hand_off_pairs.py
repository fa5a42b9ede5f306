"""Makes the generator's pairs of what agents answered."""

from parlance.corpus.pairs.transcripts import transcript_pairs
from parlance.corpus.tables.rows import Skipped
from parlance.progress import Progress
from parlance.services.drafts.imported import Imported
from parlance.services.drafts.pair_intake import PairIntake
from parlance.services.drafts.reply_changes import changing_replies
from parlance.store import bots
from parlance.store.chat import origins, transcripts
from parlance.store.database import Database
from parlance.store.draft import drafts
from parlance.store.permissions import audit


def import_hand_offs(database: Database, bot: str, progress: Progress, by: str) -> Imported:
    with database.read() as c:
        found = bots.bot_id(c, bot)
        settings = drafts.settings(c, found)
    skipped, made = Skipped(), []
    with changing_replies(database, found) as replies:
        intake = PairIntake(replies, settings.conventions, approve=False, progress=progress)
        with database.read() as c:
            for id, customer, lines in transcripts.answered_by_agents(c, found):
                for pair in transcript_pairs(lines, skipped):
                    intake.take(pair)
                    query, context = origins.marks_of(pair)
                    made.append(origins.Origin(id, customer, query, context_likeness=context))
        with database.write() as c:
            replies.land(c, bots.bot_id(c, bot, lock=True))
            origins.add(c, found, made)
            audit.record(c, bot, by, "imported", "what agents answered")
    notes = [f"Hand-offs: {message}" for message in skipped.notes()] + intake.notes()
    if not made:
        notes.append(f"No agent has answered a customer of {bot} yet.")
    return Imported(False, replies.counts(), tuple(notes), settings.locale, intake.has_waiting)
