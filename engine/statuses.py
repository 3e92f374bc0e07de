"""What named roles add to a game's state, and the events that change nothing else. They are stored, like all events."""

from dataclasses import dataclass, field, replace
from typing import Literal, assert_never

from engine.facts import Finding

KillKind = Literal["own", "team"]


@dataclass(frozen=True, slots=True)
class Linked:
    """These players are Lovers."""

    seats: tuple[int, ...]
    by_cupid: bool


@dataclass(frozen=True, slots=True)
class Marked:
    """A Lyncher is given their mark."""

    seat: int
    mark: int


@dataclass(frozen=True, slots=True)
class GoalMet:
    seat: int


@dataclass(frozen=True, slots=True)
class ChoiceSet:
    seat: int
    ability: str
    target: int


@dataclass(frozen=True, slots=True)
class FallbackSet:
    seat: int
    targets: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class KillTried:
    seat: int
    kind: KillKind


@dataclass(frozen=True, slots=True)
class TraitUsed:
    """A Non-Consecutive trait took effect on this night."""

    seat: int
    ability: str
    night: int


@dataclass(frozen=True, slots=True)
class Disabled:
    role: str
    """The key of a named role."""


@dataclass(frozen=True, slots=True)
class Woken:
    """A Backup's dormant ability is now theirs to use."""

    seat: int
    ability: str


@dataclass(frozen=True, slots=True)
class Inherited:
    seat: int
    role: str


@dataclass(frozen=True, slots=True)
class Cleared:
    """A player's free result: they are told that `other` is town."""

    seat: int
    other: int


@dataclass(frozen=True, slots=True)
class Withheld:
    """A result is kept from its owner, to be published at their death."""

    seat: int
    finding: Finding


StatusEvent = (Linked | Marked | GoalMet | ChoiceSet | FallbackSet | KillTried | TraitUsed) | (
    Disabled | Woken | Inherited | Cleared | Withheld
)


@dataclass(frozen=True, slots=True, repr=False)
class Statuses:
    """An ability is given by its `engine.state.slot`."""

    partners: dict[int, tuple[int, ...]] = field(default_factory=dict)
    """Whom each dealt Lover loves."""
    loves: dict[int, tuple[int, ...]] = field(default_factory=dict)
    """Whom each of a Cupid's Lovers loves."""
    marks: dict[int, int] = field(default_factory=dict)
    fulfilled: frozenset[int] = frozenset()
    """Lynchers who have won."""
    choices: dict[str, int] = field(default_factory=dict)
    fallbacks: dict[int, tuple[int, ...]] = field(default_factory=dict)
    killers: frozenset[tuple[int, KillKind]] = frozenset()
    used_on: dict[str, int] = field(default_factory=dict)
    disabled: frozenset[str] = frozenset()
    woken: frozenset[str] = frozenset()
    inherited: dict[int, str] = field(default_factory=dict)
    """The role that each Universal Backup has taken over."""
    stripped: frozenset[int] = frozenset()
    """Those who lost every action and trait when they were recruited."""
    joined: tuple[tuple[int, str, int], ...] = ()
    """Who joined which chat after the deal, and how many had died by then."""
    messages: dict[str, str] = field(default_factory=dict)
    """The message that goes with each standing order that has one."""
    day_targets: dict[str, tuple[int, ...]] = field(default_factory=dict)
    """Whom each day action named in the latest day that has ended."""
    cleared: dict[int, int] = field(default_factory=dict)
    """Whom each player with a free result knows to be town."""
    withheld: dict[int, tuple[Finding, ...]] = field(default_factory=dict)


def evolve_statuses(old: Statuses, event: StatusEvent) -> Statuses:
    match event:
        case Linked(seats, by_cupid):
            known = old.loves if by_cupid else old.partners
            ties = known | {seat: tuple(sorted({*known.get(seat, ()), *seats} - {seat})) for seat in seats}
            return replace(old, loves=ties) if by_cupid else replace(old, partners=ties)
        case Marked(seat, mark):
            return replace(old, marks=old.marks | {seat: mark})
        case GoalMet(seat):
            return replace(old, fulfilled=old.fulfilled | {seat})
        case ChoiceSet(seat, ability, target):
            return replace(old, choices=old.choices | {f"{seat}/{ability}": target})
        case FallbackSet(seat, targets):
            return replace(old, fallbacks=old.fallbacks | {seat: targets})
        case KillTried(seat, kind):
            return replace(old, killers=old.killers | {(seat, kind)})
        case TraitUsed(seat, ability, night):
            return replace(old, used_on=old.used_on | {f"{seat}/{ability}": night})
        case Disabled(role):
            return replace(old, disabled=old.disabled | {role})
        case Woken(seat, ability):
            return replace(old, woken=old.woken | {f"{seat}/{ability}"})
        case Inherited(seat, role):
            return replace(old, inherited=old.inherited | {seat: role})
        case Cleared(seat, other):
            return replace(old, cleared=old.cleared | {seat: other})
        case Withheld(seat, finding):
            return replace(old, withheld=old.withheld | {seat: (*old.withheld.get(seat, ()), finding)})
        case _:
            assert_never(event)
