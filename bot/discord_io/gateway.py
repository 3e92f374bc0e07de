"""One shard's connection: proving that it is alive, and getting it back when it is not."""

import asyncio
import logging
import time
from contextlib import suppress
from socket import SHUT_RDWR

import aiohttp
import discord
from discord.gateway import ReconnectWebSocket
from discord.shard import Shard

log = logging.getLogger(__name__)

PING_SPACING = 0.6
"""Seconds. Discord closes a connection that sends more than 120 frames in a minute."""
SILENCE = 10
"""A connection that brings nothing for so many seconds after a ping is dead. The library would wait a minute."""
RESUME_PATIENCE = 20
IDENTIFY_PATIENCE = 60
"""It also cuts short the library's pause between attempts, which grows to a quarter of an hour."""


class Connection:
    """It takes over the shard's reconnecting.

    The library starts a new session after one failed attempt, so that every game has to catch up. And if that socket
    is cut before its first frame, the library gives up for good.
    """

    def __init__(self, shard: Shard) -> None:
        self._shard = shard
        self._attempt = shard.reidentify
        self._lost_at: float | None = None
        self._pinged_at = 0.0
        shard.reidentify = self._reconnect  # type: ignore[method-assign]
        shard.reconnect = lambda: self._reconnect(ReconnectWebSocket(shard.id))  # type: ignore[method-assign]

    def established(self) -> None:
        self._lost_at = None

    async def _reconnect(self, exc: ReconnectWebSocket) -> None:
        """The address for resuming can fail for a long time while the first address works."""
        if self._lost_at is None:
            self._lost_at = time.monotonic()
        else:
            await asyncio.sleep(1)
        while True:
            left = self._lost_at + RESUME_PATIENCE - time.monotonic()
            resume = exc.resume and self._shard.ws.session_id is not None and left > 0
            # The library swallows a cancellation that comes while it connects, so no error is raised then.
            with suppress(TimeoutError):
                async with asyncio.timeout(left if resume else IDENTIFY_PATIENCE) as limit:
                    await self._attempt(ReconnectWebSocket(self._shard.id, resume=resume))
            if not limit.expired():
                return

    async def ping(self) -> float | None:
        """Returns how many seconds ago the answered heartbeat was sent. Every event before that has arrived."""
        await asyncio.sleep(self._pinged_at + PING_SPACING - time.perf_counter())
        socket, pulse = self._shard.ws, self._shard.ws._keep_alive
        if pulse is None or not socket.open:
            return None
        sent = self._pinged_at = time.perf_counter()
        with suppress(aiohttp.ClientError, discord.ConnectionClosed, OSError):
            await socket.send_heartbeat(pulse.beat())
        while pulse._last_ack < sent:
            if not socket.open or socket is not self._shard.ws:
                return None
            if time.perf_counter() - max(sent, pulse._last_recv) > SILENCE:
                log.warning("The gateway has gone silent", extra={"shard": self._shard.id})
                # An orderly close would wait half a minute for the other end's farewell.
                with suppress(OSError):
                    socket.socket.get_extra_info("socket").shutdown(SHUT_RDWR)
                return None
            await asyncio.sleep(0.02)
        return time.perf_counter() - sent
