"""Queries on lanes: which have work, and which process holds each."""

from collections.abc import Collection

from sqlalchemy import bindparam, delete, func, or_, select, text, update
from sqlalchemy.orm import Session

from bot.storage.news import Lane, News
from bot.storage.presence import Presence
from bot.storage.shards import on_shards
from bot.storage.tables import GameRow, LaneRow

_WAKE = text(
    "INSERT INTO lanes (key, game_id, due_at, leased_until, realign) VALUES (:lane, :game, :now, 0, :realign) "
    "ON CONFLICT (key) DO UPDATE SET due_at = excluded.due_at, realign = lanes.realign OR excluded.realign"
)
_THIS = LaneRow.key == bindparam("lane")
_CLAIM = (
    update(LaneRow)
    .where(_THIS, or_(LaneRow.holder == bindparam("last_holder"), LaneRow.leased_until <= bindparam("now")))
    .values(holder=bindparam("token"), leased_until=bindparam("until"))
    .returning(LaneRow.realign)
)
_HOLDER = select(LaneRow.holder).where(_THIS)
_CHANGE = update(LaneRow).where(_THIS)
_CLOSE = delete(LaneRow).where(_THIS)


class LaneHeldError(Exception):
    """Another process is delivering it."""


class Lanes:
    def __init__(self, session: Session, presence: Presence, news: News) -> None:
        self._session = session
        self._presence = presence
        self._news = news

    def wake(self, lane: Lane, now: int, *, realign: bool = False) -> None:
        if realign or lane not in self._news.lanes:
            self._news.lanes.add(lane)
            values = {"lane": lane.key, "game": lane.game_id, "now": now, "realign": realign}
            self._session.connection().execute(_WAKE, values)

    def due(self, shards: Collection[int], now: int) -> tuple[list[Lane], int | None]:
        """Those that can be taken now, and when the next one can."""
        connection, presence = self._session.connection(), self._presence
        others = presence.living_tokens(connection) - {presence.token}
        query = select(LaneRow.key, LaneRow.game_id, GameRow.guild_id, LaneRow.holder, LaneRow.leased_until)
        query = query.outerjoin(GameRow).where(LaneRow.due_at <= now, on_shards(presence.sharding, shards))
        free = [
            Lane(key, game_id, guild_id)
            for key, game_id, guild_id, holder, leased_until in self._session.execute(query.order_by(LaneRow.due_at))
            if holder not in others or leased_until <= now
        ]
        return free, connection.scalar(select(func.min(LaneRow.due_at)).where(LaneRow.due_at > now))

    def claim(self, lane: Lane, now: int, lease: int) -> bool | None:
        """Whether its game's channels need looking at, or None if it has no work. It locks the lane's row."""
        connection, token = self._session.connection(), self._presence.token
        values = {"lane": lane.key, "now": now, "token": token, "until": now + lease}
        realign: bool | None = connection.scalar(_CLAIM, values | {"last_holder": token})
        if realign is None and (row := connection.execute(_HOLDER, {"lane": lane.key}).first()):
            if row.holder not in self._presence.living_tokens(connection):
                realign = connection.scalar(_CLAIM, values | {"last_holder": row.holder})
            if realign is None:
                raise LaneHeldError
        return realign

    def set_realign(self, lane: Lane, realign: bool) -> None:
        self._session.connection().execute(_CHANGE, {"lane": lane.key, "realign": realign})

    def put_off(self, lane: Lane, until: int) -> None:
        self._news.clock = True
        values = {"lane": lane.key, "due_at": until, "holder": None, "leased_until": 0}
        self._session.connection().execute(_CHANGE, values)

    def close(self, lane: Lane) -> None:
        self._session.connection().execute(_CLOSE, {"lane": lane.key})
