"""The whole truth about a game, and how each event changes it."""

from dataclasses import dataclass, field, replace
from typing import TypeVar, assert_never

from pydantic import SkipValidation

from engine import events as ev
from engine.facts import Choice, Flip, Outcome, Phase, TeamOrder
from engine.setup import Role, Setup

K = TypeVar("K")
V = TypeVar("V")

SIGNUP = Phase("signup")


@dataclass(frozen=True, slots=True, repr=False)
class State:
    """Never changed in place. It has no repr, so that no log can show it."""

    setup: SkipValidation[Setup]
    """It was checked when it was read, and checking it again would be most of the cost of loading a state."""
    players: int
    seed: str
    """Secret random bytes, in hexadecimal."""
    alive: frozenset[int]
    phase: Phase = SIGNUP
    roles: dict[int, str] = field(default_factory=dict)
    wish: tuple[int, str] | None = None
    choice: Choice | None = None
    choices_made: int = 0
    flips: tuple[Flip, ...] = ()
    stock: dict[int, int] = field(default_factory=dict)
    votes: dict[int, int] = field(default_factory=dict)
    """Voter to target, oldest vote first."""
    orders: dict[int, int | None] = field(default_factory=dict)
    team_orders: dict[str, TeamOrder] = field(default_factory=dict)
    ready: frozenset[int] = frozenset()
    suspended: frozenset[int] = frozenset()
    gasps: frozenset[int] = frozenset()
    quiet: int = 0
    """Days and nights in a row without a death, counting this one."""
    outcome: Outcome | None = None
    seconds: dict[int, int] = field(default_factory=dict)
    """The second target of each order that has one."""
    last_targets: dict[int, tuple[int, ...]] = field(default_factory=dict)
    """Whom each seat named in the latest night that has ended."""
    absorbed: dict[int, int] = field(default_factory=dict)
    """How many kills each seat's limited bulletproof has stopped."""
    announced: dict[int, str] = field(default_factory=dict)
    """The roles that everyone has been told."""
    gasped: frozenset[int] = frozenset()
    """Who has used their last gasp. After an undo they may be alive again."""

    def role(self, seat: int) -> Role:
        return self.setup.roles[self.roles[seat]]

    def card(self, seat: int) -> Role:
        return self.setup.roles[self.setup.card_of(self.roles[seat])]

    def group_of(self, seat: int) -> str | None:
        return self.role(seat).group if seat in self.roles else None

    def members(self, group: str) -> list[int]:
        """Living and dead, in seat order."""
        return [seat for seat in range(self.players) if self.group_of(seat) == group]

    def named_by(self, seat: int) -> tuple[int, ...]:
        """The targets of a seat's standing order."""
        return tuple(target for target in (self.orders.get(seat), self.seconds.get(seat)) if target is not None)

    @property
    def counted_votes(self) -> dict[int, int]:
        return {voter: target for voter, target in self.votes.items() if voter not in self.suspended}


def new_game(setup: Setup, players: int, seed: bytes) -> State:
    return State(setup, players, seed.hex(), frozenset(range(players)))


def evolve(state: State, event: ev.Event) -> State:  # noqa: C901 - one flat case for each event
    """The state after one event. `Undone` needs the whole log: see `engine.history.replay`."""
    match event:
        case ev.Voted(seat, target):
            votes = _without(state.votes, seat)
            return replace(state, votes=votes if target is None else votes | {seat: target})
        case ev.Ordered(seat, target, second):
            seconds = _without(state.seconds, seat) if second is None else state.seconds | {seat: second}
            return replace(state, orders=state.orders | {seat: target}, seconds=seconds)
        case ev.TeamOrdered(group, order):
            return replace(state, team_orders=state.team_orders | {group: order})
        case ev.Readied(seat, ready):
            return replace(state, ready=state.ready | {seat} if ready else state.ready - {seat})
        case ev.PhaseBegan(phase):
            quiet = state.quiet + (phase.kind != "pregame")
            return replace(
                state, phase=phase, quiet=quiet, votes={}, orders={}, seconds={}, team_orders={}, ready=frozenset()
            )
        case ev.Died(flip):
            return replace(
                state,
                alive=state.alive - {flip.seat},
                flips=(*state.flips, flip),
                stock=_without(state.stock, flip.seat),
                suspended=state.suspended - {flip.seat},
                gasps=state.gasps | {flip.seat} if event.last_gasp else state.gasps,
                quiet=0,
            )
        case ev.NightEnded():
            return replace(state, last_targets={seat: state.named_by(seat) for seat in sorted(state.orders)})
        case ev.KillAbsorbed(seat):
            return replace(state, absorbed=state.absorbed | {seat: state.absorbed.get(seat, 0) + 1})
        case ev.DayEnded() | ev.Learned() | ev.TeamLearned():
            return state
        case ev.Dealt(roles):
            return _dealt(state, roles)
        case ev.Wished(seat, card):
            return replace(state, wish=(seat, card))
        case ev.Chosen(_, choice):
            return replace(state, choice=choice, choices_made=state.choices_made + 1)
        case ev.VoteDropped(seat):
            return replace(state, votes=_without(state.votes, seat))
        case ev.OrderDropped(seat):
            return replace(state, orders=_without(state.orders, seat), seconds=_without(state.seconds, seat))
        case ev.TeamOrderDropped(group):
            return replace(state, team_orders=_without(state.team_orders, group))
        case ev.StockChanged(seat, amount):
            return replace(state, stock=state.stock | {seat: amount})
        case ev.Suspended(seat):
            return replace(state, suspended=state.suspended | {seat})
        case ev.Pardoned(seat):
            return replace(state, suspended=state.suspended - {seat})
        case ev.GaspClosed(seat, used):
            return replace(state, gasps=state.gasps - {seat}, gasped=state.gasped | {seat} if used else state.gasped)
        case ev.GameEnded(outcome):
            over = Phase("over", state.phase.number)
            return replace(state, phase=over, outcome=outcome, gasps=frozenset(), suspended=frozenset())
        case ev.Undone():
            raise ValueError("an undo can only be applied by replaying the log")
        case _:
            assert_never(event)


def _dealt(state: State, roles: dict[int, str]) -> State:
    stock, announced = dict(state.stock), dict(state.announced)
    for seat, key in roles.items():
        role = state.setup.roles[key]
        if role.action and role.action.starting_stock is not None:
            stock[seat] = role.action.starting_stock
        if role.announced:
            announced[seat] = state.setup.card_of(key)
    return replace(state, roles=state.roles | roles, stock=stock, announced=announced)


class Ruling:
    """Collects the events of one decision, keeping the state in step with them."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.events: list[ev.Event] = []

    def emit(self, event: ev.Event) -> None:
        self.events.append(event)
        self.state = evolve(self.state, event)


def _without(mapping: dict[K, V], key: K) -> dict[K, V]:
    rest = dict(mapping)
    rest.pop(key, None)
    return rest
