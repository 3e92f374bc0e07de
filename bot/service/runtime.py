"""The one task that sleeps until something is due, and the workers that it starts."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from bot.service.delivery.workers import OutboxWorkers
from bot.service.dispatch.compute import ComputeWorker
from bot.service.dispatch.dispatcher import InputDispatcher
from bot.service.dispatch.request import Options, RequestContext
from bot.service.dispatch.timer_runner import TimerInterruptedError, TimerRunner
from bot.service.platform import Platform, first_id_at
from bot.service.recovery import absence
from bot.service.recovery.backlog import Backlog
from bot.service.recovery.catch_up import CatchUp
from bot.service.recovery.connection_watch import ConnectionWatch
from bot.service.recovery.outages import WatchedDatabase
from bot.storage.errors import ExcludedError, ShardTakenError, StorageError
from bot.storage.job import Job
from bot.storage.news import DeliveryQueue
from bot.storage.store import Store
from bot.units import DAY, HOUR, SECOND

log = logging.getLogger(__name__)

RETRY = 2 * SECOND
LOOK_AROUND = SECOND
"""How often to look for another process's death, of which nothing gives notice."""
KEEP_LOOSE_ENDS = 7 * DAY


@dataclass(frozen=True, slots=True)
class Health:
    state: str
    """ok, standby, connecting or no database."""
    listening: dict[int, bool]
    lanes: int
    transactions_waiting: int


@dataclass(frozen=True, slots=True)
class _DueWork:
    timer_at: int | None
    queues: list[DeliveryQueue]
    queue_at: int | None
    behind: Sequence[int]
    server_changes: int
    """How many have been dealt with."""


