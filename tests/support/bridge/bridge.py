"""The server that joins simcord's backend, the REST routes and the gateway."""

from collections import deque

import discord
from aiohttp import web
from simcord.backend import Backend

from bot.demo import strictness
from tests.support.bridge.clock import WallClock
from tests.support.bridge.gateway import Gateway
from tests.support.bridge.rest import PREFIX, Rest
from tests.support.bridge.screen import Seen
from tests.support.bridge.users import Ask, User
from tests.support.bridge.waiting import PATIENCE

TOKEN = "made-up.token-for-the.bridge"
_MESSAGE = discord.InteractionResponseType.channel_message.value


class Bridge:
    def __init__(self, seconds_to_acknowledge=PATIENCE, shard_count=1, harsh=False):
        """Discord gives an interaction 3 seconds, which a busy machine would miss now and then.

        With `harsh`, every call is delayed and the rate limits are enforced. Their headers are always sent.
        """
        self.seconds_to_acknowledge = seconds_to_acknowledge
        self.shard_count = shard_count
        self.backend = Backend(clock=WallClock())
        # Its own logs would grow without end.
        self.backend.transcript, self.backend.http_requests = deque(maxlen=0), deque(maxlen=0)
        self.rest = Rest(self.backend, TOKEN, harsh)
        self.faults = self.rest.faults
        self.gateway = Gateway(self.backend, TOKEN, shard_count)
        self.owners: list[User] = []
        self.asks: dict[str, Ask] = {}
        self._uploads: list[bytes] = []
        self.rest.listeners.append(self._pass_on_answer)

    async def __aenter__(self):
        app = web.Application(client_max_size=25 << 20)
        app.router.add_get("/gateway", self.gateway.handle)
        app.router.add_get("/attachments/{number}", self._serve_upload)
        app.router.add_route("*", PREFIX + "/{path:.*}", self.rest.handle)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await self._runner.setup()
        for _ in ("first address", "address for resuming"):
            await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.gateway.resume_host = f"127.0.0.1:{self._runner.addresses[1][1]}"
        self.address = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_):
        self.faults.clear()
        self.gateway.close()
        await self._runner.cleanup()

    def set_harsh(self, harsh):
        """For setting a scene quickly, and then playing it under the limits."""
        self.rest.limits.enforced = harsh

    def add_server(self, name="Village"):
        """Returns its owner. The bot holds exactly what its invite link asks for. Shards take turns, last first."""
        owner = self._new_user("Owner")
        shard = (-1 - len(self.owners)) % self.shard_count
        guild = self.backend.create_guild(name, owner_id=owner.id, shard_id=shard, shard_count=self.shard_count)
        self.backend.create_channel(guild.id, "general")
        strictness.set_bot_permissions(self.backend, guild.id)
        self.owners.append(User(self, guild.id, owner))
        return self.owners[-1]

    def add_member(self, guild_id, name, **permissions):
        user, held = self._new_user(name), discord.Permissions(**permissions).value
        roles = [self.backend.create_role(guild_id, name, permissions=held).id] if held else []
        self.backend.add_member(guild_id, user.id, roles=roles, announce=True)
        return User(self, guild_id, user)

    def _new_user(self, name):
        return self.backend.make_user(f"user{len(self.backend.users)}", global_name=name)

    def channels(self, guild_id):
        return [channel for channel in self.backend.channels.values() if channel.guild_id == guild_id]

    def channel(self, guild_id, name):
        return next((channel.id for channel in self.channels(guild_id) if channel.name == name), None)

    def messages(self, channel_id):
        """What lasts there, without private replies and notices of pins."""
        stored = self.backend.messages.get(channel_id, {}).values()
        return [Seen.of(message) for message in stored if not message.is_ephemeral and message.type in (0, 19)]

    def upload(self, content):
        """Gives an attachment whose address is this server's."""
        self._uploads.append(content)
        url = f"{self.address}/attachments/{len(self._uploads)}"
        return {"id": str(len(self._uploads)), "filename": "upload", "size": len(content), "url": url, "proxy_url": url}

    async def _serve_upload(self, request):
        return web.Response(body=self._uploads[int(request.match_info["number"]) - 1])

    def forget_nonces(self, only=None):
        """As Discord does after a few minutes."""
        nonces = strictness.quirks(self.backend).nonces
        for nonce in list(nonces) if only is None else only:
            nonces.pop(nonce, None)

    def _pass_on_answer(self, effect):
        parts = effect.path.split("/")
        if ask := self.asks.get(parts[3]) if parts[1] in ("interactions", "webhooks") else None:
            # A control that opens a form is refused in the first response.
            if effect.method == "PATCH" or (parts[1] == "interactions" and effect.body["type"] == _MESSAGE):
                ask.answer = Seen.of(self.backend.get_message(ask.record.channel_id, ask.record.message_id))
            if ask.answer or ask.record.modal:
                ask.answered.set()
