"""What one vote costs: beside a bare command, and as history and games grow."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

from benchmarks.figures import Figure
from benchmarks.world import World, bare_world, world_of

GAMES, HISTORY = 100, 50
ROUNDS, VOTES_A_ROUND, AT_ONCE = 9, 200, 25


@dataclass(frozen=True, slots=True)
class Round:
    votes_a_second: float
    cpu_ms_a_vote: float


async def _rounds(worlds: Sequence[World]) -> list[list[Round]]:
    """Each world's rounds. They take turns, so that a busy spell of the machine slows all. The first warms up."""
    rounds: list[list[Round]] = [[] for _ in worlds]
    for _ in range(ROUNDS + 1):
        for world, own in zip(worlds, rounds, strict=True):
            began, cpu = time.perf_counter(), world.cpu_seconds
            await world.voting.flat_out(world.towns, VOTES_A_ROUND, AT_ONCE)
            speed = VOTES_A_ROUND / (time.perf_counter() - began)
            own.append(Round(speed, (world.cpu_seconds - cpu) * 1000 / VOTES_A_ROUND))
    return [own[1:] for own in rounds]


async def beside_a_bare_command() -> list[Figure]:
    async with world_of(GAMES, HISTORY) as world, bare_world(GAMES) as rival:
        ours, bare = ([one.votes_a_second for one in rounds] for rounds in await _rounds([world, rival]))
    detail = f"{median(ours):.0f} against {median(bare):.0f}"
    return [Figure("votes", "Votes a second, beside a bare command", _ratio(ours, bare), "at least", None, "×", detail)]


async def as_it_grows(large: World) -> list[Figure]:
    """`large` has ten times the games."""
    async with world_of(GAMES, HISTORY) as small, world_of(GAMES, 10 * HISTORY) as old:
        base, *grown = ([one.cpu_ms_a_vote for one in rounds] for rounds in await _rounds([small, old, large]))
    return [
        Figure(
            f"cost_{name}",
            f"Cost of a vote at ten times the {name}",
            _ratio(costs, base),
            "at most",
            1.2,
            "×",
            f"{median(costs):.1f} against {median(base):.1f} ms of CPU",
        )
        for name, costs in zip(("history", "games"), grown, strict=True)
    ]


def _ratio(these: Sequence[float], those: Sequence[float]) -> float:
    return median(this / that for this, that in zip(these, those, strict=True))