class Runtime:
    def __init__(self, database_url: str, platform: Platform, options: Options) -> None:
        self._database = database = WatchedDatabase(database_url, platform, options, self._committed)
        self._platform = platform
        self._options = options
        self._listening = database.presence.listening
        self._outbox_workers = OutboxWorkers(database, platform)
        self._backlog = Backlog(platform, self._catch_up)
        self._connection_watch = ConnectionWatch(database, platform)
        worker = ComputeWorker(platform.now)
        self._timers = TimerRunner(database, platform, options, worker)
        self.dispatcher = InputDispatcher(
            database, platform, options, worker, self._outbox_workers.deliver, self._backlog.caught_up
        )
        self._loop: asyncio.Task[None] | None = None
        self._server_changes = self._server_changes_seen = 0
        self._dirty = False
        self._standing_by = False
        self._stopping = False
        self._swept_at = 0
        self.exclusions = asyncio.Queue[str]()
        """Gets the cause if other processes take this one's place while it is cut off."""

    async def meta(self, key: str) -> str | None:
        return await self._database.transact(lambda store: store.meta(key))

    async def set_meta(self, key: str, value: str) -> None:
        await self._database.transact(lambda store: store.set_meta(key, value))

    async def take_shards(self) -> None:
        """Stands by for as long as another process runs one of them, or the database is away after that."""
        is_spare = False
        while True:
            try:
                await self._database.transact(lambda _: None)
            except ShardTakenError as error:
                if not self._standing_by:
                    log.warning("Standing by to take over", extra={"cause": error})
                self._standing_by = is_spare = True
            except StorageError as error:
                if not is_spare or isinstance(error, ExcludedError):
                    raise
                if self._standing_by:
                    log.warning("The database cannot be used", extra={"cause": error})
                self._standing_by = False
            else:
                self._standing_by = False
                return
            await asyncio.sleep(LOOK_AROUND / SECOND)

    async def start(self) -> None:
        self._loop = asyncio.create_task(self._run(), name="lastgasp-runtime")

    def connected(self, shard: int, *, resumed: bool) -> None:
        self._database.connected(shard, resumed=resumed)
        self._platform.wake()

    def servers_changed(self) -> None:
        self._server_changes += 1
        self._platform.wake()

    def doubt_discord(self) -> None:
        if self._loop:
            self._connection_watch.doubt_rest()

    def disconnected(self, shard: int) -> None:
        """Until it is back, inputs cannot arrive, so its games' deadlines wait."""
        self._database.disconnected(shard)
        self._platform.wake()

    def look_again(self) -> None:
        """For a wake-up that comes while the task is not asleep."""
        self._dirty = True

    def health(self) -> Health:
        listening = {shard: shard in self._listening for shard in self._options.sharding.own}
        if self._standing_by:
            state = "standby"
        elif not self._database.usable:
            state = "no database"
        else:
            state = "ok" if all(listening.values()) else "connecting"
        return Health(state, listening, len(self._outbox_workers), self._database.waiting)

    async def stop(self) -> None:
        if self._stopping:
            return
        self._stopping = True
        self._outbox_workers.stop()
        if self._loop:
            self._platform.wake()
            await self._loop
        tasks = [*self._outbox_workers.stop(), *self._backlog.cancel(), *self._timers.cancel()]
        if tasks and (late := (await asyncio.wait(tasks, timeout=5))[1]):
            for task in late:
                task.cancel()
            await asyncio.wait(late)
        await self._connection_watch.stop()
        if self._listening:
            self._database.next_beat = 0
            with suppress(StorageError):
                await self._database.transact(lambda _: None)
        await self._database.close()

    def _committed(self, job: Job) -> None:
        """Starts delivering what a transaction queued on our shards. A later pass takes up those that nobody runs."""
        if self._stopping:
            return
        ours = {queue for queue in job.news.queues if self._options.sharding.of(queue.guild_id) in self._listening}
        for queue in sorted(ours, key=lambda queue: queue.key):
            self._outbox_workers.wake(queue, urgent=job.urgent)
        if job.news.clock or ours != job.news.queues:
            self._platform.wake()

    async def _catch_up(self, game_id: int, failed_at: int | None, awaited: bool) -> None:
        await CatchUp(self._database, self._platform, self.dispatcher, game_id, awaited).run(failed_at)

    async def _run(self) -> None:
        while not self._stopping:
            self._dirty = False
            try:
                due_at = await self._pass()
            except ExcludedError as error:
                self.exclusions.put_nowait(str(error))
                return
            except StorageError as error:
                log.warning("The database cannot be used", extra={"cause": error})
                due_at, self._dirty = self._platform.now() + RETRY, False
            except Exception:
                log.exception("The scheduler failed")
                due_at, self._dirty = self._platform.now() + RETRY, False
            if not self._dirty and not self._stopping:
                await self._platform.sleep(max(due_at - self._platform.now(), 1) / SECOND)

    async def _pass(self) -> int:
        """Fire one timer if one is due, start what can be started, and say when to look again."""
        # The library reports one shard's loss only after it has finished reconnecting another.
        for shard in [shard for shard in self._listening if not self._platform.is_connected(shard)]:
            self._database.disconnected(shard)
        try:
            seen = await self._database.transact(self._look, urgent=False)
        except TimerInterruptedError as interrupted:
            await self._timers.put_off(interrupted)
            self._dirty = True
            return 0
        self._server_changes_seen = seen.server_changes
        waits = [
            seen.timer_at,
            seen.queue_at,
            self._outbox_workers.take_up(seen.queues),
            self._backlog.work_off(seen.behind),
            self._connection_watch.keep_asking(),
        ]
        if self._options.sharding.is_split:
            waits.append(self._platform.now() + LOOK_AROUND)
        return min([self._database.next_beat, *filter(None, waits)])

    def _look(self, store: Store) -> _DueWork:
        now = self._platform.now()
        if not self._listening:
            return _DueWork(None, [], None, [], self._server_changes_seen)
        if 0 in self._listening and now - self._swept_at >= HOUR:
            store.sweep(now - KEEP_LOOSE_ENDS, first_id_at(now - KEEP_LOOSE_ENDS))
            self._swept_at = now
        unheard = store.shards.unheard(now).keys()
        # What needs no gateway is taken over from a shard that has none.
        ours, audible = self._listening | unheard, set() if 0 in unheard else self._listening
        # Another process may have frozen since its last heartbeat, with a DM received and not yet stored.
        heard_until = None if 0 in self._listening else store.shards.heard_at(0)
        if (seen := self._server_changes) != self._server_changes_seen:
            absence.reconcile(RequestContext(store, now, self._options), self._platform, self._options.sharding.own)
        timer, timer_at = store.timers.earliest(audible, heard_until, ours), None
        if timer and timer.due_at > now:
            timer_at = timer.due_at
        elif timer and (
            not timer.is_live or self._connection_watch.has_heard_after(timer.due_at, by_rest=timer.kind == "deadline")
        ):
            self._dirty = True
            self._timers.fire(store, timer, now)
        behind = [] if self._backlog.busy else store.games.behind(audible)
        return _DueWork(timer_at, *store.queues.due(ours, now), behind, seen)
