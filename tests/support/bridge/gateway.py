"""Discord's gateway: sessions that can be resumed, dropped or lost, fed by the backend's events."""

import asyncio
import json
import secrets
import time
from collections import Counter, deque
from collections.abc import Callable
from contextlib import suppress

import discord
from aiohttp import WSMsgType, web
from simcord import intents as gates
from simcord.backend import serializers

from bot.demo.strictness import quirks
from tests.support.bridge.rest import cut
from tests.support.bridge.waiting import until

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, RECONNECT, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 7, 9, 10, 11
BAD_TOKEN, RATE_LIMITED, DISALLOWED_INTENTS = 4004, 4008, 4014
FRAMES_A_MINUTE = 120


class Link:
    """One websocket. Its frames are queued, since the backend emits from code that cannot await."""

    def __init__(self, socket, transport):
        self.socket = socket
        self.transport = transport
        self.frames = asyncio.Queue()
        self.received_at = deque(maxlen=FRAMES_A_MINUTE + 1)
        self.dead = False
        """Nothing gets through in either direction, and neither end is told."""

    def send(self, op, data=None):
        self.frames.put_nowait(json.dumps({"op": op, "d": data}))

    async def write(self):
        with suppress(ConnectionError):
            while True:
                frame = await self.frames.get()
                if not self.dead:
                    await self.socket.send_str(frame)


class Session:
    def __init__(self, intents, shard):
        self.id = secrets.token_hex(8)
        self.intents = intents
        self.shard = shard
        self.link: Link | None = None
        self.sent: list[str] = []

    def serves(self, guild_id):
        """Events with no server go to shard 0."""
        return (int(guild_id or 0) >> 22) % self.shard[1] == self.shard[0]

    def dispatch(self, event, payload):
        self.sent.append(json.dumps({"op": DISPATCH, "t": event, "s": len(self.sent) + 1, "d": payload}))
        if self.link:
            self.link.frames.put_nowait(self.sent[-1])


class Gateway:
    def __init__(self, backend, token, shard_count):
        self._backend = backend
        self._token = token
        self.shard_count = shard_count
        self._sessions: dict[str, Session] = {}
        self._links: set[Link] = set()
        self.allowed_intents = discord.Intents.all()
        self.copies: Callable[[str], int] = lambda event: 1
        """How many times each event is sent."""
        self.open = asyncio.Event()
        """While it is clear, a new connection is kept waiting."""
        self.open.set()
        self.waiting = 0
        self.refusing = False
        self.resume_host = ""
        self.resume_trouble: int | str | None = None
        """What the address for resuming does instead: an HTTP status, or `hang`."""
        self.cuts = 0
        """So many new connections are cut before their first frame."""
        self.identified = Counter()
        """How many times each shard has."""
        self.resumes = 0
        backend.subscribers.append(self._publish)

    @property
    def connected(self):
        return len({session.shard[0] for session in self._sessions.values() if session.link}) >= self.shard_count

    @property
    def identifies(self):
        return self.identified.total()

    def drop(self, *, resumable=True, politely=False, shard=None):
        """What a session that cannot be resumed has missed is never sent."""
        for session in [session for session in self._sessions.values() if shard in (None, session.shard[0])]:
            if link := session.link:
                session.link = None
                link.send(RECONNECT) if politely else cut(link.transport)
            if not resumable:
                del self._sessions[session.id]

    def go_silent(self):
        for link in self._links:
            link.dead = True
            link.transport.pause_reading()

    def close(self):
        self.resume_trouble = None
        self.open.set()
        for link in self._links:
            cut(link.transport)

    async def handle(self, request):
        self.waiting += 1
        await self.open.wait()
        self.waiting -= 1
        if self.refusing:
            return web.Response(status=503)
        if request.host == self.resume_host and self.resume_trouble:
            await until(lambda: self.resume_trouble != "hang")
            return web.Response(status=self.resume_trouble or 503)
        socket = web.WebSocketResponse(compress=False)
        try:
            await socket.prepare(request)
        except ConnectionError:
            return web.Response(status=500)
        if self.cuts:
            self.cuts -= 1
            cut(request.transport)
            return socket
        self._links.add(link := Link(socket, request.transport))
        writer = asyncio.create_task(link.write())
        link.send(HELLO, {"heartbeat_interval": 41_250})
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT and (refusal := self._receive(link, json.loads(frame.data))):
                    await socket.close(code=refusal)
        finally:
            writer.cancel()
            self._links.discard(link)
            for session in self._sessions.values():
                if session.link is link:
                    session.link = None
        return socket

    def _receive(self, link, frame):
        """Returns a close code to refuse the client."""
        op, data = frame["op"], frame["d"]
        link.received_at.append(now := time.monotonic())
        if len(link.received_at) > FRAMES_A_MINUTE and link.received_at[0] > now - 60:
            return RATE_LIMITED
        if op == HEARTBEAT:
            link.send(HEARTBEAT_ACK)
        elif op in (IDENTIFY, RESUME) and data["token"] != self._token:
            return BAD_TOKEN
        elif op == IDENTIFY:
            if data["intents"] & ~self.allowed_intents.value:
                return DISALLOWED_INTENTS
            self._identify(link, data)
        elif op == RESUME:
            self._resume(link, data)
        return None

    def _identify(self, link, data):
        backend, away = self._backend, quirks(self._backend).away
        session = Session(discord.Intents._from_value(data["intents"]), data.get("shard", [0, 1]))
        self._sessions = {key: old for key, old in self._sessions.items() if old.link or old.shard != session.shard}
        self._sessions[session.id], session.link = session, link
        self.identified[session.shard[0]] += 1
        guilds = [guild for guild in backend.guilds.values() if session.serves(guild.id)]
        guilds = [guild for guild in guilds if away.get(guild.id) != "removed"]
        ready = {
            "v": 10,
            "user": serializers.user_payload(backend.bot_user),
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": session.id,
            "resume_gateway_url": f"ws://{self.resume_host}/gateway",
            "shard": session.shard,
            "application": {"id": str(backend.application_id), "flags": 0},
        }
        session.dispatch("READY", ready)
        for guild in guilds:
            if guild.id not in away:
                self._send(session, "GUILD_CREATE", serializers.guild_create_payload(backend, guild))

    def _resume(self, link, data):
        session = self._sessions.get(data["session_id"])
        if session is None:
            link.send(INVALID_SESSION, False)
            return
        self.resumes += 1
        session.link = link
        for frame in session.sent[data["seq"] or 0 :]:
            link.frames.put_nowait(frame)
        session.dispatch("RESUMED", {})

    def _publish(self, event, payload):
        whole_guild = event in ("GUILD_CREATE", "GUILD_UPDATE", "GUILD_DELETE")
        gate = gates.required_intent(event, payload)
        for session in self._sessions.values():
            if session.serves(payload.get("id" if whole_guild else "guild_id")) and (
                gate is None or getattr(session.intents, gate)
            ):
                for _ in range(self.copies(event)):
                    self._send(session, event, payload)

    def _send(self, session, event, payload):
        bot_id = self._backend.bot_user.id
        if event == "GUILD_CREATE":
            gates.prune_guild_create(payload := json.loads(json.dumps(payload)), session.intents, bot_id)
        elif event in ("MESSAGE_CREATE", "MESSAGE_UPDATE") and not session.intents.message_content:
            gates.censor_message(payload := json.loads(json.dumps(payload)), bot_id, backend=self._backend)
        session.dispatch(event, payload)
