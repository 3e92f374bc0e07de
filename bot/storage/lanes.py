"""Queries on lanes: which have work, and which process holds each."""

from collections.abc import Collection

from sqlalchemy import Connection, bindparam, delete, func, select, text, update

from bot.storage.news import Lane, News
from bot.storage.prepared import Prepared
from bot.storage.presence import Presence
from bot.storage.shards import on_shards
from bot.storage.tables import GameRow, LaneRow

_WAKE = Prepared(
    text(
        "INSERT INTO lanes (key, game_id, due_at, leased_until, realign) VALUES (:lane, :game, :now, 0, :realign) "
        "ON CONFLICT (key) DO UPDATE SET due_at = excluded.due_at, realign = lanes.realign OR excluded.realign"
    )
)
_THIS = LaneRow.key == bindparam("lane")
_STATE = Prepared(select(LaneRow.holder, LaneRow.leased_until, LaneRow.realign).where(_THIS).with_for_update())
_CHANGE = Prepared(update(LaneRow).where(_THIS))
_CLOSE = Prepared(delete(LaneRow).where(_THIS))


class LaneHeldError(Exception):
    """Another process is delivering it."""


class Lanes:
    def __init__(self, connection: Connection, presence: Presence, news: News) -> None:
        self._connection = connection
        self._presence = presence
        self._news = news

    def wake(self, lane: Lane, now: int, *, realign: bool = False) -> None:
        if realign or lane not in self._news.lanes:
            self._news.lanes.add(lane)
            _WAKE.run(self._connection, lane=lane.key, game=lane.game_id, now=now, realign=realign)

    def due(self, shards: Collection[int], now: int) -> tuple[list[Lane], int | None]:
        """Those that can be taken now, and when the next one can."""
        connection, presence = self._connection, self._presence
        others = presence.others(connection)
        query = select(LaneRow.key, LaneRow.game_id, GameRow.guild_id, LaneRow.holder, LaneRow.leased_until)
        query = query.outerjoin(GameRow).where(LaneRow.due_at <= now, on_shards(presence.sharding, shards))
        free = [
            Lane(key, game_id, guild_id)
            for key, game_id, guild_id, holder, leased_until in connection.execute(query.order_by(LaneRow.due_at))
            if holder not in others or leased_until <= now
        ]
        return free, connection.scalar(select(func.min(LaneRow.due_at)).where(LaneRow.due_at > now))

    def claim(self, lane: Lane, now: int, lease: int) -> bool | None:
        """Whether its game's channels need looking at, or None if it has no work. It locks the lane's row."""
        connection, token = self._connection, self._presence.token
        if not (rows := _STATE.run(connection, lane=lane.key)):
            return None
        holder, leased_until, realign = rows[0]
        if holder != token and leased_until > now and holder in self._presence.others(connection):
            raise LaneHeldError
        if holder != token or leased_until < now + lease * 0.9:
            _CHANGE.run(connection, lane=lane.key, holder=token, leased_until=now + lease)
        return bool(realign)

    def set_realign(self, lane: Lane, realign: bool) -> None:
        _CHANGE.run(self._connection, lane=lane.key, realign=realign)

    def put_off(self, lane: Lane, until: int) -> None:
        self._news.clock = True
        _CHANGE.run(self._connection, lane=lane.key, due_at=until, holder=None, leased_until=0)

    def close(self, lane: Lane) -> None:
        _CLOSE.run(self._connection, lane=lane.key)
