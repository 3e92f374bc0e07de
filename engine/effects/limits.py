"""When an ability can be used, and on whom."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal

from engine.commands import Why


@dataclass(frozen=True, slots=True)
class Situation:
    """What a player knows about one of their abilities. Limits see nothing else, so no refusal can tell a secret."""

    seat: int | None
    """None stands for any member of a group."""
    night: int
    """The number of the phase, which may be a day."""
    alive: Collection[int]
    charges: int | None = None
    last_targets: Sequence[int] = ()
    team: Collection[int] = ()
    """For a group's ability, its living members."""
    by_day: bool = False
    barred: Why | None = None
    """What keeps it from being used, other than its own limits."""


@dataclass(frozen=True, slots=True)
class TargetRule:
    whom: Literal["anyone", "others", "outsiders", "owner", "sender"]
    """With "sender", as in a sacrifice, a member targets themselves, and must not be the last one alive."""
    count: int = 1
    repeat: bool = True

    def refusal(self, now: Situation, target: int) -> Why | None:
        if self.whom == "others" and target == now.seat:
            return Why.SELF_TARGET
        if self.whom == "owner" and target != now.seat:
            return Why.ONLY_SELF
        if self.whom == "outsiders" and target in now.team:
            return Why.TARGET_IN_TEAM
        if self.whom == "sender" and (target != now.seat or len(now.team) == 1):
            return Why.LAST_OF_TEAM
        return Why.SAME_TARGET if target in now.last_targets and not self.repeat else None


@dataclass(frozen=True, slots=True)
class Shots:
    """A charge is spent by every order, even one that is blocked."""

    def refusal(self, now: Situation) -> Why | None:
        return Why.NO_SHOTS if now.charges == 0 else None


@dataclass(frozen=True, slots=True)
class Stock:
    """A charge is spent only if the kill is fired. One is gained when a `special` role dies of an `earned_by` cause."""

    earned_by: tuple[str, ...]

    def refusal(self, now: Situation) -> Why | None:
        return Why.NO_STOCK if now.charges == 0 else None


@dataclass(frozen=True, slots=True)
class Schedule:
    first_night: int
    nights: Literal["every", "odd", "even"]

    def refusal(self, now: Situation) -> Why | None:
        if now.by_day:
            return None if self.nights == "every" else Why.NOT_TONIGHT
        is_off = now.night < self.first_night or self.nights == ("even" if now.night % 2 else "odd")
        return Why.NOT_TONIGHT if is_off else None


@dataclass(frozen=True, slots=True)
class Nights:
    numbers: frozenset[int]

    def refusal(self, now: Situation) -> Why | None:
        return Why.NOT_TONIGHT if now.by_day or now.night not in self.numbers else None


@dataclass(frozen=True, slots=True)
class Novice:
    def refusal(self, now: Situation) -> Why | None:
        return Why.TOO_EARLY if now.night <= 1 else None


@dataclass(frozen=True, slots=True)
class Until:
    last: int
    """The number of the last day and night."""

    def refusal(self, now: Situation) -> Why | None:
        return Why.EXPIRED if now.night > self.last else None


@dataclass(frozen=True, slots=True)
class Cooldown:
    """Not on two nights in a row."""

    def refusal(self, now: Situation) -> Why | None:
        return Why.RESTING if now.last_targets else None


Limit = Shots | Stock | Schedule | Nights | Novice | Until | Cooldown
