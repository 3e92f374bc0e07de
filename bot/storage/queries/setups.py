"""Queries on servers' own setups."""

from collections.abc import Sequence

from sqlalchemy import select

from bot.storage.queries.base import Queries
from bot.storage.tables import SetupRow


class Setups(Queries):
    def of_server(self, guild_id: int) -> Sequence[SetupRow]:
        query = select(SetupRow).where(SetupRow.guild_id == guild_id)
        return self._session.scalars(query.order_by(SetupRow.name)).all()
