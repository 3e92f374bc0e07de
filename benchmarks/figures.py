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
    target: float
    unit: str
    detail: str = ""

    @property
    def met(self) -> bool:
        return self.value >= self.target if self.bound == "at least" else self.value <= self.target


def percentile(values: Sequence[float], rank: int) -> float:
    """By nearest rank, so it is always one of the values."""
    return sorted(values)[ceil(len(values) * rank / 100) - 1]
