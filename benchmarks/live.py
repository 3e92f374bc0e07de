"""A hundred live games under Discord's limits, on SQLite and on two processes with PostgreSQL."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from benchmarks import least
from benchmarks.figures import Figure, percentile
from benchmarks.throughput import HISTORY
from benchmarks.world import World, stopped_world
from tests.support import sql
from tests.support.bridge import until
from tests.support.postgres import Cluster

GAMES, VOTES_A_SECOND, SECONDS, PROCESSES = 100, 30, 20, 2


async def on_both_databases() -> list[Figure]:
    """They catch up together, which takes a minute at the bot's own pace, and are then measured in turn."""
    async with _postgres_world() as fleet, _sqlite_world() as single:
        await asyncio.gather(_start(fleet), _start(single))
        return [await _play(single, "sqlite", "SQLite"), await _play(fleet, "postgres", "PostgreSQL, two processes")]


async def on_sqlite() -> list[Figure]:
    async with _sqlite_world() as world:
        await _start(world)
        return [await _play(world, "sqlite", "SQLite")]


@asynccontextmanager
async def _sqlite_world() -> AsyncIterator[World]:
    async with stopped_world(GAMES, HISTORY) as world:
        world.use_default_settings()
        yield world


@asynccontextmanager
async def _postgres_world() -> AsyncIterator[World]:
    with Cluster() as cluster:
        url = cluster.new_database()
        # The tests' server does not sync, which would flatter it beside SQLite.
        sql.query(url, "ALTER SYSTEM SET fsync = on")
        sql.query(url, "SELECT pg_reload_conf()")
        try:
            async with stopped_world(GAMES, HISTORY, PROCESSES) as world:
                shards = [(guild_id >> 22) % PROCESSES for (guild_id,) in world.bot.query("SELECT guild_id FROM games")]
                if any(shards.count(shard) != GAMES / PROCESSES for shard in range(PROCESSES)):
                    raise RuntimeError("the games are not shared evenly between the processes")
                await world.move_to_postgres(url)
                yield world
        finally:
            sql.disconnect(url)


async def _start(world: World) -> None:
    await world.bot.start()
    # Until a shard listens, its games are not yet marked as behind.
    await until(lambda: world.bot.output.count("Listening") >= world.bridge.shard_count)
    await world.settle()


async def _play(world: World, key: str, database: str) -> Figure:
    world.bridge.set_harsh(True)
    before = world.count_events("Voted")
    receipts = [timing.receipt for timing in await world.voting.steadily(world.towns, VOTES_A_SECOND, SECONDS)]
    if world.count_events("Voted") - before != VOTES_A_SECOND * SECONDS:
        raise RuntimeError("not every vote was stored exactly once")
    what = f"{GAMES} live games on {database}: p99 receipt"
    detail = f"median {percentile(receipts, 50):.2f} s; {world.bridge.rest.limits.refusals} answers of 429"
    floor = least.receipt(VOTES_A_SECOND, GAMES)
    return Figure(f"live_{key}", what, percentile(receipts, 99), "at most", 0.5, "s", detail, floor)
