"""Keeps under Discord's global rate limit. discord.py learns of it only from 429s, and too many of those get a ban."""

from typing import Any

from aiolimiter import AsyncLimiter
from discord.http import HTTPClient, Route


def add_pacing(http: HTTPClient, per_second: float) -> None:
    """First come, first served. A lane has one request out at a time, so games take turns.

    Answers to interactions are exempt from the limit, and do not pass through here.
    """
    burst = max(1.0, per_second / 10)
    limiter, unpaced = AsyncLimiter(burst, burst / per_second), http.request

    async def request(route: Route, **options: Any) -> Any:
        await limiter.acquire()
        return await unpaced(route, **options)

    http.request = request  # type: ignore[method-assign]
