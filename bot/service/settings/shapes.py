"""The settings that change a game's shape. Each stands for one key of the setup."""

from collections.abc import Callable
from dataclasses import dataclass
from operator import attrgetter

from engine.setup import Setup


@dataclass(frozen=True, slots=True)
class Shape:
    path: str
    values: dict[str, object]
    """What a host may type, and the key's value for each."""
    fits: Callable[[Setup], bool] = lambda _: True

    def word_in(self, setup: Setup) -> str:
        value = attrgetter(self.path)(setup)
        return next((word for word, meant in self.values.items() if meant == value), str(value))


def _has_a_team_kill(setup: Setup) -> bool:
    return any(group.kill for group in setup.groups.values())


_SWITCH: dict[str, object] = {"on": True, "off": False}
SHAPES = {
    "tie-break": Shape("day.ties", {"no-lynch": "no-lynch", "random": "random"}),
    "mandatory-lynch": Shape("day.must_lynch", _SWITCH),
    "mandatory-kill": Shape("night.must_kill", _SWITCH, _has_a_team_kill),
    "lynches-a-day": Shape("day.lynches", {"1": 1, "2": 2, "3": 3}, attrgetter("has_nights")),
    "majority-from-day": Shape("day.majority_from", {"off": 0} | {str(day): day for day in range(1, 10)}),
}
