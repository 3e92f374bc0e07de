"""A thousand live games: under load, beside bad neighbours, and through a restart."""

import asyncio
import time
from contextlib import suppress

from benchmarks.figures import Figure, percentile
from benchmarks.voting import Town
from benchmarks.world import World
from tests.support.bridge import NotAllowed

VOTES_A_SECOND, DEADLINES, SECONDS = 50, 100, 20
NOTICE = 12
"""Seconds until the deadlines: more than a heartbeat."""
_DEATHS = "SELECT count(*) FROM events WHERE kind = 'Died'"
_LAST_POST = "SELECT max(tried_at) - min(queued_at) FROM outbox WHERE game_id <= ? AND queued_at > ?"


async def _to_a_night_with_a_kill(world: World, town: Town) -> None:
    (killer, *_), (lynched, killed, *others) = world.sides(town)
    for voter in others:
        # Earlier votes may bring the hammer sooner, and then town is locked.
        with suppress(NotAllowed):
            await voter.slash(town.channel, "vote", player=lynched.name)
    await killer.slash(None, "kill", player=killed.name)


async def under_load(world: World) -> list[Figure]:
    """The deadlines fall two seconds into the votes, and each brings a dawn with a death."""
    for town in world.towns[:DEADLINES]:
        await _to_a_night_with_a_kill(world, town)
    await world.settle()
    began = round(time.time() * 1000)
    world.set_deadlines(range(1, DEADLINES + 1), NOTICE)
    await asyncio.sleep(NOTICE - 2)
    timings = await world.voting.steadily(world.towns[DEADLINES:], VOTES_A_SECOND, SECONDS)
    await world.settle()
    if world.bot.query(_DEATHS)[0][0] != 2 * DEADLINES:
        raise RuntimeError("not every deadline fell during the votes, with a death")
    receipts = [timing.receipt * 1000 for timing in timings]
    slowest = max(timing.first_response for timing in timings)
    dawns = world.bot.query(_LAST_POST, DEADLINES, began)[0][0] / 1000
    detail = f"median {percentile(receipts, 50):.0f} ms; the dawns took {dawns:.1f} s"
    return [
        Figure(
            "receipt_p99", "1,000 games: vote to receipt, p99", percentile(receipts, 99), "at most", 250, "ms", detail
        ),
        Figure("first_response", "1,000 games: slowest first response", slowest, "at most", 3, "s"),
        Figure("memory", "1,000 games: memory", world.peak_bytes / 1e6, "at most", 300, "MB"),
    ]


async def beside_bad_neighbours(world: World) -> list[Figure]:
    """One game's channel is rate-limited throughout, and in another every player votes as fast as they can."""
    limited, busy, *others = world.towns[DEADLINES:]
    limit = world.bridge.faults.add(429, f"POST /channels/{limited.channel}/messages", times=1e9, retry_after=1)
    held_up = [asyncio.create_task(world.voting.vote(limited)) for _ in limited.players]
    quiet = asyncio.create_task(world.voting.steadily(others, VOTES_A_SECOND, SECONDS / 2))

    async def flood(town: Town) -> None:
        while not quiet.done():
            await asyncio.gather(*(world.voting.vote(town) for _ in town.players))

    await flood(busy)
    if not limit.hits or any(vote.done() for vote in held_up):
        raise RuntimeError("the rate limit did not bite")
    limit.release()
    await asyncio.gather(*held_up)
    p99 = percentile([timing.receipt * 1000 for timing in quiet.result()], 99)
    return [
        Figure("neighbours_p99", "The same p99, beside a flooded and a rate-limited game", p99, "at most", 250, "ms")
    ]


async def after_a_restart(world: World) -> list[Figure]:
    """From launching the process to the receipt for a vote in the game that would be the last to catch up."""
    await world.bot.kill()
    began = time.perf_counter()
    await world.bot.start()
    await world.voting.vote(world.towns[-1])
    seconds = time.perf_counter() - began
    behind = world.bot.query("SELECT count(*) FROM games WHERE behind_since > 0")[0][0]
    detail = f"{behind:,} games had yet to catch up"
    return [Figure("restart", "1,000 games: from a restart to a vote's receipt", seconds, "at most", 5, "s", detail)]
