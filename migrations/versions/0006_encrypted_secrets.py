"""Room for encrypted secrets, and the removal of what should not have been stored.

A migration has no key, so the secrets themselves are encrypted when a server next starts.
"""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    for table in ("action_hosts", "identity_secrets"):
        with op.batch_alter_table(table) as altered:
            altered.alter_column("secret", type_=sa.Text(), existing_nullable=False)
    # The key that signs cookies is now derived from the installation's key.
    op.execute("DELETE FROM server_secrets WHERE name = 'cookies'")
    # A comparison may quote a customer who has been erased. Any of them can be run again.
    op.execute(
        "DELETE FROM comparisons WHERE bot_id IN (SELECT bots.id FROM bots JOIN audit_log "
        "ON audit_log.bot = bots.name WHERE audit_log.action LIKE 'erased a %')"
    )
    # On SQLite, a migration runs without foreign keys, so nothing cascades.
    op.execute("DELETE FROM changed_answers WHERE comparison_id NOT IN (SELECT id FROM comparisons)")
