"""Retries what discord.py does not: a 503, and a connection that broke."""

import asyncio
from typing import Any

import aiohttp
import discord
from discord.http import HTTPClient, Route

PAUSES = (0.1, 0.5, 2.0)
"""Seconds. Brief, since someone may be waiting. The outbox has its own, patient retries."""
_UNAVAILABLE = 503
_NOT_REPEATABLE = ("POST", "/guilds/{guild_id}/channels")
"""Every other request that the bot makes is idempotent or carries a nonce."""


def add_retries(http: HTTPClient) -> None:
    once = http.request

    async def request(route: Route, **options: Any) -> Any:
        try:
            for pause in () if (route.method, route.path) == _NOT_REPEATABLE else PAUSES:
                try:
                    return await once(route, **options)
                except (discord.DiscordServerError, aiohttp.ClientError, OSError) as error:
                    if isinstance(error, discord.DiscordServerError) and error.status != _UNAVAILABLE:
                        raise
                await asyncio.sleep(pause)
                for file in options.get("files") or ():
                    file.reset()
            return await once(route, **options)
        except asyncio.CancelledError:
            # A request that times out while it waits out a global rate limit would leave all others waiting for ever.
            if gate := http._global_over:
                gate.set()
            raise

    http.request = request  # type: ignore[method-assign]
