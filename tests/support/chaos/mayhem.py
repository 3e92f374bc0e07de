"""Kills the bot, and makes Discord misbehave."""

import asyncio
from collections import Counter
from contextlib import suppress
from fnmatch import fnmatchcase

from bot.demo.strictness import quirks
from tests.support import absence
from tests.support.bridge import Fault, until
from tests.support.bridge.limits import DELAY
from tests.support.chaos.ledger import now

FAULTS_PER_KILL = 5
RECOVERY = 1500
"""Milliseconds that the bot gets to take up its work again."""
RETRY = 4500
"""And to get over a failed request: discord.py waits a second after the first, and three after the next."""
_REST_FAULTS = (
    *((status, False) for status in (429, 500, 502, 503)),
    *((status, True) for status in (500, 502, 503)),
    *(("reset", after) for after in (False, True, True)),
)
_SEND = "POST /channels/*/messages"
_ORPHANED = """
    SELECT nonce FROM outbox JOIN lanes ON key = lane
    WHERE status = 'pending' AND holder NOT IN (SELECT objid::bigint FROM pg_locks WHERE locktype = 'advisory')
"""
_AIMS = {"at random": 25, "mid-delivery": 25, "mid-dawn": 20, "mid-input": 12, "mid-access": 10, "starting": 8}
_ROUTES = {
    "mid-delivery": (_SEND, "PATCH /channels/*/messages/*"),
    "mid-input": ("POST /interactions/*",),
    "mid-access": ("POST /guilds/*/channels", "PATCH /channels/*[0-9]", "DELETE /channels/*"),
}


class Mayhem:
    def __init__(self, bridge, bot, ledger, rng):
        self._bridge, self._bot, self._ledger, self._rng = bridge, bot, ledger, rng
        self.kills = Counter()
        self.faults = Counter()
        self.calm = False
        self._trap = None
        self._absences = set()
        bridge.faults.otherwise = self._rest_fault
        bridge.gateway.copies = self._copies
        bridge.rest.listeners.append(lambda effect: self._trap and self._trap(effect))

    def _strikes(self, chance):
        """Faults keep pace with kills, so that they are spread over the whole run."""
        allowed = (self.kills.total() + 2) * (FAULTS_PER_KILL + 1)
        return not self.calm and self.faults.total() < allowed and self._rng.random() < chance

    def _rest_fault(self, route):
        # Channels are made seldom, and are the one thing that a retry can double.
        if not self._strikes(0.2 if fnmatchcase(route, "POST /guilds/*/channels") else 0.045):
            return None
        kind, after = self._rng.choice(_REST_FAULTS)
        self.faults[f"{kind}{' after' if after else ''}"] += 1
        path = route.partition(" ")[2]
        if not path.startswith(("/interactions", "/webhooks")):
            self._ledger.trouble(RETRY, self._ledger.guild_at(path))
        return Fault(kind, after=after, everywhere=self._rng.random() < 0.2)

    def _copies(self, event):
        doubled = event in ("MESSAGE_CREATE", "INTERACTION_CREATE") and self._strikes(0.02)
        self.faults["duplicate event"] += doubled
        return 1 + doubled

    async def live(self):
        """Let the bot run for a moment, and perhaps cut its gateway."""
        await asyncio.sleep(self._rng.uniform(0.5, 3))
        gateway, luck = self._bridge.gateway, self._rng.random()
        if luck < 0.3 and gateway.connected:
            resumable = luck > 0.04
            self.faults["gateway drop" if resumable else "session lost"] += 1
            trouble = self._ledger.trouble()
            gateway.drop(resumable=resumable, politely=self._rng.random() < 0.3)
            await until(lambda: gateway.connected or not self._bot.running)
            trouble.ended = now() + RECOVERY
        if self._rng.random() < 0.15 or not self.absences:
            self._absences.add(asyncio.create_task(self._keep_out(self._rng.choice(self._bridge.owners).guild_id)))
        await asyncio.sleep(self._rng.uniform(0, 1))

    @property
    def absences(self):
        return self.faults["bot removed"] + self.faults["server unavailable"]

    async def _keep_out(self, guild_id):
        """For long enough that a kill often falls within it."""
        backend, unavailable, gone = self._bridge.backend, self._rng.random() < 0.4, now()
        if guild_id in quirks(backend).away:
            return
        self.faults["server unavailable" if unavailable else "bot removed"] += 1
        trouble = self._ledger.trouble(guild_id=guild_id)
        absence.remove_bot(backend, guild_id, unavailable)
        await asyncio.sleep(self._rng.uniform(1, 8))
        absence.return_bot(backend, guild_id)
        trouble.ended = now() + RECOVERY
        self._ledger.outages.append((guild_id, gone, now()))

    async def calm_down(self):
        self.calm = True
        await asyncio.gather(*self._absences)

    async def kill_and_restart(self):
        aim = self._rng.choices(list(_AIMS), list(_AIMS.values()))[0]
        struck = await self._lie_in_wait(aim) if aim not in ("at random", "starting") else False
        trouble = self._ledger.trouble()
        await self._kill(aim if struck else "at random")
        gone, shard = now(), self._bot.shard
        await self._maybe_expire_nonces()
        if aim == "starting":
            self._bot.launch("run")
            await asyncio.sleep(self._rng.uniform(0.3, 1.5))
            await self._kill("starting")
            await self._maybe_expire_nonces()
        launched = now()
        await self._bot.start()
        trouble.ended = now() + RECOVERY
        self._ledger.outages.append((shard, gone, launched))

    async def _kill(self, aim):
        await self._bot.kill()
        self.kills[aim] += 1

    async def _maybe_expire_nonces(self):
        if self._rng.random() < 0.5:
            # The dead process's last retry may still be on its way, and Discord would know its nonce.
            await asyncio.sleep(DELAY)
            # A survivor's own retry comes within seconds, and for that long Discord does remember.
            split = self._bridge.shard_count > 1
            self._bridge.forget_nonces([nonce for (nonce,) in self._bot.query(_ORPHANED)] if split else None)

    async def _lie_in_wait(self, aim):
        """Strike when a request has taken effect, before its answer gets back."""
        struck, loop = asyncio.Event(), asyncio.get_running_loop()
        routes, countdown = _ROUTES.get(aim, ()), self._rng.randrange(4)

        def strike():
            if self._trap:
                self._bot.strike()
                self._trap = None
                struck.set()

        def trap(effect):
            nonlocal routes, countdown
            if aim == "mid-dawn" and "is over" in str(effect.body):
                routes = (_SEND,)
            route = f"{effect.method} {effect.path}"
            if any(fnmatchcase(route, one) for one in routes) and (aim != "mid-access" or "messages" not in route):
                if countdown and aim != "mid-access":
                    countdown -= 1
                elif aim == "mid-input":
                    routes = ()
                    loop.call_later(self._rng.uniform(0, 0.05), strike)
                else:
                    strike()

        self._trap = trap
        with suppress(TimeoutError):
            await asyncio.wait_for(struck.wait(), 3)
        self._trap = None
        return struck.is_set()
