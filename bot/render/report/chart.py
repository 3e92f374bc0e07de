"""The geometry of a day's wagons over time."""

from collections import Counter
from dataclasses import dataclass

from bot.units import MINUTE, SECOND
from engine.story import Chapter

WIDTH, HEIGHT = 360, 150
LEFT, RIGHT, TOP, BOTTOM = 22, 354, 8, 130
MOST_LINES = 6
_NUDGE = 1.3
"""Lines at the same count are drawn this far apart, so that none hides another."""


@dataclass(frozen=True, slots=True)
class Chart:
    lines: dict[int, str]
    """The SVG path of each target's votes."""
    ticks: list[tuple[int, float]]
    length: int


def wagons(day: Chapter) -> Chart | None:
    """Charts the players with the most votes at the end of the day, and then those with the highest peaks."""
    tallies = [(at, Counter(votes.values())) for at, votes in day.counts]
    peaks: Counter[int] = Counter()
    for _, tally in tallies:
        peaks |= tally
    if not peaks:
        return None
    final, most = tallies[-1][1], max(peaks.values())
    length = day.ended_at - day.began_at

    def across(at: int) -> float:
        # The last stretch is left free, so that a hammer shows as a line and not as an edge.
        return round(LEFT + (RIGHT - LEFT - 10) * (at - day.began_at) / max(length, 1), 1)

    def up(votes: int, place: int = 0) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * votes / most + place * _NUDGE, 1)

    lines = {}
    for place, target in enumerate(sorted(peaks, key=lambda t: (-final[t], -peaks[t], t))[:MOST_LINES]):
        steps, height = [f"M{LEFT} {up(0, place)}"], 0
        for at, tally in tallies:
            if tally[target] != height:
                height = tally[target]
                steps.append(f"H{across(at)}V{up(height, place)}")
        lines[target] = f"{''.join(steps)}H{RIGHT}"
    ticks = [(votes, up(votes)) for votes in range(0, most + 1, 1 + most // 7)]
    unit = MINUTE if length >= MINUTE else SECOND
    return Chart(lines, ticks, length // unit * unit)
