"""Every benchmark, by the name that selects it."""

import asyncio
import sys
import time
from collections.abc import Awaitable, Callable
from subprocess import DEVNULL

from benchmarks import calls, full_table, live, load, reading, restart, throughput
from benchmarks.engine_race import race
from benchmarks.figures import Figure
from benchmarks.world import HERE, world_of

DEMO_SEEDS = (1, 2, 3)


async def engine() -> list[Figure]:
    result = race()
    detail = f"{result.ours * 1000:.1f} against {result.theirs * 1000:.1f} ms"
    ratio = result.theirs / result.ours
    return [Figure("engine", "A nine-player game, beside mafia 1.0.0", ratio, "at least", 5, "×", detail)]


async def thousand_games() -> list[Figure]:
    """They share one world, since its games take a minute to catch up."""
    async with world_of(10 * throughput.GAMES, throughput.HISTORY) as world:
        return [
            *await throughput.as_it_grows(world),
            *await load.under_load(world),
            *await load.beside_bad_neighbours(world),
            *await load.after_a_restart(world),
        ]


async def demo() -> list[Figure]:
    lengths = []
    for seed in DEMO_SEEDS:
        began = time.perf_counter()
        arguments = ("-m", "bot", "demo", "--setup", "two-uc", "--seed", str(seed))
        process = await asyncio.create_subprocess_exec(sys.executable, *arguments, stdout=DEVNULL, cwd=HERE.parent)
        if await process.wait():
            raise RuntimeError("the demo failed")
        lengths.append(time.perf_counter() - began)
    return [Figure("demo", "The 2-UC demo, slowest of three", max(lengths), "at most", 30, "s")]


BENCHMARKS: dict[str, Callable[[], Awaitable[list[Figure]]]] = {
    # First, so that a machine without PostgreSQL says so at once.
    "live": live.on_both_databases,
    "table": full_table.start_and_hammers,
    "restart": restart.with_deadlines_near,
    "engine": engine,
    "reading": reading.slowest_vote,
    "thousand": thousand_games,
    "calls": calls.dusk_and_dawn,
    "demo": demo,
}
PARTS: dict[str, Callable[[], Awaitable[list[Figure]]]] = {
    "live-sqlite": live.on_sqlite,
    "table-calm": full_table.start_and_hammer,
}
"""Parts of those, which run only when they are named."""
