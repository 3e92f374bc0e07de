"""Queries on the results of finished games, which outlive the games themselves."""

from collections.abc import Sequence

from sqlalchemy import select

from bot.storage.queries.base import Queries
from bot.storage.tables import PlayerResultRow, ResultRow


class Results(Queries):
    def of_server(self, guild_id: int) -> Sequence[ResultRow]:
        query = select(ResultRow).where(ResultRow.guild_id == guild_id)
        return self._session.scalars(query.order_by(ResultRow.ended_at)).all()

    def of_players(self, guild_id: int | None, user_id: int | None) -> list[tuple[PlayerResultRow, ResultRow]]:
        query = select(PlayerResultRow, ResultRow).join(ResultRow).order_by(ResultRow.ended_at)
        if guild_id is not None:
            query = query.where(ResultRow.guild_id == guild_id)
        if user_id is not None:
            query = query.where(PlayerResultRow.user_id == user_id)
        return [(player, result) for player, result in self._session.execute(query)]

    def at_table(self, guild_id: int, table_number: int) -> Sequence[PlayerResultRow]:
        query = select(PlayerResultRow).join(ResultRow).order_by(ResultRow.ended_at, PlayerResultRow.user_id)
        query = query.where(ResultRow.guild_id == guild_id, ResultRow.table_number == table_number)
        return self._session.scalars(query).all()
