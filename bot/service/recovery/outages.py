"""Notices every stretch in which players could not be heard, and makes up for it before anything else is done."""

import logging
from collections.abc import Callable, Iterable
from functools import partial
from typing import TypeVar

from bot.service import metrics
from bot.service.delivery.delays import WORTH_ANNOUNCING
from bot.service.dispatch.request import Options, RequestContext
from bot.service.game.context import GameContext
from bot.service.platform import Platform
from bot.storage.database import Database
from bot.storage.errors import ShardTakenError, StorageError
from bot.storage.job import Job
from bot.storage.store import Store
from bot.units import MINUTE, SECOND

log = logging.getLogger(__name__)
T = TypeVar("T")

REREAD = 2 * MINUTE
"""Messages from this long before an outage are read again, since some may have been in flight."""
STALL = 5 * SECOND
"""A heartbeat that is this late means that the process stood still, as on a laptop that slept."""


class WatchedDatabase(Database):
    """The check is made before each batch of transactions, so that no input and no deadline can get ahead of it."""

    def __init__(self, url: str, platform: Platform, options: Options, on_commit: Callable[[Job], None]) -> None:
        super().__init__(url, options.sharding, on_commit, platform.wake, silence=3 * options.heartbeat_seconds)
        self._platform = platform
        self._options = options
        self.heartbeat = int(options.heartbeat_seconds * SECOND)
        if options.sharding.is_split:
            # Other processes' deadlines wait for it.
            self.heartbeat = min(self.heartbeat, SECOND)
        self._connected: set[int] = set()
        self._owed: dict[int, bool] = {}
        """Shards with an outage to make up for, and whether events were lost in it."""
        self._dropped: set[int] = set()
        self._rest_is_down = False
        self._used_at = 0
        self.heard: dict[int, int] = {}
        """When Discord was last heard from through each shard."""
        self.next_beat = 0
        self.usable = False

    def request(self, store: Store) -> RequestContext:
        """For what the bot does by itself."""
        return RequestContext(store, self._platform.now(), self._options)

    async def in_game(self, game_id: int | None, work: Callable[[GameContext], T], *, urgent: bool = False) -> T | None:
        """One transaction on a game. None if the game is gone."""

        def run(store: Store) -> T | None:
            game = GameContext.find(self.request(store), game_id)
            return work(game) if game else None

        return await self.transact(run, urgent=urgent)

    def connected(self, shard: int, *, resumed: bool) -> None:
        """On a resume Discord sends what was missed, so only the time is owed."""
        self._connected.add(shard)
        self._owe(shard, lost_events=not resumed)

    def disconnected(self, shard: int) -> None:
        self._connected.discard(shard)
        self._dropped.add(shard)
        self._owe(shard, lost_events=False)

    def heard_from(self, shard: int, at: int) -> None:
        if shard in self.presence.listening:
            self.heard[shard], self.next_beat = max(at, self.heard[shard]), 0

    def rest_is_down(self) -> None:
        """Commands fail and nothing can be posted, so it is an outage, though every event still arrives."""
        self._rest_is_down = True
        self._dropped |= self.presence.listening
        for shard in self.presence.sharding.own:
            self._owe(shard, lost_events=False)

    def rest_is_back(self) -> None:
        self._rest_is_down = False

    def _owe(self, shard: int, *, lost_events: bool) -> None:
        self.presence.listening.discard(shard)
        self._owed[shard] = self._owed.get(shard, False) or lost_events

    def _owe_all(self) -> None:
        for shard in self.presence.sharding.own:
            self._owe(shard, lost_events=True)

    async def _take_turn(self, jobs: Iterable[Job]) -> None:
        now = self._platform.now()
        stalled, self._used_at = now - self._used_at > self.heartbeat + STALL, now
        try:
            if await self._link.connect() or stalled:
                self._owe_all()
            await self._report_in()
            await self._link.run(jobs)
        except ShardTakenError:
            self._owe_all()
            self._platform.wake()
            raise
        except StorageError:
            # Nobody can act while nothing can be stored, so that is an outage too.
            self._owe_all()
            metrics.DATABASE_FAULTS.inc()
            if self.usable:
                self._platform.wake()
            self.usable = False
            raise
        self.usable = True

    async def _report_in(self) -> None:
        # Taken out first, so that an outage noted during the transaction is not forgotten.
        usable = set() if self._rest_is_down else self._connected
        back = {shard: self._owed.pop(shard) for shard in usable & self._owed.keys()}
        dropped, self._dropped = self._dropped, set()
        now = self._platform.now()
        if not back and not dropped and now < self.next_beat:
            return
        job = Job(partial(self._record, back=back, dropped=dropped))
        try:
            await self._link.run([job])
            if job.error:
                raise job.error
        except Exception:
            self._dropped |= dropped
            self._owe_all()
            raise
        self.next_beat = now + self.heartbeat
        self.heard |= dict.fromkeys(back, now)
        for shard in back.keys() - self._owed.keys():
            self.presence.listening.add(shard)
            metrics.OUTAGES.inc()
            log.info("Listening", extra={"shard": shard, "away_seconds": job.result[shard] // SECOND})
        self._on_commit(job)

    def _record(self, store: Store, back: dict[int, bool], dropped: set[int]) -> dict[int, int]:
        """Returns how long each shard that is back was away."""
        now, unheard = self._platform.now(), {}
        if back:
            store.shards.lay_out(now)
            unheard = store.shards.unheard(now)
        # Every game needs shard 0, for its DMs.
        for shard in range(self.presence.sharding.count) if 0 in back else back:
            since = min(now, unheard.get(0, now), unheard.get(shard, now))
            store.timers.give_back_on([shard], since, now)
            # Catching up ends with telling town of the time lost, so a long resume does it too.
            store.timers.hold([shard], since - REREAD, 0 if back.get(0) or back.get(shard) else WORTH_ANNOUNCING)
        heard = {shard: at for shard, at in self.heard.items() if shard in self.presence.listening | dropped}
        store.shards.beat(heard | dict.fromkeys(back, now), now + self.heartbeat + STALL)
        if silent := dropped - back.keys():
            store.shards.fall_silent(silent)
        return {shard: now - unheard[shard] for shard in back}
