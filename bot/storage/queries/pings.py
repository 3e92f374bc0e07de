"""Queries on who has asked to be pinged when a table opens."""

from collections.abc import Sequence

from sqlalchemy import delete, select

from bot.storage.queries.base import Queries
from bot.storage.tables import PingRow


class Pings(Queries):
    def in_server(self, guild_id: int) -> Sequence[int]:
        return self._session.scalars(select(PingRow.user_id).filter_by(guild_id=guild_id).order_by("user_id")).all()

    def servers_of(self, user_id: int) -> Sequence[int]:
        return self._session.scalars(select(PingRow.guild_id).filter_by(user_id=user_id).order_by("guild_id")).all()

    def add(self, guild_id: int, user_id: int) -> None:
        self._session.merge(PingRow(guild_id=guild_id, user_id=user_id))

    def remove(self, guild_id: int, user_id: int) -> None:
        self._session.execute(delete(PingRow).filter_by(guild_id=guild_id, user_id=user_id))
