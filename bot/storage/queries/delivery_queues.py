"""Queries on delivery queues: which have work, and which process holds each."""

from collections.abc import Collection
from functools import lru_cache
from typing import Any

from sqlalchemy import Select, bindparam, delete, func, select, text, update

from bot.storage.backends.prepared import Prepared
from bot.storage.backends.presence import Sharding
from bot.storage.news import DeliveryQueue
from bot.storage.queries.base import Queries
from bot.storage.queries.shards import on_shards
from bot.storage.tables import DeliveryQueueRow, GameRow

_WAKE = Prepared(
    text(
        "INSERT INTO lanes (key, game_id, due_at, leased_until, realign) VALUES (:queue, :game, :now, 0, :realign) "
        "ON CONFLICT (key) DO UPDATE SET due_at = excluded.due_at, realign = lanes.realign OR excluded.realign"
    )
)
_THIS = DeliveryQueueRow.key == bindparam("queue")
_STATE = Prepared(
    select(DeliveryQueueRow.holder, DeliveryQueueRow.leased_until, DeliveryQueueRow.realign)
    .where(_THIS)
    .with_for_update()
)
_CHANGE = Prepared(update(DeliveryQueueRow).where(_THIS))
_CLOSE = Prepared(delete(DeliveryQueueRow).where(_THIS))
_NEXT_DUE = Prepared(select(func.min(DeliveryQueueRow.due_at)).where(DeliveryQueueRow.due_at > bindparam("now")))


@lru_cache
def _due(sharding: Sharding, shards: frozenset[int]) -> Select[*tuple[Any, ...]]:
    query = select(DeliveryQueueRow, GameRow.guild_id).outerjoin(GameRow).order_by(DeliveryQueueRow.due_at)
    return query.where(DeliveryQueueRow.due_at <= bindparam("now"), on_shards(sharding, shards))


class QueueHeldError(Exception):
    """Another process is delivering this queue."""


class DeliveryQueues(Queries):
    def wake(self, queue: DeliveryQueue, now: int, *, realign: bool = False) -> None:
        if realign or queue not in self._news.queues:
            self._news.queues.add(queue)
            _WAKE.run(self._connection, queue=queue.key, game=queue.game_id, now=now, realign=realign)

    def due(self, shards: Collection[int], now: int) -> tuple[list[DeliveryQueue], int | None]:
        """The queues that can be taken now, and when the next one is due."""
        connection, presence = self._connection, self._presence
        others = presence.others(connection)
        free = [
            DeliveryQueue(row.key, row.game_id, row.guild_id)
            for row in connection.execute(_due(presence.sharding, frozenset(shards)), {"now": now})
            if row.holder not in others or row.leased_until <= now
        ]
        return free, _NEXT_DUE.value(connection, now=now)

    def claim(self, queue: DeliveryQueue, now: int, lease: int) -> bool | None:
        """Locks and leases a queue. Returns whether its game's channels need checking, or None if it has no work."""
        connection, token = self._connection, self._presence.token
        if not (rows := _STATE.run(connection, queue=queue.key)):
            return None
        holder, leased_until, realign = rows[0]
        if holder != token and leased_until > now and holder in self._presence.others(connection):
            raise QueueHeldError
        if holder != token or leased_until < now + lease * 0.9:
            _CHANGE.run(connection, queue=queue.key, holder=token, leased_until=now + lease)
        return bool(realign)

    def set_realign(self, queue: DeliveryQueue, realign: bool) -> None:
        _CHANGE.run(self._connection, queue=queue.key, realign=realign)

    def put_off(self, queue: DeliveryQueue, until: int) -> None:
        self._news.clock = True
        _CHANGE.run(self._connection, queue=queue.key, due_at=until, holder=None, leased_until=0)

    def close(self, queue: DeliveryQueue) -> None:
        _CLOSE.run(self._connection, queue=queue.key)
