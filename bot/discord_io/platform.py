"""The game service's `Platform`, on discord.py. It goes by stored ids, never by the library's cache."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any

import aiohttp
import discord

from bot.discord_io import payloads, permissions
from bot.discord_io.pacing import CALL_TIMEOUT
from bot.render.message import Message
from bot.service.platform import Access, Channel, Heard, Level, PlatformError, Screening

_OPENING_DMS_TOO_FAST = 40003
_CANNOT_DM = (50007, 50278)
_UNKNOWN_GUILD = 10004


@asynccontextmanager
async def _calling(timeout: float | None = 45) -> AsyncIterator[None]:  # noqa: ASYNC109
    """Shorter than a courier's lease. Errors keep their codes only, since their text can quote a message."""
    try:
        async with asyncio.timeout(timeout) as limit:
            outer = CALL_TIMEOUT.set(limit)
            try:
                yield
            finally:
                CALL_TIMEOUT.reset(outer)
    except discord.HTTPException as error:
        detail = f"HTTP {error.status}, code {error.code}"
        if error.status >= 500 or error.status in (401, 408, 429) or error.code == _OPENING_DMS_TOO_FAST:
            raise PlatformError("busy", detail) from None
        if error.status == 403 or error.code in _CANNOT_DM:
            raise PlatformError("forbidden", detail) from None
        raise PlatformError("gone" if error.status == 404 else "rejected", detail) from None
    except (discord.RateLimited, aiohttp.ClientError, OSError) as error:
        raise PlatformError("busy", type(error).__name__) from None


class DiscordPlatform:
    def __init__(self, client: discord.AutoShardedClient, on_wake: Callable[[], None]) -> None:
        self._client = client
        self._on_wake = on_wake

    @property
    def _bot_id(self) -> int:
        return self._client.user.id if self._client.user else 0

    def now(self) -> int:
        """The one place where the clock is read."""
        return round(discord.utils.utcnow().timestamp() * 1000)

    def wake(self) -> None:
        self._on_wake()
        self._client.dispatch("wake")

    async def sleep(self, seconds: float) -> None:
        with suppress(TimeoutError):
            await self._client.wait_for("wake", timeout=seconds)

    def is_connected(self, shard: int) -> bool:
        return (info := self._client.get_shard(shard)) is None or not info.is_closed()

    async def missing_permissions(self, guild_id: int) -> list[str]:
        async with _calling():
            guild = await self._client.http.get_guild(guild_id, with_counts=False)
            member = await self._client.http.get_member(guild_id, self._bot_id)
        return permissions.missing(permissions.in_server(guild, self._bot_id, member["roles"]))

    async def screen(self, guild_id: int, user_ids: Sequence[int]) -> Screening:
        async with _calling():
            guild = await self._client.http.get_guild(guild_id, with_counts=False)
        absent, overseers = set(), set()
        for user_id in user_ids:
            roles = await self._roles(guild_id, user_id)
            if roles is None:
                absent.add(user_id)
            elif permissions.oversees(permissions.in_server(guild, user_id, roles)):
                overseers.add(user_id)
        return Screening(frozenset(absent), frozenset(overseers))

    async def is_member(self, guild_id: int, user_id: int) -> bool:
        return await self._roles(guild_id, user_id) is not None

    async def _roles(self, guild_id: int, user_id: int) -> Sequence[object] | None:
        async with _calling():
            try:
                return (await self._client.http.get_member(guild_id, user_id))["roles"]
            except discord.NotFound as error:
                if error.code == _UNKNOWN_GUILD:
                    raise
                return None

    async def download(self, url: str) -> bytes:
        async with _calling():
            return await self._client.http.get_from_cdn(url)

    async def open_dm(self, user_id: int) -> int:
        async with _calling():
            return int((await self._client.http.start_private_message(user_id))["id"])

    async def send(self, channel_id: int, message: Message, nonce: str) -> int:
        async with _calling():
            with payloads.to_post(message, channel_id, nonce) as params:
                return int((await self._client.http.send_message(channel_id, params=params))["id"])

    def _message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel_id).get_partial_message(message_id)

    async def edit(self, channel_id: int, message_id: int, message: Message) -> None:
        async with _calling():
            await self._message(channel_id, message_id).edit(**payloads.for_edit(message))

    async def set_pinned(self, channel_id: int, message_id: int, pinned: bool) -> None:
        message = self._message(channel_id, message_id)
        async with _calling():
            await (message.pin() if pinned else message.unpin())

    async def delete_message(self, channel_id: int, message_id: int) -> None:
        async with _calling():
            await self._message(channel_id, message_id).delete()

    async def remove_reaction(self, event: discord.RawReactionActionEvent) -> None:
        async with _calling():
            await self._message(event.channel_id, event.message_id).remove_reaction(
                event.emoji, discord.Object(event.user_id)
            )

    async def history(self, channel_id: int, after: int) -> list[Heard]:
        pages = self._client.get_partial_messageable(channel_id).history(after=discord.Object(after), limit=None)
        async with _calling(timeout=None):
            return [payloads.heard(message, self._bot_id) async for message in pages]

    async def channels(self, guild_id: int) -> list[Channel]:
        return [
            Channel(
                int(data["id"]),
                data["name"],
                int(data["parent_id"]) if data.get("parent_id") else None,
                permissions.access_of(data.get("permission_overwrites", []), guild_id, self._bot_id),
            )
            for data in await self._channel_data(guild_id)
        ]

    async def _channel_data(self, guild_id: int) -> list[Any]:
        async with _calling():
            return await self._client.http.get_all_guild_channels(guild_id)

    async def create_channel(self, guild_id: int, name: str, parent_id: int | None, access: Access) -> int:
        async with _calling():
            data = await self._client.http.create_channel(
                guild_id,
                (discord.ChannelType.category if parent_id is None else discord.ChannelType.text).value,
                name=name,
                parent_id=parent_id,
                permission_overwrites=permissions.overwrites(access, guild_id, self._bot_id),
            )
        return int(data["id"])

    async def set_access(self, guild_id: int, channel_id: int, access: Access) -> None:
        """One call for the whole channel, so that a lock is never half applied."""
        async with _calling():
            overwrites = permissions.overwrites(access, guild_id, self._bot_id)
            await self._client.http.edit_channel(channel_id, permission_overwrites=overwrites)

    async def delete_channel(self, channel_id: int) -> None:
        async with _calling():
            await self._client.http.delete_channel(channel_id)

    async def ordinary_access(self, guild_id: int, user_id: int) -> dict[int, tuple[Level, Level]]:
        async with _calling():
            base = permissions.in_server(await self._client.http.get_guild(guild_id, with_counts=False), 0, ())
        levels = {}
        for data in await self._channel_data(guild_id):
            actual = data.get("permission_overwrites", [])
            anyone = permissions.level_for(base, actual, [guild_id])
            levels[int(data["id"])] = (anyone, permissions.level_for(base, actual, [guild_id, user_id]))
        return levels
