"""A restart under Discord's limits, with a thousand games of which a few are near their deadlines."""

import time

from benchmarks import least
from benchmarks.figures import Figure
from benchmarks.throughput import HISTORY
from benchmarks.world import stopped_world
from bot.service.channels.access import CATEGORY
from tests.support.bridge import until

SOONEST, LATEST = 120, 600
"""Seconds until the near deadlines."""
PATIENCE = 900
"""Seconds: enough for every game to catch up, so that a wrong order gives a figure."""


async def with_deadlines_near(games: int = 1000, near: int = 50) -> list[Figure]:
    """Each of the near games has a vote typed while the bot is down, which shows that it really has caught up."""
    ids = range(games, 0, -(games // near))
    among = f"IN ({', '.join(map(str, ids))})"
    async with stopped_world(games, HISTORY) as world:
        world.use_default_settings()
        towns = [world.towns[game_id - 1] for game_id in ids]
        for place, (game_id, town) in enumerate(zip(ids, towns, strict=True)):
            world.set_deadlines([game_id], SOONEST + (LATEST - SOONEST) * place / near)
            voter, target = town.next_vote()
            voter.say(town.channel, f"VOTE: {target.name}")
        # A start counts one more gap in each game, as it marks it as behind.
        gaps = world.bot.query("SELECT max(gaps) FROM games")[0][0]
        caught_up = "SELECT count(*) FROM games WHERE gaps > ? AND behind_since IS NULL"
        world.bridge.set_harsh(True)
        began, before = time.perf_counter(), world.bridge.rest.requests
        await world.bot.start()
        await until(lambda: world.bot.query(f"{caught_up} AND id {among}", gaps)[0][0] == near, PATIENCE)
        seconds, calls = time.perf_counter() - began, world.bridge.rest.requests - before
        others = world.bot.query(caught_up, gaps)[0][0] - near
        if world.count_events("Voted") != games * HISTORY + near:
            raise RuntimeError("the votes typed during the outage were not each counted once")
        channels = world.bot.query(f"SELECT count(*) FROM channels WHERE kind != ? AND game_id {among}", CATEGORY)[0][0]
    # The history of each channel, and for each player their DMs' history and whether they are still a member.
    needed = channels + 2 * sum(len(town.players) for town in towns)
    what = f"Restart with {games:,} games: the {near} near a deadline caught up"
    detail = f"{calls:,} calls, of which {needed:,} were needed; {others} other games"
    return [Figure("restart_near", what, seconds, "at most", 60, "s", detail, least.answer(needed))]
