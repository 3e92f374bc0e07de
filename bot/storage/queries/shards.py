"""Queries on which of Discord's shards are being listened to, and since when one has not been."""

from collections.abc import Collection, Mapping

from sqlalchemy import ColumnElement, delete, false, func, select, true, update

from bot.storage.backends.presence import Sharding
from bot.storage.queries.base import Queries
from bot.storage.tables import GameRow, ShardRow


def on_shards(sharding: Sharding, shards: Collection[int]) -> ColumnElement[bool]:
    """The condition that a game is on one of these shards. A joined row with no game counts as shard 0's."""
    if len(shards) in (0, sharding.count):
        return true() if shards else false()
    return (func.coalesce(GameRow.guild_id, 0) // (1 << 22) % sharding.count).in_(sorted(shards))


class Shards(Queries):
    def lay_out(self, now: int) -> None:
        """Makes one row for each shard. A new count moves games between shards, so all get the oldest heartbeat."""
        count = self._presence.sharding.count
        beats = self._session.scalars(select(ShardRow.heard_at).order_by(ShardRow.id).with_for_update()).all()
        if len(beats) == count:
            return
        # Rows are changed and not replaced, so that a process which starts at the same instant still finds them.
        oldest = min(beats, default=now)
        self._session.execute(delete(ShardRow).where(ShardRow.id >= count))
        self._session.execute(update(ShardRow).values(heard_at=oldest, listener=None))
        self._session.add_all(ShardRow(id=shard, heard_at=oldest) for shard in range(len(beats), count))

    def beat(self, heard: Mapping[int, int], trusted_until: int) -> None:
        """`heard` says when Discord was last heard from through each shard."""
        beating = update(ShardRow).values(listener=self._presence.token, trusted_until=trusted_until)
        for shard in sorted(heard):
            self._session.execute(beating.where(ShardRow.id == shard).values(heard_at=heard[shard]))

    def fall_silent(self, shards: Collection[int]) -> None:
        self._session.execute(update(ShardRow).where(ShardRow.id.in_(shards)).values(listener=None))

    def heard_at(self, shard: int) -> int:
        return self._session.scalar(select(ShardRow.heard_at).where(ShardRow.id == shard)) or 0

    def unheard(self, now: int) -> dict[int, int]:
        """Each shard that no process listens to, and its last heartbeat."""
        presence = self._presence
        if len(presence.listening) == presence.sharding.count:
            return {}
        others = presence.others(self._connection)
        rows = self._session.execute(select(ShardRow.id, ShardRow.heard_at, ShardRow.listener, ShardRow.trusted_until))
        return {
            shard: heard_at
            for shard, heard_at, listener, trusted_until in rows
            if shard not in presence.listening and (listener not in others or trusted_until < now)
        }

    def unheard_since(self, guild_id: int, now: int) -> int | None:
        """A game's players are heard through its server's shard, and through shard 0 for their DMs."""
        needed = {0, self._presence.sharding.of(guild_id)}
        if needed <= self._presence.listening:
            return None
        return min((since for shard, since in self.unheard(now).items() if shard in needed), default=None)
