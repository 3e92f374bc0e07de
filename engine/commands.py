"""What can be asked of the engine, and how it says no."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Literal

from engine.facts import MAIN, PregameChoice
from engine.host_changes import Change


@dataclass(frozen=True, slots=True)
class Start:
    wish: tuple[int, str] | None = None
    """A seat and the card that it must get. For practice games."""
    placed: dict[int, str] = field(default_factory=dict, hash=False)
    """The roles that the host deals by hand."""


@dataclass(frozen=True, slots=True)
class Choose:
    seat: int
    choice: PregameChoice | None
    """None asks for a random pick."""


@dataclass(frozen=True, slots=True)
class Vote:
    seat: int
    target: int | None
    """A seat, `NO_LYNCH`, or None to unvote."""


@dataclass(frozen=True, slots=True)
class Act:
    seat: int
    target: int | None
    second: int | None = None
    """For a power that names two players."""
    ability: str = MAIN
    """For a named role, `MAIN` means the only one that it could be."""
    message: str | None = None


@dataclass(frozen=True, slots=True)
class SetFallback:
    """Whom a Compulsive player's silence aims at: the first of these who is a legal target."""

    seat: int
    targets: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class OrderKill:
    seat: int
    target: int | None
    carrier: int | None = None


@dataclass(frozen=True, slots=True)
class Sacrifice:
    seat: int
    flip_as: str


@dataclass(frozen=True, slots=True)
class SetReady:
    seat: int
    ready: bool = True


@dataclass(frozen=True, slots=True)
class EndPhase:
    """The deadline has passed."""


@dataclass(frozen=True, slots=True)
class Suspend:
    seat: int


@dataclass(frozen=True, slots=True)
class Pardon:
    seat: int


@dataclass(frozen=True, slots=True)
class Remove:
    seat: int
    also: tuple[int, ...] = ()
    """Others who go at the same moment, so that no order among them can decide the game."""
    disarmed: bool = False
    """Their standing choices lapse first, so that a Hunter cannot shoot by walking out."""


@dataclass(frozen=True, slots=True)
class CloseGasp:
    seat: int
    used: bool


@dataclass(frozen=True, slots=True)
class Conclude:
    """The game is ended early, by a host or at a majority's request."""

    kind: Literal["win", "draw", "stopped", "aborted"] = "stopped"
    side: str | None = None


@dataclass(frozen=True, slots=True)
class Intervene:
    """A host who does not play changes something by hand."""

    change: Change


@dataclass(frozen=True, slots=True)
class TakeBack:
    number: int
    """The place of a host's change among those of the game, from 0."""


HostCommand = Intervene | TakeBack
OrderCommand = Act | OrderKill | Sacrifice
OtherCommand = (
    Start | Choose | Vote | SetReady | SetFallback | EndPhase | Suspend | Pardon | Remove | CloseGasp | Conclude
)
Command = OrderCommand | OtherCommand | HostCommand


class Why(Enum):
    ALREADY_STARTED = auto()
    WRONG_SIZE = auto()
    NO_SUCH_CARD = auto()
    NO_SUCH_SEAT = auto()
    NO_SUCH_SIDE = auto()
    NOT_STARTED = auto()
    GAME_OVER = auto()
    NOT_PREGAME = auto()
    NOT_DEALT = auto()
    NOT_DAY = auto()
    NOT_NIGHT = auto()
    NOTHING_TO_WAIT_FOR = auto()
    SENDER_DEAD = auto()
    SENDER_SUSPENDED = auto()
    TARGET_DEAD = auto()
    SELF_VOTE = auto()
    SELF_TARGET = auto()
    NO_POWER = auto()
    NO_STOCK = auto()
    NOT_IN_TEAM = auto()
    TARGET_IN_TEAM = auto()
    BAD_CARRIER = auto()
    BAD_CHOICE = auto()
    NO_SACRIFICE = auto()
    BAD_DISGUISE = auto()
    LAST_OF_TEAM = auto()
    NOT_SUSPENDED = auto()
    NO_GASP = auto()
    NOTHING_TO_UNDO = auto()
    NO_SHOTS = auto()
    NOT_TONIGHT = auto()
    RESTING = auto()
    SAME_TARGET = auto()
    NEEDS_TWO = auto()
    NEEDS_ONE = auto()
    ONLY_SELF = auto()
    TOO_EARLY = auto()
    DORMANT = auto()
    DISABLED = auto()
    WHICH_ABILITY = auto()
    MUST_ACT = auto()
    ACTED_TODAY = auto()
    NEEDS_TEXT = auto()
    ACT_OR_KILL = auto()
    CANNOT_CARRY = auto()
    EXPIRED = auto()
    MUST_LYNCH = auto()
    MUST_KILL = auto()
    NIGHT_CLOSED = auto()
    TWILIGHT = auto()
    BAD_DEAL = auto()
    NOT_DEAD = auto()
    NO_CHANGE = auto()
    NO_SUCH_CHAT = auto()
    NO_SUCH_ORDER = auto()
    NOT_LIMITED = auto()
    MOVED_ON = auto()
    ROLE_DOES_NOT_FIT = auto()


class RefusedError(Exception):
    """The command is against the rules and changed nothing. `seat` is the player whom the reason is about."""

    def __init__(self, why: Why, seat: int | None = None) -> None:
        super().__init__(why.name)
        self.why = why
        self.seat = seat


def require(condition: bool, why: Why, seat: int | None = None) -> None:
    if not condition:
        raise RefusedError(why, seat)
