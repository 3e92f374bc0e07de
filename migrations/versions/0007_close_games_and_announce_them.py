"""Close games, keep closed setups for their authors, and announce games in a channel of the server's."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("games", sa.Column("closed", sa.Boolean(), server_default=sa.false(), nullable=False))
    op.add_column("servers", sa.Column("news_channel_id", sa.BigInteger(), nullable=True))
    op.add_column("servers", sa.Column("news_role_id", sa.BigInteger(), nullable=True))
    op.add_column("outbox", sa.Column("address", sa.BigInteger(), nullable=True))
    op.create_table(
        "closed_setups",
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("source", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("user_id", "guild_id", "name", name=op.f("pk_closed_setups")),
    )
