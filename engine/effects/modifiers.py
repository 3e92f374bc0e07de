"""Changes to how an ability is ordered or resolved, whatever its effect. The rules apply them, not the effects."""

from dataclasses import dataclass


class Weak:
    """Its owner dies on visiting a player of another side."""


class Compulsive:
    """If its owner names nobody, the targets are drawn at random."""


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


Modifier = Weak | Compulsive | FixedTarget | Posthumous | Carried | Disguise | CopyTo
