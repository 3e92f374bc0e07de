"""The working state of a night while it is being resolved."""

from dataclasses import dataclass, field

from engine.effects.ability import Ability
from engine.effects.guard import Guard
from engine.events import Learned
from engine.facts import Death, Feed, Finding, Order
from engine.state import State


@dataclass(slots=True, eq=False)
class Attempt:
    """An order on its way through the night."""

    order: Order
    ability: Ability
    aim: int
    """Where it is headed, before other players interfere."""
    is_void: bool = False
    """Its `FixedTarget` is gone, so it only visits."""
    landed: tuple[int, ...] = ()
    """Whom it reached, once it has happened."""
    finding: Finding | None = None
    is_false: bool = False
    true_result: Feed | None = None

    @property
    def seat(self) -> int:
        return self.order.sender if self.order.performer is None else self.order.performer

    @property
    def target(self) -> int:
        return self.landed[0]


@dataclass(slots=True)
class Board:
    state: State
    attempts: list[Attempt]
    spent: list[Attempt]
    """The attempts that use up a charge."""
    messages: list[Learned] = field(default_factory=list)
    """What players are told at dawn without having asked."""
    guards: list[tuple[int, Guard, int]] = field(default_factory=list)
    """Each guard in force: its owner, its kind and its target."""
    swaps: dict[int, tuple[int, ...]] = field(default_factory=dict)
    """Each bus in force, by its driver."""
    redirects: dict[int, tuple[int, int]] = field(default_factory=dict)
    """Each redirect in force, by its owner: whose action, and onto whom."""
    visits: set[tuple[int, int]] = field(default_factory=set)
    """Who visited whom."""
    deaths: dict[int, Death] = field(default_factory=dict)
    absorbed: list[int] = field(default_factory=list)
    """A seat for each kill that limited bulletproof stopped."""
    spent_guards: set[int] = field(default_factory=set)
    """Bodyguards who have taken their kill."""
    fallen: frozenset[int] = frozenset()
    """Tonight's deaths that have already taken effect."""

    def blocker(self, seat: int | None) -> str | None:
        """The name of a role that keeps `seat` from acting."""
        return next((self.role_name(owner) for owner, guard in self._guards_on(seat) if guard.kind == "block"), None)

    def shield(self, seat: int, against: str) -> str | None:
        """The name of a role that stops such an action on `seat`."""
        return next((self.role_name(owner) for owner, guard in self._guards_on(seat) if against in guard.stops), None)

    def bodyguard(self, seat: int) -> int | None:
        ready = (owner for owner, guard in self._guards_on(seat) if guard.dies_instead)
        return next((owner for owner in ready if owner not in self.spent_guards), None)

    def route(self, actor: int | None, target: int) -> int:
        """Where an action ends up: a redirect of its actor comes first, then each bus in seat order."""
        target = self.redirected(actor, target)
        for _, pair in sorted(self.swaps.items()):
            target = swapped(pair, target)
        return target

    def redirected(self, actor: int | None, target: int) -> int:
        return next((onto for _, (whose, onto) in sorted(self.redirects.items()) if whose == actor), target)

    @property
    def seen_visits(self) -> list[tuple[int, int]]:
        return sorted(visit for visit in self.visits if not self.state.role(visit[0]).ninja)

    @property
    def victim(self) -> int | None:
        return next((seat for seat, death in self.deaths.items() if death.cause == "team-kill"), None)

    def role_name(self, seat: int) -> str:
        return self.state.role(seat).name

    def _guards_on(self, seat: int | None) -> list[tuple[int, Guard]]:
        return [(owner, guard) for owner, guard, target in self.guards if target == seat and owner not in self.fallen]


def swapped(pair: tuple[int, ...], target: int) -> int:
    return pair[1 - pair.index(target)] if target in pair else target
