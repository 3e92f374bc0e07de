"""How many calls to Discord a 25-player dusk and dawn take, beyond the messages themselves."""

import asyncio

from benchmarks.figures import Figure
from benchmarks.world import World, empty_world
from tests.support.bridge import until

HEARTBEAT, IDLE_HEARTBEATS = 0.5, 10
OWED = (25 + 2 + 1) + (24 + 2 + 1 + 1)
"""Each time: a DM for each who was alive, two posts in town and one for the Mafia. At dawn, the host log's too."""


async def dusk_and_dawn() -> list[Figure]:
    async with empty_world(heartbeat_seconds=HEARTBEAT) as world:
        await world.bot.start()
        await world.open_day_one("two-uc", 25)
        town, rest = world.towns[0], world.bridge.rest
        (killer, *_), (lynched, killed, *_) = world.sides(town)
        await killer.slash(town.channel, "vote", player=lynched.name)
        dusk = await _end_phase(world, "Night 1")
        await killer.slash(None, "kill", player=killed.name)
        dawn = await _end_phase(world, "Day 2")
        deaths = len(world.bot.query("SELECT 1 FROM events WHERE kind = 'Died'"))
        before = rest.requests
        await asyncio.sleep(HEARTBEAT * IDLE_HEARTBEATS)
        idle = rest.requests - before
    calls = dusk + dawn
    detail = f"{calls} calls for {OWED} messages and {deaths} deaths"
    return [
        Figure("calls", "25-player dusk and dawn: other calls", calls - OWED, "at most", 4 + 3 * deaths, "", detail),
        Figure("idle_calls", "Calls while idle", idle, "at most", 0, ""),
    ]


async def _end_phase(world: World, next_phase: str) -> int:
    """By its deadline. Returns the calls made."""
    await world.settle()
    rest, town = world.bridge.rest, world.towns[0].channel
    before = rest.requests
    world.set_deadlines(games=[1], seconds=0)
    await until(lambda: any(seen.title.endswith(next_phase) for seen in world.bridge.messages(town)))
    await until(lambda: not world.bot.query("SELECT 1 FROM lanes"))
    return int(rest.requests - before)
