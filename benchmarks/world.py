"""The unmodified bot, as a process of its own, with any number of live games on the bridge."""

import asyncio
import tempfile
import time
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from benchmarks.cloning import clone
from benchmarks.voting import Town, Voting
from bot.demo.script import NAMES
from bot.storage.maintenance.backups import copy_to_postgres
from tests.support import sql
from tests.support.bridge import BotProcess, Bridge, Fleet, User, until

HERE = Path(__file__).resolve().parent
UNPACED = {"requests_per_second": 0, "inputs_per_minute": 100_000}
_WORK_LEFT = "SELECT 1 FROM lanes UNION ALL SELECT 1 FROM games WHERE behind_since > 0 LIMIT 1"


@dataclass
class World:
    bridge: Bridge
    bot: BotProcess | Fleet
    voting: Voting
    towns: list[Town]
    """In the order of their games' ids."""

    @property
    def cpu_seconds(self) -> float:
        times = psutil.Process(self.bot.pid).cpu_times()
        return times.user + times.system

    @property
    def peak_bytes(self) -> int:
        """Since the bot started. Only Linux keeps that figure, and elsewhere it is the present size."""
        with suppress(OSError):
            return int(Path(f"/proc/{self.bot.pid}/status").read_text().partition("VmHWM:")[2].split()[0]) * 1024
        return psutil.Process(self.bot.pid).memory_info().rss

    def members(self, size: int) -> tuple[User, list[User]]:
        """A new server's owner, and its players."""
        owner = self.bridge.add_server()
        return owner, [self.bridge.add_member(owner.guild_id, name) for name in NAMES[:size]]

    def sides(self, town: Town) -> tuple[list[User], list[User]]:
        """The Mafia, and everyone else."""
        den = self.bridge.channel(town.players[0].guild_id, "mafia-1")
        mafia = [player for player in town.players if player.can(den, "view_channel")]
        return mafia, [player for player in town.players if player not in mafia]

    async def sign_up(self, setup: str, size: int, day_rule: str | None = None) -> tuple[User, Town]:
        """A game that is ready to start, and its host."""
        host, players = self.members(size)
        await host.slash(self.bridge.channel(host.guild_id, "general"), "host create", setup=setup, pace="48h/24h")
        town = self.bridge.channel(host.guild_id, "town-1")
        if day_rule:
            await host.slash(town, "host settings", setting="day-rule", value=day_rule)
        for player in players:
            await player.press(host.reads(town)[0], "Join")
        self.towns.append(Town(town, players))
        return host, self.towns[-1]

    async def open_day_one(self, setup: str, size: int, day_rule: str | None = None) -> None:
        host, town = await self.sign_up(setup, size, day_rule)
        await host.slash(town.channel, "host start")
        await self.advance(host)

    async def advance(self, host: User) -> None:
        question = await host.slash(None, "host advance")
        await host.press(question, next(iter(question.buttons)))
        await self.settle()

    async def settle(self) -> None:
        await self.bridge.owners[0].slash(None, "help")
        await until(lambda: not self.bot.query(_WORK_LEFT), patience=900)

    def count_events(self, kind: str) -> int:
        return int(self.bot.query("SELECT count(*) FROM events WHERE kind = ?", kind)[0][0])

    def use_default_settings(self) -> None:
        """From the next start. The bot must be stopped."""
        self.bot = BotProcess(self.bridge, self.bot.folder)

    async def move_to_postgres(self, url: str) -> None:
        """From the next start there is a process for each shard, with default settings. The bot must be stopped."""
        await asyncio.to_thread(copy_to_postgres, self.bot.url, url)
        self.bot = Fleet(self.bridge, self.bot.folder, database_url=url)

    def set_deadlines(self, games: Iterable[int], seconds: float) -> None:
        """By the games' ids. The bot sees it at its next heartbeat."""
        at, ids = round((time.time() + seconds) * 1000), ", ".join(map(str, games))
        sql.write(
            self.bot.url,
            f"UPDATE games SET deadline_at = {at} WHERE id IN ({ids})",
            f"UPDATE timers SET due_at = {at} WHERE kind = 'deadline' AND game_id IN ({ids})",
        )


@asynccontextmanager
async def empty_world(*, paced: bool = False, shards: int = 1, **settings: object) -> AsyncIterator[World]:
    """With `paced`, the bot keeps its own limits on requests and inputs, as it does by default."""
    # Not the system's temporary folder, which may be in memory, where a commit costs nothing.
    with tempfile.TemporaryDirectory(prefix=".scratch-", dir=HERE) as folder:
        async with Bridge(shard_count=shards) as bridge:
            bot = BotProcess(bridge, Path(folder), **settings if paced else UNPACED | settings)
            world = World(bridge, bot, Voting(bridge), [])
            try:
                yield world
                logged = (bot.output + world.bot.output).splitlines()
                if faults := [*bridge.rest.rejected, *(line for line in logged if " ERROR " in line)]:
                    raise RuntimeError(f"the bot went wrong, so its figures mean nothing: {faults[0]}")
                if not world.bot.running:
                    raise RuntimeError(f"the bot stopped by itself:\n{world.bot.output[-2000:]}")
            finally:
                await world.bot.end()


@asynccontextmanager
async def stopped_world(games: int, history: int, shards: int = 1) -> AsyncIterator[World]:
    """Games of Corruption on Day 1, each on its own server, and each with `history` votes behind it."""
    async with empty_world(shards=shards) as world:
        await world.bot.start()
        await world.open_day_one("corruption", 9)
        await world.voting.flat_out(world.towns, history, at_once=1)
        await world.settle()
        await world.bot.kill()
        # Or the bridge would go on keeping every event for that session.
        world.bridge.gateway.drop(resumable=False)
        world.towns += clone(world.bridge, world.bot.database, world.towns[0], games - 1)
        yield world


@asynccontextmanager
async def world_of(games: int, history: int) -> AsyncIterator[World]:
    """The same, with the bot running and every game caught up."""
    async with stopped_world(games, history) as world:
        await world.bot.start()
        await world.settle()
        yield world
