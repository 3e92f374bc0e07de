"""Changes to how an ability is ordered or resolved, whatever its effect. The rules apply them, not the effects."""

from dataclasses import dataclass
from typing import Literal


class Weak:
    """Its owner dies on visiting a player of another side."""


class Compulsive:
    """If its owner names nobody, the targets are drawn at random."""


class FixedTarget:
    """It goes to the prisoner of the pre-game, whoever is named. If that is its owner, or is dead, it only visits."""


class Posthumous:
    """It happens even if an earlier step of the night killed its performer."""


class Carried:
    """One member performs a group's ability, and so can be blocked, redirected and seen."""


@dataclass(frozen=True, slots=True)
class Disguise:
    """An order names one of these roles, as which its target flips."""

    roles: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class CopyTo:
    """At dawn a group is told the true result, or the targets that were visited."""

    group: str
    what: Literal["result", "targets"]
    ends_with: tuple[str, ...] = ()
    """Roles whose death ends the copying of targets."""


Modifier = Weak | Compulsive | FixedTarget | Posthumous | Carried | Disguise | CopyTo
