"""The unmodified bot, as a process of its own, with any number of live games on the bridge."""

import asyncio
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from benchmarks.cloning import clone
from benchmarks.voting import Town, Voting
from bot.demo.script import NAMES
from tests.support import sql
from tests.support.bridge import BotProcess, Bridge, User, until

HERE = Path(__file__).resolve().parent
SETTINGS = {"requests_per_second": 0, "inputs_per_minute": 100_000}
_WORK_LEFT = "SELECT 1 FROM lanes UNION ALL SELECT 1 FROM games WHERE behind_since > 0 LIMIT 1"


@dataclass
class World:
    bridge: Bridge
    bot: BotProcess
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

    async def open_day_one(self, setup: str, size: int) -> None:
        host, players = self.members(size)
        await host.slash(self.bridge.channel(host.guild_id, "general"), "host create", setup=setup, pace="48h/24h")
        town = self.bridge.channel(host.guild_id, "town-1")
        for player in players:
            await player.press(host.reads(town)[0], "Join")
        await host.slash(town, "host start")
        question = await host.slash(None, "host advance")
        await host.press(question, next(iter(question.buttons)))
        self.towns.append(Town(town, players))
        await self.settle()

    async def settle(self) -> None:
        await self.bridge.owners[0].slash(None, "help")
        await until(lambda: not self.bot.query(_WORK_LEFT), patience=900)

    def set_deadlines(self, games: int, seconds: float) -> None:
        """For the first so many games. The bot sees it at its next heartbeat."""
        at = round((time.time() + seconds) * 1000)
        sql.write(
            self.bot.url,
            f"UPDATE games SET deadline_at = {at} WHERE id <= {games}",
            f"UPDATE timers SET due_at = {at} WHERE kind = 'deadline' AND game_id <= {games}",
        )


@asynccontextmanager
async def empty_world(module: str = "bot", **settings: object) -> AsyncIterator[World]:
    # Not the system's temporary folder, which may be in memory, where a commit costs nothing.
    with tempfile.TemporaryDirectory(prefix=".scratch-", dir=HERE) as folder:
        async with Bridge() as bridge:
            bot = BotProcess(bridge, Path(folder), **SETTINGS | settings)
            bot.module = module
            try:
                yield World(bridge, bot, Voting(bridge), [])
                if faults := [*bridge.rest.rejected, *(line for line in bot.output.splitlines() if " ERROR " in line)]:
                    raise RuntimeError(f"the bot went wrong, so its figures mean nothing: {faults[0]}")
            finally:
                await bot.kill()


@asynccontextmanager
async def world_of(games: int, history: int) -> AsyncIterator[World]:
    """Games of Corruption on Day 1, each on its own server, and each with `history` votes behind it."""
    async with empty_world() as world:
        await world.bot.start()
        await world.open_day_one("corruption", 9)
        await world.voting.flat_out(world.towns, history, at_once=1)
        await world.settle()
        await world.bot.kill()
        world.towns += clone(world.bridge, world.bot.database, world.towns[0], games - 1)
        await world.bot.start()
        await world.settle()
        yield world


@asynccontextmanager
async def bare_world(servers: int) -> AsyncIterator[World]:
    async with empty_world("benchmarks.bare_bot") as world:
        for _ in range(servers):
            owner, players = world.members(9)
            world.towns.append(Town(world.bridge.channel(owner.guild_id, "general"), players))
        await world.bot.start()
        # discord.py waits this long for more servers before it counts as ready.
        await asyncio.sleep(2)
        yield world
