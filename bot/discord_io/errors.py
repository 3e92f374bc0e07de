"""Turns discord.py's failures into the game service's."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import aiohttp
import discord

from bot.discord_io.patches import CALL_TIMEOUT
from bot.service.platform import PlatformError, Refusal

UNKNOWN_GUILD = 10004
_OPENING_DMS_TOO_FAST = 40003
_CANNOT_DM = (50007, 50278)
_REFUSALS: dict[int, Refusal] = {
    60003: "two-factor",
    30013: "channel-cap",
    20026: "quarantine",
    UNKNOWN_GUILD: "no-bot",
}


@asynccontextmanager
async def calling(seconds: float = 45) -> AsyncIterator[None]:
    """Bounds one call. Errors keep their codes only, since their text can quote a message."""
    try:
        async with asyncio.timeout(seconds) as limit:
            outer = CALL_TIMEOUT.set(limit)
            try:
                yield
            finally:
                CALL_TIMEOUT.reset(outer)
    except discord.HTTPException as error:
        detail = f"HTTP {error.status}, code {error.code}"
        if error.status >= 500 or error.status in (401, 408, 429) or error.code == _OPENING_DMS_TOO_FAST:
            raise PlatformError("busy", detail) from None
        if error.status == 403 or error.code in (*_CANNOT_DM, *_REFUSALS):
            raise PlatformError("forbidden", detail, _REFUSALS.get(error.code)) from None
        raise PlatformError("gone" if error.status == 404 else "rejected", detail) from None
    except (aiohttp.ClientError, OSError) as error:
        raise PlatformError("busy", type(error).__name__) from None
