"""Share the work between processes."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "shards",
        sa.Column("id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("heard_at", sa.BigInteger(), nullable=False),
        sa.Column("listener", sa.BigInteger(), nullable=True),
        sa.Column("trusted_until", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_shards")),
    )
    op.execute(
        "INSERT INTO shards (id, heard_at, trusted_until) "
        "SELECT 0, CAST(value AS BIGINT), 0 FROM meta WHERE key = 'heartbeat'"
    )
    op.execute("DELETE FROM meta WHERE key = 'heartbeat'")
    op.add_column("games", sa.Column("repaid_until", sa.BigInteger(), server_default="0", nullable=False))
    op.add_column("games", sa.Column("gaps", sa.BigInteger(), server_default="0", nullable=False))
    op.create_index(op.f("ix_games_behind_since"), "games", ["behind_since"])
    op.add_column("lanes", sa.Column("holder", sa.BigInteger(), nullable=True))
    op.add_column("lanes", sa.Column("realign", sa.Boolean(), server_default=sa.true(), nullable=False))
    op.execute("UPDATE lanes SET leased_until = 0")
