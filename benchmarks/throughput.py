"""What one vote costs as history and games grow."""

from collections.abc import Sequence
from statistics import median

from benchmarks.figures import Figure
from benchmarks.world import World, world_of

GAMES, HISTORY = 100, 50
ROUNDS, VOTES_A_ROUND, AT_ONCE = 9, 200, 25


async def _costs(worlds: Sequence[World]) -> list[list[float]]:
    """Each world's milliseconds of CPU for a vote, in each round.

    The worlds take turns, so that a busy spell of the machine slows all. The first round only warms up.
    """
    costs: list[list[float]] = [[] for _ in worlds]
    for _ in range(ROUNDS + 1):
        for world, own in zip(worlds, costs, strict=True):
            before = world.cpu_seconds
            await world.voting.flat_out(world.towns, VOTES_A_ROUND, AT_ONCE)
            own.append((world.cpu_seconds - before) * 1000 / VOTES_A_ROUND)
    return [own[1:] for own in costs]


async def as_it_grows(large: World) -> list[Figure]:
    """`large` has ten times the games."""
    async with world_of(GAMES, HISTORY) as small, world_of(GAMES, 10 * HISTORY) as old:
        base, *grown = await _costs([small, old, large])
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
