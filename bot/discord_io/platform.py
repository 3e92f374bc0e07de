"""The game service's `Platform`, on discord.py. It goes by stored ids, so it serves servers on any shard."""

from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any

import discord

from bot.discord_io import patches, payloads, permissions
from bot.discord_io.clock import DiscordClock
from bot.discord_io.errors import UNKNOWN_GUILD, calling
from bot.discord_io.permissions import Overwrites
from bot.discord_io.traffic import Traffic
from bot.render.message import Message
from bot.service.platform import (
    Access,
    Channel,
    Heard,
    Level,
    Member,
    PlatformError,
    Screening,
    Standing,
    Viewers,
)

if TYPE_CHECKING:
    from bot.discord_io.client import LastGasp

_HISTORY_PAGE = 100
_PROBE_SECONDS = 5


class DiscordPlatform:
    def __init__(self, client: "LastGasp") -> None:
        self._client = client
        self.clock = DiscordClock()
        # The runtime is made after its platform, so it must be looked up late.
        self.traffic = Traffic(self.clock, lambda: client.runtime.doubt_discord())  # noqa: PLW0108
        self.now = self.clock.now
        self.send_window = self.traffic.send_window
        self.count_send = self.traffic.count_send

    def wake(self) -> None:
        self._client.runtime.look_again()
        self._client.dispatch("wake")

    async def sleep(self, seconds: float) -> None:
        with suppress(TimeoutError):
            await self._client.wait_for("wake", timeout=seconds)

    def is_connected(self, shard: int) -> bool:
        return (info := self._client.get_shard(shard)) is None or not info.is_closed()

    async def ping(self, shard: int) -> int | None:
        if self.clock.machine_has_jumped:
            self._client.runtime.doubt_discord()
        # The simulator hands events straight to the client, with no connection between.
        connection = self._client.connections.get(shard)
        ago = await connection.ping() if connection else 0
        if ago is None:
            return None
        sent_at = self.now() - round(ago * 1000)
        await self._client.answering.acknowledged()
        return sent_at

    async def answers(self) -> bool:
        try:
            async with calling(_PROBE_SECONDS):
                await self._client.http.request(discord.http.Route("GET", "/users/@me"))
        except PlatformError:
            return False
        return True

    def has_server(self, guild_id: int) -> bool | None:
        return self._client.servers.has(guild_id)

    async def standing(self, guild_id: int) -> Standing:
        link = permissions.invite_link(self._client.application_id or 0)
        try:
            held, roles = await self._held_and_roles(guild_id)
        except PlatformError as error:
            # Discord answers either that the server is unknown, or that the bot has no access to it.
            if error.kind != "forbidden":
                raise
            return Standing(False, [], [], False, link)
        extras = permissions.missing(held, permissions.EXTRAS)
        return Standing(True, permissions.missing(held), extras, permissions.can_follow(roles[guild_id]), link)

    async def _held_and_roles(self, guild_id: int) -> tuple[discord.Permissions, dict[int, discord.Permissions]]:
        """The bot's permissions in a server, and each role's."""
        if copy := self._live_copy(guild_id):
            return copy.me.guild_permissions, {role.id: role.permissions for role in copy.roles}
        async with calling():
            guild = await self._client.http.get_guild(guild_id, with_counts=False)
            member = await self._client.http.get_member(guild_id, self._client.bot_id)
        roles = {int(role["id"]): discord.Permissions(int(role["permissions"])) for role in guild["roles"]}
        return permissions.in_server(guild, self._client.bot_id, member["roles"]), roles

    def _live_copy(self, guild_id: int) -> discord.Guild | None:
        """The library's copy of a server, if the gateway is keeping it up to date. It saves three calls per lock."""
        guild = self._client.get_guild(guild_id) if self.has_server(guild_id) else None
        return guild if guild and not guild.unavailable and guild.me and self.is_connected(guild.shard_id) else None

    async def _overwrites(self, guild_id: int, access: Access | None = None) -> Overwrites:
        held, roles = await self._held_and_roles(guild_id)
        if access and access.role and access.role not in roles:
            raise PlatformError("forbidden", "the players' role is gone", "no-role")
        return Overwrites(guild_id, self._client.bot_id, held)

    async def screen(self, guild_id: int, user_ids: Sequence[int]) -> Screening:
        async with calling():
            guild = await self._client.http.get_guild(guild_id, with_counts=False)
        roles = {}
        for user_id in user_ids:
            if member := await self.member(guild_id, user_id):
                roles[user_id] = member.role_ids | {guild_id}
        overseers = (user for user in roles if permissions.oversees(permissions.in_server(guild, user, roles[user])))
        return Screening(frozenset(user_ids).difference(roles), frozenset(overseers), roles)

    async def has_left_unheard(self, guild_id: int, user_id: int) -> bool:
        # Orders are still answered while the server is out of reach.
        if self._client.intents.members or self.has_server(guild_id) is False:
            return False
        return await self.member(guild_id, user_id) is None

    async def member(self, guild_id: int, user_id: int, channel_ids: Sequence[int] = ()) -> Member | None:
        async with calling():
            try:
                data = await self._client.http.get_member(guild_id, user_id)
            except discord.NotFound as error:
                if error.code == UNKNOWN_GUILD:
                    raise
                return None
        return payloads.member(data, self._live_copy(guild_id), channel_ids)

    async def download(self, url: str) -> bytes:
        async with calling():
            return await self._client.http.get_from_cdn(url)

    async def open_dm(self, user_id: int) -> int:
        async with calling():
            return int((await self._client.http.start_private_message(user_id))["id"])

    async def send(self, channel_id: int, message: Message, nonce: str) -> int:
        parts = payloads.for_send(message)
        if message.reply_to:
            parts["reference"] = discord.MessageReference(
                message_id=message.reply_to, channel_id=channel_id, fail_if_not_exists=False
            )
        async with calling():
            return (await self._client.get_partial_messageable(channel_id).send(nonce=nonce, **parts)).id

    def _message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel_id).get_partial_message(message_id)

    async def edit(self, channel_id: int, message_id: int, message: Message) -> None:
        picture: dict[str, Any] = {} if message.files else {"attachments": payloads.picture(message)}
        async with calling():
            await self._message(channel_id, message_id).edit(**payloads.for_edit(message), **picture)

    async def set_pinned(self, channel_id: int, message_id: int, pinned: bool) -> None:
        message = self._message(channel_id, message_id)
        async with calling():
            await (message.pin() if pinned else message.unpin())

    async def delete_message(self, channel_id: int, message_id: int) -> None:
        async with calling():
            await self._message(channel_id, message_id).delete()

    async def remove_reaction(self, event: discord.RawReactionActionEvent) -> None:
        message = self._message(event.channel_id, event.message_id)
        async with calling():
            await message.remove_reaction(event.emoji, discord.Object(event.user_id))

    async def history(self, channel_id: int, after: int) -> list[Heard]:
        channel, heard = self._client.get_partial_messageable(channel_id), list[Heard]()
        while True:
            async with calling():
                page = [message async for message in channel.history(after=discord.Object(after), limit=_HISTORY_PAGE)]
            heard += [payloads.heard(message, self._client.bot_id) for message in page]
            if len(page) < _HISTORY_PAGE:
                return heard
            after = page[-1].id

    async def channels(self, guild_id: int) -> list[Channel]:
        listed, overwrites = await self._channel_data(guild_id), await self._overwrites(guild_id)
        return [
            Channel(
                int(data["id"]),
                data["name"],
                int(data["parent_id"]) if data.get("parent_id") else None,
                overwrites.read(data.get("permission_overwrites", [])),
                overwrites.viewers(data.get("permission_overwrites", [])),
            )
            for data in listed
        ]

    async def is_deleted(self, channel_id: int) -> bool:
        try:
            async with calling():
                await self._client.http.get_channel(channel_id)
        except PlatformError as error:
            if error.kind != "gone":
                raise
            return True
        return False

    async def _channel_data(self, guild_id: int) -> list[Any]:
        async with calling():
            return await self._client.http.get_all_guild_channels(guild_id)

    async def create_channel(self, guild_id: int, name: str, parent_id: int | None, access: Access) -> int:
        overwrites = await self._overwrites(guild_id, access)
        async with calling():
            data = await self._client.http.create_channel(
                guild_id,
                (discord.ChannelType.category if parent_id is None else discord.ChannelType.text).value,
                name=name,
                parent_id=parent_id,
                permission_overwrites=overwrites.write(access),
            )
        return int(data["id"])

    async def set_access(self, guild_id: int, channel_id: int, access: Access) -> Viewers:
        """One call for the whole channel, so that a lock is never half applied."""
        overwrites, guild = await self._overwrites(guild_id, access), self._live_copy(guild_id)
        async with calling():
            if channel := guild.get_channel(channel_id) if guild else None:
                present = patches.overwrites_of(channel)
            else:
                data: Any = await self._client.http.get_channel(channel_id)
                present = data.get("permission_overwrites", [])
            await self._client.http.edit_channel(channel_id, permission_overwrites=overwrites.write(access, present))
        return overwrites.viewers(present)

    async def delete_channel(self, channel_id: int) -> None:
        async with calling():
            await self._client.http.delete_channel(channel_id)

    async def ordinary_access(self, guild_id: int, user_id: int, role_id: int | None) -> dict[int, tuple[Level, Level]]:
        roles = [role_id] if role_id else []
        async with calling():
            base = permissions.in_server(await self._client.http.get_guild(guild_id, with_counts=False), 0, roles)
        levels = {}
        for data in await self._channel_data(guild_id):
            actual = data.get("permission_overwrites", [])
            anyone = permissions.level_for(base, actual, [guild_id, *roles])
            levels[int(data["id"])] = (anyone, permissions.level_for(base, actual, [guild_id, *roles, user_id]))
        return levels
