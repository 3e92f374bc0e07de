"""Keeps one worker on each queue that this process is delivering."""

import asyncio
import logging

from bot.service.delivery.worker import OutboxWorker
from bot.service.platform import Platform
from bot.service.recovery.outages import WatchedDatabase
from bot.storage.errors import StorageError
from bot.storage.news import DeliveryQueue
from bot.storage.queries.delivery_queues import QueueHeldError
from bot.units import MINUTE, SECOND

log = logging.getLogger(__name__)

_LOOKS, _SECONDS_BETWEEN = 50, 0.2


class OutboxWorkers:
    def __init__(self, database: WatchedDatabase, platform: Platform) -> None:
        self._database = database
        self._platform = platform
        self._running: dict[DeliveryQueue, tuple[OutboxWorker, asyncio.Task[bool]]] = {}
        self._resting: dict[DeliveryQueue, int] = {}
        """Until when each queue whose worker failed is left alone, unless it gets more work."""
        self._bulk_lock = asyncio.Lock()
        self._stopping = False

    def __len__(self) -> int:
        return len(self._running)

    def wake(self, queue: DeliveryQueue, *, urgent: bool) -> asyncio.Task[bool]:
        """For a queue that was just given work. The task ends with False if another process has the queue."""
        if queue not in self._running:
            worker = OutboxWorker(self._database, self._platform, queue, self._bulk_lock)
            worker.stopping = self._stopping
            self._running[queue] = (worker, asyncio.create_task(self._run(queue, worker)))
        worker, task = self._running[queue]
        worker.wake(urgent=urgent)
        return task

    def take_up(self, due: list[DeliveryQueue]) -> int | None:
        """Returns when the first resting queue may be tried again."""
        now = self._platform.now()
        self._resting = {queue: until for queue, until in self._resting.items() if until > now}
        for queue in due:
            if queue not in self._running and queue not in self._resting:
                self.wake(queue, urgent=False)
        return min(self._resting.values(), default=None)

    async def deliver(self, queue: DeliveryQueue) -> None:
        """Returns when all that can go now has gone, or another process has been at it for ten seconds."""
        for _ in range(_LOOKS):
            if await asyncio.shield(self.wake(queue, urgent=True)):
                return
            await asyncio.sleep(_SECONDS_BETWEEN)

    def stop(self) -> list[asyncio.Task[bool]]:
        """Each finishes the calls that it has started."""
        self._stopping = True
        for worker, _ in self._running.values():
            worker.stopping = True
        return [task for _, task in self._running.values()]

    async def _run(self, queue: DeliveryQueue, worker: OutboxWorker) -> bool:
        try:
            await worker.run()
        except QueueHeldError:
            return False
        except StorageError as error:
            log.warning("Deliveries are held up", extra={"game": queue.game_id, "cause": error})
            self._rest(queue, 2 * SECOND)
        except Exception:
            log.exception("A worker failed", extra={"game": queue.game_id})
            self._rest(queue, MINUTE)
        finally:
            del self._running[queue]
        return True

    def _rest(self, queue: DeliveryQueue, length: int) -> None:
        self._resting[queue] = self._platform.now() + length
        self._platform.wake()
