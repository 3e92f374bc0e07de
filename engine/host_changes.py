"""What a host can change by hand, and the events that say so. They are stored, like all events."""

from dataclasses import dataclass
from typing import Literal, get_args

from engine.facts import Flip, Phase

AmendmentKind = Literal["cancel", "redirect", "add-death", "prevent-death", "result", "settle"]
"""These change how tonight is resolved, and do nothing until dawn."""
SeatChangeKind = Literal["role", "new-role", "side", "join", "leave", "give-shot", "take-shot"]
ChangeKind = Literal["kill", "revive", "tell", SeatChangeKind, AmendmentKind]


@dataclass(frozen=True, slots=True)
class Change:
    kind: ChangeKind
    seat: int
    key: str = ""
    """A role, a side, a chat or an ability. For `new-role` it is a named role, and for an amendment the order's."""
    targets: tuple[int, ...] = ()
    words: str | None = None
    """What the player is told. The bot gives a key, and keeps the words where they can be erased."""

    @property
    def is_amendment(self) -> bool:
        return self.kind in get_args(AmendmentKind)


@dataclass(frozen=True, slots=True)
class Holding:
    """All that a host can change about a living seat."""

    role: str
    side: str
    chats: tuple[str, ...]
    charges: dict[str, int]
    is_stripped: bool
    inherited: str | None
    mark: int | None


@dataclass(frozen=True, slots=True)
class HostChanged:
    change: Change
    holding: Holding | None = None
    """What the seat holds now, if that is what changed."""
    deaths: tuple[int, ...] = ()
    """Whom a kill takes. Each death follows as an event of its own."""


@dataclass(frozen=True, slots=True)
class HostUndid:
    number: int
    """The change's place among those of the game, from 0."""


@dataclass(frozen=True, slots=True)
class Revived:
    seat: int


@dataclass(frozen=True, slots=True)
class RoleAdded:
    """A closed game's setup gains a named role, for a host to give."""

    key: str
    role: str


@dataclass(frozen=True, slots=True)
class Placed:
    """The roles that the host deals by hand. The other seats are drawn."""

    roles: dict[int, str]


@dataclass(frozen=True, slots=True)
class Made:
    """A change as the state keeps it, with what its undoing needs."""

    event: HostChanged
    phase: Phase
    before: Holding
    flip: Flip | None
    """The seat's, if it was dead."""
    is_undone: bool = False

    @property
    def change(self) -> Change:
        return self.event.change


HostEvent = HostChanged | HostUndid | Revived | RoleAdded | Placed
