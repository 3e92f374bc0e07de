"""Changes to how an ability is ordered or resolved, whatever its effect. The rules apply them, not the effects."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class Weak:
    """Its owner dies on visiting a player of any other side than this."""

    safe_on: Literal["own-side", "town"] = "own-side"


@dataclass(frozen=True, slots=True)
class Compulsive:
    """If its owner names nobody, the targets are drawn at random."""

    by_list: bool = False
    """No Action is refused, and a missing order is filled in from the owner's own list."""


class Loyal:
    """It is blocked unless it would land on its owner's side."""


class Disloyal:
    """It is blocked if it would land on its owner's side."""


class Lazy:
    """It is off in any phase that opens with just one non-town player alive."""


class Personal:
    """It neither affects nor notices a team's kill."""


class Loud:
    """The player visited hears by whom."""


class Together:
    """It can be used on one night with the other abilities of its role, as a Witch's two can."""


class FixedTarget:
    """It goes to the pre-game's prisoner, whoever is named. If the prisoner is dead or is its owner, it only visits."""


class Posthumous:
    """It happens even if an earlier step of the night killed its performer."""


class Carried:
    """One member performs a group's ability, and so can be blocked, redirected and seen."""


@dataclass(frozen=True, slots=True)
class Disguise:
    """The order names one of these roles, and its target flips as that role."""

    roles: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class CopyTo:
    """At dawn a group is told an investigation's true result or, if a pre-game choice added this, who was visited."""

    group: str
    ends_with: tuple[str, ...] = ()
    """Roles whose death ends the copying of targets."""


Modifier = (Weak | Compulsive | Loyal | Disloyal | Lazy | Personal | Loud | Together) | (
    FixedTarget | Posthumous | Carried | Disguise | CopyTo
)
