"""Win rates with their intervals: in all, by size and by pre-game choice."""

from collections import Counter
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist

from engine.setup import Setup
from engine.simulation.runs import Ending

_Z = NormalDist().inv_cdf(0.975)


def wilson(wins: int, games: int) -> tuple[float, float]:
    """The 95% Wilson score interval. Unlike the normal approximation, it holds near 0 and 1."""
    centre = wins + _Z**2 / 2
    reach = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4)
    return max(0, (centre - reach) / (games + _Z**2)), min(1, (centre + reach) / (games + _Z**2))


@dataclass(frozen=True, slots=True)
class Tally:
    games: int
    wins: dict[str, int]
    """A jester or a survivor can win beside another side, so these may add up to more than `games`."""
    draws: int

    def rate(self, side: str) -> float:
        return self.wins[side] / self.games

    def interval(self, side: str) -> tuple[float, float]:
        return wilson(self.wins[side], self.games)


def tally(setup: Setup, endings: Counter[Ending]) -> Tally:
    wins = {side: sum(count for ending, count in endings.items() if side in ending.winners) for side in setup.sides}
    return Tally(endings.total(), wins, sum(count for ending, count in endings.items() if ending.draw))


def by_size(setup: Setup, endings: Counter[Ending]) -> dict[int, Tally]:
    return _grouped(setup, endings, {ending: ending.players for ending in endings})


def by_choice(setup: Setup, endings: Counter[Ending]) -> dict[int, Tally]:
    return _grouped(setup, endings, {ending: ending.choice for ending in endings if ending.choice is not None})


def _grouped(setup: Setup, endings: Counter[Ending], keys: dict[Ending, int]) -> dict[int, Tally]:
    groups: dict[int, Counter[Ending]] = {key: Counter() for key in sorted(keys.values())}
    for ending, key in keys.items():
        groups[key][ending] = endings[ending]
    return {key: tally(setup, group) for key, group in groups.items()}
