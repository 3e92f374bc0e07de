"""Stop the clock for one game, tell chatter from results, and keep a role for players."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

FORTNIGHT = 14 * 24 * 60 * 60 * 1000


def upgrade() -> None:
    op.add_column("servers", sa.Column("player_role_id", sa.BigInteger(), nullable=True))
    with op.batch_alter_table("games") as games:
        games.add_column(sa.Column("player_role_id", sa.BigInteger(), nullable=True))
        games.add_column(sa.Column("away_since", sa.BigInteger(), nullable=True))
        games.add_column(sa.Column("waiting_since", sa.BigInteger(), nullable=True))
        games.add_column(sa.Column("warned_of", sa.Text(), nullable=True))
        games.drop_column("hosts_warned")
    op.add_column("channels", sa.Column("failures", sa.BigInteger(), server_default="0", nullable=False))
    op.add_column("channels", sa.Column("retry_at", sa.BigInteger(), server_default="0", nullable=False))
    op.add_column("people", sa.Column("is_creator", sa.Boolean(), server_default=sa.false(), nullable=False))
    op.add_column("outbox", sa.Column("chatter", sa.Boolean(), server_default=sa.false(), nullable=False))
    # Open sign-ups count as idle from the last heartbeat.
    op.execute(
        "INSERT INTO timers (game_id, kind, seat, due_at) "
        f"SELECT id, 'idle', -1, coalesce((SELECT min(heard_at) FROM shards), created_at) + {FORTNIGHT} "
        "FROM games WHERE status = 'signup'"
    )
