"""Queries on servers' own setups."""

from collections.abc import Sequence

from sqlalchemy import select
from sqlalchemy.orm import Session

from bot.storage.tables import SetupRow


class Setups:
    def __init__(self, session: Session) -> None:
        self._session = session

    def of_server(self, guild_id: int) -> Sequence[SetupRow]:
        return self._session.scalars(
            select(SetupRow).where(SetupRow.guild_id == guild_id).order_by(SetupRow.name)
        ).all()
