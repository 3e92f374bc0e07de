"""What has happened. Events are stored, so a field may be added with a default but never renamed or removed."""

from dataclasses import dataclass

from engine.facts import (
    MAIN,
    Cause,
    Deed,
    Feed,
    Finding,
    Flip,
    Leak,
    Outcome,
    Phase,
    PregameChoice,
    Reason,
    TeamOrder,
    Verdict,
)
from engine.host_changes import HostEvent
from engine.statuses import StatusEvent


@dataclass(frozen=True, slots=True)
class Wished:
    seat: int
    card: str


@dataclass(frozen=True, slots=True)
class Dealt:
    roles: dict[int, str]


@dataclass(frozen=True, slots=True)
class Chosen:
    by: int | None
    """None when the deadline passed without a choice."""
    choice: PregameChoice


@dataclass(frozen=True, slots=True)
class PhaseBegan:
    phase: Phase


@dataclass(frozen=True, slots=True)
class Voted:
    seat: int
    target: int | None


@dataclass(frozen=True, slots=True)
class Ordered:
    seat: int
    target: int | None
    second: int | None = None
    drawn: bool = False
    """Drawn at the deadline for a compulsive player."""
    ability: str = MAIN
    message: str | None = None


@dataclass(frozen=True, slots=True)
class TeamOrdered:
    group: str
    order: TeamOrder


@dataclass(frozen=True, slots=True)
class Readied:
    seat: int
    ready: bool


@dataclass(frozen=True, slots=True)
class VoteDropped:
    seat: int


@dataclass(frozen=True, slots=True)
class OrderDropped:
    seat: int
    ability: str = MAIN


@dataclass(frozen=True, slots=True)
class TeamOrderDropped:
    group: str


@dataclass(frozen=True, slots=True)
class Held:
    """The phase takes no more votes or orders, and waits to be resolved: a twilight, or a night under review."""

    verdict: Verdict | None = None
    """The hammer that began a twilight."""


@dataclass(frozen=True, slots=True)
class DayEnded:
    verdict: Verdict


@dataclass(frozen=True, slots=True)
class DayActed:
    deeds: tuple[Deed, ...]


@dataclass(frozen=True, slots=True)
class Announced:
    """Everyone is told that this player is town."""

    seat: int


@dataclass(frozen=True, slots=True)
class Converted:
    seat: int
    side: str
    keeps_powers: bool


@dataclass(frozen=True, slots=True)
class Joined:
    seat: int
    chat: str


@dataclass(frozen=True, slots=True)
class NightEnded:
    deeds: tuple[Deed, ...]


@dataclass(frozen=True, slots=True)
class Learned:
    seat: int
    finding: Finding


@dataclass(frozen=True, slots=True)
class TeamLearned:
    group: str
    news: Leak | Feed


@dataclass(frozen=True, slots=True)
class Died:
    flip: Flip
    cause: Cause
    reason: Reason | str
    last_gasp: bool


@dataclass(frozen=True, slots=True)
class StockChanged:
    seat: int
    stock: int
    reason: Reason | str
    ability: str = MAIN


@dataclass(frozen=True, slots=True)
class KillAbsorbed:
    """Limited bulletproof stopped a kill. Its holder is not told."""

    seat: int


@dataclass(frozen=True, slots=True)
class Suspended:
    seat: int


@dataclass(frozen=True, slots=True)
class Pardoned:
    seat: int


@dataclass(frozen=True, slots=True)
class GaspClosed:
    seat: int
    used: bool


@dataclass(frozen=True, slots=True)
class GameEnded:
    outcome: Outcome


@dataclass(frozen=True, slots=True)
class Undone:
    to: int
    """The last sequence number that still counts. The first event is number 1."""


Event = (
    Wished
    | Dealt
    | Chosen
    | PhaseBegan
    | Voted
    | Ordered
    | TeamOrdered
    | Readied
    | VoteDropped
    | OrderDropped
    | TeamOrderDropped
    | DayEnded
    | NightEnded
    | Learned
    | TeamLearned
    | Died
    | StockChanged
    | KillAbsorbed
    | Suspended
    | Pardoned
    | GaspClosed
    | GameEnded
    | Undone
    | DayActed
    | Announced
    | Converted
    | Joined
    | Held
    | StatusEvent
    | HostEvent
)
