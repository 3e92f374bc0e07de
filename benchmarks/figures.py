"""A measured figure beside its target."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import Literal


@dataclass(frozen=True, slots=True)
class Figure:
    key: str
    what: str
    value: float
    bound: Literal["at least", "at most"]
    target: float | None
    """Without one, the figure is only shown."""
    unit: str
    detail: str = ""
    least: float | None = None
    """The least that Discord's limits allow, for a scene that is played under them."""

    @property
    def met(self) -> bool:
        if self.target is None:
            return True
        return self.value >= self.target if self.bound == "at least" else self.value <= self.target


def percentile(values: Sequence[float], rank: int) -> float:
    """By nearest rank, so it is always one of the values."""
    return sorted(values)[ceil(len(values) * rank / 100) - 1]
