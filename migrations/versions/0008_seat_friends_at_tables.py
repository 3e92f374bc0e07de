"""Seat friends at tables, ping those who ask, keep awards, and let a practice game have any size."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("servers", sa.Column("play_restricted", sa.Boolean(), server_default=sa.false(), nullable=False))
    op.add_column("servers", sa.Column("last_posts", sa.JSON(none_as_null=True), nullable=True))
    for name in ("practice_size", "table_number", "lobby_id"):
        op.add_column("games", sa.Column(name, sa.BigInteger(), nullable=True))
    op.add_column("seats", sa.Column("heard_in", sa.BigInteger(), server_default="0", nullable=False))
    op.add_column("results", sa.Column("table_number", sa.BigInteger(), nullable=True))
    op.add_column("player_results", sa.Column("awards", sa.JSON(), server_default="[]", nullable=False))
    op.create_table(
        "pings",
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("guild_id", "user_id", name=op.f("pk_pings")),
    )
    op.create_index(op.f("ix_pings_user_id"), "pings", ["user_id"])
