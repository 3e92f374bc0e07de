"""What discord.py's handling of rate limits lacks for a large bot."""

import asyncio
import time
from contextvars import ContextVar
from typing import Any

from aiolimiter import AsyncLimiter
from discord.http import HTTPClient, Ratelimit, Route

CALL_TIMEOUT: ContextVar[asyncio.Timeout | None] = ContextVar("call_timeout", default=None)
"""It stands still while a request waits its turn. Otherwise a long queue would time out, and grow by the retries."""


def add_pacing(http: HTTPClient, per_second: float) -> None:
    """Keeps under the global limit, which the library learns of only from 429s. Too many of those get a ban.

    Requests go in the order that they were made. Answers to interactions do not pass through here.
    """
    burst = max(1.0, per_second / 10)
    limiter, unpaced = AsyncLimiter(burst, burst / per_second), http.request

    async def request(route: Route, **options: Any) -> Any:
        timeout, loop = CALL_TIMEOUT.get(), asyncio.get_running_loop()
        if timeout and (when := timeout.when()) and not timeout.expired():
            left = when - loop.time()
            timeout.reschedule(None)
            await limiter.acquire()
            timeout.reschedule(loop.time() + left)
        else:
            await limiter.acquire()
        return await unpaced(route, **options)

    http.request = request  # type: ignore[method-assign]


class _PromptBucket(Ratelimit):
    __slots__ = ("_resetting",)

    async def __aexit__(self, *raised: Any) -> None:
        if self.remaining >= self.outgoing or not self.reset_after:
            await super().__aexit__(*raised)
        else:
            self._resetting = asyncio.create_task(super().__aexit__(*raised))


def return_promptly(http: HTTPClient) -> None:
    """The library holds back the result of the call that empties a bucket until it resets, which can take a minute."""
    buckets = http._buckets

    def get_ratelimit(key: str) -> Ratelimit:
        if key not in buckets:
            buckets[key] = _PromptBucket(None)
            http._try_clear_expired_ratelimits()
        return buckets[key]

    http.get_ratelimit = get_ratelimit  # type: ignore[method-assign]


def sweep_buckets_seldom(http: HTTPClient) -> None:
    """The library looks through all its buckets whenever it makes one, and every channel and DM has its own."""
    sweep, swept_at = http._try_clear_expired_ratelimits, time.monotonic()

    def once_a_minute() -> None:
        nonlocal swept_at
        if time.monotonic() - swept_at > 60:
            swept_at = time.monotonic()
            sweep()

    http._try_clear_expired_ratelimits = once_a_minute  # type: ignore[method-assign]
