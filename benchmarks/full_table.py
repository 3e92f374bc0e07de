"""A game of 25 under Discord's limits: its start, and a rush of votes that ends in a hammer."""

import asyncio
import time
from collections.abc import Sequence
from dataclasses import replace

from benchmarks import flooding, least
from benchmarks.figures import Figure
from benchmarks.voting import Ballot, Town, receipts_in
from benchmarks.watching import Watch
from benchmarks.world import World, empty_world
from tests.support.bridge import User, limits

SETUP, PLAYERS, DAY_RULE = "two-uc", 25, "majority"
VOTES, VOTES_A_SECOND, FLOOD_SECONDS = 40, 2, 100


async def start_and_hammers() -> list[Figure]:
    """The calm game is played during the other's flood, with a bot and a bridge of its own."""
    async with empty_world(paced=True) as world:
        await world.bot.start()
        await world.open_day_one(SETUP, PLAYERS, DAY_RULE)
        await _under_fresh_limits(world)
        async with asyncio.TaskGroup() as group:
            calm, flooded = group.create_task(start_and_hammer()), group.create_task(_flood_and_hammer(world))
    return [*calm.result(), *flooded.result()]


async def start_and_hammer() -> list[Figure]:
    async with empty_world(paced=True) as world:
        await world.bot.start()
        host, town = await world.sign_up(SETUP, PLAYERS, DAY_RULE)
        await _under_fresh_limits(world)
        start = await _start(world, host, town)
        await world.advance(host)
        await _under_fresh_limits(world)
        return [start, *await _hammer(world, town, town.players)]


async def _under_fresh_limits(world: World) -> None:
    """What setting the scene has used of town's limit is not part of the scene."""
    await world.settle()
    world.bridge.set_harsh(True)
    await asyncio.sleep(limits.ROUTES[least.SEND][1])


async def _start(world: World, host: User, town: Town) -> Figure:
    watch, began = Watch(world.bridge, town), time.perf_counter()
    await host.slash(town.channel, "host start")
    await world.settle()
    seconds = max(watch.posted(player.dm, "Pre-game") for player in town.players) - began
    # Before the deal, each player is fetched: they may have left, or be able to see every channel.
    floor = least.answer(PLAYERS, least.FETCH_MEMBER) + least.arrival(PLAYERS)
    return Figure("start", f"From Start to the last of {PLAYERS} DMs", seconds, "at most", 8, "s", least=floor)


async def _flood_and_hammer(world: World) -> list[Figure]:
    """Those who flooded have no allowance left, so the rush is by the others."""
    town = world.towns[0]
    flooders, others = town.players[: len(flooding.PACES)], town.players[len(flooding.PACES) :]
    # The last player is kept for the hammer.
    flood = await flooding.flood(town, flooders, others[:-1], FLOOD_SECONDS)
    first, *rest = await _hammer(world, town, others)
    counted = world.count_events("Voted") - VOTES
    await flood.check(world, town, counted)
    first = replace(first, detail=f"{counted} of the flood's {flood.sent} votes counted")
    return [replace(one, key=f"flooded_{one.key}", what=f"After a flood: {one.what}") for one in (first, *rest)]


def rush(town: Town, voters: Sequence[User]) -> list[Ballot]:
    """Scattered votes, and then just enough on the last player to lynch them. Each one changes a vote."""
    *spared, victim = town.players
    needed, ballots = len(town.players) // 2 + 1, []
    for number in range(VOTES - needed):
        lap, place = divmod(number, len(voters))
        voter = voters[place]
        ballots.append((town, voter, spared[(town.players.index(voter) + 1 + lap) % len(spared)]))
    return ballots + [(town, voter, victim) for voter in voters[:needed]]


async def _hammer(world: World, town: Town, voters: Sequence[User]) -> list[Figure]:
    watch, ballots = Watch(world.bridge, town), rush(town, voters)
    timings = await world.voting.on_time(ballots, VOTES_A_SECOND)
    await world.settle()
    hammer, victim = timings[-1].sent, ballots[-1][2]
    posts = world.bridge.messages(town.channel)
    if not any(f"{victim.name} is lynched" in seen.text for seen in posts) or watch.locked() < hammer:
        raise RuntimeError("the last vote was not the hammer")
    if sum(len(receipts_in(seen.content)) for seen in posts) != world.count_events("Voted"):
        raise RuntimeError("not every vote has exactly one receipt")
    slowest = max(timing.receipt for timing in timings)
    last_dm = max(watch.posted(one.dm, "You are dead" if one is victim else "Night 1") for one in town.players)
    last_post = max(watch.posted(town.channel, title) for title in ("Day 1 is over", "Night 1"))
    rows = [
        ("rush_receipt", f"{VOTES} votes, slowest receipt", slowest, 3, least.receipt(VOTES_A_SECOND)),
        ("lock", "Hammer to town locked", watch.locked() - hammer, 1, least.arrival(1, least.EDIT_CHANNEL)),
        ("night_dms", "Hammer to the last night DM", last_dm - hammer, 2, least.arrival(PLAYERS)),
        ("result", "Hammer to the result and the night's post", last_post - hammer, 6, least.in_order(2)),
    ]
    return [Figure(key, what, value, "at most", target, "s", least=floor) for key, what, value, target, floor in rows]
