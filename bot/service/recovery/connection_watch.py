"""Keeps track of when Discord was last heard from, by its gateway and by its REST API.

No timer of a live game fires before Discord has been heard from after it, and an outage counts from the last time that
it was. So neither a connection that died in silence nor an API that is down costs players anything.
"""

import asyncio
import logging
from contextlib import suppress

from bot.service.platform import Platform
from bot.service.recovery.outages import WatchedDatabase
from bot.service.retries import backoff
from bot.storage.errors import StorageError
from bot.units import SECOND

log = logging.getLogger(__name__)


class ConnectionWatch:
    def __init__(self, database: WatchedDatabase, platform: Platform) -> None:
        self._database = database
        self._platform = platform
        self._asking: asyncio.Task[None] | None = None
        self._next_at = 0
        self._rest_heard_at = 0
        self._rest_wanted = False
        self._rest_failures = 0
        self._doubted_at: int | None = None
        """When a call failed, which may be the start of an outage."""

    def has_heard_after(self, at: int, *, by_rest: bool) -> bool:
        """If not, it asks. Only a deadline is worth a call to the REST API."""
        database = self._database
        needs_rest = by_rest and self._rest_heard_at < at
        if not needs_rest and all(database.heard[shard] >= at for shard in database.presence.listening):
            return True
        self._rest_wanted |= needs_rest
        self._next_at = 0
        return False

    def doubt_rest(self) -> None:
        """A call has failed. One of our own choosing will tell whether that is an outage."""
        if self._doubted_at is None:
            self._doubted_at, self._rest_wanted, self._next_at = self._platform.now(), True, 0
            self._platform.wake()

    def keep_asking(self) -> int | None:
        """Returns when to call this again. While an answer is awaited, that wakes the runtime instead."""
        if self._asking or not (self._database.presence.listening or self._rest_failures):
            return None
        if self._next_at > self._platform.now():
            return self._next_at
        self._asking = asyncio.create_task(self._ask_and_wake())
        return None

    async def stop(self) -> None:
        """One last time, so that the coming outage is counted from now."""
        if self._asking:
            self._asking.cancel()
            await asyncio.wait([self._asking])
        last = asyncio.create_task(self._ask_gateway())
        await asyncio.wait([last], timeout=1.5)
        last.cancel()

    async def _ask_and_wake(self) -> None:
        self._next_at = self._platform.now() + self._database.heartbeat
        try:
            if self._rest_wanted:
                await self._ask_rest()
            await self._ask_gateway()
            if self._rest_failures == 1:
                log.warning("Discord's API does not answer, so every game's clock is stopped")
                self._database.rest_is_down()
        finally:
            self._asking = None
            self._platform.wake()

    async def _ask_rest(self) -> None:
        asked_at = self._platform.now()
        if await self._platform.answers():
            if self._rest_failures:
                log.info("Discord's API answers again")
                self._database.rest_is_back()
            self._rest_heard_at, self._rest_failures, self._rest_wanted, self._doubted_at = asked_at, 0, False, None
        else:
            self._doubted_at = self._doubted_at or asked_at
            self._rest_failures += 1
            self._next_at = self._platform.now() + backoff(self._rest_failures, SECOND, 15 * SECOND)

    async def _ask_gateway(self) -> None:
        database, shards = self._database, sorted(self._database.presence.listening)
        answers = await asyncio.gather(*map(self._platform.ping, shards))
        with suppress(StorageError):
            # The inputs that came before those answers are ahead of this in the queue.
            await database.transact(lambda _: None)
            for shard, at in zip(shards, answers, strict=True):
                if at is not None:
                    database.heard_from(shard, min(at, self._doubted_at or at))
